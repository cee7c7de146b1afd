"""The real bot against a simulated Discord. It needs the `demo` extra."""
