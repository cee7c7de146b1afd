"""The GM's actions. Importing one declares them."""

from bot.actions.gm import (
    bestiary,
    building,
    creatures,
    npcs,
    running,
    script,
    seats,
    secrets,
    taking_over,
    telling,
    undoing,
    wilds,
)

__all__ = [
    "bestiary",
    "building",
    "creatures",
    "npcs",
    "running",
    "script",
    "seats",
    "secrets",
    "taking_over",
    "telling",
    "undoing",
    "wilds",
]
