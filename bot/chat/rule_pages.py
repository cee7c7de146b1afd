"""The rulebook's pages as private panels, each with links to others and a way back.

Nothing is stored. A link's id holds the pages that led to it, and the menu of a card's words is
copied from each page to the next, so that Back can rebuild the page that the ? button gave.
"""

from collections.abc import Iterable, Sequence
from functools import partial

from discord import ui
from discord.utils import as_chunks

from bot.chat.call import Call
from bot.chat.ids import MENU, ComponentId
from bot.chat.message import Item, button, menu, notice, rows
from bot.chat.tapped import menu_in
from bot.words.guide.explanation import gist, title_of
from bot.words.guide.links import linked_from
from bot.words.guide.topics import NOW
from bot.words.rulebook import candidates, main_shelves, near_misses, pages, procedures_of
from bot.words.text import capital, clip, listed, plain, strong
from engine.base.text import tidy
from engine.catalog.catalog import Catalog
from engine.queries.actions.verbs import SEPARATOR

RULES, HELP, EXPLAIN = "rules", "help", "explain"

_OF_NO_GAME = partial(ComponentId, 0, 0)
_MOST_BUTTONS, _BUTTONS_IN_A_ROW, _MOST_IN_A_MENU = 12, 3, 25
_FEW = 5
# An id has 100 characters, of which the rest are for its prefix and the name of a page.
_LONGEST_TRAIL, _LONGEST_TOPIC = 55, 40
_FOR_THE_LOST = ("card signs", "buttons", "map marks", "sheet words", "fights")


def link_to(verb: str, topic: str, back: str = "") -> str:
    """Write the way back to a page, and on to as many of those before it as there is room for."""
    trail = f"{verb}:{tidy(topic).replace(SEPARATOR, ' ')[:_LONGEST_TOPIC]}"
    for step in filter(None, back.split(SEPARATOR)):
        if len(trail + step) >= _LONGEST_TRAIL:
            break
        trail += SEPARATOR + step
    return trail


def _link(name: str, here: str) -> Item:
    return button(title_of(name), _OF_NO_GAME(RULES, f"{name}{SEPARATOR}{here}"))


def links(names: Sequence[str], here: str) -> list[Item]:
    """A button for each page, or menus if there are many. `here` is where Back will lead."""
    if len(names) <= _MOST_BUTTONS:
        return rows((_link(name, here) for name in names), _BUTTONS_IN_A_ROW)
    menus = []
    for number, some in enumerate(as_chunks(iter(names), _MOST_IN_A_MENU)):
        options = [(title_of(name), f"{RULES}:{name}{SEPARATOR}{here}") for name in some]
        title = f"{capital(some[0])} … {some[-1]}"
        menus.append(menu(_OF_NO_GAME(MENU, f"links{number}"), title, options))
    return menus


def rule_page(catalog: Catalog, topic: str, here: str) -> list[Item]:
    """The topic's page; or a choice, if it could be several or none."""
    found = [topic] if topic in pages(catalog) else candidates(catalog, topic)
    if not found:
        return miss_page(catalog, topic, here)
    if len(found) > 1:
        question = f"“{plain(clip(topic, 60))}” could mean several things. Which?"
        return [*notice(question).items, *links(found[:_MOST_IN_A_MENU], here)]
    return [*notice(pages(catalog)[found[0]]).items, *links(linked_from(catalog, found[0]), here)]


def miss_page(catalog: Catalog, topic: str, here: str, others: Sequence[Item] = ()) -> list[Item]:
    """Offer the nearest pages and the caller's `others`, then good places to start."""
    near = near_misses(catalog, topic)
    hint = f"Did you mean {listed(map(strong, near), 'or')}?" if near else "Try one of these."
    buttons = [*(_link(name, here) for name in near), *others]
    starts = (name for name in _FOR_THE_LOST if name in pages(catalog) and name not in near)
    buttons += [_link(name, here) for name in starts]
    text = f"I have no help on “{plain(clip(topic, 60))}”. {hint}"
    return [*notice(text).items, *rows(buttons[:_FEW], _BUTTONS_IN_A_ROW)]


def contents_page(catalog: Catalog) -> list[Item]:
    rules = sorted(row.name for row in procedures_of(catalog))
    text = "### Rules\nLook through words, signs and things by kind, or choose a rule.\n"
    names = [*sorted(main_shelves(catalog)), *rules]
    return [*notice(f"{text}-# {', '.join(rules)}").items, *links(names, link_to(RULES, ""))]


def card_menu(catalog: Catalog, game_id: int, names: Iterable[str]) -> Item:
    options = (
        (title_of(name), f"{RULES}:{name}", gist(catalog, name).replace("*", "").replace("`", ""))
        for name in names
    )
    return menu(ComponentId(game_id, 0, MENU, EXPLAIN), "More on this card…", options)


def names_in_card_menu(call: Call) -> list[str]:
    """Name the pages in the tapped message's `card_menu`, if it has one."""
    found = menu_in(call, EXPLAIN)
    return [option.value.partition(":")[2] for option in found.options] if found else []


def help_button() -> Item:
    return button("How to play", _OF_NO_GAME(HELP, NOW))


def way_back(call: Call, back: str = "", *others: Item) -> list[Item]:
    """End a page with the tapped one's `card_menu`, and Back if there is anywhere to go."""
    kept: list[Item] = []
    verb, _, argument = back.partition(":")
    # Back may lead where a link does. Its scene is 1, since Discord refuses a repeated id.
    target = ComponentId(0, 1, verb, argument) if verb in (RULES, HELP) else None
    if (found := menu_in(call, EXPLAIN)) and (source := ComponentId.parse(found.custom_id)):
        select: Item = ui.Select(
            custom_id=found.custom_id, placeholder=found.placeholder, options=found.options
        )
        kept.append(ui.ActionRow(select))
        target = target or ComponentId(source.game, 0, EXPLAIN)
    buttons = [button("Back", target)] if target else []
    return [*kept, *rows([*buttons, *others])]
