"""Naming a Discord user."""


def mention(user: int) -> str:
    """A negative id stands for one who has deleted their data, or whom a file merely named."""
    return f"<@{user}>" if user > 0 else "Someone"
