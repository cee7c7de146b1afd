"""People at one table who tap, pick, fill in and type at random."""

from collections import Counter, deque
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

import discord
import simcord
from simcord.results import InteractionResult, to_discord_message

from bot.chat.registry import ACTIONS, Action
from engine.base.grid import around, cell_name
from scripts.crashing.mock import parts
from scripts.random_play.stored import Stored, latest_game
from scripts.random_play.values import SMALL_MAP, options_of, some_text, some_value

_BUTTON, _SELECT, _TEXT_INPUT, _FILE_UPLOAD, _CHECKBOX = 2, 3, 4, 19, 23
_BLUE, _GREEN = 1, 3
_PANELS_KEPT = 30
# These end a game or empty it. They are tried too, but seldom, or no game would get far.
DRASTIC = ("game end", "game delete", "forget", "leave", "table remove", "table resign")
MODES: dict[str, dict[str, Any]] = {
    "bot": {},
    "gm": {"gm": "me"},
    "own": {"rules": "own"},
    "initiative": {"rules": "own"},
    "prepared": {"prepare": True},
    "fifth": {"rules": "5e", "level": 3},
    "fifth with a gm": {"rules": "5e", "level": 5, "gm": "me"},
    "fifth by initiative": {"rules": "5e", "level": 5},
}
_SOURCES: tuple[dict[str, Any], ...] = (
    {},
    {"adventure": "the-winter-door"},
    {"adventure": "old-grackles-due"},
    {"adventure": "random", "size": "small"},
    {"adventure": "the-winter-door"},
    {"file": ("cellar.txt", SMALL_MAP)},
    {"adventure": "random", "size": "small", "depth": 2},
)


def _controls(message: Any) -> list[dict[str, Any]]:
    return [part for part in parts(message.components) if "custom_id" in part]


