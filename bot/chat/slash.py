"""Slash commands, built from the declared actions and synced only when they have changed."""

import inspect
import json
import logging
from dataclasses import replace
from hashlib import sha256
from typing import Any

import discord
from discord import app_commands

from bot.chat.registry import ACTIONS, GROUPS, Action, Completer
from bot.chat.router import Router
from bot.store.database import Database
from engine.base.text import visible

log = logging.getLogger(__name__)

Tree = app_commands.CommandTree[Any]


def build_tree(client: discord.Client, router: Router) -> Tree:
    tree = app_commands.CommandTree(
        client,
        allowed_contexts=app_commands.AppCommandContext(guild=True),
        allowed_installs=app_commands.AppInstallationType(guild=True),
    )
    groups = {name: app_commands.Group(name=name, description=GROUPS[name]) for name in GROUPS}
    for action in ACTIONS.values():
        if action.slash:
            group, _, name = action.name.rpartition(" ")
            (groups[group] if group else tree).add_command(_command(name, action, router))
        if action.message_menu:
            tree.add_command(_message_menu(action, router))
    for parent in groups.values():
        tree.add_command(parent)
    return tree


def _command(name: str, action: Action, router: Router) -> app_commands.Command[Any, ..., None]:
    async def callback(interaction: discord.Interaction, **options: Any) -> None:
        await router.on_slash(action, interaction, options)

    # discord.py reads the options from the signature, so it is given the handler's.
    options = action.parameters.values()
    first = next(iter(inspect.signature(callback).parameters.values()))
    callback.__signature__ = inspect.Signature([first, *options])  # type: ignore[attr-defined]
    command: app_commands.Command[Any, ..., None] = app_commands.Command(
        name=name, description=action.summary, callback=callback
    )
    app_commands.describe(**action.options)(command)
    for option, values in action.choices.items():
        listed = [app_commands.Choice(name=value, value=value) for value in values]
        app_commands.choices(**{option: listed})(command)
    for option, completer in action.complete.items():
        # Suggestions for a guarded option are as secret as its use.
        asking = replace(action, who=action.guarded.get(option, action.who))
        command.autocomplete(option)(_autocomplete(asking, completer, router))
    app_commands.rename(**action.renamed)(command)
    return command


def _message_menu(action: Action, router: Router) -> app_commands.ContextMenu:
    async def callback(interaction: discord.Interaction, message: discord.Message) -> None:
        await router.on_slash(action, interaction, {"message_id": message.id})

    return app_commands.ContextMenu(name=action.message_menu, callback=callback)


def _autocomplete(action: Action, completer: Completer, router: Router) -> Any:
    async def callback(interaction: discord.Interaction, typed: str) -> Any:
        choices = await router.on_autocomplete(action, completer, interaction, visible(typed))
        return [app_commands.Choice(name=label, value=value) for label, value in choices]

    return callback


async def sync_if_changed(tree: Tree, database: Database) -> None:
    """Discord rations the creation of commands, and a bot may restart often."""
    payload = [command.to_dict(tree) for command in tree.get_commands()]
    digest = sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
    key = f"commands:{tree.client.application_id}"
    if await database.get(key) == digest:
        # The digest cannot know of commands that something else has removed.
        registered = {command.name for command in await tree.fetch_commands()}
        if registered == {command["name"] for command in payload}:
            return
    await tree.sync()
    await database.put(key, digest)
    log.info("Synced %d slash commands", len(payload))
