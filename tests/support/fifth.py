"""Fifth-edition fights set up cell by cell."""

from bot.words.narration import narrate
from engine.game import Game
from engine.mechanics.creatures.bands import give_label
from engine.mechanics.creatures.harm import hurt
from engine.mechanics.turn import Turn
from engine.model import commands, edicts, events
from engine.model.state.bands import Band, Fight
from engine.queries.contents.monsters import enlist, find_room, hatch
from engine.queries.senses.perception import remember
from engine.rules import RULESETS
from tests.support.fights import stand
from tests.support.play import Party, adventure, at

FIFTH = RULESETS["5e"]
GM = 9
YARD = "\n".join(["@" + "." * 23, *["." * 24] * 11])


class Bout(Party):
    """Round 1, in good light, on a map that the party knows. `foes` is cell to creature."""

    def __init__(
        self, foes, heroes, *, level=5, gm=False, seed="test", drawing=YARD, settings=(), **fields
    ):
        opening = commands.Open(user=GM if gm else 1, gm=gm, rules="5e", level=level)
        content = adventure(drawing, **{"light": "normal"} | fields)
        super().__init__(content, *heroes.values(), seed=seed, opening=opening)
        if settings:
            self.run("ChangeSettings", GM if gm else 1, **dict(settings))
        floor = {
            cell for cell in self.level().spec.cells() if not self.level().terrain(cell).opaque
        }
        remember(self.level(), self.chart(), floor)
        stand(self, " ".join(heroes))
        self.heroes = [self.character(user) for user in range(1, len(heroes) + 1)]
        self.hero, self.foes = self.heroes[0], []
        if foes:
            self._set_upon(foes)

    def _set_upon(self, foes):
        game, band = self.game, Band(id="foes", home=at(next(iter(foes))), stance="attacks")
        for cell, kind in foes.items():
            monster = hatch(game, band, self.hero.level, FIFTH.catalog.creatures[kind], 1)
            monster.lurking = False
            assert find_room(game, monster, [at(cell)])
            enlist(game, band, monster)
            give_label(FIFTH, game.world, monster)
            self.foes.append(monster)
        band.known = band.noticed = band.fighting = True
        band.goal, self.foe = self.hero.cell, self.foes[0]
        game.world.fight = Fight(round=1, groups=[game.world.groups[0].id])

    def run(self, command, user=1, **fields):
        return self.do(getattr(commands, command)(user=user, **fields))

    def gm(self, edict, **fields):
        return self.do(getattr(edicts, edict)(user=GM, **fields))

    def cast(self, spell, target="", user=1):
        return self.run("Cast", user, spell=spell, target=target)

    def attack(self, target="", user=1, **fields):
        return self.run("Attack", user, target=target, **fields)

    def restore(self, saved):
        self.game = Game.load(self.game.adventure, saved)
        now = self.game.world.creatures
        self.heroes = [now[one.id] for one in self.heroes]
        self.foes = [now[one.id] for one in self.foes]
        self.hero, self.foe = self.heroes[0], self.foes[0]

    def hurt(self, creature, amount=None, kind=None):
        """By default, by just enough to fell it."""
        hurt(Turn(self.game, 1, None), creature, amount or health(creature), kind)
        return self

    def scroll(self, spell, user=1):
        FIFTH.give_scroll(self.character(user), spell)
        return self

    @property
    def lines(self):
        return "\n".join(narrate(self.events))

    def sturdy(self, *creatures):
        """So that a test of something else is not cut short by a death."""
        for one in creatures or self.game.world.creatures.values():
            one.sheet.vigour = 2000
        return self

    def end_round(self):
        """Everyone who is awaited passes, and the monsters act. All that is told is kept."""
        world, told = self.game.world, []
        fight, number = world.fight, world.fight.round
        while world.fight is fight and fight.round == number and not self.game.table.ended:
            user = next((m.user for m in self.view().party if m.awaited), 1)
            told += self.run("Done", user).events
        self.events = told
        return self

    def blows(self, by=None):
        return [blow for blow in self.told(events.Struck) if by in (None, blow.name)]


def health(creature):
    return FIFTH.left(creature, "health")


def set_health(creature, to):
    creature.lost["health"] = FIFTH.full(creature, "health") - to


def left(creature, counter):
    return FIFTH.counters(creature)[counter][0]


def rig(faces, **dice):
    """Load dice by purpose, as in `rig(faces, attack=(hero, 20), damage=(foe, 6, 6))`."""
    for purpose, (creature, *rolls) in dice.items():
        faces[f"{purpose.replace('_', ' ')}/{creature.id}"] = rolls
