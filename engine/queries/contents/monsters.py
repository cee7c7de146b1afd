"""Rolling a room's monsters, and finding each a place. Views do it on a copy of the game."""

from collections.abc import Iterable
from statistics import mean, median_low

from engine.base.grid import Cell, nearest_first
from engine.base.keyed_dice import Dice, in_six
from engine.catalog.bestiary import Species
from engine.catalog.builds import PLAIN_SPECIES
from engine.catalog.catalog import STANDARD
from engine.catalog.goods import TreasureSpec
from engine.catalog.tables import rule
from engine.game import Game
from engine.model.dungeon.encounters import EncounterSpec, MonsterLine, worth
from engine.model.dungeon.spec import AreaSpec
from engine.model.state.bands import Band
from engine.model.state.creature import Creature
from engine.queries.contents.treasure import lay_treasure, make_treasure
from engine.queries.contents.written_monsters import has_anyone, is_as_written, passages_near
from engine.queries.movement.footing import footing_for, place
from engine.queries.senses.visibility import UNSEEN
from engine.queries.space import block, cells_of
from engine.rules.terms import Casting, Stage

MOST_IN_A_BAND, MOST_AS_WRITTEN = 40, 100
_MIGHT = (0.15, 2.5)


def stock(game: Game, ref: str, area: AreaSpec) -> None:
    assert area.encounter
    if not has_anyone(game.rules, area.encounter):
        # It stays unstocked, since a change of rules may yet bring its monsters.
        return
    game.level(ref).overlay.stocked.append(area.id)
    fill_lair(game, ref, area)
    kinds = (STANDARD.creatures[line.creature].hoard for line in area.encounter.monsters)
    if area.encounter.hoard and (types := tuple(dict.fromkeys(filter(None, kinds)))):
        lay_treasure(game, ref, area, types, "hoard")


def fill_lair(game: Game, ref: str, area: AreaSpec) -> Band | None:
    assert area.encounter
    band = Band(id=f"{ref}:{area.id}", home=area.middle, lair=area.id)
    return muster(game, band, ref, area.encounter, area.cells)


def muster(
    game: Game, band: Band, ref: str, spec: EncounterSpec, cells: Iterable[Cell]
) -> Band | None:
    """Make a band's members, on `cells` around its home. Return None if none of them fits."""
    if is_as_written(game.rules, spec):
        return _muster_as_written(game, band, ref, spec, cells)
    dice = game.dice_once("muster", band.id)
    floor = nearest_first(band.home, cells)
    for cramped in (False, True):
        if (cast := game.rules.cast(dice, spec, _stage(game, ref, cramped=cramped))) is None:
            break
        if _muster_cast(game, band, ref, spec, floor, cast):
            return band
    if not spec.monsters or cast is not None:
        return None
    first = game.catalog.creatures[spec.monsters[0].creature]
    band.alignment = spec.alignment or dice.pick(first.alignments)
    band.stance, band.aware, band.sized_for = spec.stance, spec.aware, len(game.world.party())
    dozing = in_six(dice, first.sleeps) and bool(band.lair) and not spec.aware
    for line in spec.monsters:
        count, might = sized(dice, line, share_met(game) if spec.scale else None)
        for _ in range(min(count, MOST_IN_A_BAND - band.size)):
            monster = hatch(game, band, ref, game.catalog.creatures[line.creature], might)
            if not find_room(game, monster, floor):
                break
            asleep = dozing if spec.asleep is None else spec.asleep
            if asleep and not game.rules.is_immune(monster, "asleep"):
                monster.conditions, monster.lurking = ["asleep"], False
            enlist(game, band, monster)
            if line.role:
                game.world.story.roles[monster.id] = line.role
    return game.world.bands.get(band.id)


def _stage(game: Game, ref: str, *, cramped: bool) -> Stage:
    levels = [member.sheet.rank for member in game.world.party()]
    levels = levels or [game.table.settings.level] * rule("companions", "party")
    specs = (area.encounter for area in game.level(ref).spec.lairs if area.encounter)
    worths = [sum(map(worth, spec.monsters)) for spec in specs if spec.monsters]
    # With few others to go by, an encounter is set against the party's own level.
    usual = median_low(worths) if len(worths) > 2 else mean(levels)
    return Stage(levels, usual, cramped)


def _muster_cast(
    game: Game, band: Band, ref: str, spec: EncounterSpec, floor: list[Cell], cast: list[Casting]
) -> bool:
    """Make those whom the rules have chosen, and return whether any of them found room."""
    part = STANDARD.creatures[spec.monsters[0].creature] if spec.monsters else None
    dice, level = game.dice_once("habits", band.id), game.level(ref)
    band.stance, band.aware, band.sized_for = spec.stance, spec.aware, len(game.world.party())
    dozing = part and in_six(dice, part.sleeps) and bool(band.lair) and not spec.aware
    lair = level.spec.area_by_id.get(band.lair) if game.rules.knows_as_written(spec) else None
    outside = passages_near(level, lair, game.adventure.start) if lair else []
    for species, number, role, name in cast:
        band.alignment = spec.alignment or species.alignments[0]
        for _ in range(min(number, MOST_IN_A_BAND - band.size)):
            monster = hatch(game, band, ref, species, 1)
            # An author who hides a goal's guards in plain view must have them seen.
            monster.lurking &= part is None or "lurks" in part.tags
            if name:
                monster.build = game.rules.build_of(monster).model_copy(update={"name": name})
            if not (find_room(game, monster, floor) or find_room(game, monster, outside)):
                break
            asleep = dozing if spec.asleep is None else spec.asleep
            if asleep and not game.rules.is_immune(monster, "asleep"):
                monster.conditions, monster.lurking = ["asleep"], False
            enlist(game, band, monster)
            if role and game.adventure.is_scripted:
                game.world.story.roles[monster.id] = role
    return bool(band.size)


