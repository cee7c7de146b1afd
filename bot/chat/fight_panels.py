"""The pages of a player's panel that list what they can do in a fight, with its odds."""

from collections.abc import Iterator
from functools import partial

from discord import ButtonStyle, ui

from bot.chat.ids import MENU, ComponentId, Target
from bot.chat.message import Item, Message, button, map_item, menu, phone_rows, section
from bot.chat.own_panel import page
from bot.chat.queue_controls import later
from bot.words import powers as words
from bot.words.roster import health_bar
from bot.words.text import capital, clip, counted, plain, strong
from engine.queries.actions.fighting import Choice
from engine.queries.actions.verbs import SEPARATOR
from engine.views.menus import Menu

# Each takes three of a message's 40 components.
_MOST_FOES, _MOST_SPELLS = 6, 8
_MOST_MOVES, _MOST_IN_A_MENU = 14, 25
_REFUGES = {
    "town": "for the way out, and on to town",
    "stairs": "for the stairs",
    "sanctuary": "for the sanctuary",
    "country": "for the open country",
    "ground": "as far as it knows the way",
}
_BAITS = {"": "Run", "food": "Run, and drop food", "coins": "Run, and drop half a purse"}


def _tap(choice: Choice) -> str:
    return f"{choice.verb}:{choice.argument}"


def _cost(choice: Choice) -> str:
    if not choice.actions:
        return "A bonus action" if choice.verb == "aim" else "No action"
    return counted(choice.actions, "action")


def _label(choice: Choice) -> str:
    """Return the label on the target's token."""
    return choice.target.removeprefix("@")


def _about_a_target(choice: Choice, about: str) -> str:
    health = "" if choice.health == "unhurt" else f" {choice.health}"
    name = strong(clip(choice.name, 40))
    return f"{name} {health_bar(choice.health)}{health}\n-# {plain(capital(about))}"


def _ahead(shown: Menu) -> list[Item]:
    if not shown.ahead:
        return []
    left = counted(shown.own.actions, "action")
    why = (
        f"You have only {left} left this round. " if shown.own.actions and shown.own.waiting else ""
    )
    return [ui.TextDisplay(f"{why}**For your next turn,** as things stand now:")]


def targets_panel(game_id: int, shown: Menu) -> Message:
    target = partial(ComponentId, game_id, shown.own.scene)
    first, rest = shown.choices[:_MOST_FOES], shown.choices[_MOST_FOES:]
    body: list[Item] = []
    for choice in first:
        style = ButtonStyle.danger if choice.in_reach else ButtonStyle.secondary
        strike = button(f"⚔️ {_label(choice)}", target("attack", choice.argument), style)
        body.append(section(_about_a_target(choice, words.attack_choice_text(choice)), strike))
    if not first:
        body.append(ui.TextDisplay("You see no foe. **Move** to look for one, or tap **Done**."))
    more = [(c.name, _tap(c), words.attack_choice_text(c)) for c in rest]
    about = "Strike, then use the rest of your move"
    for c in first[:3]:
        if c.in_reach:
            more.append((f"{c.name}, then fall back", f"attack:{c.target}{SEPARATOR}away", about))
    listed = {choice.argument for choice in shown.choices}
    shots = (shot for shot in shown.shots if shot.argument not in listed)
    more += [(f"Shoot {c.name}", _tap(c), words.attack_choice_text(c)) for c in shots]
    if more:
        body.append(menu(target(MENU), "More attacks…", more))
    return page(game_id, shown.own, [*_ahead(shown), *body])


def spells_panel(game_id: int, shown: Menu) -> Message:
    """Give each spell a button for its best target, and a place in a menu for choosing another."""
    target = partial(ComponentId, game_id, shown.own.scene)
    by_spell: dict[str, list[Choice]] = {}
    for choice in shown.choices:
        by_spell.setdefault(choice.what, []).append(choice)
    body: list[Item] = []
    others = []
    for place, (name, (best, *rest)) in enumerate(by_spell.items()):
        assert best.power
        if place < _MOST_SPELLS:
            about = plain(capital(words.spell_text(best)))
            text = (
                f"**{plain(words.spell_label(best))}** ({words.cost_text(best.power)})\n-# {about}"
            )
            cast = button(capital(name), target(best.verb, best.argument), ButtonStyle.primary)
            body.append(section(text, cast))
        if place >= _MOST_SPELLS or rest or words.has_a_target(best.power) or best.power.weight:
            others.append((capital(name), f"spell:{name}", words.does_text(best.power, best.extra)))
    if not body:
        nothing = "You have nothing that you can pay for and reach with. Your sheet lists it all."
        body.append(ui.TextDisplay(nothing))
    if others:
        title = (
            "Choose the target or the slot of…" if shown.own.counters else "Choose the target of…"
        )
        # Those that have no button must not be the ones that a full menu leaves out.
        body.append(menu(target(MENU), title, others[-_MOST_IN_A_MENU:]))
    return page(game_id, shown.own, [*_ahead(shown), *body, *_aid(target, shown)])


