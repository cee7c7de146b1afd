"""Tokens tell kinds of creature apart, by no more than their names and icons."""

import itertools
from collections import Counter

import numpy as np
import pytest
from fonticon_mdi7 import MDI7

from bot.render.picture import paint
from bot.render.sketch import rgb
from bot.render.sprites import SPRITES
from bot.render.token_art import UNKNOWN_GLYPH, art_for, token_table
from bot.render.tokens import art_of
from engine.catalog.tables import read_rows
from engine.rules.fifth.tables import stat_blocks
from engine.views.picture import Token
from tests.support.play import at, one_room

HOUSE = {row["name"]: row["icon"] for row in read_rows("house/bestiary").values()}
FIFTH = {block.id: block.icon for block in stat_blocks().values()}
ICONS = HOUSE | FIFTH


def token(name, icon="beast", side="foe"):
    return Token(cell=at("C2"), label="X1", name=name, icon=icon, side=side)


def pixels(shown):
    view = one_room("@....\n.....\n.....").view().map
    return paint(view.model_copy(update={"tokens": (shown,)}), "painted").pixels.astype(int)


def contrast_with_white(colour):
    shares = np.array(rgb(colour)) / 255
    linear = np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)
    return 1.05 / (linear @ (0.2126, 0.7152, 0.0722) + 0.05)


def test_every_row_has_a_glyph_of_the_font_and_a_tint_of_the_table():
    table = token_table()
    for row in (*table.kinds.values(), *table.callings.values(), *table.icons.values()):
        assert hasattr(MDI7, row.glyph) and row.tint in table.tints, row


def test_every_phrase_is_listed_once_and_can_be_matched():
    table = token_table()
    for rows in (table.tints.values(), (*table.kinds.values(), *table.callings.values())):
        for phrase, count in Counter(phrase for row in rows for phrase in row.words).items():
            assert count == 1 and phrase.islower() and phrase.replace(" ", "", 1).isalpha(), phrase


def test_every_creature_is_known_by_its_name_alone():
    for name, icon in (*HOUSE.items(), *FIFTH.items()):
        assert icon in token_table().icons, name
        assert art_for(name, icon).glyph != UNKNOWN_GLYPH, name
        # The house bestiary's "creature" stands in for whatever a GM invents.
        assert art_for(name, "").glyph != UNKNOWN_GLYPH or name == "creature", name


def test_white_shows_on_every_disc():
    colours = [tint.colour for tint in token_table().tints.values()]
    for side, icon in itertools.product(("party", "ally", "neutral"), token_table().icons):
        colours.append(art_of(token("X", icon, side)).colour)
    assert [colour for colour in colours if contrast_with_white(colour) < 4.5] == []


@pytest.mark.parametrize(
    "names",
    [
        "goblin, orc, kobold, hobgoblin, bugbear, goblin archer, goblin hexer",
        "goblin warrior, goblin boss, kobold warrior, hobgoblin warrior, gnoll warrior",
        "wolf, dire wolf, brown bear, giant rat, riding horse, owlbear, boar",
        "skeleton, zombie, ghoul, wight, mummy, vampire, ghost, wraith",
        "adult red dragon, adult white dragon, adult green dragon, adult black dragon, wyvern",
        "air elemental, earth elemental, fire elemental, water elemental",
        "ogre, troll, hill giant, frost giant, fire giant",
        "bandit, bandit captain, guard, cultist, priest, mage, knight, commoner",
    ],
)
def test_creatures_that_are_met_together_look_different(names):
    drawn = {name: pixels(token(name, ICONS[name])) for name in names.split(", ")}
    for one, other in itertools.combinations(drawn, 2):
        assert (np.abs(drawn[one] - drawn[other]).max(2) > 40).sum() > 100, (one, other)


def test_few_fifth_edition_creatures_share_a_token():
    sharing = Counter(art_for(name, icon)[:2] for name, icon in FIFTH.items())
    assert max(sharing.values()) <= 4
    assert len(sharing) >= 240
    assert len({glyph for glyph, _ in sharing}) >= 120


@pytest.mark.parametrize(
    ("name", "figure", "tint"),
    [
        ("Wolf 2", "wolf", "wild"),
        ("ICE WOLVES", "wolf", "ice"),
        ("giant wolf spider", "spider", "beast"),
        ("swarm of rats", "rat", "swarm"),
        ("goblin of the red wolf", "goblin", "goblin"),
        ("goblin warrior", "goblin", "goblin"),
        ("goblin archer", "scout", "goblin"),
        ("ogre zombie", "ogre", "rot"),
        ("zombie ogre", "ogre", "rot"),
        ("rat king", "rat", "vermin"),
        ("Méphit", "mephit", "air"),
    ],
)
def test_names_are_read_by_their_words(name, figure, tint):
    art = art_for(name, "person")
    assert (art.glyph, art.colour) == (art_for(figure, "").glyph, token_table().tints[tint].colour)


@pytest.mark.parametrize("name", ["", "Old Tom", "Wolfgang", "of", "狼"])
def test_a_name_that_says_nothing_leaves_it_to_the_icon(name):
    assert art_for(name, "undead") == ("skull", token_table().tints["undead"].colour, False)
    assert art_for(name, "unheard of").glyph == UNKNOWN_GLYPH


def test_a_character_is_drawn_by_class_whatever_the_name():
    assert art_of(token("Red Wolf", "mage", "party")) == art_of(token("Cleo", "mage", "party"))


@pytest.mark.parametrize("side", ["ally", "neutral"])
def test_only_foes_are_tinted_by_family(side):
    wolf, dragon = art_of(token("wolf", side=side)), art_of(token("red dragon", side=side))
    assert wolf.colour == dragon.colour and wolf.glyph != dragon.glyph


def test_names_that_look_alike_share_a_sprite():
    pixels(token("Wolf 1"))
    cached = set(SPRITES)
    pixels(token("Wolf 2"))
    assert set(SPRITES) == cached
