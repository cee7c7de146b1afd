"""The thin handlers behind each slash command and button. Importing one declares its actions."""

from bot.actions import belongings, delving, exploring, guide, hosting, seats, town

__all__ = ["belongings", "delving", "exploring", "guide", "hosting", "seats", "town"]