def spell_targets_panel(game_id: int, shown: Menu, spell: str) -> Message:
    target = partial(ComponentId, game_id, shown.own.scene)
    if not shown.choices:
        nobody = ui.TextDisplay[ui.LayoutView](f"You can cast {strong(spell)} on nobody just now.")
        return page(game_id, shown.own, [nobody], back="spells")
    best = shown.choices[0]
    assert best.power
    does = words.does_text(best.power, best.extra)
    sure = "it goes to the GM" if best.power.ruling else "it cannot miss"
    body: list[Item] = [
        ui.TextDisplay(f"{strong(capital(spell))} ({words.cost_text(best.power)}): {plain(does)}")
    ]
    for choice in shown.choices[:_MOST_FOES]:
        cast = button(
            f"✨ {_label(choice)}", target(choice.verb, choice.argument), ButtonStyle.primary
        )
        body.append(section(_about_a_target(choice, words.how_text(choice) or sure), cast))
    if rest := shown.choices[_MOST_FOES:]:
        options = ((c.name, _tap(c), words.how_text(c)) for c in rest)
        body.append(menu(target(MENU), "Another target…", options))
    if shown.ways:
        ways = ((capital(w.name), f"spell:{w.name}", words.does_text(w, 0)) for w in shown.ways)
        body.append(menu(target(MENU, "ways"), "Cast it another way…", ways))
    return page(game_id, shown.own, body, back="spells")


def _aid(target: Target, shown: Menu) -> Iterator[Item]:
    options = [
        (f"Tend {c.name}", "tend:", f"{_cost(c)}: to bring them round, or get them free")
        if c.verb == "tend"
        else (f"{capital(c.what)} → {c.name}", _tap(c), f"{_cost(c)}. {capital(words.how_text(c))}")
        for c in shown.aid
    ]
    if options:
        yield menu(target(MENU, "aid"), "First aid…", options)


async def moves_panel(game_id: int, shown: Menu) -> Message:
    target = partial(ComponentId, game_id, shown.own.scene)
    assert shown.map
    drawn, picture = await map_item(shown.map, shown.style, "where you can move", ())
    move = partial(later, target) if shown.ahead else target
    buttons = [
        button(words.move_label(c), move(c.verb, c.argument), ButtonStyle.primary)
        for c in shown.choices[:_MOST_MOVES]
    ]
    risky = " ⚠️ means a free blow at you." if any(choice.risk for choice in shown.choices) else ""
    note = ui.TextDisplay[ui.LayoutView](f"-# Green is as far as you get without a dash.{risky}")
    body = [*_ahead(shown), drawn, note, *phone_rows(buttons)]
    to_a_cell = button("To a cell…", target("laterto" if shown.ahead else "goto"))
    return page(game_id, shown.own, body, to_a_cell, picture=picture)


def maneuvers_panel(game_id: int, shown: Menu) -> Message:
    target = partial(ComponentId, game_id, shown.own.scene)
    described = ((words.maneuver_option(choice), choice) for choice in shown.choices)
    options = [(label, _tap(c), about) for (label, about), c in described]
    options += [(f"{capital(c.verb)} the {c.name}", _tap(c), _cost(c)) for c in shown.doors]
    options += [
        (f"Strike at the {c.name}", _tap(c), _cost(c))
        if c.name
        else (f"Drift {c.target}", _tap(c), f"{_cost(c)}: through the wall beside you")
        for c in shown.breakable
    ]
    choices = menu(target(MENU), "Manoeuvres…", options)
    return page(game_id, shown.own, [choices, *_aid(target, shown)])


def escapes_panel(game_id: int, shown: Menu) -> Message:
    target = partial(ComponentId, game_id, shown.own.scene)
    text = "You know of nowhere to run to."
    if shown.choices:
        text = (
            f"The **whole party** runs {_REFUGES[shown.choices[0].name]}, and carries its fallen. "
            "Foes beside you get a parting blow. Bait may stop them following."
        )
    buttons = (
        button(_BAITS[c.what], target(c.verb, c.argument), ButtonStyle.danger)
        for c in shown.choices
    )
    return page(game_id, shown.own, [ui.TextDisplay(text), *phone_rows(buttons)])
