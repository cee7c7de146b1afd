"""The thin handlers behind each slash command and button. Importing one declares its actions."""

from bot.actions import (
    belongings,
    delving,
    exploring,
    fighting,
    gm,
    guide,
    hosting,
    improvising,
    library,
    orders,
    seats,
    starting,
    table,
    town,
    traps,
    travelling,
)

__all__ = [
    "belongings",
    "delving",
    "exploring",
    "fighting",
    "gm",
    "guide",
    "hosting",
    "improvising",
    "library",
    "orders",
    "seats",
    "starting",
    "table",
    "town",
    "traps",
    "travelling",
]
