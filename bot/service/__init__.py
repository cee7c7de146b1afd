"""Runs commands against stored games. It knows the engine and the store, but not Discord."""
