"""The command that each verb stands for. A button's id holds a verb and its argument."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple, get_args

from pydantic import ValidationError

from engine.base.models import Frozen
from engine.base.refusals import Refusal
from engine.model import commands as c

# Between two values in an argument. The first is always short and plain.
SEPARATOR = "|"


def without_separator(name: str) -> str:
    """Make a name fit for the middle of an argument. It still matches, since names are folded."""
    return name.replace(SEPARATOR, "\N{FULLWIDTH VERTICAL LINE}")


class _Meaning(NamedTuple):
    kind: type[c.Command]
    takes: tuple[str, ...] = ()  # the fields that the argument fills
    fixed: Mapping[str, Any] = {}


VERBS: dict[str, _Meaning] = {
    **{verb: _Meaning(c.UseDoor, ("which",), {"action": verb}) for verb in get_args(c.DoorAction)},
    **{verb: _Meaning(c.WorkTrap, ("which",), {"action": verb}) for verb in get_args(c.TrapAction)},
    **dict.fromkeys(("go", "swim", "clear"), _Meaning(c.Move, ("to",))),
    **dict.fromkeys(("rest", "wait"), _Meaning(c.Rest)),
    **dict.fromkeys(("tend", "rescue"), _Meaning(c.Tend)),
    "act": _Meaning(c.Act, ("text",)),
    "aid": _Meaning(c.Aid, ("target",)),
    "aim": _Meaning(c.UseItem, ("on", "item")),
    "approach": _Meaning(c.Approach),
    "attack": _Meaning(c.Attack, ("target", "then", "weapon")),
    "avoid": _Meaning(c.Approach, fixed={"avoid": True}),
    "best": _Meaning(c.BestMove),
    "break": _Meaning(c.Break, ("where",)),
    "camp": _Meaning(c.Camp),
    "cast": _Meaning(c.Cast, ("target", "spell")),
    "charter": _Meaning(c.Charter, ("transport",)),
    "dare": _Meaning(c.Move, ("alone", "to"), {"dare": True}),
    "dig": _Meaning(c.Dig, ("where",)),
    "disarm": _Meaning(c.Disarm, ("which",)),
    "dismiss": _Meaning(c.Dismiss, ("name",)),
    "dive": _Meaning(c.Move, ("alone", "to"), {"swim": True}),
    "done": _Meaning(c.Done),
    "drift": _Meaning(c.Drift, ("towards",)),
    "fight": _Meaning(c.Attack),
    "flee": _Meaning(c.Flee, ("bait",)),
    "gift": _Meaning(c.Talk, fixed={"gift": True}),
    "hire": _Meaning(c.Hire),
    "inn": _Meaning(c.StayAtInn),
    "lay": _Meaning(c.UseItem, ("item",)),
    "level": _Meaning(c.LevelUp),
    "maneuver": _Meaning(c.Maneuver, ("target", "kind")),
    "mop": _Meaning(c.MopUp),
    "pace": _Meaning(c.SetPace, ("pace",)),
    "parley": _Meaning(c.Talk, ("move", "topic")),
    "scout": _Meaning(c.Move, ("to",), {"alone": True}),
    "search": _Meaning(c.Search),
    "sell": _Meaning(c.Sell, ("item",)),
    "sleep": _Meaning(c.Rest, fixed={"long": True}),
    "stoke": _Meaning(c.Stoke, ("which",)),
    "study": _Meaning(c.Study, ("on",)),
    "stunt": _Meaning(c.Stunt, ("deed", "on")),
    "swing": _Meaning(c.Attack, ("target", "luck", "keep_turn", "weapon")),
    "take": _Meaning(c.Take, ("which",)),
    "talk": _Meaning(c.Talk),
    "thorough": _Meaning(c.Search, fixed={"thorough": True}),
    "town": _Meaning(c.GoToTown),
    "use": _Meaning(c.UseFeature, ("which",)),
    # Its button shows what is at stake, and has another that is the stunt itself.
    "weigh": _Meaning(c.Stunt, ("deed", "on")),
}


def command_for(verb: str, argument: str, user: int) -> c.Command:
    kind, takes, fixed = VERBS[verb]
    given = dict(zip(takes, argument.split(SEPARATOR, len(takes) - 1), strict=False))
    # A blank stands for a field's default, where it has one.
    blank = {name: "" for name in takes if kind.model_fields[name].is_required()}
    fields = blank | {name: value for name, value in given.items() if value}
    try:
        return kind.model_validate({"user": user, **fields, **fixed})
    except ValidationError:
        raise Refusal("stale", other_group=False) from None


def verb_for(command: c.Command) -> tuple[str, str] | None:
    """Return a verb and an argument that stand for the whole of a command, if there are any."""
    for verb, (kind, takes, _) in VERBS.items():
        if type(command) is kind:
            given = command.model_dump(exclude_defaults=True)
            argument = SEPARATOR.join(str(given.get(name, "")) for name in takes)
            with suppress(Refusal):
                if command_for(verb, argument, command.user) == command:
                    return verb, argument
    return None


class Action(Frozen):
    """Something that can be done now."""

    verb: str
    target: str = ""  # as a command takes it
    what: str = ""  # what is used, or what the target is called

    @property
    def argument(self) -> str:
        return self.target

    def command(self, user: int) -> c.Command:
        return command_for(self.verb, self.argument, user)
