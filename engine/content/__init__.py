"""Reading rule tables, adventures and maps from files."""
