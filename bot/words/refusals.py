"""Refusals as sentences. Each says what would work."""

from collections.abc import Callable, Mapping

from bot.words.text import clip, listed, plain
from engine.refusals import Code, Fact, Refusal

Facts = Mapping[str, str]
_LONGEST_FACT = 90
_MOST_OPTIONS = 10
_WHERE = "an exit number, a direction, a cell like `C4`, or a room you have been in"


def _guess(facts: Facts) -> str:
    return f" Did you mean **{facts['guess']}**?" if facts["guess"] else ""


def _no_door(facts: Facts) -> str:
    if facts["options"]:
        return f"I can't tell which {facts['position']} door you mean. Try {facts['options']}."
    return f"There is no {facts['position']} door near you."


def _no_such_exit(facts: Facts) -> str:
    count = facts["count"]
    have = {"0": "There are none here.", "1": "The only one is 1."}.get(count)
    return f"There is no exit {facts['number']}. {have or f'They run from 1 to {count}.'}"


def _stale(facts: Facts) -> str:
    if facts["other_group"] == "True":
        return "That card belongs to another group. This one is yours."
    return "The party has moved on since that card. This is where things stand."


_SENTENCES: dict[Code, str | Callable[[Facts], str]] = {
    "already_joined": "You already play **{name}**. To change character, `/leave` first.",
    "already_there": "You are already at **{place}**.",
    "ambiguous": "“{typed}” could mean {options}. Which one?",
    "bad_name": "A name needs 1 to {limit} characters.",
    "doorway_blocked": "**{name}** is in the way. Move everyone to one side of the door first.",
    "ended": "That game has ended. `/game start` opens a new one.",
    "game_running": (
        "**{title}** is already running here. `/join` it, start yours in a thread, "
        "or have its host use `/game end`."
    ),
    "goal_not_reached": "The goal has not been reached. The host can stop with `/game end`.",
    "host_only": "Only the game's host, or someone who can manage this channel, can do that.",
    "name_taken": "Someone here is already called **{name}**. Choose another name.",
    "no_door": _no_door,
    "no_game": "No game is running here. `/game start` opens one.",
    "no_route": "You know of no way to **{place}**. Try an unexplored exit.",
    "no_stairs": lambda f: f"You know of no {('stairs ' + f['way']).strip()} that you can reach.",
    "no_such_adventure": "I have no adventure “{typed}”. Choose {options}, or add a `file`.",
    "no_such_class": "There is no class called “{typed}”. Choose {options}.",
    "no_such_exit": _no_such_exit,
    "no_such_level": "You have not been to a level called “{typed}”. Choose {options}.",
    "no_such_place": lambda f: f"I don't know where “{f['typed']}” is.{_guess(f)} Give {_WHERE}.",
    "no_such_thing": lambda f: (
        f"You see nothing called “{f['typed']}”.{_guess(f)} `/look` on its own lists what is here."
    ),
    "nobody_here": "Nobody is in the dungeon yet. Tap **Join** to go in.",
    "not_joined": "You are not in this game yet. Tap **Join** to play.",
    "party_full": "The party is full, at {limit} players. `/game start` in a thread opens another.",
    "stale": _stale,
    "unseen_cell": "You have seen nothing at {cell}. Choose a cell on the map, or an exit.",
    "way_blocked": "You can't go {bearing} from here. Try an exit number, or a cell like `C4`.",
}


def explain(refusal: Refusal) -> str:
    facts = {name: _shown(fact) for name, fact in refusal.facts.items()}
    sentence = _SENTENCES[refusal.code]
    return sentence.format_map(facts) if isinstance(sentence, str) else sentence(facts)


def _shown(fact: Fact) -> str:
    if fact is None:
        return ""
    if isinstance(fact, str | int):
        return plain(clip(" ".join(str(fact).split()), _LONGEST_FACT))
    return listed((f"**{_shown(option)}**" for option in fact[:_MOST_OPTIONS]), "or")
