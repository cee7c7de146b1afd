"""Characters: joining, leaving and naming them."""
