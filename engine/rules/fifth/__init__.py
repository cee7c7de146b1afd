"""Fifth edition, to SRD 5.2. Nothing here is imported until a table plays by it."""
