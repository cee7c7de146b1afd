"""The stunts that a character could try now, each with its check and its stakes."""

from collections.abc import Iterator

from engine.base.grid import Cell, cell_name, edge_key
from engine.base.models import Frozen
from engine.catalog.attempts import StuntRow, stunt_tables
from engine.catalog.tables import rule
from engine.game import Game
from engine.model.state.bands import Band
from engine.model.state.body import is_able
from engine.model.state.creature import Creature
from engine.model.state.world import Group
from engine.queries.attempts.things import Surroundings, Written, stuff_of, terrain_nouns
from engine.queries.attempts.words import nouns_of, sort_of
from engine.queries.monsters.bands import is_foe, kind_name
from engine.queries.monsters.threats import is_unfriendly
from engine.queries.space import gap_from
from engine.queries.things.doors import doors_near
from engine.queries.things.fires import kindling
from engine.rules.ruleset import Ruleset

ANSWER = "answer"
_MOST_FOES, _MOST_FEATURED = 6, 2


class Stunt(Frozen):
    deed: str  # a row of the table, or ANSWER
    on: str  # "@" and a label, a cell, a door, a word of the room's text, or an answer's key
    label: str
    wins: str = ""
    risks: str = ""
    check: str = ""  # as these rules call it
    bonus: int = 0
    difficulty: int = 0
    dice: str = ""
    foes: int = 0  # that it would catch
    nouns: frozenset[str] = frozenset()


def row_for(game: Game, deed: str) -> StuntRow | None:
    rows = stunt_tables().stunts
    return rows.get(f"{deed} in a fight", rows.get(deed)) if game.world.fight else rows.get(deed)


def check_called(rules: Ruleset, name: str) -> str:
    own = rules.borrowed_check_names.get(name, name)
    return rules.check_names().get(own, own).title()


def beside(near: Surroundings, cell: Cell) -> list[Creature]:
    """Return the monsters that something would fall on, or scorch."""
    return [monster for monster in near.monsters if gap_from(cell, 1, monster) <= 1]