def _muster_as_written(
    game: Game, band: Band, ref: str, spec: EncounterSpec, cells: Iterable[Cell]
) -> Band | None:
    """Make a file's own creatures, unscaled. Those that their lair cannot hold stand outside it."""
    dice, level = game.dice_once("muster", band.id), game.level(ref)
    band.alignment = spec.alignment or band.alignment
    band.stance, band.aware, band.sized_for = spec.stance, spec.aware, len(game.world.party())
    floor = nearest_first(band.home, cells)
    lair = level.spec.area_by_id.get(band.lair)
    outside = passages_near(level, lair, game.adventure.start) if lair else []
    counts = [max(dice.total(line.count), 0) for line in spec.written]
    left = list(counts)
    # The kinds take turns, so that a numerous one cannot crowd out the others.
    for turn in range(min(max(counts), MOST_AS_WRITTEN)):
        for index, line in enumerate(spec.written):
            shut_out = counts[index] - left[index] < turn
            if shut_out or not left[index] or band.size == MOST_AS_WRITTEN:
                continue
            monster = hatch(game, band, ref, game.catalog.creatures[PLAIN_SPECIES], 1)
            monster.build = line.build(dice.total(line.health or "0"))
            if find_room(game, monster, floor) or find_room(game, monster, outside):
                enlist(game, band, monster)
                left[index] -= 1
                if line.role:
                    game.world.story.roles[monster.id] = line.role
    band.unplaced = {line.name: n for line, n in zip(spec.written, left, strict=True) if n}
    return game.world.bands.get(band.id)


def share_met(game: Game) -> float:
    """Return the factor that scales an encounter to the party's size."""
    party, listed = len(game.world.party()), game.adventure.scaling
    if not (party and listed):
        return party / rule("companions", "party")
    return listed[party - 1] if party <= len(listed) else listed[-1] * party / len(listed)


def sized(dice: Dice, line: MonsterLine, share: float | None) -> tuple[int, float]:
    """Return a line's number of monsters and their might, which makes up for the rounding."""
    usual = dice.total(line.count or STANDARD.creatures[line.creature].number)
    if not share or not usual:
        return usual, 1
    wanted = usual * share
    # A count of exactly 1 means an individual, who grows mightier instead of becoming two.
    count = 1 if line.count == "1" else max(int(wanted + 0.25), 1)
    return count, round(min(max(wanted / count, _MIGHT[0]), _MIGHT[1]), 2)


def hatch(game: Game, band: Band, ref: str, species: Species, might: float) -> Creature:
    key = f"{band.id}#{band.size + 1}"
    carried = TreasureSpec(types=(species.carries,) if species.carries else ())
    return Creature(
        id=key,
        name=UNSEEN,
        sheet=game.rules.monster_sheet(species),
        pack=make_treasure(game.dice_once("pockets", key), carried, species.level),
        level=ref,
        cell=band.home,
        species=species.id,
        band=band.id,
        might=might,
        lurking="lurks" in species.tags and bool(band.lair),
    )


def find_room(game: Game, monster: Creature, floor: list[Cell]) -> bool:
    """Place a monster, apart from others if possible, and return whether there was room."""
    footing, level = footing_for(game, monster), game.level(monster.level)
    taken = _taken(game, monster.level)
    best = None
    for cell in floor:
        spot = footing.spot(cell)
        if not spot or spot.gait == "climb" or not taken.isdisjoint(block(cell, spot.span)):
            continue
        ground = level.terrain(cell)
        faults = (
            4 * (spot.squeezed + bool(ground.stairs or not (ground.step or footing.body.aquatic)))
            + 2 * (footing.body.aquatic and spot.gait != "swim")
            + (not taken.isdisjoint(block((cell[0] - 1, cell[1] - 1), spot.span + 2)))
        )
        if best is None or faults < best[0]:
            best = faults, cell, spot
        if not faults:
            break
    if best:
        place(monster, best[1], best[2])
    return best is not None


def _taken(game: Game, ref: str) -> set[Cell]:
    here = game.world.creatures_on(ref)
    large = (cell for one in here if one.span > 1 for cell in cells_of(one))
    return {one.cell for one in here}.union(large)


def enlist(game: Game, band: Band, monster: Creature) -> None:
    band.members.append(monster.id)
    band.size += 1
    game.world.creatures[monster.id] = monster
    game.world.bands[band.id] = band
    if monster.lurking and (disguise := game.rules.species(monster).disguise):
        level = game.level(monster.level)
        band.under[monster.id] = level.terrain(monster.cell).id
        level.set_terrain(monster.cell, disguise)
