"""The weather, and travel across the country."""
