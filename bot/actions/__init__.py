"""The thin handlers behind each slash command and button. Importing one declares its actions."""

from bot.actions import exploring, guide, hosting, seats

__all__ = ["exploring", "guide", "hosting", "seats"]
