"""What one character could do in a fight. Menus and automatic players both choose from this."""

from collections.abc import Iterator
from functools import cached_property, partial
from typing import Any

from engine.base.grid import SIDES, Cell, around, cell_name, distance
from engine.catalog.effects import Heal
from engine.catalog.powers import Power
from engine.catalog.vocabulary import Health
from engine.game import Game
from engine.model.state.body import is_able
from engine.model.state.creature import Creature
from engine.queries.actions.verbs import SEPARATOR, Action
from engine.queries.fights.moves import (
    can_swap,
    closer,
    handhold,
    landing,
    stairs_near,
    tumble_path,
)
from engine.queries.fights.paths import Node
from engine.queries.fights.plans import Plan, Planner, targets_for
from engine.queries.fights.powers import offered_spells
from engine.queries.fights.reach import (
    DOOR_WORK,
    doors_to_work,
    dying_friends,
    way_to_door,
    way_to_touch,
)
from engine.queries.fights.refuge import bait_holder, refuge
from engine.queries.fights.surroundings import is_immersed
from engine.queries.monsters.bands import is_foe
from engine.queries.movement.budget import metres_left
from engine.queries.routes.crossings import crossings_from
from engine.queries.space import gap, gap_from, range_between
from engine.queries.things.obstacles import can_break

_MOST_TARGETS = 25
_THE_BACK = 4  # a class's place in the line


class Choice(Action):
    """One thing to do in a fight, with what is known of how it goes."""

    name: str = ""  # the target's
    actions: int = 0  # that it costs, besides any dash to get there
    health: Health = "unhurt"
    cells: int = 0  # how far off the target is
    in_reach: bool = True
    steps: int = 0
    risk: int = 0  # free blows and known traps on the way
    power: Power | None = None
    bonus: int = 0
    edges: tuple[tuple[str, int], ...] = ()
    chance: float = 1  # against a usual defence, counting half damage as half a hit
    odds: float = 1  # of a full hit, against that defence
    extra: int = 0  # added to the damage
    promise: float = 0  # damage to expect on each target
    foes: int = 0  # caught by an area
    friends: int = 0
    bystanders: int = 0  # creatures that are not in the fight, and would join it
    asleep: bool = False
    marked: bool = False  # it ends where a big attack is about to fall
    closes: bool = False  # it walks up beside a foe
    fresh: bool = True  # the target lacks whatever condition it gives

    @property
    def argument(self) -> str:
        if self.verb == "go":
            return f"{self.what} {self.target}".strip()
        if self.verb == "attack":
            return SEPARATOR.join((self.target, "", self.what))
        if self.verb in ("cast", "maneuver", "aim"):
            return SEPARATOR.join((self.target, self.what))
        return self.what if self.verb == "flee" else self.target


_go, _maneuver = partial(Choice, verb="go"), partial(Choice, verb="maneuver")


