"""An adventure's needs, triggers and quests, for the GM."""

from collections.abc import Iterator, Sequence

from bot.words.powers import effect_text
from bot.words.riders import lasting
from bot.words.text import listed, plain, strong
from engine.base.grid import cell_name
from engine.catalog.effects import Landing
from engine.catalog.goods import TreasureSpec
from engine.catalog.requirements import Facts, Requirement
from engine.model.dungeon.script import Consequence, Cue
from engine.views.story import ScriptView

_EVENTS = {
    "town": "the party comes to town",
    "gain": "the party gains {}",
    "sell": "the party sells {}",
    "meet": "the party meets {}",
    "react": "{} reacts",
    "parley": "the party parleys with {}",
    "defeat": "the party defeats {}",
    "fight ends": "a fight with {} ends",
    "join": "someone joins",
    "leave": "someone leaves",
    "death": "a character dies",
    "dawn": "day breaks",
    "dusk": "night falls",
}


def needs_text(needs: Sequence[Requirement]) -> str:
    parts = []
    for need in needs:
        options = (_negated(each, list(_facts(each))) for each in need.any_of)
        either = [f"({' or '.join(options)})"] if need.any_of else []
        spent = " (spent)" if need.spends else ""
        parts.append(_negated(need, [*_facts(need), *either]) + spent)
    return " and ".join(parts)


def _negated(facts: Facts, parts: list[str]) -> str:
    text = " and ".join(parts)
    if not text:
        return "the impossible" if facts.negate else "nothing"
    if not facts.negate:
        return text
    if len(parts) > 1:
        return f"not all of ({text})"
    if facts.flag or facts.quest:
        name, _, state = text.rpartition("” ")
        return f"{name}” not {state}"
    return f"not {text}"


def _facts(facts: Facts) -> Iterator[str]:
    if facts.carrying:
        yield facts.carrying + (f" ×{facts.count}" if facts.count > 1 else "")
    if facts.gold:
        yield f"{facts.gold:g} gold"
    if facts.at_least is not None:
        yield f"“{facts.flag}” at {facts.at_least} or more"
    elif facts.flag:
        yield f"“{facts.flag}” set" + (f" to {facts.equals}" if facts.equals else "")
    if facts.quest:
        yield f"“{facts.quest}” done"
    if facts.condition:
        yield f"someone {facts.condition}"
    if facts.character_class or facts.rank:
        rank = f" of level {facts.rank}" if facts.rank else ""
        yield f"a {facts.character_class or 'character'}{rank}"
    if facts.time:
        yield facts.time
    if facts.in_town:
        yield "being in town"
    if facts.place:
        what = "monsters" if facts.monsters else "trap"
        yield f"the {what} at {_place(facts.place)} {facts.monsters or facts.trap}"


def _place(place: Landing) -> str:
    return f"{cell_name(place.at)} on level {place.level}"


def _cue(cue: Cue) -> str:
    if cue.after:
        since = f"“{cue.flag}” was set" if cue.flag else "the start"
        text = f"it is {'another ' if cue.repeats else ''}{lasting(cue.after)} since {since}"
    elif cue.event == "flag":
        text = f"“{cue.flag}” is set" + (f" to {cue.what}" if cue.what else "")
    elif cue.event == "arrive":
        level = f"level {cue.level} of " if cue.level else ""
        text = f"the party enters {level}{cue.dungeon or 'the dungeon'}"
    else:
        text = _EVENTS[cue.event].format(cue.what or "anything")
    text += f" ({listed(cue.how, 'or')})" if cue.how else ""
    return f"{text}, given {needs_text(cue.needs)}" if cue.needs else text


def _gift(treasure: TreasureSpec) -> str:
    coins = (f"{amount} {coin}" for coin, amount in treasure.coins.items())
    items = (f"{stock.item.replace('_', ' ')} ×{stock.count or 1}" for stock in treasure.items)
    hoards = (f"treasure {kind}" for kind in treasure.types)
    return listed(
        [*coins, *items, *treasure.valuables, *treasure.keys, *treasure.keepsakes, *hoards]
    )


def _steps(steps: Sequence[Consequence]) -> Iterator[str]:
    for step in steps:
        if step.text:
            yield f"“{step.text}”"
        yield from map(effect_text, step.effects)
        if step.take:
            yield f"takes {needs_text(step.take)}"
        if step.give:
            yield f"gives {_gift(step.give)}" + (" to each" if step.each else "")
        if step.calm:
            yield "calms the monsters"
        if step.summon:
            ours = [line.role or line.creature.replace("_", " ") for line in step.summon.monsters]
            kinds = [line.name for line in step.summon.written] or ours
            yield f"brings on {listed(kinds)}"
        places = {
            "clears the room": step.clear,
            "arms the trap": step.arm,
            "disarms the trap": step.disarm,
            "uncovers what is": step.uncover,
        }
        yield from (f"{verb} at {_place(place)}" for verb, place in places.items() if place)
        if step.wait:
            yield f"takes {lasting(step.wait)}"
        if step.to_town:
            yield "sends the party to town"


def script_text(script: ScriptView) -> str:
    lines = ["### Flags"] if script.flags else []
    lines += [
        f"- {plain(flag)}: {plain(value or 'not set')}" for flag, value in script.flags.items()
    ]
    lines += ["### Triggers"] if script.triggers else []
    for trigger, fired in script.triggers:
        odds = f", {trigger.chance}-in-6" if trigger.chance < 6 else ""
        does = "; ".join(_steps(trigger.then)) or "nothing"
        text = f"{'When' if trigger.once else 'Whenever'} {_cue(trigger.when)}{odds}: {does}."
        name = strong(trigger.name or "Unnamed") + (" (has gone off)" if fired else "")
        lines.append(f"- {name}. {plain(text)} {plain(trigger.gm_note)}".strip())
    for quest, stage, met in script.quests:
        lines.append(f"### Quest: {plain(quest.name)} ({stage or 'not begun'})")
        facts = [quest.gm_note]
        facts += [f"It begins when {_cue(quest.begins)}."] if quest.begins else []
        facts += [f"It fails when {_cue(quest.fails)}."] if quest.fails else []
        facts += ["One objective is enough."] if quest.any_one else []
        facts += [f"Reward: {'; '.join(_steps(quest.reward))}."] if quest.reward else []
        lines.append(plain(" ".join(facts).strip()))
        for index, aim in enumerate(quest.objectives):
            text = f"{aim.name}{' (hidden)' if aim.hidden else ''}: when {_cue(aim.when)}."
            lines.append(f"- {'✅' if index in met else '☐'} {plain(text)}")
    return "\n".join(filter(None, lines)) or "This adventure has no flags, triggers or quests."
