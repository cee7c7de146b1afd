"""What a player's own words could mean, and which meaning is likeliest."""
