"""Carrying out effects, whether they come from a trap, an item or a feature."""
