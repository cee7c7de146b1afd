"""SQLite. All the SQL in the project is in this package."""
