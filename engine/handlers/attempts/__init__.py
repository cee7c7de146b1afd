"""The commands that come of a player's own words."""
