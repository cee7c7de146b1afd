"""What an automatic player does between fights: a careful party that means to see everything."""

from collections import Counter
from collections.abc import Callable, Iterator

from engine.model import commands
from engine.model.exit import Exit
from engine.policy.errands import comb
from engine.views.scene import SceneView
from engine.views.sheet import SheetView
from engine.views.vitals import Vitals

_DOOR_WORK: tuple[commands.DoorAction, ...] = ("unlock", "pick", "force", "kick")
# How often to try each thing in one place. A trap is offered only while someone has a try left.
_TRIES = {"disarm": 100, "take": 3, "use": 1}
_DREAD = 5
_TORCHES, _RATIONS = 4, 3
_COLD = 12  # °C in town, which means frost on the hills
_HOUR = 3600
_WEEK = 7 * 24 * _HOUR


class Explorer:
    """An automatic explorer. It remembers only what it has tried, as a player would."""

    def __init__(self, sheet_of: Callable[[int], SheetView]) -> None:
        self._sheet_of = sheet_of
        self._tried: Counter[object] = Counter()
        self._left_more = True  # the last dungeon that it was in had more to see

    def choices(
        self, user: int, view: SceneView, party: list[Vitals]
    ) -> Iterator[commands.Command]:
        """Yield commands, the best first, for the caller to try until one is accepted."""
        offers = {offer.verb: offer for offer in reversed(view.offers)}
        if view.goal_reached:
            yield commands.Finish(user=user, anyway=True)
        if view.party[0].in_town:
            yield from self._outside(user, view, party)
            return
        self._left_more = view.has_leads
        if "wait" in offers:
            yield offers["wait"].command(user)
        if "clear" in offers and self._once("clear", offers["clear"], view.clock // 600, times=2):
            yield offers["clear"].command(user)
        yield from (offers[verb].command(user) for verb in ("tend", "rescue") if verb in offers)
        if any(not member.in_town for member in view.elsewhere):
            yield commands.Move(user=user, to="party")
        yield from self._meet(user, view)
        yield from self._recover(user, view, party)
        yield from self._rummage(user, view)
        if "town" in offers and (offers["town"].prominent or self._moves_on(view)):
            yield offers["town"].command(user)
        yield from comb(user, view, self._once)
        yield from self._press_on(user, view)

    def _once(self, *what: object, times: int = 1) -> bool:
        self._tried[what] += 1
        return self._tried[what] <= times

    def _moves_on(self, view: SceneView) -> bool:
        """Whether to leave a site with nothing more in it, and look elsewhere in the country."""
        level, week = view.party[0].level, view.clock // _WEEK
        return view.is_spent and self._once("out", level, week, times=4)

    def _outside(
        self, user: int, view: SceneView, party: list[Vitals]
    ) -> Iterator[commands.Command]:
        yield commands.Approach(user=user, avoid=any(one.shares["health"] < 0.7 for one in party))
        if not view.party[0].on_the_road:
            yield from self._in_town(user, view, party)
        worn = any(one.shares[pool] < 0.6 or one.fatigue for one in party for pool in one.shares)
        stormy = view.almanac is not None and len(view.almanac.weather) > 1
        if (
            view.party[0].on_the_road
            and (worn or stormy)
            and self._once("camp", view.clock // _WEEK, times=7)
        ):
            yield commands.Camp(user=user)
        going_home = _is_needy(party)
        if going_home and view.party[0].on_the_road:
            yield from (commands.Move(user=user, to=str(w.number)) for w in view.exits if w.town)
        if view.road:
            for way in view.exits:
                # A dungeon that has been tried often enough is left for the next.
                if way.kind != "enter" or (
                    (way.fresh or self._left_more)
                    and self._once(way.leads_to, view.clock // _WEEK, times=4)
                ):
                    yield commands.Move(user=user, to=str(way.number))
        yield commands.Move(user=user, to="back")
        yield commands.Camp(user=user)

    def _in_town(
        self, user: int, view: SceneView, party: list[Vitals]
    ) -> Iterator[commands.Command]:
        yield commands.LevelUp(user=user)
        yield commands.Sell(user=user)
        if any(one.shares[pool] < 1 or one.fatigue for one in party for pool in one.shares):
            yield commands.StayAtInn(user=user)
        own = self._sheet_of(user)
        for item in own.pack.items:
            if item.row.slot and not item.worn:
                yield commands.Sell(user=user, item=item.name)
        if not any(item.kind == "torch" and item.count >= _TORCHES for item in own.pack.items):
            yield commands.Buy(user=user, item="torch", count=_TORCHES)
        if not any(item.kind == "rations" and item.count >= _RATIONS for item in own.pack.items):
            yield commands.Buy(user=user, item="ration", count=_RATIONS)
        cold = view.almanac and (view.almanac.temperature or 0) < _COLD
        if cold and not own.pack.find("winter_clothes"):
            yield commands.Buy(user=user, item="winter cloak")
        if not own.pack.find("healing_potion"):
            yield commands.Buy(user=user, item="healing potion")

    def _meet(self, user: int, view: SceneView) -> Iterator[commands.Command]:
        offers = {offer.verb: offer for offer in view.offers}
        moods = {monster.mood for monster in view.monsters}
        wary = moods.isdisjoint(("asleep", "unaware", "indifferent"))
        if (
            "talk" in offers
            and wary
            and self._once("talk", view.monsters[0].label, view.party[0].level)
        ):
            yield offers["talk"].command(user)
        # It asks and promises, but keeps its gold, and takes no risk with threats or lies.
        safe = (o for o in view.offers if o.verb == "parley" and not o.risk and o.target != "pay")
        yield from (offer.command(user) for offer in safe)
        if (
            "fight" in offers
            and offers["fight"].prominent
            and self._once("fight", view.monsters[0].label, view.clock // 600, times=2)
        ):
            yield offers["fight"].command(user)

    def _recover(
        self, user: int, view: SceneView, party: list[Vitals]
    ) -> Iterator[commands.Command]:
        worn = any(one.shares["health"] < 0.6 or one.fatigue for one in party)
        if worn or any(one.shares["power"] <= 0.3 for one in party):
            yield commands.Rest(user=user, long=True)
        if any("poisoned" in one.conditions for one in party) and worn:
            yield commands.GoToTown(user=user)
        if _is_needy(party):
            yield commands.GoToTown(user=user)
        winded = any(one.shares["stamina"] <= 0.6 for one in party)
        # In the cold, a third rest does no more than the first.
        if winded and self._once("rest", view.clock // _HOUR, times=2):
            yield commands.Rest(user=user)
        blind = not any(one.can_see for one in party)
        if blind and view.where and view.where.light == "darkness" and self._once("dark", times=3):
            yield commands.GoToTown(user=user)

    def _rummage(self, user: int, view: SceneView) -> Iterator[commands.Command]:
        place = view.where, view.party[0].level
        for offer in view.offers:
            wise = offer.verb in _TRIES and offer.risk not in ("untrained", "guarded")
            if wise and self._once(offer, place, times=_TRIES[offer.verb]):
                yield offer.command(user)

    def _press_on(self, user: int, view: SceneView) -> Iterator[commands.Command]:
        level = view.party[0].level
        shut = {(o.verb, o.target): o for o in view.offers if o.prominent and o.verb in _DOOR_WORK}
        for action in _DOOR_WORK:
            for offer in (offer for offer in shut.values() if offer.verb == action):
                if self._once(offer, level, times=1 if action == "unlock" else 30):
                    yield offer.command(user)

        def staleness(way: Exit) -> tuple[bool, int]:
            # A jump is dared only once every safe way has been tried a few times.
            dread = _DREAD if way.risks_a_fall else 0
            return not (way.fresh or way.fast), self._tried[level, way.cell, way.side] + dread

        for way in sorted(view.exits, key=staleness):
            self._tried[level, way.cell, way.side] += 1
            yield commands.Move(user=user, to=str(way.number))
        swims = (offer.target for offer in view.offers if offer.verb == "swim")
        yield from (commands.Move(user=user, to=cell, swim=True) for cell in swims)
        yield commands.Search(user=user, thorough=True)


def _is_needy(party: list[Vitals]) -> bool:
    return any({"starving", "parched"}.intersection(one.conditions) for one in party)
