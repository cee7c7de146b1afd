"""Rule tables and bundled adventures. Data only: `engine.content` loads and validates it."""
