"""Reading what a player tries in their own words, and listing what it could be."""