class Stunts:
    def __init__(self, near: Surroundings) -> None:
        self.near, self.game, self.actor = near, near.game, near.actor
        self.fighting = near.game.world.fight is not None
        self.has_a_flame = any(one.light for one in near.members) or bool(kindling(near.members))

    def all(self) -> list[Stunt]:
        found = [*self.written(), *self._on_creatures(), *self.on_furniture()]
        return found if self.fighting else [*found, *self._about_the_room()]

    def _stunt(self, deed: str, on: str, what: str, nouns: frozenset[str], **known: int) -> Stunt:
        row = row_for(self.game, deed)
        assert row
        # What is to hand hits harder as the party, and so its foes, grow.
        dice = f"{known.pop('dice', 1) + min(self.actor.sheet.rank - 1, 18) // 2}d6"
        texts = {
            key: getattr(row, key).format(what=what, dice=dice)
            for key in ("label", "wins", "risks")
        }
        figures = {"difficulty": row.difficulty} | known | self._checked(row.check)
        return Stunt.model_validate(
            {"deed": deed, "on": on, "dice": dice, "nouns": nouns} | texts | figures
        )

    def _checked(self, name: str | None) -> dict[str, object]:
        if not name:
            return {"difficulty": 0}
        bonus = self.game.rules.named_bonus(self.actor, name) or 0
        return {"check": check_called(self.game.rules, name), "bonus": bonus}

    def written(self) -> Iterator[Stunt]:
        for each in self.near.answers:
            if not each.answer.is_only_words:
                yield self.of_an_answer(each)

    def of_an_answer(self, written: Written) -> Stunt:
        answer = written.answer
        what = written.thing or (answer.about[0] if answer.about else "")
        looks = what and answer.to[0] in ("examine", "read")
        label = answer.label or (f"Look closely at the {what}" if looks else "Do just that")
        fields = {"label": label, "risks": answer.stakes, "difficulty": answer.difficulty}
        return Stunt.model_validate(
            {"deed": ANSWER, "on": written.key} | fields | self._checked(answer.check)
        )

    def _on_creatures(self) -> Iterator[Stunt]:
        world, rules = self.game.world, self.game.rules
        foes = [one for one in self.near.monsters if not world.bands[one.band].beaten]
        if self.fighting:
            foes = [one for one in foes if is_foe(world, one)][:_MOST_FOES]
        else:
            foes = list({one.band: one for one in reversed(foes)}.values())
        for foe in foes:
            band, kind = world.bands[foe.band], rules.species(foe)
            many = sum(one.band == band.id for one in self.near.monsters) > 1
            what = (
                foe.name if self.fighting else f"the {kind.many if many else kind_name(rules, foe)}"
            )
            nouns = self.near.nouns_for(foe) | nouns_of(foe.label)
            for deed in self._tricks(foe, band):
                if f"stunt {deed}" not in band.tried:
                    yield self._stunt(
                        deed,
                        f"@{foe.label}",
                        what,
                        nouns,
                        difficulty=self._against(foe, band, deed),
                    )

    def _tricks(self, foe: Creature, band: Band) -> Iterator[str]:
        rules = self.game.rules
        fearless = rules.has_tag(foe, "mindless") or rules.is_immune(foe, "frightened")
        if is_unfriendly(self.game, foe) and is_able(foe):
            yield "distract"
        # Outside a fight, one that talks is threatened in a parley.
        if not fearless and (self.fighting or not rules.has_tag(foe, "speaks")):
            yield "frighten"
        if not self.fighting and is_unfriendly(self.game, foe):
            yield "hide"
            if not rules.has_tag(foe, "speaks"):
                yield "calm"
        if not self.fighting:
            yield "steal"
        yield "throw"
        if self.fighting:
            yield "improvise"
        if self.fighting and not rules.has_tag(foe, "mindless"):
            yield "calm"
        if self.fighting and self.has_a_flame:
            yield "ignite"

    def _against(self, foe: Creature, band: Band, deed: str) -> int:
        total = rule("stunts", "base") + foe.sheet.rank
        if deed == "calm" or not (self.fighting or deed == "throw"):
            goal = self.game.adventure.goal
            guarding = goal is not None and band.id == f"{goal.level}:{goal.area}"
            total += rule("stunts", "guarding") * (
                deed == "calm" and self.game.rules.has_tag(foe, "mindless")
            )
            watchful = self.fighting or band.aware or (band.noticed and deed == "hide")
            total += rule("stunts", "guarding") * (guarding + watchful)
            total -= rule("stunts", "guarding") * ("asleep" in foe.conditions and deed == "hide")
        return min(total, rule("stunts", "hardest"))

    def on_furniture(self) -> Iterator[Stunt]:
        """Yield the stunts with each kind of thing, on the one that would catch the most foes."""
        near, props = self.near, stunt_tables().props
        best: dict[str, tuple[Cell, int]] = {}
        for cell, terrain in near.furniture.items():
            if terrain.id in props and not near.is_done(f"tip {cell_name(cell)} {self.actor.id}"):
                foes = sum(is_unfriendly(self.game, one) for one in beside(near, cell))
                if terrain.id not in best or foes > best[terrain.id][1]:
                    best[terrain.id] = cell, foes
        for key, (cell, foes) in best.items():
            prop, terrain = props[key], near.furniture[cell]
            about = cell_name(cell), terrain.name, terrain_nouns(terrain)
            if prop.tips:
                yield self._stunt("tip", *about, difficulty=prop.tips, dice=prop.dice, foes=foes)
            if prop.burns and self.has_a_flame:
                yield self._stunt("burn", *about, foes=foes)

    def _about_the_room(self) -> Iterator[Stunt]:
        near = self.near
        here = near.rooms[0].id if near.rooms else cell_name(self.actor.cell)
        if not near.is_done(f"toss {here}"):
            yield self._stunt("toss", "", "", frozenset())
        if not near.is_done(f"venture {here} {self.actor.id}"):
            yield self._stunt("venture", "", "", frozenset())
        if not near.is_done(f"climb {here} {self.actor.id}"):
            tall = {row.id: row for row in near.furniture.values() if row.top or row.height}
            for row in tall.values():
                yield self._stunt("climb", row.name, row.name, terrain_nouns(row))
            yield self._stunt("climb", "wall", "wall", sort_of("surroundings"))
        for door in doors_near(self.game, near.group)[:4]:
            free = door.look.position != "broken" and not (door.look.wedged or door.look.fast)
            free &= all(one.cell not in (door.way.cell, door.way.beyond) for one in near.monsters)
            if free and not near.is_done(f"barricade {edge_key(*door.way)} {self.actor.id}"):
                what = f"{door.way.side} {door.look.kind}"
                yield self._stunt("barricade", door.handle, what, nouns_of(what) | sort_of("door"))
        on_the_map = frozenset().union(*map(terrain_nouns, near.furniture.values()))
        for key, word in near.mentioned.items() if self.has_a_flame else ():
            if (
                stuff_of(word).burns
                and key not in on_the_map
                and not near.is_done(f"burnt {here} {key}")
            ):
                yield self._stunt("scorch", word[:30], word, frozenset([key]))


def featured_stunts(game: Game, group: Group) -> list[tuple[str, str, str]]:
    """Return the deed, the object and the label of those that a card has buttons for."""
    able = [member for member in game.world.members(group) if is_able(member)]
    if not able or able[0].in_town:
        return []
    near = Surroundings(game, able[0])
    spec = near.level.spec
    written = any(area.answers for area in spec.areas) or any(it.answers for it in spec.features)
    if not (written or game.world.fight):
        return []
    stunts = Stunts(near)
    found = (
        [stunts.of_an_answer(each) for each in near.answers if each.answer.offered]
        if written
        else []
    )
    if game.world.fight:
        falling = (stunt for stunt in stunts.on_furniture() if stunt.foes and stunt.deed == "tip")
        found += sorted(falling, key=lambda stunt: -stunt.foes)[:1]
    return [(each.deed, each.on, each.label) for each in found[:_MOST_FEATURED]]
