"""Who speaks for a band: their name, their manner, and what they want.

None of it is stored. What an author has not written follows from the game's seed and the band's id.
"""

from typing import NamedTuple, get_args

from engine.base.grid import distance
from engine.catalog.effects import Landing
from engine.catalog.parley import Manner, WantKind, manners, phrases
from engine.catalog.requirements import Requirement
from engine.catalog.tables import rule
from engine.game import Game
from engine.model.dungeon.spec import AreaSpec
from engine.model.dungeon.talk import Talk
from engine.model.state.bands import Band
from engine.model.state.creature import Creature
from engine.queries.contents.written_monsters import has_anyone
from engine.queries.monsters.lore import whereabouts_of

_RATIONS = 2
_UNWRITTEN = Talk()


class Voice(NamedTuple):
    name: str
    manner: Manner
    talk: Talk  # with its want filled in
    peaceable: bool  # it wants nothing that can be fetched, so its `price` is only a bribe

    def line(self, key: str) -> str:
        own: str = getattr(self.talk.lines, key, "") or getattr(self.manner, key, "")
        return own or phrases().lines[key]


def written_talk(game: Game, band: Band) -> Talk | None:
    level = game.level(game.world.monsters(band)[0].level)
    lair = level.spec.area_by_id.get(band.lair)
    return lair.talk if lair else None


def gift_price(speaker: Creature) -> int:
    return rule("reaction", "gold") * max(speaker.sheet.rank, 1)


def voice_of(game: Game, band: Band) -> Voice:
    talk, dice = written_talk(game, band) or _UNWRITTEN, game.dice_once("voice", band.id)
    speaker, names = game.world.monsters(band)[0], phrases().names
    # Each die is rolled whether or not it is needed, so that no choice shifts another.
    manner, kind = dice.pick(list(manners())), dice.pick(get_args(WantKind))
    which_name, which_line = dice.die(1000), dice.die(1000)
    usual = names.get(game.rules.species(speaker).icon, names["strange"])
    neighbour = _neighbour(game, band, speaker) if kind == "rid" else None
    if talk.wants:
        kind = "peace"
    elif kind == "rid" and neighbour is None:
        kind = "gold"
    want, gold = phrases().wants[kind], gift_price(speaker)
    price, where = Requirement(gold=gold, spends=True), ""
    if kind == "food":
        price = Requirement(carrying="ration", count=_RATIONS, spends=True)
    elif neighbour and kind == "rid":
        place = Landing(level=game.spec(speaker.level).number, at=neighbour.middle)
        price = Requirement(monsters="gone", place=place)
        where = whereabouts_of(game.level(speaker.level), band.home, neighbour.middle)
    usual_want = want.says[which_line % len(want.says)].format(gold=gold, where=where)
    filled = {
        "wants": talk.wants or usual_want,
        "price": talk.price or (price,),
        "promise": talk.promise or ("to help" if talk.wants else want.promise.format(gold=gold)),
        "gives": talk.gives
        or ("Give them what they want" if talk.price else want.gives.format(gold=gold)),
    }
    return Voice(
        name=talk.name or usual[which_name % len(usual)],
        manner=manners()[talk.manner or manner],
        talk=talk.model_copy(update=filled),
        peaceable=kind == "peace" and not talk.price,
    )


def _neighbour(game: Game, band: Band, speaker: Creature) -> AreaSpec | None:
    """Return the nearest other lair whose creatures are sure to be there, and are no friends."""
    lairs = (
        area
        for area in game.level(speaker.level).spec.lairs
        if area.id != band.lair and area.encounter and has_anyone(game.rules, area.encounter)
        if not area.encounter.needs and area.encounter.stance not in ("indifferent", "friendly")
    )
    return min(lairs, key=lambda area: distance(area.middle, band.home), default=None)
