"""Who may act, and what one command does to the scene."""
