"""The scene card."""

from collections.abc import Iterator
from functools import partial

import discord
from discord import ButtonStyle, ui

from bot.chat.ids import MENU, ComponentId
from bot.chat.message import TEXT_LIMIT, Item, Message, button, map_item, rows
from bot.words import scene as words
from bot.words.places import door_name, exit_label, place_name
from bot.words.text import a_or_an, capital, clip, last_lines, length
from engine.rules.tables import classes
from engine.views.scene import SceneView

_MENU_SIZE = 25


async def scene_card(game_id: int, view: SceneView, preface: str = "") -> Message:
    before: list[Item] = [ui.TextDisplay(preface)] if preface else []
    top: list[Item] = [ui.TextDisplay(words.heading(view))]
    picture = None
    if view.map and view.where:
        shown, picture = await map_item(view.map, view.style, place_name(view.where), view.exits)
        top.append(shown)
    bottom: list[Item] = [ui.TextDisplay(words.footer(view))] if view.party else []
    texts = (item for item in (*before, *top, *bottom) if isinstance(item, ui.TextDisplay))
    story = last_lines(words.story(view), TEXT_LIMIT - sum(length(item.content) for item in texts))
    middle: list[Item] = [ui.TextDisplay(story)] if story else []
    controls = [] if view.ended else _controls(game_id, view)
    # No container: its frame would take an eighth of the map's width on a phone.
    return Message([*before, *top, *middle, *bottom, *controls], picture)


def _controls(game_id: int, view: SceneView) -> list[Item]:
    target = partial(ComponentId, game_id, view.number)
    if view.where is None:
        picks = [
            discord.SelectOption(
                label=capital(option.name),
                description=f"{capital(a_or_an(option.ancestry))} with a {option.light}",
                value=f"join:{option.id}",
            )
            for option in classes().values()
        ]
        join = button("Join", target("join"), ButtonStyle.success)
        return [*rows([join]), _menu(target(MENU), "Or choose your class…", picks)]
    exits = (
        button(
            exit_label(way),
            target("go", str(way.number)),
            ButtonStyle.primary if way.fresh else ButtonStyle.secondary,
        )
        for way in view.exits
    )
    others = [button(verb.title(), target(verb)) for verb in ("map", "look", "join")]
    if len(view.elsewhere) >= len(view.party):
        others.insert(0, button("Regroup", target("go", "party")))
    if view.goal_reached:
        others.insert(0, button("Finish", target("finish"), ButtonStyle.success))
    more = [discord.SelectOption(label=clip(text, 100), value=value) for text, value in _more(view)]
    return [*rows(exits), *rows(others), _menu(target(MENU), "More…", more)]


def _more(view: SceneView) -> Iterator[tuple[str, str]]:
    """The less usual things to do, so that none of them needs typing."""
    yield "Go to a cell or in a direction…", "goto:"
    for door in view.doors[:5]:
        if door.look.position == "open":
            yield f"Close the {door_name(door)}", f"close:{door.handle}"
    if len(view.party) > 1:
        for way in [way for way in view.exits if way.fresh][:5]:
            yield f"Scout alone: {exit_label(way)}", f"scout:{way.number}"
    for name in dict.fromkeys([*(member.name for member in view.elsewhere[:3]), *view.rooms]):
        yield f"Go to {name}", f"go:@{name}"


def _menu(target: ComponentId, placeholder: str, options: list[discord.SelectOption]) -> Item:
    select: Item = ui.Select(
        custom_id=str(target), placeholder=placeholder, options=options[:_MENU_SIZE]
    )
    return ui.ActionRow(select)
