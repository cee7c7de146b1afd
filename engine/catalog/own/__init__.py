"""The characters and creatures that a table brings for itself."""
