"""The sentence for each event, by subject."""
