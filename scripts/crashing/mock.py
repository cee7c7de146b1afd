"""As much of Discord's API and gateway as the bot uses, served on loopback.

It lives outside the bot's process, so it remembers what arrived from a bot that was then killed.
"""

import asyncio
import json
import random
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from aiohttp import web

Json = dict[str, Any]
TOKEN, APPLICATION = "mock-token", 1
_SLOWEST = 0.03  # seconds between taking a request and answering it


def user(number: int) -> Json:
    return {"id": str(number), "username": f"Player{number}", "discriminator": "0", "avatar": None}


def parts(node: Any) -> Iterator[Json]:
    """Every component of a message, however deep."""
    if isinstance(node, dict):
        yield node
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from parts(child)


def text(message: Json) -> str:
    return "\n".join(part["content"] for part in parts(message) if part.get("content"))


@dataclass
class Exchange:
    """An interaction, and each request that the bot has made with its token."""

    payload: Json
    requests: list[tuple[str, Json]] = field(default_factory=list)  # "ACK", or the method
    answered: asyncio.Event = field(default_factory=asyncio.Event)


class MockDiscord:
    def __init__(self, seed: int = 0, *, nonces: bool = True) -> None:
        self.port = 0
        self.channels: dict[int, dict[int, Json]] = defaultdict(dict)
        self.exchanges: dict[int, Exchange] = {}
        self.requests = self.logins = self.repeats_caught = 0
        self.channel_requests: list[float] = []  # when each arrived
        self.outage = False  # while it is set, nothing can be posted or edited in a channel
        self.close_with: int | None = None  # a code with which the gateway answers a login
        self.online = asyncio.Event()
        self._chance, self._ids = random.Random(seed), count(10**17)
        self._nonces: dict[str, Json] | None = {} if nonces else None
        self._socket: web.WebSocketResponse | None = None
        self._taps: dict[int, list[Exchange]] = defaultdict(list)  # by the message tapped
        self._commands: list[Json] = []

    def new_id(self) -> int:
        return next(self._ids)

    @asynccontextmanager
    async def serving(self) -> AsyncIterator["MockDiscord"]:
        app = web.Application(client_max_size=25 * 2**20)
        app.add_routes([web.get("/", self._gateway), web.route("*", "/api/{path:.*}", self._rest)])
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        self.port = runner.addresses[0][1]
        try:
            yield self
        finally:
            await runner.cleanup()

    async def dispatch(self, payload: Json) -> Exchange:
        """Deliver an interaction, perhaps again. With no bot connected it is lost."""
        exchange = self.exchanges.setdefault(int(payload["id"]), Exchange(payload))
        exchange.answered.clear()
        if tapped := payload.get("message"):
            self._taps[tapped["id"]].append(exchange)
        with suppress(ConnectionError):
            if self._socket is not None:
                await self._socket.send_json({"op": 0, "t": "INTERACTION_CREATE", "d": payload})
        return exchange

    async def _gateway(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse()
        with suppress(ConnectionError):
            await socket.prepare(request)
            await socket.send_json({"op": 10, "d": {"heartbeat_interval": 45_000}})
            async for frame in socket:
                operation = frame.json()["op"] if frame.type is web.WSMsgType.TEXT else None
                if operation == 1:
                    await socket.send_json({"op": 11})
                elif operation == 2:
                    await self._identify(socket)
        if self._socket is socket:
            self._socket = None
            self.online.clear()
        return socket

    async def _identify(self, socket: web.WebSocketResponse) -> None:
        self.logins += 1
        if self.close_with:
            await socket.close(code=self.close_with)
            return
        ready = {"user": user(APPLICATION), "guilds": [], "session_id": "1", "shard": [0, 1]}
        ready["resume_gateway_url"] = f"ws://127.0.0.1:{self.port}/"
        await socket.send_json({"op": 0, "t": "READY", "s": 1, "d": ready})
        self._socket = socket
        self.online.set()

    async def _rest(self, request: web.Request) -> web.Response:
        try:
            body = await _body(request)
        except (ConnectionError, ValueError):
            return web.Response(status=400)  # killed half way through, so it never arrived
        self.requests += 1
        path = request.match_info["path"].split("/")
        if path[0] == "channels":
            self.channel_requests.append(time.monotonic())
        if request.headers.get("Authorization", f"Bot {TOKEN}") != f"Bot {TOKEN}":
            status, answer = 401, {"code": 0, "message": "401: Unauthorized"}
        elif self.outage and (path[0] == "channels" or path[-1] == "hook"):
            # Not a 5xx, at which discord.py would itself wait and try again for many seconds.
            status, answer = 408, {"code": 0, "message": "Request Timeout"}
        else:
            status, answer = 200, self._answer(request.method, path, body)
        data = json.dumps(answer).encode()
        await asyncio.sleep(self._chance.uniform(0, _SLOWEST))
        return web.Response(body=data, status=status, content_type="application/json")

    def _answer(self, method: str, path: list[str], body: Any) -> Any:
        match path:
            case ["users", "@me"]:
                return user(APPLICATION)
            case ["oauth2", "applications", "@me"]:
                blank = ("name", "description", "icon", "bot_public", "bot_require_code_grant")
                known = {"id": APPLICATION, "owner": user(2), "verify_key": ""}
                return dict.fromkeys(blank, "") | known
            case ["applications", _, "commands"]:
                if method == "PUT":
                    ids = {"id": 1, "application_id": APPLICATION, "description": ""}
                    self._commands = [ids | {"name": command["name"]} for command in body]
                return self._commands
            case ["interactions", number, _, "callback"]:
                return self._acknowledge(self.exchanges[int(number)], body)
            case ["webhooks", channel, "hook"]:
                return self._post(int(channel), body)
            case ["webhooks", _, token, *_]:
                return self._reply(self.exchanges[int(token)], method, body)
        return self._in_channel(int(path[1]), path[2:], body)

    def _in_channel(self, channel: int, path: list[str], body: Json) -> Any:
        match path:
            case []:
                return {"id": channel, "guild_id": channel, "type": 0, "name": "", "position": 0}
            case ["webhooks"]:
                return [{"id": channel, "type": 1, "name": "Rushlight", "token": "hook"}]
            case ["messages"]:
                return self._post(channel, body)
            case ["messages", number]:
                return self._edit(channel, int(number), body)
        raise NotImplementedError(path)

    def _acknowledge(self, exchange: Exchange, body: Json) -> Json:
        """Unlike Discord it takes a second one, so only the bot stands between it and a repeat."""
        exchange.requests.append(("ACK", body))
        if "data" in body and text(body["data"]):
            exchange.answered.set()
        return {"interaction": {"id": exchange.payload["id"]}}

    def _reply(self, exchange: Exchange, method: str, body: Json) -> Json:
        exchange.requests.append((method, body))
        exchange.answered.set()
        channel, tapped = int(exchange.payload["channel"]["id"]), exchange.payload.get("message")
        if method == "PATCH" and tapped:
            return self._edit(channel, tapped["id"], body)
        return self._message(channel, body)

    def _post(self, channel: int, body: Json) -> Json:
        nonce = body.get("nonce") if body.get("enforce_nonce") else None
        if self._nonces and nonce in self._nonces:
            self.repeats_caught += 1
            return self._nonces[nonce]
        message = self._message(channel, body)
        self.channels[channel][message["id"]] = message
        if nonce and self._nonces is not None:
            self._nonces[nonce] = message
        return message

    def _edit(self, channel: int, number: int, body: Json) -> Json:
        message = self.channels[channel][number]
        message["components"] = body["components"]
        # A tap that changes its card in place has no other answer.
        for exchange in self._taps.pop(number, ()):
            exchange.answered.set()
        return message

    def _message(self, channel: int, body: Json) -> Json:
        return {
            "id": self.new_id(),
            "channel_id": channel,
            "type": 0,
            "author": user(APPLICATION),
            "content": body.get("content") or "",
            "components": body.get("components", []),
        }


async def _body(request: web.Request) -> Any:
    raw = await request.read()
    if request.content_type.startswith("multipart/"):
        # The first part is the JSON, on one line. The rest are files.
        raw = raw.split(b"\r\n\r\n", 1)[1].split(b"\r\n", 1)[0]
    return json.loads(raw or b"{}")
