"""Every word, sign and button that the bot can show has an entry, taken from its own tables."""

import ast
import re
from pathlib import Path
from typing import get_args

import pytest

from bot.words import glossary, monsters, offers, places, powers
from bot.words.glossary import SHELVES, entries, shelf
from bot.words.guide.explanation import gist
from bot.words.rulebook import candidates, meanings, pages, shelves
from bot.words.spotting import spot
from engine.base.grid import SIDES
from engine.catalog import tables
from engine.catalog.catalog import STANDARD
from engine.catalog.effects import ENERGY
from engine.catalog.own.sheets import DAMAGE_KINDS
from engine.catalog.vocabulary import DoorLook, DoorPosition, Fastening, Health, LightLevel
from engine.model.events import Mood
from engine.queries.actions.risks import Risk
from engine.rules.terms import BURDENS
from tests.support.fifth import FIFTH

ROOT = Path(__file__).parents[2]
PUNCTUATION = set("“”‘’…·•–—−×\u00a0\u200b\ufe0f")
# These build what players see in play. The rest of bot/chat asks plain questions of hosts and GMs.
CARDS = [
    ROOT / "bot/chat" / f"{name}.py"
    for name in ("card_controls", "own_panel", "refusal_panels", "fight_panels", "pack_panels")
] + [ROOT / "bot/chat/queue_controls.py"]
# These labels are whole phrases, in a reply that says what each does.
SELF_EVIDENT = {"This channel's games"}


def nodes(*paths):
    return [node for path in paths for node in ast.walk(ast.parse(path.read_text("utf-8")))]


def is_text(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def calls(name, *paths):
    found = (node for node in nodes(*paths) if isinstance(node, ast.Call))
    return [call for call in found if getattr(call.func, "id", "") == name]


def signs_without_an_entry(*paths):
    written = "".join(node.value for node in nodes(*paths) if is_text(node))
    signs = {char for char in written if not char.isascii() and not char.isalpha()} - PUNCTUATION
    books = (STANDARD, FIFTH.catalog)
    return {sign for sign in signs if not any(meanings(b, sign) and spot(b, sign) for b in books)}


def labels_without_an_entry(labels):
    buttons = {name for name, entry in entries().items() if entry.buttons or entry.printed}
    return [label for label in labels if not buttons & set(spot(STANDARD, "", [label]))]


def button_labels(*paths):
    """Every label that is written out, with a name where one is filled in."""
    for call in [*calls("button", *paths), *calls("_Control", *paths)]:
        label = call.args[0]
        if is_text(label):
            yield label.value
        elif isinstance(label, ast.JoinedStr):
            yield "".join(part.value if is_text(part) else "Ann" for part in label.values)


def edge_names():
    """The keys that the rules give to `grades` and `edges`."""
    for node in nodes(ROOT / "engine/rules/house/attacks.py"):
        if isinstance(node, ast.Subscript) and getattr(node.value, "id", "") == "edges":
            yield node.slice.value
        elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Dict):
            yield from (key.value for key in node.value.keys)


def damage_kinds():
    tables = (path for path in (ROOT / "assets").rglob("*.yaml") if path.parent.name != "fifth")
    text = "".join(path.read_text("utf-8") for path in tables)
    kinds = re.findall(r"\b(?:damage|hurts): [^{}\n]*?\bkind: (\w+)", text)
    return {*kinds, *ENERGY}


def literals(kind):
    return [word for arg in get_args(kind) for word in literals(arg) or [arg]]


def door_states():
    looks = [DoorLook(kind="door", position=each) for each in get_args(DoorPosition)]
    looks += [DoorLook(kind="door", position="closed", fast=each) for each in get_args(Fastening)]
    return map(places.door_state, [*looks, DoorLook(kind="door", position="open", wedged=True)])


def crossing_risks():
    gaps = [row for row in tables.terrains().values() if row.gap or row.climb]
    return {places.crossing_risk(row, roped=roped) for row in gaps for roped in (True, False)}


# For each vocabulary: its words, how a card prints one, and the shelves that must explain it.
VOCABULARIES = {
    "moods": ([monsters._MOODS.get(m, m) for m in literals(Mood)], "**{}**", ["moods"]),
    "health": (get_args(Health), "Ann at C4, {}", ["health words"]),
    "light": ([places.LIGHT[each] for each in get_args(LightLevel)], "{}", ["light levels"]),
    "doors": (door_states(), "door ({})", ["door states"]),
    "risks": (get_args(Risk), "Take the loot ({}!)", ["risks"]),
    "crossings": (crossing_risks(), "({})", ["risks"]),
    "defences": (get_args(tables.Defence), "{} 12", ["sheet words"]),
    "abilities": (get_args(tables.Ability), "{} 12", ["sheet words"]),
    "pools": (get_args(tables.Pool), "{} 3/9", ["sheet words", "card signs"]),
    "burdens": (BURDENS, "9 kg, {}", ["sheet words"]),
    "damage": (damage_kinds(), "**3** {} damage", ["damage kinds"]),
    "edges": (
        [monsters._EDGES.get(name, name) for name in {*edge_names(), *monsters._EDGES}],
        "({} −2)",
        ["attack modifiers"],
    ),
    "conditions": ([row.name for row in tables.conditions().values()], "**{}**", ["conditions"]),
}


