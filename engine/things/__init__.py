"""What a dungeon holds besides creatures: items, treasure, traps, features and the town."""