class Table:
    """The seed chooses the mode, the adventure and the pace, and then every move."""

    def __init__(
        self, env: simcord.Env, database: Path, new_bot: Callable[[], discord.Client], seed: int
    ) -> None:
        self.env, self.database, self._new_bot = env, database, new_bot
        self._seed, self._chance = seed, Random(seed)
        self._guild = env.create_guild()
        self.channel = self._guild.create_text_channel("dungeon")
        managers = self._guild.create_role("Managers", permissions=discord.Permissions.all())
        names = ("Host", "Ann", "Bob", "Cy")
        self.people = [self._guild.add_member(env.create_user(name)) for name in names]
        self.people.append(self._guild.add_member(env.create_user("Admin"), roles=[managers]))
        self.history: deque[str] = deque(maxlen=12)
        self.tried: Counter[str] = Counter()
        self.last_export = b""
        self._panels: deque[tuple[Any, int]] = deque(maxlen=_PANELS_KEPT)

    def stored(self) -> Stored | None:
        return latest_game(self.database, self.channel.id)

    def person(self, user: int) -> Any:
        return next((one for one in self.people if one.id == user), None)

    async def open(self) -> None:
        mode = list(MODES)[self._seed % len(MODES)]
        options = MODES[mode] | _SOURCES[self._seed % len(_SOURCES)]
        pace = self._chance.choice(("live", "live", "1h"))
        host = self.people[0]
        await self.slash(host, "game start", seed=self._seed, pace=pace, **options)
        if mode.endswith("initiative"):
            await self.slash(host, "game settings", initiative="individual")
        if mode == "prepared":
            for _ in range(6):
                await self._type_a_command()
            await self.slash(host, "build open")
        for player in self.people[1 : self._chance.randint(2, 4)]:
            await self.slash(player, "join")

    async def step(self) -> None:
        stored = self.stored()
        if stored is None or (stored.table["ended"] and self._chance.random() < 0.15):
            await self.open()
            return
        moves = {
            self._tap_the_card: 42,
            self._tap_a_new_panel: 18,
            self._tap_an_old_panel: 4,
            self._type_a_command: 28,
            self._stir_up_trouble: 4,
            self._undo: 2,
            self._let_time_pass: 1.4,
            self._move_the_game: 0.3,
            self._restart: 0.3,
        }
        (move,) = self._chance.choices(list(moves), list(moves.values()))
        await move()

    async def slash(self, who: Any, name: str, /, **options: Any) -> InteractionResult:
        shown = {key: repr(value)[:60] for key, value in options.items()}
        self.history.append(f"{who.name}: /{name} {shown}")
        self.tried[name] += 1
        return await self._follow(who, await who.slash(self.channel, name, **options))

    async def _follow(self, who: Any, result: InteractionResult) -> InteractionResult:
        """Fill in any form that opened, and keep any private answer to tap later."""
        assert result.acknowledged, "an interaction was never answered"
        if result.modal:
            fields = [p for p in parts(result.modal) if "custom_id" in p and "type" in p]
            values = {
                field["custom_id"]: self._fill(field)
                for field in fields
                if field.get("required", True) or self._chance.random() < 0.4
            }
            self.history.append(f"{who.name} fills in {str(values)[:200]}")
            return await self._follow(who, await who.submit_modal(result, values))
        for message in (result.response, *result.followups):
            if message and message.ephemeral and _controls(message):
                self._panels.append((who, message.id))
        return result

    def _fill(self, field: dict[str, Any]) -> Any:
        if field["type"] == _TEXT_INPUT:
            return self._text(field["custom_id"], [field.get("placeholder", "")])
        if field["type"] == _CHECKBOX:
            return self._chance.random() < 0.3
        if field["type"] == _FILE_UPLOAD:
            return some_value(self._chance, field["custom_id"], discord.Attachment, self.people)
        values = [option["value"] for option in field["options"]]
        if field["type"] != _SELECT:
            return self._chance.choice(values)
        return self._chance.sample(values, self._chance.randint(1, min(field["max_values"], 3)))

    def _text(self, option: str, examples: list[str]) -> str:
        stored = self.stored()
        creatures = list(stored.world["creatures"].values()) if stored else []
        centres = [tuple(one["cell"]) for one in creatures if not one["species"]] or [(4, 4)]
        near = around(self._chance.choice(centres), 3)
        cells = [cell_name(cell) for cell in near if min(cell) >= 0]
        return some_text(self._chance, option, cells, [each for each in examples if each])

    def _someone(self, role: str) -> Any:
        """Usually someone who has the role, and otherwise anyone at all."""
        stored = self.stored()
        if stored and self._chance.random() < 0.9:
            leaders = stored.table["gms"] or [stored.table["host"]]
            users = leaders if role in ("gm", "host") else map(int, stored.table["seats"])
            if fitting := [one for one in map(self.person, users) if one]:
                return self._chance.choice(fitting)
        return self._chance.choice(self.people)

    def _messages(self) -> dict[int, Any]:
        return self.env.backend.messages.get(self.channel.id, {})

    async def _tap_the_card(self) -> None:
        cards = [m for m in self._messages().values() if m.visible_to(None) and _controls(m)]
        if cards:
            card = cards[-1] if self._chance.random() < 0.85 else self._chance.choice(cards[-6:])
            await self._tap(self._someone("player"), card)

    async def _tap_a_new_panel(self) -> None:
        await self._tap_one_of(list(self._panels)[-1:])

    async def _tap_an_old_panel(self) -> None:
        await self._tap_one_of(list(self._panels))

    async def _tap_one_of(self, panels: list[tuple[Any, int]]) -> None:
        if panels:
            who, message_id = self._chance.choice(panels)
            if (panel := self._messages().get(message_id)) and _controls(panel):
                await self._tap(who, panel)

    async def _tap(self, who: Any, message: Any) -> None:
        controls = _controls(message)
        # The coloured buttons move the game on, which is how it gets anywhere new.
        weights = [6 if each.get("style") in (_BLUE, _GREEN) else 1 for each in controls]
        (control,) = self._chance.choices(controls, weights)
        shown, custom_id = to_discord_message(self.env, message), control["custom_id"]
        if control["type"] == _BUTTON:
            self.history.append(f"{who.name} taps {custom_id}")
            result = await who.click(shown, custom_id=custom_id)
        else:
            value = self._chance.choice(control["options"])["value"]
            self.history.append(f"{who.name} picks {value} from {custom_id}")
            result = await who.select(shown, [value], custom_id=custom_id)
        self.tried["taps"] += 1
        await self._follow(who, result)

    async def _type_a_command(self) -> None:
        stored = self.stored()
        has_a_gm = bool(stored and stored.table["gms"])
        actions = [action for action in ACTIONS.values() if action.slash]
        weights = [
            0.15 if action.name in DRASTIC or (action.who == "gm" and not has_a_gm) else 1
            for action in actions
        ]
        await self.type_in(self._chance.choices(actions, weights)[0])

    async def type_in(self, action: Action, **given: Any) -> None:
        who, options = self._someone(action.who), dict(given)
        declared = options_of(action)
        share = min(0.5, 1.5 / max(len(declared), 1))
        for name, option in declared.items():
            if name in given or not (option.required or self._chance.random() < share):
                continue
            if option.kind is not str:
                options[name] = some_value(self._chance, name, option.kind, self.people)
                continue
            suggested = []
            if option.suggested:
                self.history.append(f"{who.name} asks for suggestions: /{action.name} {name}")
                suggested = await who.autocomplete(self.channel, action.name, name, "")
            # Discord's clients sometimes send a suggestion's label in place of its value.
            key = "name" if self._chance.random() < 0.1 else "value"
            options[name] = self._text(name, [choice[key] for choice in suggested])
        await self.slash(who, action.name, **options)

    async def _stir_up_trouble(self) -> None:
        """Fights and deaths are where most can go wrong, and chance alone brings too few."""
        gm = self._someone("gm")
        name, options = self._chance.choice(
            (
                ("gm spawn", {"creature": "goblin", "count": 2, "where": self._text("where", [])}),
                ("gm fight", {"do": self._chance.choice(("start", "start", "end"))}),
                ("gm condition", {"who": "party", "condition": "dead"}),
                ("gm hp", {"who": self._chance.choice(self.people).name, "change": "=0"}),
                ("wilds encounter", {}),
                ("gm next", {}),
                ("gm next", {}),
                ("gm panel", {}),
                ("gm panel", {}),
            )
        )
        await self.slash(gm, name, **options)

    async def _undo(self) -> None:
        name = self._chance.choice(("gm undo", "gm undo", "gm redo", "undo"))
        await self.type_in(ACTIONS[name])
        await self._tap_a_new_panel()

    async def _let_time_pass(self) -> None:
        seconds = self._chance.choice((60, 1000, 3700))
        self.history.append(f"{seconds} seconds pass")
        await self.env.advance_time(seconds)

    async def _move_the_game(self) -> None:
        if self.last_export:
            self.channel = self._guild.create_text_channel("moved")
            self._panels.clear()
            await self.slash(self.people[0], "game import", file=("g", self.last_export))

    async def _restart(self) -> None:
        self.history.append("the bot restarts")
        await self.env.restart_bot(self._new_bot())
