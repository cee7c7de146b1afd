"""Paints the sample battle map, so that the project can show one without using outside art."""
