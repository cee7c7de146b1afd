"""What weapons and spells do, and the labels of a fight's menus. All unescaped."""

import re
from collections.abc import Sequence

from bot.words.goods import grants_text, signed
from bot.words.monsters import edges_text
from bot.words.riders import lasting, price_text, results_text, rider_facts, rider_text
from bot.words.text import capital, counted, listed
from bot.words.units import distance_text, weight_text
from engine.base.grid import cell_name
from engine.catalog.effects import Damage, DoorEffect, Effect, SetFlag
from engine.catalog.goods import ItemKind
from engine.catalog.powers import Power
from engine.catalog.tables import conditions
from engine.queries.actions.fighting import Choice

_EFFECTS = {
    "damage": "{damage} {kind} damage",
    "heal": "restores {heal} {pool}",
    "cure": "ends being {cure}",
    "condition": "{condition} for {lasts}",
    "fatigue": "{fatigue} fatigue",
    "experience": "{experience} XP each",
    "kill": "kills",
    "fall": "a fall of {fall}",
    "slide": "a slide to level {slide[level]}",
    "prose": "“{prose}”",
    "push": "pushes {push}",
    "blast": "breaks walls and doors within {blast}",
    "grow": "grows brambles within {grow}",
    "reveal": "finds all that is hidden within {reveal}",
    "linger": "leaves {linger} for {lasts}",
    "crush": "{crush} falls on them",
    "drain": "drains {by} {drain}",
    "corrode": "{corrode} damage to gear",
    "environment": "brings {environment}",
    "hazard": "sets off {hazard}",
    "terrain": "turns the ground to {terrain}",
}
_MEASURED = dict.fromkeys(("fall", "push", "blast", "grow", "reveal"), distance_text) | {
    "crush": weight_text
}
_MOVES = {
    "clear": "Get clear",
    "closer": "Closer",
    "away": "Away",
    "cover": "To cover",
    "high ground": "To high ground",
    "beside": "Beside {name}",
    "swap": "Swap with {name}",
    "up": "Stairs up",
    "down": "Stairs down",
}
_MANEUVERS = {
    "dash": ("Dash", "1 action: your speed again. Moves and attacks dash for you when they must"),
    "tumble": ("Tumble away", "1 action: acrobatics, to get clear with no parting blows"),
    "jump": ("Jump to {target}", "1 action: acrobatics, over the {name}"),
    "climb": ("Climb the {name}", "1 action: athletics, for higher ground"),
    "parley": ("Call on them to yield", "It can work once they have had losses"),
}


def effect_text(effect: Effect) -> str:
    facts = {"pool": "health", "kind": "", "by": "1"} | effect.model_dump(exclude_defaults=True)
    # A condition that someone must be got out of lasts until they are, whatever its table says.
    row = conditions().get(facts.get("condition", ""))
    until_rescued = row and (row.rescue or "airless" in row.grants)
    for key in {"cure", "condition"} & facts.keys():
        facts[key] = conditions()[facts[key]].name
    if isinstance(effect, SetFlag):
        if effect.add and not effect.roll:
            return f"adds {effect.add} to “{effect.flag}”"
        return f"sets “{effect.flag}” to {effect.roll or effect.to}"
    if isinstance(effect, DoorEffect):
        return f"{next(iter(type(effect).model_fields))}s the door at {cell_name(effect.door.at)}"
    if "lasts" in facts:
        facts["lasts"] = lasting(facts["lasts"])
    kind = next(key for key in _EFFECTS if key in facts)
    if "volley" in facts:
        facts["damage"] = f"{facts['volley']} missiles, each for {facts['damage']}"
    if kind == "damage" and facts["pool"] != "health":
        return f"{facts['damage']} {facts['pool']} lost"
    if kind in _MEASURED:
        facts[kind] = _MEASURED[kind](float(facts[kind]))
    text = _EFFECTS[kind].format_map(facts)
    if until_rescued:
        text = text.removesuffix(" for 9 days").removesuffix(" for 1 day")
    return text.replace("  ", " ").replace("_", " ").replace("1 all", "1 from each ability")


def power_facts(power: Power, bonus: int | None = None) -> list[str]:
    if power.has_riders or not power.effects:
        return [*rider_facts(power, bonus), *map(effect_text, power.effects)]
    area = f"a {distance_text(power.size)} {power.area}" + (
        ", sparing friends" if power.spares else ""
    )
    miss = ", for half damage on a miss" if power.halves else ""
    cost = f" and {power.cost} {power.pool}" if power.cost else ""
    facts = {
        f"learnt at {listed(f'{key} level {n}' for key, n in power.learnt.items())}": power.learnt,
        f"takes {counted(power.actions, 'action')}{cost}": True,
        f"made with your weapon{', twice' if power.times == 2 else ''}": power.weapon,
        f"range {distance_text(power.range)}": power.range and not power.weapon,
        area: power.area,
        "cannot be thrown in deep water": power.thrown,
        f"works only on the {power.only}": power.only,
        f"rolls against {power.defence}{miss}": power.defence,
    }
    after = (f"if it beats fortitude, {effect_text(effect)}" for effect in power.after)
    return [
        *(fact for fact, applies in facts.items() if applies),
        *map(effect_text, power.effects),
        *after,
    ]


