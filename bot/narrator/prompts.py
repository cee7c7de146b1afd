"""What the model is told. All of it comes from the party's view, and is cut to a known length."""

from collections.abc import Sequence

from engine.views.attempts import Speaker, Understood

MOST_CHOICES = 12
_ROOM, _LINE = 1200, 300  # characters

CHOOSING = (
    "You help to run a fantasy game. A player says what their character tries. "
    "Answer with the number of the choice that best matches it, and nothing else."
)


def choosing(understood: Understood, labels: Sequence[str]) -> str:
    choices = [*labels, "None of these: it is only small talk or play-acting"]
    listed = "\n".join(f"{place}. {label[:80]}" for place, label in enumerate(choices, 1))
    return (
        f"The scene: {understood.room[:_ROOM]}\n\nThe choices:\n{listed}\n\n"
        f"The player says: {understood.text}\n\nWhich number?"
    )


def voicing(speaker: Speaker, room: str) -> str:
    known = " ".join(line[:_LINE] for line in speaker.may_tell[:4])
    return (
        f"You are {speaker.name}, a {speaker.kind} in a fantasy game, who {speaker.about[:_LINE]}. "
        f"You feel {speaker.mood} towards the strangers before you. The scene: {room[:_ROOM]}\n"
        f"You have this to say, and know nothing else: {known}\n"
        "Answer the stranger in one or two short sentences of speech. "
        "Invent no facts, give nothing, and agree to nothing."
    )
