"""Resolving a power against one target: an attack roll, a saving throw, or neither."""

from collections.abc import Iterable

from engine.base.dice.averages import average
from engine.base.keyed_dice import Dice
from engine.catalog.own.sheets import NONMAGICAL, PHYSICAL
from engine.catalog.powers import Power, Trigger
from engine.catalog.riders import Rider
from engine.model.state.creature import Creature
from engine.rules.fifth.arsenal import Arsenal, own
from engine.rules.fifth.binding import FifthPower, bound_rider
from engine.rules.fifth.d20 import Luck, drop, save_tags
from engine.rules.fifth.formulas import filled, summed
from engine.rules.fifth.judging import Facts, holds, is_about_the_outcome
from engine.rules.fifth.sheet import sheet_of
from engine.rules.terms import Blow, DiceFor, Edges, Situation

_COVER = (0, 2, 5)  # none, half and three-quarters
_WORTH_OF_ADVANTAGE = 4  # to someone planning
_DARTS, _RESISTANCE = "magic missile", "legendary resistance"
# A legendary creature saves its resistance for conditions, and for damage of at least this share
# of what it has left.
_WORTH_RESISTING = 0.2
_IMAGE_IS_HIT_ON = 3  # or more, on a d6 for each duplicate


class Strikes(Arsenal):
    counts_squares = True

    def fits(self, user: Creature, power: Power, target: Creature) -> bool:
        if target.endings and target is not user:
            keepers = self.givers_of(target, "sheltered")
            if keepers and user.id not in keepers:
                return False
        if power.hostile and not power.area and target.id in self.givers_of(user, "charmed"):
            return False
        needs = holds(power.needs, Facts(self, user, target, own(power)))
        return needs and not _has_nothing_to_end(power, target)

    def allows(self, user: Creature, rider: Rider, target: Creature) -> bool:
        return holds(rider.when, Facts(self, user, target))

    def strike(
        self, dice: DiceFor, user: Creature, power: Power, target: Creature, at: Situation
    ) -> Blow:
        facts = Facts(self, user, target, own(power), at)
        if self._is_warded_off(dice("save", user.id), facts):
            return Blow(False, None, {}, turned="sanctuary")
        if power.is_rolled:
            return self._by_attack(dice, facts)
        if power.save:
            return self._by_save(dice("save", target.id), facts)
        if own(power).family == _DARTS:
            answer = next((a for a in self._answers(facts) if a.guard and a.is_magic), None)
            if answer or self.has_knack(target, "shielded"):
                return self._answered(Blow(False, None, {}, turned="shield"), target, answer)
        return self._outcome(Blow(True, None, {}), facts)

    def _is_warded_off(self, dice: Dice, facts: Facts) -> bool:
        power, target = facts.power, facts.target
        if not (power and power.hostile and not power.area and target.endings):
            return False
        for name, nature, _ in self.natures(target):
            if "sanctuary" in nature.knacks and name in target.endings:
                needed = target.endings[name].difficulty
                return not self.named_roll(dice, facts.user, "wisdom save", needed).passed
        return False

    # Attack rolls.

    def _attack_luck(self, facts: Facts) -> Luck:
        user, target, power, at = facts.user, facts.target, facts.power, facts.at
        assert power and at
        luck = self.luck(user, _attack_tags(power), facts, Luck())
        self.luck(target, _attacked_tags(power, at), facts, luck)
        piercing = any(rider.kind == "piercing" for rider in power.riders)
        floundering = at.in_deep and not (
            self.stat(user, "aquatic") or self.stat(user, "free_moving")
        )
        faults = {
            "unseen target": self._is_hidden(target, user, in_the_dark=at.unseen),
            "long range": 0 < power.short_range < at.metres,
            "a foe beside you": at.crowded and not (power.melee or power.by_proxy),
            "in water": power.weapon and floundering and not (power.melee and piercing),
            "wind": power.is_missile and self.stat(user, "ranged") < 0,
        }
        if "blinded" in luck.disadvantage:
            del faults["unseen target"]
        luck.disadvantage += [name for name, applies in faults.items() if applies]
        if self._is_hidden(user, target, in_the_dark=at.unnoticed) and not self.stat(
            target, "blind"
        ):
            luck.advantage.append("unseen")
        if power.advantage_if and holds(power.advantage_if, facts):
            luck.advantage.append(power.family)
        return luck

    def _is_hidden(self, one: Creature, viewer: Creature, *, in_the_dark: bool) -> bool:
        invisible = self.has_knack(one, "invisible") and not self.is_immune(one, "invisible")
        if not (in_the_dark or invisible):
            return False
        if self.has_knack(viewer, "blindsight"):
            return False
        return in_the_dark or not self.has_knack(viewer, "sees invisible")

    def edges(self, user: Creature, power: Power, target: Creature, at: Situation) -> Edges:
        if not power.is_rolled:
            return {}
        return _edges(self._attack_luck(Facts(self, user, target, own(power), at)), _cover(at))

    def _by_attack(self, dice: DiceFor, facts: Facts) -> Blow:
        user, target, power, at = facts.user, facts.target, facts.power, facts.at
        assert power and at
        luck, cover = self._attack_luck(facts), 0 if power.by_proxy else _cover(at)
        self.use_up(user, _attack_tags(power), facts)
        self.use_up(target, _attacked_tags(power, at), facts)
        needed = self.armour(target) + cover
        rolled, added = self.d20(dice("attack", user.id), user, power.bonus, needed, luck)
        keen = rolled.die == 19 and power.weapon and self.has_knack(user, "keen")
        natural = rolled.die == 20 or keen
        hit = natural or (rolled.die > 1 and rolled.passed)
        blow = Blow(hit, rolled, _edges(luck, cover) | added)
        if hit and self._hits_an_image(dice("images", target.id), facts):
            blow = blow._replace(hit=False, turned="a duplicate")
        elif hit:
            blow = self._with_an_answer(dice("soak", target.id), blow, facts, natural=natural)
        helpless = at.adjacent and self.has_knack(target, "defenceless")
        blow = blow._replace(critical=blow.hit and (natural or helpless))
        return self._outcome(blow, facts._replace(luck=luck.net, hit=blow.hit))

    def _hits_an_image(self, dice: Dice, facts: Facts) -> bool:
        for name, nature, _ in self.natures(facts.target):
            ending = facts.target.endings.get(name)
            if "images" not in nature.knacks or not (ending and ending.given):
                continue
            if self.has_knack(facts.user, "blindsight") or self.stat(facts.user, "blind"):
                return False
            if any(dice.die(6) >= _IMAGE_IS_HIT_ON for _ in range(ending.given.count)):
                ending.given.count -= 1
                if not ending.given.count:
                    drop(facts.target, name)
                return True
        return False

    def _answers(self, facts: Facts) -> list[FifthPower]:
        assert facts.power and facts.at
        triggers: tuple[Trigger, ...] = ("hit", "melee hit" if facts.power.melee else "ranged hit")
        found = (a for each in triggers for a in self.answers(facts.target, each, facts.at.reacts))
        return [own(answer) for answer in found if holds(answer.needs, facts)]

    def _with_an_answer(self, dice: Dice, blow: Blow, facts: Facts, *, natural: bool) -> Blow:
        """Let the target react to a hit. A guard is raised only if it makes the hit a miss."""
        assert blow.roll and facts.power
        for answer in self._answers(facts):
            if not natural and blow.roll.margin < answer.guard:
                return self._answered(blow._replace(hit=False), facts.target, answer)
            if answer.softens:
                return self._answered(blow._replace(share=0.5), facts.target, answer)
            physical = any(rider.kind in PHYSICAL for rider in facts.power.riders)
            if answer.soaks and physical:
                soaked = blow._replace(soak=dice.total(answer.soaks))
                return self._answered(soaked, facts.target, answer)
        return blow

    def _answered(self, blow: Blow, target: Creature, answer: FifthPower | None) -> Blow:
        if answer is None:
            return blow
        self.pay(target, answer)
        return blow._replace(answer=answer, turned="")

    # Saving throws.

    def _by_save(self, dice: Dice, facts: Facts) -> Blow:
        user, target, power, at = facts.user, facts.target, facts.power, facts.at
        assert power and power.save and at
        saves = self.profile(target).saves
        ability = max(power.save, power.or_save or power.save, key=saves.__getitem__)
        tags = save_tags(ability, [*power.inflicts, *([] if power.level is None else ["magic"])])
        mirrored = Facts(self, target, user, at=at)
        luck = self.luck(target, tags, mirrored, Luck())
        self.use_up(target, tags, mirrored)
        # A sphere spreads from its own middle, so what screens its caster is no help.
        sheltered = power.save == "dexterity" and power.area != "burst" and not power.ignores_cover
        cover = _cover(at) if sheltered else 0
        bonus = saves[ability] + cover
        rolled, added = self.d20(dice, target, bonus, self.difficulty_of(user, power), luck)
        blow = Blow(not rolled.passed, rolled, _edges(luck, -cover) | added, save=ability)
        if blow.hit and self._resists_by_legend(facts):
            blow = blow._replace(hit=False, turned=_RESISTANCE)
        if power.halves and power.save == "dexterity" and self.has_knack(target, "evasion"):
            blow = blow._replace(share=0.5 if blow.hit else 0, turned="evasion")
        return self._outcome(blow, facts._replace(hit=blow.hit, margin=rolled.margin))

    def difficulty_of(self, user: Creature, power: Power) -> int:
        raised = self._added(user, ["spell dc"]) if power.is_magic else ""
        return power.difficulty + int(raised or 0)

    def _resists_by_legend(self, facts: Facts) -> bool:
        target, power = facts.target, facts.power
        used = sheet_of(target).used
        if not power or used.get(_RESISTANCE, 0) >= self.profile(target).legendary_resistance:
            return False
        damage = sum(average(rider.damage) for rider in power.riders if rider.damage)
        serious = power.inflicts and power.level != 0
        if not (serious or damage >= _WORTH_RESISTING * self.left(target, "health")):
            return False
        used[_RESISTANCE] = used.get(_RESISTANCE, 0) + 1
        return True

    def overcomes(self, dice: Dice, user: Creature, power: Power, target: Creature) -> bool:
        return not self.named_roll(dice, target, "constitution save", power.difficulty).passed

    # What follows.

    def _outcome(self, blow: Blow, facts: Facts) -> Blow:
        user, power = facts.user, facts.power
        assert power
        riders = _applying(power.riders, facts)
        then = [power.then] if power.then and (blow.hit or power.then.always) else []
        if not blow.hit:
            potent = power.level == 0 and self.has_knack(user, "potent")
            halved = (power.halves or potent) and blow.turned != "a duplicate"
            riders = [
                rider if rider.even_so else rider.model_copy(update={"drains": False})
                for rider in riders
                if rider.even_so or (halved and rider.damage)
            ]
            if halved and not power.halves:
                riders = [r.model_copy(update={"source": f"{r.kind}, halved"}) for r in riders]
            blow = blow._replace(share=blow.share / 2 if halved else blow.share)
        riders = self._strengthened(riders, facts)
        if blow.hit and power.is_rolled:
            riders += self._added_to_a_hit(facts)
        if blow.hit and power.adds and self.can_pay(user, power.adds):
            self.pay(user, power.adds)
            carried = _applying(power.adds.riders, facts)
            named = {"source": power.family}
            riders += [rider.model_copy(update=named) for rider in carried if rider.damage]
            rest = tuple(rider for rider in carried if not rider.damage)
            if rest or power.adds.then:
                then.append(power.adds.model_copy(update={"riders": rest, "name": power.family}))
        kind = next((rider.kind for rider in riders if rider.damage), "")
        whole = (
            r.model_copy(update={"kind": kind}) if r.damage and not r.kind else r for r in riders
        )
        return blow._replace(riders=self._as_met(whole, facts), then=tuple(then))

    def _as_met(self, riders: Iterable[Rider], facts: Facts) -> tuple[Rider, ...]:
        """Mark a plain weapon's damage as such, for a target of older rules that minds."""
        power, inborn = facts.power, self.profile(facts.target).natures.get("")
        if not (power and inborn and power.weapon and not power.magic):
            return tuple(riders)
        minded = (*inborn.resists, *inborn.immune)
        return tuple(
            r.model_copy(update={"kind": NONMAGICAL + r.kind})
            if NONMAGICAL + r.kind in minded
            else r
            for r in riders
        )

    def _added(self, user: Creature, tags: list[str]) -> str:
        rolls = (
            filled(roll, self.profile(user).values)
            for held in self.natures(user)
            for tag, roll in held.nature.adds.items()
            if tag in tags
        )
        return "+".join(rolls)

    def _strengthened(self, riders: list[Rider], facts: Facts) -> list[Rider]:
        """Add to the first damage, and to healing, whatever the user adds to all of its kind."""
        user, power = facts.user, facts.power
        assert power
        tags = ["damage", "weapon damage" if power.weapon else "spell damage"]
        if power.weapon and power.ability == "strength":
            tags.append("strength damage")
        more = {
            "damage": self._added(user, tags) if facts.hit else "",
            "heal": self._added(user, ["healing"]),
        }
        if power.counter.endswith(" slots") and self.has_knack(user, "disciple"):
            more["heal"] += f"+{2 + (power.level or 0)}"
        for key, roll in more.items():
            index = next((i for i, rider in enumerate(riders) if getattr(rider, key)), None)
            if roll and index is not None:
                raised = summed(getattr(riders[index], key), roll)
                riders[index] = riders[index].model_copy(update={key: raised})
        return riders

    def _added_to_a_hit(self, facts: Facts) -> list[Rider]:
        user, found = facts.user, []
        sources = [(name, nature.strikes, nature.once) for name, nature, _ in self.natures(user)]
        marks = self.natures(facts.target)
        sources += [
            (name, nature.marks, False) for name, nature, giver in marks if giver == user.id
        ]
        for name, riders, once in sources:
            # An attack of opportunity is made on another's turn.
            mark = f"{name}, in parting" if facts.at and facts.at.parting else name
            apply = _applying(riders, facts)
            if not apply or mark in user.effort.spent:
                continue
            if once:
                user.effort.spent += (mark,)
            bound = (bound_rider(rider, self.profile(user)) for rider in apply)
            found += [rider.model_copy(update={"source": name}) for rider in bound]
        return found

    def attack_bonus(self, creature: Creature, power: Power) -> int:
        """It counts what is always added, but no dice."""
        luck = self.luck(
            creature, _attack_tags(own(power)), Facts(self, creature, creature), Luck()
        )
        return own(power).bonus + sum(int(roll) for roll in luck.adds.values() if "d" not in roll)

    def damage_bonus(self, creature: Creature, power: Power) -> int:
        return 0


