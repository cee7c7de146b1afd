"""Reading characters and creatures: their numbers and the names of things, and nothing else."""
