"""A whole game as one file. Writing and reading both run in the worker."""