def unexplained(words, printed, wanted):
    """The words that ? would not spot on a card, or that could not be looked up."""
    right = {name for each in wanted for name in shelves(STANDARD)[each]}
    return [
        word
        for word in filter(None, words)
        if not (right & {*spot(STANDARD, printed.format(word))} and candidates(STANDARD, word))
    ]


@pytest.mark.parametrize("name", VOCABULARIES)
def test_each_word_of_a_vocabulary_has_an_entry_of_its_own_kind(name):
    words, printed, wanted = VOCABULARIES[name]
    words = list(words)
    assert len(words) >= 3
    assert unexplained(words, printed, wanted) == []


def test_so_does_each_kind_of_damage_in_fifth_edition():
    unknown = [kind for kind in DAMAGE_KINDS if not candidates(FIFTH.catalog, f"{kind} damage")]
    assert unknown == []
    assert all(f"{kind} damage" in pages(FIFTH.catalog) for kind in DAMAGE_KINDS)


def test_each_sign_in_the_bots_words_has_an_entry():
    folders = (ROOT / "bot" / name for name in ("words", "chat", "actions"))
    assert signs_without_an_entry(*(p for each in folders for p in each.rglob("*.py"))) == set()


def test_each_button_of_a_card_has_an_entry():
    written = set(button_labels(*CARDS)) - SELF_EVIDENT
    templates = [*offers._LABELS.values(), *offers._RESCUES.values(), *powers._MOVES.values()]
    templates += [label for label, _ in powers._MANEUVERS.values()]
    # A label that starts with a blank is in an adventure's own words, or a trap's.
    offered = [label for label in templates if not label.startswith("{")]
    pages_of_a_panel = ["Attack", "Cast", "Move", "Tactics", "Flee", "Pack", "Sheet", "Shop"]
    assert len(written) > 20
    assert labels_without_an_entry([*written, *offered, *pages_of_a_panel]) == []


def test_each_meaning_in_a_text_maps_legend_has_an_entry():
    pairs = [
        node.elts if isinstance(node, ast.Tuple) else node.args[1:]
        for node in nodes(ROOT / "bot/render/text_map.py")
        if isinstance(node, ast.Tuple) or getattr(getattr(node, "func", 0), "id", "") == "put"
    ]
    legend = [pair for pair in pairs if len(pair) == 2 and all(map(is_text, pair))]
    words = {part.value for pair in legend for part in pair} - set(SIDES)
    assert {"+", "closed door", "##"} <= words
    assert [word for word in words if not meanings(STANDARD, word)] == []


def test_a_new_word_sign_or_button_with_no_entry_is_noticed(tmp_path):
    source = tmp_path / "new.py"
    source.write_text('button("Juggle…", x), button(f"Tend {y}", x), f"🦄 {y} ♥"', "utf-8")
    assert signs_without_an_entry(source) == {"🦄"}
    assert labels_without_an_entry(button_labels(source)) == ["Juggle…"]
    # “Stuck” has an entry, but as a door's state and not as a mood.
    assert unexplained(["hostile", "smug", "stuck"], "{}", ["moods"]) == ["smug", "stuck"]


def test_entries_are_short_distinct_and_lead_to_real_pages():
    every = [entry for name in SHELVES for entry in shelf(name)]
    others = [row.name for row in tables.procedures().values()]
    others += [n for name, names in shelves(STANDARD).items() if name not in SHELVES for n in names]
    others += shelves(STANDARD)
    assert len(every) == len(entries()) and set(entries()) & set(others) == set()
    assert len(SHELVES) == len(list((ROOT / "assets/glossary").glob("*.yaml")))
    assert [e.name for e in every if len(e.text) > 170 or len(gist(STANDARD, e.name)) > 115] == []
    assert [name for e in every for name in e.see if name not in pages(STANDARD)] == []
    stolen = [(e.name, m) for e in every for m in e.marks if e.name not in spot(STANDARD, m)]
    assert stolen == []


def test_an_entrys_numbers_are_the_rules_own(monkeypatch):
    # Only a die's faces, no health, a usual score and examples may be written out.
    free = re.compile(r"\{.*?\}|`.*?`|“.*?”|times in 6|\b(?:d?20|10|1|0)\b")
    assert [e.name for e in entries().values() if re.search(r"\d", free.sub("", e.about))] == []
    monkeypatch.setitem(tables.procedures()["reaction"].numbers, "space", 7)
    assert "within 7 cells" in glossary.entries()["hostile"].text