def attack_text(power: Power, to_hit: int, damage: int) -> str:
    if power.has_riders:
        roll = f"{power.save.title()} save {power.difficulty}" if power.save else signed(to_hit)
        reach = f", {distance_text(power.short_range or power.range)}" if power.ranged else ""
        return f"{power.name} ({roll}, {rider_text(power.riders[0])}{reach})"
    dice = effect_text(with_bonus(power.effects, damage)[0]).split(" ")[0]
    reach = f", {distance_text(power.range)}" if power.ranged else ""
    return f"{power.name} ({signed(to_hit)} to hit, {dice}{reach})"


def with_bonus(effects: Sequence[Effect], bonus: int) -> list[Effect]:
    """Add a bonus into the first damage, so that "1d6+1" and 3 are shown as "1d6+4"."""
    shown = list(effects)
    for index, effect in enumerate(shown):
        if isinstance(effect, Damage):
            if bonus and not effect.volley:
                shown[index] = effect.model_copy(update={"damage": _summed(effect.damage, bonus)})
            break
    return shown


def _summed(dice: str, bonus: int) -> str:
    if dice.isdecimal():
        return str(max(int(dice) + bonus, 1))
    ending = re.search(r"[-+][0-9]+$", dice)
    total = bonus + int(ending[0] if ending else 0)
    return (dice[: ending.start()] if ending else dice) + (signed(total) if total else "")


def explained_effect(effect: Effect) -> str:
    """Write an effect with what its condition does, for somebody who is about to choose it."""
    row = conditions().get(getattr(effect, "condition", ""))
    grants = ", ".join(grants_text(row.grants)[:2]) if row else ""
    return effect_text(effect) + (f" ({grants})" if grants else "")


def does_text(power: Power, bonus: int) -> str:
    """Say what a power does to whoever it touches."""
    if power.has_riders:
        return results_text(power)
    told = ", ".join(map(explained_effect, with_bonus(power.effects, bonus)[:3]))
    twice = ", twice" if power.times == 2 else ""
    return told + twice or power.about.rstrip(".").lower()


def item_effect(row: ItemKind) -> str:
    """Say what an item does when it is used or worn, or else what it is for."""
    facts = [*map(explained_effect, row.use[:2]), *grants_text(row.grants)]
    if row.attack:
        facts.insert(0, f"{row.attack.damage} damage")
    return capital(", ".join(facts)) or row.about


def how_text(choice: Choice) -> str:
    """Describe what a choice involves: whom it catches, its odds, the steps and the risk."""
    if not choice.in_reach:
        return "out of reach: you would only close in"
    power = choice.power
    is_area = power and power.area and power.hostile
    caught = f"catches {counted(choice.foes, 'foe')}" if is_area else ""
    if caught and choice.friends:
        caught += f" ⚠️ and {counted(choice.friends, 'friend')}"
    if caught and choice.bystanders:
        caught += f" ⚠️ and {counted(choice.bystanders, 'bystander')}"
    edges = f" ({', '.join(edges_text(choice.edges))})" if choice.edges else ""
    odds = f"about {choice.odds:.0%} to hit{edges}" if power and power.defence else ""
    if power and power.has_riders and power.is_rolled:
        # Armour classes differ too widely here for odds against a usual one to mean anything.
        odds = f"{signed(choice.bonus - sum(worth for _, worth in choice.edges))} to hit{edges}"
    if power and power.save:
        odds = f"{power.save.title()} save {power.difficulty}"
    if power and power.targets > 1 and not power.area:
        caught = f"on {counted(choice.foes + choice.friends, 'creature')}"
    parts = [
        caught,
        odds,
        f"half on a {'save' if power.save else 'miss'}" if power and power.halves else "",
        f"after {counted(choice.steps, 'step')}" if choice.steps else "",
        f"⚠️ risks {counted(choice.risk, 'free blow')}" if choice.risk else "",
    ]
    return ", ".join(filter(None, parts))


def has_a_target(power: Power) -> bool:
    return not (power.aim == "self" or (power.area == "burst" and not power.ranged))


def spell_label(choice: Choice) -> str:
    aimless = choice.power and not has_a_target(choice.power)
    return capital(choice.what) + ("" if aimless else f" → {choice.name}")


def attack_choice_text(choice: Choice) -> str:
    if choice.power is None:
        return f"{counted(choice.cells, 'cell')} away, and {how_text(choice)}"
    return f"{choice.what}: {does_text(choice.power, choice.extra)}; {how_text(choice)}"


def cost_text(power: Power) -> str:
    if power.price:
        return price_text(power)
    return f"{power.cost} {power.pool}" + (", 1 action" if power.actions == 1 else "")


def spell_text(choice: Choice) -> str:
    assert choice.power
    return "; ".join(filter(None, [does_text(choice.power, choice.extra), how_text(choice)]))


def move_label(choice: Choice) -> str:
    return _MOVES[choice.what].format(name=choice.name) + (
        " ⚠️" if choice.risk or choice.marked else ""
    )


def maneuver_option(choice: Choice) -> tuple[str, str]:
    """Return a manoeuvre's label and description, for a menu."""
    if choice.power:
        # The odds come first, since Discord cuts a description off at 100 characters.
        about = f"{capital(how_text(choice))}. {choice.power.about}".removeprefix(". ")
        whom = f" {choice.name}" if has_a_target(choice.power) else ""
        against = " against" if choice.what == "help" else ""
        return f"{capital(choice.what)}{against}{whom}", about
    label, about = _MANEUVERS[choice.what]
    about += f". ⚠️ Risks {counted(choice.risk, 'free blow')}" if choice.risk else ""
    return label.format(target=choice.target, name=choice.name), about.format(name=choice.name)
