"""General mechanisms, and the tables that they run on."""
