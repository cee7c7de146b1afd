"""The fixed parts of a scene card, and the game's status."""

from bot.words.attempts import omen_line
from bot.words.events.table import settings_text
from bot.words.mentions import mention
from bot.words.own_sheets import kind_of
from bot.words.places import LIGHT, door_name, door_state, place_name
from bot.words.progress import lesson_text, tally_lines
from bot.words.quests import next_steps, quest_lines
from bot.words.sentences import quote
from bot.words.text import capital, counted, duration, listed, plain, span, strong
from bot.words.waiting import ballot_text, clock_text, pace_text, screen_text
from bot.words.wilds import air_notes, road_notes, time_text
from engine.base.grid import cell_name
from engine.catalog.builds import PLAIN_CLASS
from engine.content.loading import bundled
from engine.views.answers import Status
from engine.views.scene import Member, SceneView


def heading(view: SceneView) -> str:
    seed = [f"seed {plain(view.seed)}"] if view.seed else []
    if view.where is None or view.ended:
        return "\n-# ".join([f"## {plain(view.title)}", *seed])
    level = [plain(view.where.level)] if view.where.level else []
    clock = time_text(view.almanac) if view.almanac else duration(view.clock)
    context = " · ".join([plain(view.title), *level, clock, *seed])
    fight = f"⚔️ Round {view.round} · " if view.round else ""
    return f"### {fight}{plain(place_name(view.where))}\n-# {context}"


def opening(view: SceneView) -> list[str]:
    """Return what goes before the story, which only a game that nobody has joined has."""
    if view.where or view.ended or (view.gm and view.gm.held):
        return []
    goal = f"**Goal:** {plain(view.goal)}" if view.goal else ""
    return list(filter(None, [quote(view.intro), goal]))


def afterword(view: SceneView) -> list[str]:
    """Return what follows the story: a tally, or advice on what to do now."""
    if view.ended:
        tally = tally_lines(view.reckoning, view.clock) if view.reckoning else []
        next_one = "`/game next` takes this party on to another adventure, and "
        onward = next_one if view.can_go_on else ""
        others = (each.adventure.title for each in bundled().values())
        titles = listed((title for title in others if title != view.title), "or")
        return [*tally, f"-# {onward}`/game start` opens a new game, such as {titles}."]
    if view.where is None and view.gm and view.gm.held:
        return ["💀 **The party has fallen.** What comes next is for the GM to say."]
    if view.where is None:
        return [pace_text(view.timing.pace), "Tap **Join** to play."]
    if view.ballot or (view.gm and view.gm.held):
        return []
    if any(offer.verb == "parley" for offer in view.offers):
        risky = any(offer.verb == "parley" and offer.risk for offer in view.offers)
        return (
            ["-# Whoever taps, speaks. A failed lie or threat may start a fight."] if risky else []
        )
    lines = [*map(omen_line, view.omens)]
    lines += [lesson_text(view.lesson)] if view.lesson and not view.omens else []
    if view.round or view.road:
        return lines
    more = view.has_leads
    if view.goal_reached:
        choice = "Keep exploring, or tap" if more else "You know of no unexplored way. Tap"
        return [*lines, f"-# {choice} **Finish** for the tally and the whole map."]
    moods = {monster.mood for monster in view.monsters}
    if view.where.sanctuary and moods & {"attacks", "hostile"}:
        lines.append("-# They will not come in here, so the next move is yours.")
    if moods & {"asleep", "unaware"}:
        lines.append("-# Strike first, or take an exit to sneak past.")
    if view.gm and not more:
        lines.append("-# **More…** goes to any cell that you know, and **Do…** asks the GM.")
    elif not more:
        finish = "tap **Finish** to end the game"
        end = finish if view.can_finish else "have the host use `/game end`"
        last_resort = "" if view.exits and view.goal else f" Search, dig, or {end}."
        lines.append(f"You know of no unexplored way from here.{last_resort}")
    return lines


def side_notes(view: SceneView) -> list[str]:
    """Return what is worth knowing, but not at every tap."""
    lines = [] if view.round or view.ended else list(next_steps(view.quests))
    if view.elsewhere:
        lines.append("-# Elsewhere: " + listed(map(_absentee, view.elsewhere)))
    return lines


def surroundings(view: SceneView) -> list[str]:
    if view.ended or not (view.road or view.map):
        return []
    air = air_notes(view.almanac, view.where.around if view.where else ())
    if view.road:
        notes = [*air, *road_notes(view.road)]
    elif view.round and view.where and view.where.light == "normal":
        # A fight needs the room, and good light alters none of its rolls.
        notes = list(air)
    else:
        shut = [f"the {door_name(d)} is {door_state(d.look)}" for d in view.doors if d.look.fast]
        notes = [_light(view), *air, *shut[:3]]
    return ["-# " + " · ".join(map(capital, notes))] if notes else []


def _outside(member: Member) -> str:
    return "outside" if member.on_the_road else "in town"


def _absentee(member: Member) -> str:
    if "dying" in member.conditions:
        return f"{plain(member.name)} (**dying**)"
    return plain(member.name) + (f" ({_outside(member)})" if member.in_town else "")


def _light(view: SceneView) -> str:
    assert view.where is not None
    lit = [member for member in view.party if member.light]
    lights = [f"{member.light} {span((member.light_left or 0) * 60)}" for member in lit[:3]]
    return LIGHT[view.where.light] + (f" ({', '.join(lights)})" if lights else "")


def _player(member: Member) -> str:
    away = ", away" if member.away else ""
    minder = f", played by {plain(member.steward)}" if member.steward else away
    if member.invited:
        return "not here yet"
    return f"{mention(member.user)}{minder}" if member.user else "companion"


def status_text(status: Status) -> str:
    gms = listed(map(mention, status.gm.gms if status.gm else ()))
    lines = [
        f"## {plain(status.title)}",
        f"Hosted by {mention(status.host)}, and run by {gms or 'the bot'}.",
    ]
    if status.goal:
        lines.append(f"**Goal:** {plain(status.goal)}{' ✅' if status.goal_reached else ''}")
    lines += quest_lines(status.quests)
    progress = [duration(status.clock) + " of game time", counted(status.rooms_entered, "room")]
    seed = [f"seed {plain(status.seed)}"] if status.seed else []
    lines.append(" · ".join([*progress, *seed]))
    lines.append(f"-# {capital(settings_text(status.settings))}")
    lines += [
        f"- `{m.label}` {strong(m.name)} ({_player(m)}), "
        + (
            f"{kind_of(m.ancestry, m.character_class)}, "
            if m.character_class != PLAIN_CLASS
            else ""
        )
        + (_outside(m) if m.in_town else f"at {cell_name(m.cell)} in {plain(m.level)}")
        for m in status.party
    ]
    lines += screen_text(status.gm)
    if status.ballot:
        lines.append(ballot_text(status.ballot))
    if clock := clock_text(status.timing):
        lines.append(clock)
    if (status.ballot and not status.round) or (status.gm and status.gm.awaited):
        return "\n".join(lines)
    if status.round and status.awaited:
        lines.append(f"Round {status.round} waits for {listed(map(plain, status.awaited))}.")
        return "\n".join(lines)
    who = listed(map(plain, status.awaited), "or")
    lines.append(f"The next move is for {who}." if who else "Nobody is at the table just now.")
    return "\n".join(lines)
