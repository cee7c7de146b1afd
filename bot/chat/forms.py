"""Pop-up forms, and their answers as an action's options."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Annotated, Any, NamedTuple, get_args

from discord import AppCommandOptionType, SelectOption, TextStyle, app_commands, ui
from pydantic import Field, TypeAdapter, ValidationError

from bot.chat.call import Call
from bot.chat.ids import ComponentId
from bot.chat.message import Item
from bot.chat.permits import permit
from bot.chat.registry import Action, Choice, Form, Pick
from bot.chat.upload_forms import UploadForm
from bot.words.text import capital, one_line
from bot.words.units import in_units
from engine.base.refusals import Refusal
from engine.base.text import fold
from engine.queries.table.speech import LONGEST_POST

# This is the value of a list's last line, which leads to all that the list leaves out.
OTHER = "…"
PAGE = 24
LONGEST_FIELD = 4000  # which is Discord's limit
_LONGEST, _LONGEST_VALUE = 900, 100
# A longer radio group would push the rest of its form off a phone's screen.
_MOST_RADIOS = 4
_LONG_FIELDS = ("text", "note", "caption", "attacks", "bonuses")

# The choices for each option. None leaves its field out, and with no choices it is typed.
Lists = Mapping[str, Sequence[Choice] | None]
Answers = Mapping[str, list[str]]


class Resumed(NamedTuple):
    """A form that is opened again, for more of one option's list."""

    option: str = ""
    start: int | None = 0  # of that list. With None, the option is typed
    given: Answers = MappingProxyType({})


def post_form(action: Action, options: Mapping[str, Any]) -> tuple[str, Answers] | None:
    """Find the form that can hold what was given for a post, and return its verb and answers."""
    given = {name: [text] for name, text in options.items() if isinstance(text, str) and text}
    for verb, form in action.forms.items():
        if form.post and given.keys() <= form.fields.keys():
            return verb, given
    return None


async def read_lists(action: Action, form: Form, call: Call) -> Lists:
    """Read the lists that depend on the game. The caller has checked the action's own permit."""
    lists: dict[str, Sequence[Choice] | None] = {}
    for option, pick in form.picks.items():
        if option in action.guarded:
            await permit(action.guarded[option], action, call)
        if callable(pick.choices):
            lists[option] = await pick.choices(call)
    return lists


def choices_for(action: Action, form: Form, option: str, lists: Lists) -> list[Choice]:
    pick = form.picks.get(option)
    if pick is None or pick.choices is None:
        return [Choice(capital(word), word) for word in _words(_kind(action, option))]
    offered = (lists.get(option) or ()) if callable(pick.choices) else pick.choices
    # Discord refuses a whole form for one value that is repeated or too long.
    unique: dict[str, Choice] = {}
    for choice in offered:
        if 0 < len(choice.value) <= _LONGEST_VALUE and choice.value != OTHER:
            unique.setdefault(choice.value, choice)
    return list(unique.values())


def modal(
    action: Action, form: Form, source: ComponentId, lists: Lists, resumed: Resumed
) -> ui.Modal:
    shown = (UploadForm if form.upload else ui.Modal)(title=form.title, custom_id=str(source))
    if form.upload:
        file: Item = ui.FileUpload(custom_id=form.upload, required=True)
        accepted = action.options[form.upload]
        shown.add_item(ui.Label(text=capital(form.upload), description=accepted, component=file))
    for option in form.fields:
        if lists.get(option, ()) is None:
            continue
        pick = form.picks.get(option, Pick())
        start = resumed.start if option == resumed.option else 0
        given = resumed.given.get(option, [pick.default] if pick.default else [])
        choices = choices_for(action, form, option, lists)
        # What was typed in an earlier round of this form is not on any list, and must not be lost.
        unlisted = choices and set(given) - {OTHER, *(choice.value for choice in choices)}
        about = None
        if _kind(action, option) is bool and not choices:
            field: Item = ui.Checkbox(custom_id=option, default=given == ["True"])
        elif choices and start is not None and not (pick.typed and unlisted):
            field = _list(form, option, choices, start, given)
        else:
            field, about = _text(form, option, given), in_units(action.options[option])
        alone = len(form.fields) == 1 and not form.upload
        title = form.title if alone else option.replace("_", " ").capitalize()
        shown.add_item(ui.Label(text=pick.label or title, description=about, component=field))
    if not form.upload:
        shown.stop()
    return shown