class Tactics:
    """One character's choices in a fight. Each list is worked out when first asked for."""

    def __init__(self, game: Game, character: Creature) -> None:
        self.rules = game.rules
        self._planner = Planner(game, character)
        self._game, self.actor, self.foes = game, character, self._planner.foes
        self.actions = 0 if character.effort.done else game.rules.actions_left(character)
        metres = metres_left(character.effort.used, self._planner.mover.speeds)
        self.cells = max(int(metres / self._planner.mover.footing.cell_size + 1e-6), 0)
        self.wounds = {game.rules.health_of(one) for one in (character, *self._planner.friends)}
        self.engaged = any(gap(character, foe) <= 1 for foe in self._planner.foes)
        rules = self.rules
        self.pools = {p: (rules.left(character, p), rules.full(character, p)) for p in rules.pools}
        self.more = rules.left_of_turn(character)
        self.concentrating = character.id in game.world.concentrations
        self.magic = rules.magic_left(character)
        self.threatened = bool(self._planner.marked)
        self.in_the_way = character.cell in self._planner.marked

    @cached_property
    def hangs_back(self) -> bool:
        """Whether it belongs at the back, can fight from there, and has someone to stand behind."""
        rules, friends = self.rules, filter(is_able, self._planner.friends)
        if rules.calling(self.actor).rank < _THE_BACK:
            return False
        shoots = any(power.ranged for power in rules.plain_attacks(self.actor))
        return shoots and any(rules.calling(friend).rank < _THE_BACK for friend in friends)

    @cached_property
    def doomed(self) -> set[str]:
        """The fallen who have been felled again since they were revived, and lie beside a foe."""
        fight, foes = self._game.world.fight, [foe for foe in self.foes if is_able(foe)]
        return {
            f"@{friend.label}"
            for friend in self._planner.friends
            if fight and fight.felled.count(friend.id) > 1 and not is_able(friend)
            if any(gap(foe, friend) <= 1 for foe in foes)
        }

    @cached_property
    def attacks(self) -> list[Choice]:
        """One for each foe in view, nearest first."""
        planner, found = self._planner, []
        for foe in planner.foes[:_MOST_TARGETS]:
            if plan := planner.attack(foe):
                found.append(self._planned("attack", plan))
            else:
                found.append(self._on("attack", "", foe, in_reach=False))
        return found

    @cached_property
    def shots(self) -> list[Choice]:
        """The ranged attacks alone, for a character that will not close in."""
        planner = self._planner
        powers = self.rules.plain_attacks(self.actor)
        ranged = [p for p in powers if p.ranged and not (p.reach and p.riders)]
        plans = (planner.attack(foe, ranged) for foe in planner.foes[:_MOST_TARGETS] if ranged)
        return [self._planned("attack", plan) for plan in plans if plan]

    @cached_property
    def spells(self) -> list[Choice]:
        """For each spell that can be paid for, its best target first."""
        return [choice for spell in self.castable for choice in self.uses(spell)]

    @cached_property
    def castable(self) -> list[Power]:
        wet = is_immersed(self._game, self.actor)
        return [
            s
            for s in offered_spells(self._game, self.actor)
            if s.is_listed and self._can_use(s) and not (s.thrown and wet)
        ]

    def _can_use(self, power: Power) -> bool:
        if power.timing == "long" or (power.does("hide") and not self._planner.angles.can_hide()):
            return False
        return self.rules.can_pay(self.actor, power)

    def uses(self, power: Power, *, every: bool = False) -> list[Choice]:
        """Return the ways to use a power, the best first. Far foes count only with `every`."""
        planner = self._planner
        far_too = every and power.hostile
        targets = planner.foes[:_MOST_TARGETS] if far_too else targets_for(planner, power)
        tried = (planner.plan(power, target) for target in targets)
        plans = [plan for plan in tried if plan and plan.caught]
        plans.sort(key=lambda plan: -plan.score * power.hostile)
        # An area about the user is the same whoever it is said to be aimed at.
        same = power.area == "burst" and not power.ranged
        verb = "cast" if power.spell or power.price else "maneuver"
        return [self._planned(verb, plan) for plan in plans[: 1 if same else None]]

    @cached_property
    def cures(self) -> list[Power]:
        cures = [s for s in self.castable if s.heals]
        # What takes no action comes first, and then what is cheapest.
        return (
            sorted(cures, key=lambda s: (s.actions, s.weight)) if self.rules.has_upkeep else cures
        )

    @cached_property
    def aid(self) -> list[Choice]:
        """Healing from the pack, and tending: the neediest first."""
        actor, planner, found = self.actor, self._planner, []
        major = self.rules.attack_actions
        company = self._game.world.members(self._game.world.group_of(actor.id))
        for item in actor.pack.items:
            row = item.row
            heals = row.use and all(isinstance(e, Heal) and e.pool == "health" for e in row.use)
            if not heals or row.needs not in (None, actor.sheet.character_class) or row.costs:
                continue
            hurt = (friend for friend in company if friend.lost.get("health"))
            minor = self.rules.item_actions(actor, row)
            for friend in sorted(hurt, key=self.rules.share_left):
                if node := way_to_touch(planner, friend, minor):
                    way = self._way(node)
                    found.append(self._on("aim", item.name, friend, actions=minor, **way))
        for friend in dying_friends(planner)[:1]:
            if node := way_to_touch(planner, friend, major):
                found.append(self._on("tend", "tend", friend, actions=major, **self._way(node)))
        return found

    @cached_property
    def moves(self) -> list[Choice]:
        planner = self._planner
        if not (self.actions or self.cells) or self.actor.effort.done:
            return []
        found = [_go(what="closer")] if closer(planner) else []
        nodes = {
            "clear": planner.clear(),
            "away": planner.away(),
            "cover": planner.cover(),
            "high ground": planner.high_ground(),
        }
        found += [_go(what=what, **self._way(node)) for what, node in nodes.items() if node]
        for friend in sorted(planner.friends, key=lambda one: gap(self.actor, one)):
            if can_swap(planner, friend):
                found.append(self._on("go", "swap", friend))
            elif gap(self.actor, friend) > 1:
                found.append(self._on("go", "beside", friend))
        for way in ("up", "down"):
            if cell := stairs_near(planner, way):
                node = next((node for node in planner.nodes if node.cell == cell), None)
                found.append(_go(what=way, risk=node.risk if node else self.engaged))
        return found

    @cached_property
    def maneuvers(self) -> list[Choice]:
        planner = self._planner
        powers = filter(self._can_use, self.rules.maneuvers(self.actor))
        found = [use for power in powers for use in self.uses(power)[:2]]
        tumbles = self.actions and self.engaged and not self.rules.counts_squares
        if tumbles and tumble_path(planner, None):
            found.append(_maneuver(what="tumble", target="away"))
        found += list(self._jumps())[:3]
        thing = handhold(self._game, self.actor, self.actor.cell)
        if thing and self.actions and self.actor.elevation <= thing.rise:
            found.append(_maneuver(what="climb", name=thing.name))
        listens = any(self.rules.has_tag(foe, "speaks") for foe in planner.foes)
        if listens and self.actions >= self.rules.attack_actions:
            found.append(_maneuver(what="parley"))
        dashes = self.actions and not any(choice.what == "dash" for choice in found)
        return [*found, _maneuver(what="dash")] if dashes else found

    def _jumps(self) -> Iterator[Choice]:
        """Yield jumps over obstacles or hazards. Across open floor, walking is better."""
        planner, here = self._planner, self.actor.cell
        chart = self._game.chart(self.actor.level)
        if not self.actions:
            return
        for cell in around(here, 2):
            over = (here[0] + cell[0]) // 2, (here[1] + cell[1]) // 2
            straight = distance(here, cell) in (2, 3)
            ground = chart.terrain(over)
            hazard = ground and (ground.step is None or ground.water or over in chart.dangers)
            if straight and ground and hazard and landing(planner.mover, cell):
                yield self._jump(cell, ground.name)
        for _, _, cell, worst in crossings_from(chart, here):
            if distance(here, cell) > 2 and landing(planner.mover, cell):
                yield self._jump(cell, worst.name)

    def _jump(self, cell: Cell, over: str) -> Choice:
        risk = len(self._planner.mover.provoked(self.actor.cell, cell, []))
        return _maneuver(what="jump", target=cell_name(cell), name=over, risk=risk)

    @cached_property
    def breakable(self) -> list[Choice]:
        chart, cost = self._game.chart(self.actor.level), self.rules.attack_actions
        near = around(self.actor.cell) if self.actions >= cost else ()
        # Only what is worth a turn: something that takes a blow or two.
        frail = {
            row.name: cell_name(cell)
            for cell in near
            if (row := chart.terrain(cell)) and can_break(row) and not (row.kg or row.hardness)
        }
        walls = SIDES if self.actions and self.rules.stat(self.actor, "ethereal") else ()
        drifts = [Choice(verb="drift", target=s, actions=self.rules.minor_actions) for s in walls]
        blows = [Choice(verb="break", target=at, name=n, actions=cost) for n, at in frail.items()]
        return drifts + blows

    @cached_property
    def doors(self) -> list[Choice]:
        company = self._game.world.members(self._game.world.group_of(self.actor.id))
        has_keys = any(member.pack.find("key") for member in company)
        return [
            Choice(
                verb=action,
                target=door.handle,
                name=f"{door.way.side} {door.look.kind}",
                actions=self.rules.minor_actions,
            )
            for action in DOOR_WORK
            for door in doors_to_work(self._planner, action)[:2]
            if (door.look.fast or action in ("close", "open"))
            and (has_keys or action != "unlock")
            and way_to_door(self._planner, door.way)
        ]

    @cached_property
    def escapes(self) -> list[Choice]:
        game, group = self._game, self._game.world.group_of(self.actor.id)
        baits = [bait for bait in ("food", "coins") if bait_holder(game, group, bait)]
        found = refuge(game, group)
        return [Choice(verb="flee", what=bait, name=found.kind) for bait in ("", *baits) if found]

    @cached_property
    def reach(self) -> tuple[Cell, ...]:
        """Where it can go without a dash."""
        spent = self.actor.effort.used.actions
        return tuple({n.cell: 0 for n in self._planner.nodes if n.used.actions == spent})

    def _way(self, node: Node) -> dict[str, Any]:
        steps, foes = len(node.path()), (foe for foe in self.foes if is_able(foe))
        return {
            "steps": steps,
            "risk": node.risk,
            "marked": node.cell in self._planner.marked,
            "closes": bool(steps) and any(gap_from(node.cell, 1, foe) <= 1 for foe in foes),
        }

    def _on(self, verb: str, what: str, target: Creature, **known: Any) -> Choice:
        return Choice(
            verb=verb,
            what=what,
            target=f"@{target.label}",
            name=target.name,
            health=self.rules.health_of(target),
            cells=int(range_between(self.actor, target)),
            asleep="asleep" in target.conditions,
            **known,
        )

    def _planned(self, verb: str, plan: Plan) -> Choice:
        planner, power = self._planner, plan.power
        monsters = [one for one in plan.caught if one.is_monster]
        foes = sum(one is plan.target or is_foe(self._game.world, one) for one in monsters)
        odds = chance = planner.chance(plan)
        if power.halves:
            odds = planner.chance(plan._replace(power=power.model_copy(update={"halves": False})))
        return self._on(
            verb,
            power.name,
            plan.target,
            actions=power.actions,
            power=power,
            fresh=set(power.inflicts).isdisjoint(plan.target.conditions),
            bonus=planner.rules.attack_bonus(self.actor, power) + sum(plan.edges.values()),
            edges=tuple(plan.edges.items()),
            chance=chance,
            odds=odds,
            extra=self.rules.damage_bonus(self.actor, power),
            promise=planner.promise(plan, chance),
            foes=foes,
            friends=len(plan.caught) - len(monsters),
            bystanders=len(monsters) - foes,
            **self._way(plan.node),
        )
