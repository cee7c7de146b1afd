"""The optional language model, which reads `/do` and voices creatures."""
