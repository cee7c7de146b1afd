"""Maps, drawn from a `MapView` and nothing else. Every cache here has a fixed size."""