def _has_nothing_to_end(power: Power, target: Creature) -> bool:
    """Whether all that a power does is to cure or dispel what the target does not have."""
    if power.leaves or not power.riders or not (power.riders[0].cure or power.does("dispel")):
        return False
    enchanted = any(ending.given and ending.given.magic for ending in target.endings.values())
    return all(
        not enchanted if rider.does == "dispel" else set(rider.cure).isdisjoint(target.conditions)
        for rider in power.riders
    ) and all(rider.cure or rider.does == "dispel" for rider in power.riders)


def _applying(riders: Iterable[Rider], facts: Facts) -> list[Rider]:
    """Keep the riders whose provisos hold. Each is left with those that must be judged later."""
    kept = []
    for rider in riders:
        later = () if rider.damage else tuple(filter(is_about_the_outcome, rider.when))
        if holds((each for each in rider.when if each not in later), facts):
            kept.append(rider.model_copy(update={"when": later}) if rider.when else rider)
    return kept


def _cover(at: Situation) -> int:
    return _COVER[min(max(at.cover, at.screened), 2)]


def _attack_tags(power: FifthPower) -> list[str]:
    tags = ["attack", "melee attack" if power.melee else "ranged attack"]
    tags.append("weapon attack" if power.weapon else "spell attack")
    return [*tags, "strength attack"] if power.weapon and power.ability == "strength" else tags


def _attacked_tags(power: FifthPower, at: Situation) -> list[str]:
    return [
        "attacked",
        "attacked in melee" if power.melee else "attacked at range",
        "attacked from beside" if at.adjacent else "attacked from afar",
    ]


def _edges(luck: Luck, cover: int) -> Edges:
    edges = {}
    if luck.advantage:
        edges[f"advantage: {' and '.join(luck.advantage)}"] = _WORTH_OF_ADVANTAGE
    if luck.disadvantage:
        edges[f"disadvantage: {' and '.join(luck.disadvantage)}"] = -_WORTH_OF_ADVANTAGE
    return edges | ({"cover": -cover} if cover else {})
