"""A simulated server with the real bot in it, used as people would use it."""

import re
import sqlite3
from contextlib import closing
from importlib.resources import files

from simcord.results import ResponseMessage, to_discord_message

from bot import create_bot
from tests.support.limits import walk

# The bundled dungeon without its monsters, for tests of something else.
_BUNDLED = files("assets").joinpath("adventures", "lamplighters-undercroft.yaml").read_text("utf-8")
_OF_MONSTERS = r"(?m)^( +)(encounter|wandering|talk|sign):.*\n(\1 .*\n)*"
QUIET = re.sub(_OF_MONSTERS, "", _BUNDLED).encode()


def parts(message):
    raw = [c if isinstance(c, dict) else c.to_dict() for c in message.components]
    return list(walk(raw))


def text(message):
    shown = [part["content"] for part in parts(message) if part.get("type") == 10]
    return "\n".join(shown) or message.content or ""


def labels(message):
    return [part["label"] for part in parts(message) if part.get("type") == 2]


def offered(message):
    """The labels of the buttons, and then of everything in the menus."""
    listed = (option["label"] for part in parts(message) for option in part.get("options", ()))
    return [*labels(message), *listed]


def exits(message):
    return [label for label in offered(message) if label[0].isdigit()]


def onward(card):
    """What a player who wants to see everything would tap next, or None."""
    if "Agree" in labels(card):
        return "Agree"
    if "Done" in labels(card):
        return next((label for label in labels(card) if label.startswith("⚔️")), "Done")
    for wanted in ("Attack", "Wait", "Tend", "Take", "Pick", "Force", "Lift", "Kick"):
        if found := [label for label in labels(card) if label.startswith(wanted)]:
            return "Rest" if wanted in "Force Lift Kick" and "Rest" in labels(card) else found[0]
    blue = [p["label"] for p in parts(card) if p.get("style") == 1 and p["label"][0].isdigit()]
    shut = [label for label in exits(card) if "Back to" in label and "stairs" not in label]
    return next(iter(blue + shut), None)


def menu(message):
    options = next(part["options"] for part in parts(message) if "options" in part)
    return {option["label"]: option["value"] for option in options}


class WithFiles(ResponseMessage):
    """A reply whose file came in a message of its own, as the one answer that its reader sees."""

    attachments = ()

    def __init__(self, reply, files):
        vars(self).update(vars(reply), attachments=files.attachments)


def answer(result):
    """The private reply to a command or a click."""
    *earlier, message = [each for each in (result.response, *result.followups) if each]
    assert message.ephemeral
    if message.attachments and not message.components:
        assert earlier[-1].ephemeral
        return WithFiles(earlier[-1], message)
    return message


def alt_text(message):
    """Of a message's picture, in its gallery or by itself."""
    described = [part.get("description") for part in parts(message) if "media" in part]
    return described[0] if described else message.attachments[0].description


class Server:
    def __init__(self, env, database, discord=None):
        self.env, self.database, self.discord = env, database, discord
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("dungeon")
        self.host, self.ann, self.bob = map(self.member, ("Host", "Ann", "Bob"))

    def member(self, name, **options):
        return self.guild.add_member(self.env.create_user(name), **options)

    def posts(self, channel=None):
        """What everyone can see. (History would build every message, each time.)"""
        stored = self.env.backend.messages.get((channel or self.channel).id, {}).values()
        return [message for message in stored if message.visible_to(None)]

    def card(self, channel=None):
        return to_discord_message(self.env, self.posts(channel)[-1])

    @property
    def now(self):
        return self.env.now().timestamp()

    async def private_card(self, player):
        """A copy of the current card, which keeps its buttons when the scene is over."""
        status = answer(await player.slash(self.channel, "game status"))
        return answer(await self.tap(player, "Show", status))

    def messages(self, channel=None):
        return [to_discord_message(self.env, post) for post in self.posts(channel)]

    def live(self, channel=None):
        """The newest card that can be played, which may have a ping below it."""
        cards = (to_discord_message(self.env, post) for post in reversed(self.posts(channel)))
        return next(card for card in cards if "?" in labels(card))

    async def start(self, *players, channel=None, seed=1, quiet=False, **options):
        options |= {"file": ("quiet.yaml", QUIET)} if quiet else {}
        result = await self.host.slash(channel or self.channel, "game start", seed=seed, **options)
        for player in players:
            await self.tap(player, "Join", self.live(channel))
        return result

    async def tap(self, player, start, message=None):
        message = message or self.card()
        for label in labels(message):
            if label.startswith(start):
                return await player.click(message, label=label)
        # A card has room for nine buttons, and whatever else it offers is in its menu.
        return await self.choose(player, start, message)

    async def choose(self, player, start, message=None):
        message = message or self.card()
        for part in parts(message):
            for option in part.get("options", ()):
                if option["label"].startswith(start):
                    return await player.select(
                        message, [option["value"]], custom_id=part["custom_id"]
                    )
        raise AssertionError((start, text(message), offered(message)))

    async def say(self, player, command, /, **options):
        """Run a slash command, and give the text of its private reply."""
        return text(answer(await player.slash(self.channel, command, **options)))

    async def end(self, who=None, channel=None):
        """End the game, and say yes when asked."""
        who = who or self.host
        asked = answer(await who.slash(channel or self.channel, "game end"))
        return await self.tap(who, "End the game", asked)

    async def restart(self):
        await self.env.restart_bot(create_bot(database=self.database))

    def query(self, sql, *parameters):
        with closing(sqlite3.connect(self.database)) as connection:
            return connection.execute(sql, parameters).fetchall()

    def state(self, channel=None):
        sql = "SELECT version, manifest FROM games WHERE channel_id = ?"
        return self.query(sql, (channel or self.channel).id)
