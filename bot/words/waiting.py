"""What the game is waiting for: on a card, in a ping, and in a recap."""

from collections.abc import Sequence

from bot.words.called_rolls import awaited_lines
from bot.words.places import crossing_text, exit_label, way_name
from bot.words.text import clip, counted, listed, plain, strong
from engine.model.events import Motion, MotionKind
from engine.queries.table.reminders import Ping, PingKind, Subject
from engine.views.scene import SceneView
from engine.views.waiting import Ballot, Screen, Timing

_MOTIONS: dict[MotionKind, str] = {
    "stairs": "take the {way}",
    "door": "{what}, with the noise behind it",
    "fight": "start a fight",
    "loot": "take the loot, with its owners here",
    "town": "leave for town",
    "return": "go into the dungeon",
    "finish": "finish the adventure",
    "flee": "flee",
    "mop_up": "finish this fight by everyone's orders",
    "brake": "press on",
    "jump": "risk a jump",
    "travel": "set out for {what}",
    "approach": "go and meet them",
    "gamble": "try something that could start a fight",
}
_LONGEST_TITLE = 60
_LONGEST_NAME = 12
_SLACK = 30  # seconds
_IF_MISSED = "After that nobody waits for you, until you make any move or use `/back`."
_WANTED = {
    "round": "it is your turn",
    "queue": "what you queued cannot be done now, so it is your turn",
    "vote": "the party wants your say",
    "step": "the party has a choice to make",
    "gm": "the table waits for its GM (`/gm panel`)",
    "roll": "roll {check}",
    "rolled": "the rolls for {check} are in (`/gm panel`)",
}


def when(moment: float) -> str:
    """Write a timestamp, which Discord shows in each reader's own time zone."""
    return f"<t:{int(moment)}:R> (<t:{int(moment)}:f>)"


def real_time(seconds: int) -> str:
    days, hours, minutes = seconds // 86400, seconds // 3600 % 24, seconds // 60 % 60
    parts = zip((days, hours, minutes), ("day", "hour", "minute"), strict=True)
    return " ".join(counted(count, unit) for count, unit in parts if count) or "a moment"


def pace_text(pace: int) -> str:
    if not pace:
        return "-# Played live, with no deadlines."
    return f"-# Played by post: {real_time(pace)} for each round or decision."


def motion_text(motion: Motion) -> str:
    if motion.kind == "stairs" and motion.exit is None:
        return f"go to {plain(motion.what)}, on another level"
    if motion.kind == "jump" and motion.exit:
        return crossing_text(motion.exit)
    way = way_name(motion.exit) if motion.exit else ""
    by = f" ({plain(exit_label(motion.exit))})" if motion.exit and motion.kind == "brake" else ""
    return _MOTIONS[motion.kind].format(way=way, what=plain(motion.what)) + by


def ballot_text(ballot: Ballot) -> str:
    wish = f"🗳️ {strong(ballot.name)} wants to **{motion_text(ballot.motion)}**."
    ends = when(ballot.closes) if ballot.closes else ""
    if ballot.noes:
        ayes, noes = listed(map(plain, ballot.ayes)), listed(map(plain, ballot.noes))
        waiting = f"Waiting for {listed(map(strong, ballot.undecided))}"
        closes = f"; it closes {ends}" if ends else ""
        return f"{wish} For: {ayes}. Against: {noes}. A tie stays put.\n⏳ {waiting}{closes}."
    why = "They have led for a while alone, so one" if ballot.motion.kind == "brake" else "One"
    silence = f" Unless someone objects, it goes ahead {ends}." if ends else ""
    way_out = "-# Its proposer can withdraw it with **Object**."
    return f"{wish} {why} **Agree** is needed.{silence}\n{way_out}"


