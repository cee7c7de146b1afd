"""Write docs/commands.md, from the slash commands that the bot registers and the shell's parser.

python -m scripts.commands
"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import discord

from bot import create_bot
from bot.chat.registry import ACTIONS, GROUPS
from bot.cli import COMMANDS
from bot.words.guide.topics import USERS

PAGE = Path(__file__).parents[1] / "docs" / "commands.md"
_INTRODUCTION = """\
# Commands

<!-- Written by `make reference`. Change the action or the parser, and not this page. -->

Every slash command, and then [the shell's](#rushlight). An option in brackets can be left out. In
Discord, `/help topic:/move` says the same of any one command.

The host is whoever started the game, any GM, or anyone who can manage the channel. Only a GM sees
secrets.
"""
_TYPE = discord.AppCommandOptionType
_KINDS = {
    _TYPE.string: "Text",
    _TYPE.integer: "A whole number",
    _TYPE.number: "A number",
    _TYPE.boolean: "`True`, `False`",
    _TYPE.user: "A member",
    _TYPE.attachment: "A file",
}


class Slash(NamedTuple):
    summary: str
    options: dict[str, dict[str, Any]]  # as Discord is told of them


def slash_commands() -> dict[str, Slash]:
    tree = create_bot().tree
    payloads = {
        command.qualified_name: command.to_dict(tree)
        for command in tree.walk_commands()
        if isinstance(command, discord.app_commands.Command)
    }
    return {
        name: Slash(payload["description"], {each["name"]: each for each in payload["options"]})
        for name, payload in sorted(payloads.items())
    }


def shell_commands() -> Iterator[tuple[str, str, list[argparse.Action]]]:
    """Each one's name, summary and arguments."""
    for name, (summary, *arguments) in sorted(COMMANDS.items()):
        parser = argparse.ArgumentParser()
        yield name, summary, [parser.add_argument(each.name, **each.options) for each in arguments]


def table(heads: tuple[str, ...], rows: list[tuple[str, ...]]) -> str:
    cells = ([cell.replace("|", "\\|") for cell in row] for row in rows)
    lines = [f"| {' | '.join(row)} |" for row in (heads, *cells)]
    lines.insert(1, "|---" * len(heads) + "|")
    return "\n".join(lines) if rows else ""


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def _takes(option: dict[str, Any]) -> str:
    if choices := option.get("choices"):
        return ", ".join(f"`{choice['name']}`" for choice in choices)
    if "max_value" in option:
        return f"{option['min_value']:,} to {option['max_value']:,}"
    return "Text, suggested" if option.get("autocomplete") else _KINDS[_TYPE(option["type"])]


def _slash(name: str, command: Slash) -> Iterator[str]:
    action = ACTIONS[name]
    only = {
        key: f" ({USERS[who].lower().replace('gm', 'GM')} only)"
        for key, who in action.guarded.items()
        if who != "anyone"
    }
    rows: list[tuple[str, ...]] = [
        (
            f"`{key}`" if option.get("required") else f"[`{key}`]",
            _takes(option),
            option["description"] + only.get(key, ""),
        )
        for key, option in command.options.items()
    ]
    yield f"### /{name}"
    yield f"{command.summary}. *{USERS[action.who]}.*"
    yield table(("Option", "Takes", "Meaning"), rows)


def _argument(argument: argparse.Action) -> tuple[str, ...]:
    value = str(argument.metavar or argument.dest.upper()) + "…" * (argument.nargs == "+")
    if argument.choices:
        value = "|".join(argument.choices)
    written = " ".join([*argument.option_strings, *[value] * (argument.nargs != 0)])
    needed = not argument.option_strings and argument.nargs != "?"
    values = argument.default if isinstance(argument.default, list) else [argument.default]
    default = ", ".join(f"`{value}`" for value in values if value)
    return f"`{written}`" if needed else f"[`{written}`]", default, _sentence(argument.help or "")


def _contents(names: list[str]) -> str:
    families = {"": "Commands by themselves"} | dict(sorted(GROUPS.items()))
    rows: list[tuple[str, ...]] = [
        (
            f"`/{family}`" if family else "",
            about,
            " ".join(
                f"[{name.rpartition(' ')[2]}](#{name.replace(' ', '-')})"
                for name in names
                if name.rpartition(" ")[0] == family
            ),
        )
        for family, about in families.items()
    ]
    return table(("Family", "For", "Commands"), rows)


def reference() -> str:
    commands = slash_commands()
    parts = [_INTRODUCTION.rstrip(), _contents(list(commands)), "## Slash commands"]
    for name, command in commands.items():
        parts += _slash(name, command)
    parts += ["## rushlight", "[Hosting](hosting.md#settings) has the settings that these read."]
    for name, summary, arguments in shell_commands():
        listed = table(("Argument", "Default", "Meaning"), list(map(_argument, arguments)))
        parts += [f"### rushlight {name}", f"{_sentence(summary)}.", listed]
    return "\n\n".join(filter(None, parts)) + "\n"


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8")
    print(PAGE)
