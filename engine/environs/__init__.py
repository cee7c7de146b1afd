"""Environments, hazards, necessities and planes: what places do to those who are in them."""