def _text(form: Form, option: str, given: list[str]) -> Item:
    longest = LONGEST_POST if form.post and option == form.words else _LONGEST
    longest = LONGEST_FIELD if option in form.long else longest
    return ui.TextInput(
        custom_id=option,
        placeholder=in_units(form.fields[option]),
        default=", ".join(value for value in given if value != OTHER)[:longest] or None,
        max_length=longest,
        style=TextStyle.long if option in (*_LONG_FIELDS, *form.long) else TextStyle.short,
        required=option not in form.optional,
    )


def _list(form: Form, option: str, choices: list[Choice], start: int, given: list[str]) -> Item:
    pick, required = form.picks.get(option, Pick()), option not in form.optional
    if len(choices) <= _MOST_RADIOS and required and not (callable(pick.choices) or pick.typed):
        radios: ui.RadioGroup[ui.Modal] = ui.RadioGroup(custom_id=option)
        for choice in choices:
            radios.add_option(label=choice.label, value=choice.value, default=choice.value in given)
        return radios
    kept = [choice for choice in choices if choice.value in given]
    page = choices[start : start + PAGE]
    if start or not set(kept) <= set(page):
        page = list(dict.fromkeys([*kept, *page]))[:PAGE]
    if pick.typed or len(page) < len(choices):
        page.append(Choice("Something else…", OTHER, "Send the form, and I will ask which"))
    options = [
        SelectOption(
            label=one_line(choice.label, 100),
            value=choice.value,
            description=one_line(choice.about, 100) if choice.about else None,
            default=choice.value in given,
        )
        for choice in page
    ]
    return ui.Select(
        custom_id=option,
        options=options,
        placeholder=pick.blank or ("Choose one or more" if pick.many else "Choose one"),
        required=required,
        min_values=int(required),
        max_values=len(options) if pick.many else 1,
    )


def submitted(form: Form, data: Mapping[str, Any]) -> Answers:
    """Read each field in any shape, since an older or a late form has text in place of a list."""
    found = {}
    for part in data.get("components", ()):
        for field in filter(None, (part.get("component"), *part.get("components", ()))):
            values = field.get("values") or [field.get("value")]
            if field.get("custom_id") in form.fields:
                found[field["custom_id"]] = [str(v) for v in values if v not in (None, "")]
    return found


def answers(action: Action, form: Form, given: Answers) -> dict[str, Any]:
    """Convert a form's answers to the handler's types. Blank optional fields are left out."""
    typed = {option: ", ".join(given.get(option, ())) for option in form.fields}
    return {
        option: _converted(typed[option], _kind(action, option), option, example)
        for option, example in form.fields.items()
        if typed[option].strip() or option not in form.optional
    }


def _kind(action: Action, option: str) -> Any:
    kind = action.parameters[option].annotation
    if isinstance(kind, app_commands.Transformer):
        # Discord holds a slash command to its `Range`, but knows nothing of it in a form.
        number = int if kind.type is AppCommandOptionType.integer else float
        return Annotated[number, Field(ge=kind.min_value, le=kind.max_value)]
    return kind


def _words(kind: Any) -> list[str]:
    literals = (value for part in (kind, *get_args(kind)) for value in get_args(part))
    return [value for value in literals if isinstance(value, str)]


def _converted(text: str, kind: Any, option: str, example: str) -> Any:
    try:
        return text if kind is str else TypeAdapter(kind).validate_python(fold(text))
    except ValidationError as error:
        words = ", ".join(_words(kind))
        raise Refusal("bad_answer", typed=text, option=option, example=words or example) from error
