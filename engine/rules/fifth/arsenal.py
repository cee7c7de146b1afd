"""What a creature can use under fifth edition, and what each use takes from its turn and sheet."""

from collections.abc import Iterator
from typing import cast

from engine.catalog.goods import ItemKind
from engine.catalog.orders import Reacting
from engine.catalog.powers import Power, Trigger
from engine.model.state.body import is_able
from engine.model.state.creature import Creature
from engine.rules.fifth.binding import FifthPower
from engine.rules.fifth.bodies import HIT_DICE
from engine.rules.fifth.d20 import D20
from engine.rules.fifth.judging import Facts, holds
from engine.rules.fifth.profiles import ANY_WEAPON, Routine
from engine.rules.fifth.repertoire import AGAIN, SCROLL, by_id, repertoire, slot
from engine.rules.fifth.routines import remainders
from engine.rules.fifth.sheet import sheet_of
from engine.rules.terms import DiceFor, Ended

# These go in `Effort.spent`.
_BONUS, _SLOT, _LEGENDARY, _SURGED = "bonus action", "slot", "legendary action", "surged"


def own(power: Power) -> FifthPower:
    return cast(FifthPower, power)


class Arsenal(D20):
    actions, attack_actions, minor_actions = 1, 1, 0

    # What it has.

    def _usable(self, creature: Creature) -> Iterator[FifthPower]:
        """Yield each power in the cheapest way that there is anything left for, if there is one."""
        sheet = sheet_of(creature)
        sustained = sheet.sustained if "sustaining" in creature.conditions else ""
        for family, ways in repertoire(self.profile(creature)).items():
            if ways[0].sustained:
                ways = [way for way in ways if way.id == sustained]
            if ways:
                best = next((way for way in ways if self._has_uses(creature, way)), ways[0])
                yield self._as_now(creature, best, family)

    def _as_now(self, creature: Creature, power: FifthPower, name: str) -> FifthPower:
        """Apply what depends on the moment, such as a second attack needing no second action."""
        changes: dict[str, object] = {} if name == power.name else {"name": name}
        if power.timing == "action" and self._continues(creature, power.step):
            changes["actions"] = 0
        if power.is_magic and creature.conditions:
            if power.timing == "action" and self.has_knack(creature, "quickened"):
                changes |= {"timing": "bonus", "actions": 0}
            if power.area and self.has_knack(creature, "careful"):
                changes["spares"] = True
        return power.model_copy(update=changes) if changes else power

    def weapons(self, creature: Creature) -> list[Power]:
        firsts = (ways[0] for ways in repertoire(self.profile(creature)).values())
        plain = (power for power in firsts if power.weapon and not power.is_listed)
        return [self._as_now(creature, power, power.name) for power in plain]

    def known_spells(self, creature: Creature) -> list[Power]:
        listed = (power for power in self._usable(creature) if power.is_listed)
        # A reaction that nothing sets off is its player's to declare.
        chosen = [p for p in listed if p.timing != "legendary" and not (p.basic or p.trigger)]
        # The class's own features come first, and then the greatest spells.
        return sorted(chosen, key=lambda power: -(10 if power.knack else power.level or 0))

    def plain_attacks(self, creature: Creature) -> list[Power]:
        cantrips = (
            power
            for power in map(own, self.known_spells(creature))
            if power.level == 0 and power.hostile and not (power.area or power.ruling)
            if any(rider.damage for rider in power.riders)
        )
        both = (*self.weapons(creature), *(each for each in cantrips if not each.concentration))
        return [power for power in both if self.can_pay(creature, power)]

    def maneuvers(self, creature: Creature) -> list[Power]:
        return [power for power in self._usable(creature) if power.basic]

    def parting_blow(self, creature: Creature) -> Power | None:
        return next((weapon for weapon in self.weapons(creature) if own(weapon).melee), None)

    def variants(self, creature: Creature, power: Power) -> list[Power]:
        ways = repertoire(self.profile(creature)).get(own(power).family, [])
        if power.sustained or len(ways) < 2:
            return []
        return [self._as_now(creature, w, w.name) for w in ways if self._has_uses(creature, w)]

    def power_by_id(self, creature: Creature, key: str) -> Power | None:
        return by_id(self.profile(creature)).get(key)

    def answers(
        self, creature: Creature, trigger: Trigger, orders: Reacting = "when it helps"
    ) -> list[Power]:
        families = repertoire(self.profile(creature))
        found: list[Power] = []
        for name, ways in families.items():
            if ways[0].trigger != trigger:
                continue
            way = next((way for way in ways if self.can_pay(creature, way)), None)
            if way is None or way.ruling:
                continue
            withheld = orders == "never" or (orders == "if it is free" and way.counter)
            if not (way.timing == "reaction" and withheld):
                found.append(way.model_copy(update={"name": name}))
        return found

    def legendary_actions(self, monster: Creature) -> list[Power]:
        if not self.profile(monster).legendary_actions:
            return []
        return [power for power in self._usable(monster) if power.timing == "legendary"]

    def every_power(self, creature: Creature) -> list[Power]:
        return [power for power in self._usable(creature) if not power.basic]

    def counters(self, creature: Creature) -> dict[str, tuple[int, int]]:
        who, used = self.profile(creature), sheet_of(creature).used
        most = {slot(level): count for level, count in enumerate(who.slots, 1) if count}
        paid = (power.adds or power for power in by_id(who).values())
        most |= {power.counter: power.most for power in paid if power.counter}
        if who.hit_die:
            most[HIT_DICE] = who.level
        if who.legendary_resistance:
            most["legendary resistance"] = who.legendary_resistance
        return {name: (count - used.get(name, 0), count) for name, count in most.items()}

    def magic_left(self, character: Creature) -> tuple[int, int]:
        slots, used = self.profile(character).slots, sheet_of(character).used
        spent = sum(used.get(slot(level), 0) for level in range(1, len(slots) + 1))
        return sum(slots) - spent, sum(slots)

    # The turn.

    def routines(self, creature: Creature) -> tuple[Routine, ...]:
        routines = self.profile(creature).routines
        if creature.conditions and self.has_knack(creature, "extra action"):
            more = frozenset([ANY_WEAPON, *self.profile(creature).deeds])
            return tuple((*routine, more) for routine in routines or ((more,),))
        return () if creature.conditions and self.has_knack(creature, "one attack") else routines

    def _continues(self, creature: Creature, step: str) -> bool:
        made = creature.effort.made
        return bool(made and remainders(self.routines(creature), (*made, step)))

    def _has_attacks_left(self, creature: Creature) -> bool:
        made = creature.effort.made
        return bool(made) and any(remainders(self.routines(creature), made))

    def actions_to_attack(self, creature: Creature) -> int:
        return 0 if self._has_attacks_left(creature) else 1

    def spare_actions(self, creature: Creature, power: Power) -> int:
        """Nobody is made to dash for the sake of a bonus action."""
        return min(creature.effort.used.actions, self.actions - power.actions)

    def has_acted(self, creature: Creature) -> bool:
        effort = creature.effort
        if effort.done or not effort.used.actions:
            return effort.done
        return not (effort.lingers or self._has_attacks_left(creature))

    def left_of_turn(self, creature: Creature) -> tuple[str, ...]:
        if creature.effort.done or not is_able(creature):
            return ()
        left = ["an attack"] if self._has_attacks_left(creature) else []
        for power in map(own, self.known_spells(creature)):
            if power.timing == "bonus" and self._is_of_use(creature, power):
                left.append("a bonus action")
            elif power.does("surge") and self.can_pay(creature, power):
                left.append(power.name)
        return tuple(dict.fromkeys(left))

    def _is_of_use(self, creature: Creature, power: FifthPower) -> bool:
        if power.ruling or not self.can_pay(creature, power):
            return False
        if power.aim == "self" and power.heals:
            return bool(creature.lost.get("health"))
        if power.aim == "self" or power.sustained:
            held = not set(power.inflicts).isdisjoint(creature.conditions)
            return any(r.damage for r in power.riders) if power.sustained else not held
        return True

    def next_attack(self, creature: Creature, last: Power) -> Power | None:
        again = own(last)
        if not (last.weapon and last.timing == "action" and self._continues(creature, again.step)):
            return None
        return last.model_copy(update={"actions": 0})

    def item_actions(self, creature: Creature, item: ItemKind) -> int:
        """A potion takes a bonus action, if that is left, and all else an action."""
        quick = item.id.endswith("potion") or self.has_knack(creature, "quick hands")
        return 0 if quick and _BONUS not in creature.effort.spent else 1

    def on_item(self, creature: Creature, actions: int) -> None:
        if not actions:
            creature.effort.spent += (_BONUS,)

    def on_turn_start(self, dice: DiceFor, creature: Creature) -> list[str]:
        used, back = sheet_of(creature).used, []
        powers = by_id(self.profile(creature)).values() if used else ()
        for counter, needed in {p.counter: p.recharge for p in powers if p.recharge}.items():
            if used.get(counter) and dice("recharge", creature.id).die(6) >= needed:
                del used[counter]
                back.append(counter)
        return back

    # Paying.

    def _has_uses(self, creature: Creature, power: FifthPower) -> bool:
        power = power.adds or power
        used = sheet_of(creature).used.get(power.counter, 0)
        return not power.counter or used + power.spends <= power.most

    def can_cast(self, creature: Creature, power: Power) -> bool:
        if power.is_magic and creature.conditions and self.has_knack(creature, "no spells"):
            return False
        return super().can_cast(creature, power)

    def can_pay(self, creature: Creature, power: Power) -> bool:
        return not self.why_not(creature, power)

    def why_not(self, creature: Creature, power: Power) -> str:
        """Whether there is an action left for it is asked elsewhere, as for any ruleset."""
        deed, spent = own(power), creature.effort.spent
        if deed.adds:
            return self.why_not(creature, deed.adds)
        if not self._has_uses(creature, deed):
            return (
                f"there are no {deed.counter} left" if deed.level else "it is used up until a rest"
            )
        if not self.can_cast(creature, power):
            return "no spell can be cast just now"
        if deed.once and deed.family in spent:
            return "it has been used this round"
        own_needs = power.needs if power.aim == "self" and not power.trigger else ()
        if not holds(own_needs, Facts(self, creature, creature)):
            return "this is not the moment for it"
        if power.timing == "reaction":
            return "" if self.can_react(creature) else "there is no reaction left"
        if deed.counter.endswith(" slots") and _SLOT in spent:
            return "only one slot can be spent in a turn"
        if power.is_magic and power.actions and _SURGED in spent:
            return "the action of a surge cannot cast a spell"
        return self._out_of_time(creature, power)

    def _out_of_time(self, creature: Creature, power: Power) -> str:
        spent, acted = creature.effort.spent, creature.effort.used.actions
        knacks = {knack for held in self.natures(creature) for knack in held.nature.knacks}
        either = "action or bonus" in knacks
        if power.timing == "legendary":
            most = self.profile(creature).legendary_actions
            enough = spent.count(_LEGENDARY) + own(power).costs <= most
            return "" if enough else "it has too few legendary actions left"
        barred = _BONUS in spent or "no bonus action" in knacks or (either and acted)
        if power.timing == "bonus" and barred:
            return "there is no bonus action left"
        if power.actions and ("no action" in knacks or (either and _BONUS in spent)):
            return "no action can be taken just now"
        return ""

    def cost_of(self, creature: Creature, power: Power) -> int:
        return 0

    def on_use(self, user: Creature, power: Power, struck: list[Creature]) -> Ended:
        return []

    def pay(self, user: Creature, power: Power, *, countered: bool = False) -> None:
        deed, effort, sheet = own(power), user.effort, sheet_of(user)
        if deed.counter and not (countered and deed.counter.endswith(" slots")):
            sheet.used[deed.counter] = sheet.used.get(deed.counter, 0) + deed.spends
        if deed.price == SCROLL:
            sheet.scrolls.remove(deed.family)
        marks = {
            _BONUS: power.timing == "bonus",
            _SLOT: deed.counter.endswith(" slots") and power.timing != "reaction",
            _SURGED: power.does("surge"),
            deed.family: deed.once,
        }
        effort.spent += tuple(mark for mark, applies in marks.items() if applies)
        effort.spent += (_LEGENDARY,) * deed.costs if power.timing == "legendary" else ()
        effort.reacted |= power.timing == "reaction"
        if power.timing == "action":
            effort.made = (deed.step,) if power.actions else (*effort.made, deed.step)
        if power.sustains:
            sheet.sustained = deed.id + AGAIN
        if power.is_magic:
            self.use_up(user, ["cast"], Facts(self, user, user))
