"""The Discord side: routing interactions, building cards and delivering them."""
