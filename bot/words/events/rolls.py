"""Sentences about called rolls and concentration."""

from bot.words.goods import signed
from bot.words.monsters import condition_name, roll_text
from bot.words.sentences import say
from bot.words.text import capital, plain, strong
from engine.model import events


def _test_name(check: str) -> str:
    is_named = check.lower().endswith((" save", " check", " throw"))
    return plain(check if is_named else f"{check} check")


def _save_called(event: events.SaveCalled) -> str:
    if event.stake == "concentration":
        aim = f"keep concentrating on {plain(event.about)}"
    else:
        aim = f"stop being {condition_name(event.about)}"
    return (
        f"🎲 {strong(event.name)}: roll {strong(event.check)} against {event.difficulty}, to {aim}."
    )


def _made(event: events.RollMade) -> str:
    facts = [roll_text(event.die, event.bonus)]
    if event.dropped is not None:
        facts.append(f"{event.edge}, dropping {event.dropped}".replace("-", "−"))
    if event.added:
        facts.append(f"{signed(event.added)} added")
    if event.absent:
        facts.append("rolled for them")
    verb = {None: "makes", True: "passes", False: "fails"}[event.passed]
    why = {"": "", "check": "", "concentration": " to keep concentrating"}.get(event.about)
    why = f" against being {condition_name(event.about)}" if why is None else why
    return f"{strong(event.name)} {verb} the {_test_name(event.check)}{why} ({'; '.join(facts)})."


def _monster_saved(event: events.MonsterSaved) -> str:
    verb = "passes" if event.passed else "fails"
    return f"{strong(capital(event.name))} {verb} the {_test_name(event.check)}."


def _concentrated(event: events.Concentrated) -> str:
    verb = "stops concentrating" if event.ended else "concentrates"
    return f"{strong(capital(event.name))} {verb} on {plain(event.on)}."


say(events.SaveCalled, _save_called)
say(events.RollMade, _made)
say(events.MonsterSaved, _monster_saved)
say(events.Concentrated, _concentrated)
