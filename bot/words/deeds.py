"""Any command as a sentence, for the GM's replies, log and previews of an undo."""

from collections.abc import Mapping

from bot.words.edicts import EDICTS, Deeds, given, named, quoted
from bot.words.text import strong
from engine.model import commands as c

UNWORDED = "made a move"
_PLAIN: dict[type[c.Command], str] = {
    c.Open: "started the game", c.Onward: "brought the party here", c.Extend: "added levels",
    c.Join: "joined the game", c.Leave: "left the game", c.Search: "searched",
    c.Disarm: "tried to disarm a trap", c.Take: "took what was there", c.Stoke: "fed a fire",
    c.UseFeature: "used something in the room", c.Drift: "drifted through a wall",
    c.Rest: "called a rest", c.Tend: "tended the wounded", c.Aid: "aided a dying friend",
    c.BestMove: "took the best move", c.Done: "ended their turn", c.Flee: "fled",
    c.Talk: "tried talking", c.Hire: "hired a companion", c.Dismiss: "dismissed a companion",
    c.GoToTown: "set off for town", c.Camp: "made camp", c.StayAtInn: "stayed at the inn",
    c.LevelUp: "gained a level", c.ChangeSettings: "changed the settings", c.End: "ended the game",
    c.Prepare: "prepared another spell",
    c.Reopen: "reopened the game", c.Export: "exported the game", c.Import: "imported the game",
    c.Forget: "left for good", c.Erased: "did something that has been erased",
    c.Finish: "finished the adventure", c.Tick: "reached a deadline", c.Pause: "paused the game",
    c.Resume: "resumed the game", c.Skip: "skipped those who were awaited",
    c.MopUp: "had the party finish the fight", c.GiveOrders: "changed their standing orders",
    c.Queue: "changed their queued move", c.Away: "went away", c.Back: "came back",
    c.HandOver: "changed who plays their character", c.Notify: "changed their reminders",
    c.Stunt: "tried a stunt", c.Study: "looked closely at something", c.Act: "acted something out",
    c.SetNumbers: "saved their numbers", c.Renew: "brought a newer sheet",
    c.Correct: "corrected their sheet",
    c.MakeRoll: "made a roll that was called for",
    c.Undo: "took back their last step", c.SetPortrait: "changed their portrait",
    c.SetHealth: "changed their health", c.SetInitiative: "set their initiative",
}  # fmt: skip


def _move(it: c.Move) -> str:
    return f"took exit {it.to}" if it.to.isdecimal() else f"headed for {named(it.to)}"


def _condition(it: c.SetCondition) -> str:
    if it.remove:
        return f"lifted {named(it.condition)}{given('from', it.on)}"
    return f"set {named(it.condition)}{given('on', it.on)}{given('lasting', it.lasts)}"


_WORDED: Deeds = EDICTS | {
    c.Move: _move,
    c.SetCondition: _condition,
    c.Concentrate: lambda it: (
        f"concentrated on {named(it.on)}" if it.on else "stopped concentrating"
    ),
    c.UseDoor: lambda it: f"tried to {it.action.replace('listen', 'listen at')} a door",
    c.WorkTrap: lambda it: f"tried to {it.action} a trap",
    c.Dig: lambda it: f"dug at {named(it.where)}",
    c.Break: lambda it: f"hacked at {named(it.where)}",
    c.DealArea: lambda it: f"dealt {named(it.blast.damage)} in a {it.template.shape}",
    c.LeaveArea: lambda it: f"left a {it.template.shape}{given('called', it.title)} on the map",
    c.RemoveArea: lambda it: "took an area off the map",
    c.UseItem: lambda it: f"used {named(it.item)}{given('on', it.on)}",
    c.Equip: lambda it: f"readied or stowed {named(it.item)}",
    c.Drop: lambda it: f"dropped {named(it.item)}",
    c.Give: lambda it: f"gave {named(it.item)} to {named(it.to)}",
    c.Attack: lambda it: f"attacked {named(it.target)}" if it.target else "attacked",
    c.Cast: lambda it: f"cast {named(it.spell)}{given('at', it.target)}",
    c.Maneuver: lambda it: f"tried to {it.kind}{given('against', it.target)}",
    c.Travel: lambda it: f"travelled on{given('towards', it.to)}",
    c.Approach: lambda it: f"went {'round' if it.avoid else 'up to'} those on the road",
    c.SetPace: lambda it: f"set the pace to {named(it.pace)}",
    c.Charter: lambda it: f"chose to travel by {named(it.transport)}",
    c.Buy: lambda it: f"bought {it.count} × {named(it.item)}",
    c.Sell: lambda it: f"sold {named(it.item or 'the valuables')}",
    c.Vote: lambda it: f"voted {'for' if it.agree else 'against'} the proposal",
    c.Say: lambda it: f"said {quoted(it.text)}{given('to', it.to)}",
    c.Do: lambda it: f"asked the GM {quoted(it.text)}",
}


def deed_text(who: str, command: c.Command) -> str:
    """`who` is ready to be shown, like “You”."""
    word = _WORDED.get(type(command))
    deed = word(command) if word else _PLAIN.get(type(command), UNWORDED)
    return f"{who} {deed}{given('on the level', getattr(command, 'level', ''))}."


def logged_text(command: c.Command, names: Mapping[int, str]) -> str:
    who = names.get(command.user) or ("A former player" if command.user else "The clock")
    return deed_text(strong(who), command)
