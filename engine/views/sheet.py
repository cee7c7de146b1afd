"""A character as the table may see it. Party members have no secrets from each other."""

from collections import Counter

from engine.base.models import Frozen
from engine.base.refusals import Refusal
from engine.base.text import matches
from engine.catalog.builds import Build
from engine.catalog.goods import item_kinds
from engine.catalog.own.sheets import OwnSheet
from engine.catalog.powers import Power
from engine.catalog.tables import Pool
from engine.game import Game
from engine.model.bundle import Bundle
from engine.model.game_time import SECOND, time_until
from engine.model.state.body import lamps_of
from engine.model.state.creature import Creature
from engine.queries.fights.powers import offered_spells
from engine.queries.fights.surroundings import is_immersed
from engine.queries.table.acting import acting_for, own_character
from engine.rules.terms import BURDENS
from engine.views.conditions import Remaining, concentrating_on, remaining
from engine.views.moments import own_scene, pack_moment


class SheetView(Frozen):
    name: str
    label: str
    own: bool
    moment: int = 0  # for its buttons to carry
    scene: int = 0
    in_town: bool
    on_the_road: bool = False
    immersed: bool = False  # nothing can be lit or thrown
    character_class: str
    ancestry: str
    brought: OwnSheet | None = None
    correctable: bool = False
    size: str
    level: int
    xp: int
    xp_needed: int | None
    abilities: dict[str, tuple[int, int]]  # score and modifier
    defences: dict[str, int]
    pools: dict[Pool, tuple[int, int]]  # left and full
    skills: dict[str, int]
    traits: dict[str, int]
    penalties: dict[str, dict[str, int]]  # for each sort of check, by cause
    conditions: tuple[str, ...]
    remaining: dict[str, Remaining]  # of each condition or label that has an end
    concentrating: str
    fatigue: int
    temporary: int  # health
    pack: Bundle
    burden: str
    carries: float  # kilograms, unburdened
    light: str | None
    light_left: int | None  # seconds
    lamps: tuple[str, ...]
    companions: dict[str, str]  # names by token label
    speed: float
    build: Build | None  # under a GM's own rules, this is all that counts
    marks: tuple[str, ...]
    attacks: tuple[tuple[Power, int, int], ...]  # each with its bonus to hit and to damage
    spells: tuple[Power, ...]
    spell_bonuses: dict[str, int]  # to each spell's damage
    saves: dict[str, int]
    features: tuple[str, ...]
    counters: dict[str, tuple[int, int]]  # slots and uses, left and full
    unasked: tuple[str, ...]  # reactions, which follow its standing orders


def sheet(game: Game, user: int, name: str = "") -> SheetView:
    own = acting_for(game, user)
    party = {member.name: member for member in game.world.party()}
    found = matches(name, party)
    if name and len(found) != 1:
        raise Refusal("no_such_companion", typed=name, options=list(party))
    creature = party[found[0]] if name else own_character(game, user)
    ties = {"moment": pack_moment(game, user), "scene": own_scene(game, user)}
    return _sheet(game, creature, own=creature is own).model_copy(update=ties)


def _sheet(game: Game, who: Creature, *, own: bool) -> SheetView:
    def seconds(kind: str) -> int | None:
        left = time_until(game.world, kind, who.id)
        return None if left is None else left // SECOND

    rules, figures = game.rules, game.rules.figures(who)
    nature = Counter(rules.ancestry(who).grants)
    nature.update(rules.calling(who).grants)
    company = game.world.members(game.world.group_of(who.id))

    spells = tuple(spell for spell in offered_spells(game, who) if spell.is_listed)
    return SheetView(
        name=who.name,
        label=who.label,
        own=own,
        in_town=who.in_town,
        on_the_road=who.on_the_road,
        immersed=is_immersed(game, who),
        character_class=who.calling,
        ancestry=who.ancestry,
        brought=who.own.sheet if who.own else None,
        correctable=bool(who.own) or (rules.takes_sheets and rules.runs("characters")),
        size=rules.size_of(who).name,
        level=who.sheet.rank,
        xp=who.sheet.xp,
        xp_needed=rules.next_level_at(who),
        abilities=figures.abilities,
        defences=figures.defences,
        pools={p: (rules.left(who, p), rules.full(who, p)) for p in rules.pools},
        skills=figures.skills,
        traits={key: n for key, n in nature.items() if key not in rules.catalog.skills},
        penalties=figures.penalties,
        conditions=tuple(who.conditions),
        remaining=remaining(game, who),
        concentrating=concentrating_on(game, who),
        fatigue=who.fatigue,
        temporary=who.temporary,
        pack=who.pack.model_copy(deep=True),
        burden=BURDENS[rules.burden(who)],
        carries=rules.carries_up_to(who, 0),
        light=who.light,
        light_left=seconds("light dies"),
        lamps=tuple(item_kinds()[key].name for key in lamps_of(who)),
        companions={member.label: member.name for member in company if member is not who},
        build=None if rules.runs("characters") else who.build,
        marks=tuple(who.marks),
        speed=rules.speed(who),
        attacks=tuple(
            (power, rules.attack_bonus(who, power), rules.damage_bonus(who, power))
            for power in rules.plain_attacks(who)
        ),
        spells=spells,
        saves=dict(figures.saves),
        features=figures.features,
        counters=rules.counters(who),
        unasked=tuple(power.name for power in rules.every_power(who) if power.trigger),
        spell_bonuses={spell.name: rules.damage_bonus(who, spell) for spell in spells},
    )
