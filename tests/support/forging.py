"""Interactions that no honest client would send, and the options of any action."""

import logging
import os
from io import BytesIO
from typing import Literal, get_args

import discord
from PIL import Image
from simcord.backend.serializers import message_payload

from bot.settings import Settings

_LIMITS = ("actions", "jobs", "games", "megabytes")


def lift_the_limits(monkeypatch):
    for name in Settings.model_fields:
        if name.endswith(_LIMITS):
            monkeypatch.setitem(os.environ, name.upper(), "0")


def picture(name="face.png"):
    out = BytesIO()
    Image.new("RGB", (40, 40), "red").save(out, "PNG")
    return name, out.getvalue()


async def _send(server, who, kind, data, channel):
    """As if from the channel's latest post."""
    channel = channel or server.channel
    source = server.posts(channel)[-1]
    extra = {"message": dict(message_payload(server.env.backend, source))}
    return await who._dispatch_interaction(
        kind, channel, data, extra=extra, source_message_id=source.id
    )


async def tap(server, who, custom_id, channel=None):
    return await _send(server, who, 3, {"custom_id": custom_id, "component_type": 2}, channel)


async def choose(server, who, custom_id, values, channel=None):
    data = {"custom_id": custom_id, "component_type": 3, "values": values}
    return await _send(server, who, 3, data, channel)


async def submit(server, who, custom_id, fields, channel=None):
    components = [
        {"type": 18, "component": {"type": 4, "custom_id": name, "value": value}}
        for name, value in fields.items()
    ]
    return await _send(server, who, 5, {"custom_id": custom_id, "components": components}, channel)


def options_of(action):
    """By the name that Discord knows: the type of each, and whether it must be given."""
    parameters = action.parameters.values()
    return {
        action.renamed.get(each.name, each.name): (
            Literal[tuple(action.choices[each.name])]
            if each.name in action.choices
            else _bare(each.annotation),
            each.default is each.empty,
        )
        for each in parameters
    }


def _bare(kind):
    given = get_args(kind)
    return next(k for k in given if k is not type(None)) if type(None) in given else kind


def some(kind, server):
    """Any value of a type that is not text."""
    known = {discord.Attachment: picture(), discord.User: server.bob, bool: True}
    return known.get(kind) or next(iter(get_args(kind)), 1)


def outcomes(caplog):
    """Of each interaction so far, from its line in the log."""
    lines = (r.getMessage() for r in caplog.records if r.name == "bot.chat.gate")
    return [line.partition("outcome=")[2].split()[0] for line in lines]


def listen(caplog):
    caplog.set_level(logging.DEBUG, "bot")
