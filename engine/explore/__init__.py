"""Getting about: routes, exits, marching, doors and stairs."""
