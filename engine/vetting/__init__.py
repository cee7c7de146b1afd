"""Checking a stored game that came from outside. Its types are right already: this is the rest."""
