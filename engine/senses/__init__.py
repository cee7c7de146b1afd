"""What creatures perceive, and what the party remembers of it."""