def clock_text(timing: Timing) -> str:
    if timing.paused:
        return "⏸️ Deadlines are paused. You can still play."
    if timing.watched:
        return "-# Whoever is down can tap **Done** to play a round by the others' orders."
    if timing.resting:
        down = " If you are down, **Done** counts." if timing.fight else ""
        return f"💤 Nobody came, so the game is resting. Any move wakes it.{down}"
    if timing.deadline is None:
        return ""
    deadline = when(timing.deadline)
    if timing.for_gm:
        return f"-# The GM's time runs out {deadline}."
    if timing.fight and timing.table_rolls:
        return f"-# Whoever has not acted defends {deadline}."
    if timing.fight:
        return f"-# Standing orders play {deadline}."
    return f"-# Anyone can take the next step. If nobody does, the game rests {deadline}."


def _order_text(order: tuple[tuple[str, bool], ...]) -> str:
    names = " › ".join(f"▶ {strong(name)}" if now else plain(name) for name, now in order)
    return f"-# {clip(names, 700)}" if names else ""


def screen_text(gm: Screen | None) -> list[str]:
    if gm is None:
        return []
    who = "the GM, who is away" if gm.away else "the GM"
    lines = [_order_text(gm.order)] if gm.order else []
    if gm.held:
        return [*lines, f"✋ You stop. Waiting for {who}."]
    if gm.awaited:
        lines.append(f"⏳ Waiting for {who}.")
    if gm.rulings:
        lines.append(f"-# {counted(gm.rulings, 'question')} for {who}. You can play on.")
    return lines


def waiting_lines(view: SceneView) -> list[str]:
    """Say what the game waits for. The line that matters most to the next tap comes first."""
    if view.ended or not view.party:
        return []
    lines = ballot_text(view.ballot).split("\n") if view.ballot else []
    if view.round and not (view.gm and view.gm.awaited):
        awaited = (member for member in (*view.party, *view.elsewhere) if member.awaited)
        names = [
            strong(clip(one.name, _LONGEST_NAME))
            + (f" ({listed(one.left)} left)" if one.left else "")
            for one in awaited
        ]
        aside = "" if view.fighting else "The fight is elsewhere, and does not wait for you. "
        lines.append(f"⏳ {aside}Waiting for {listed(names)}." if names else "⏳ Everyone is away.")
    lines += awaited_lines(view.rolls)
    lines += reversed(screen_text(view.gm))
    lines.append(_order_text(view.timing.order))
    if view.round or not view.ballot or view.timing.paused:
        lines.append(clock_text(view.timing))
    return list(filter(None, lines))


def ping_text(pings: Sequence[Ping], link: str, now: float, *, mention: bool = True) -> str:
    """Write pings. The time left is also spelt out, since notifications show no timestamps."""
    alike: dict[tuple[PingKind, Subject, float, str], list[Ping]] = {}
    for ping in pings:
        alike.setdefault((ping.kind, ping.about, ping.deadline, ping.check), []).append(ping)
    lines = []
    for (kind, about, deadline, check), those in alike.items():
        sign = "🔔" if kind == "turn" else "⏰"
        title = strong(clip(those[0].title, _LONGEST_TITLE) or "Your game")
        who = " ".join(f"<@{ping.user}>" for ping in those) + ", " if mention else ""
        wanted = f"{sign} {title}: {who}{_WANTED[about].format(check=strong(check))}."
        lines.append(f"{wanted} {_time_left(deadline - now)}" if deadline else wanted)
        if any(ping.no_bonus for ping in those):
            lines.append("-# With no bonus saved for it, **Roll** is a plain d20.")
        if deadline:
            after = f" {_IF_MISSED}" if kind == "warning" and about in ("round", "queue") else ""
            lines.append(f"-# Time runs out {when(deadline)}.{after}")
    return "\n".join(lines) + f" [Go to the game]({link})"


def _time_left(seconds: float) -> str:
    """Say how long is left, rounded down after allowing for the time the ping took to send."""
    unit = 3600 if seconds >= 3 * 3600 else 60
    rounded = int(seconds + _SLACK) // unit * unit
    return f"You have {real_time(rounded)}." if rounded > 0 else "Time is nearly up."
