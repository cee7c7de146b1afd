"""/game status, settings, pause, resume and skip"""

from bot.chat.call import Call
from bot.chat.cards import scene_card
from bot.chat.ids import ComponentId
from bot.chat.message import Message, button, notice
from bot.chat.registry import action
from bot.narrator.asking import model_of
from bot.words.events.table import settings_text
from bot.words.scene import status_text
from engine.base.refusals import Refusal
from engine.base.units import Units
from engine.catalog.options import BreathRule, DiagonalRule, DoorRule, FallRule, Initiative
from engine.catalog.vocabulary import MapStyle
from engine.model import commands
from engine.queries.table.real_time import read_pace
from engine.rules import RULESETS
from engine.views import answers


async def paces(call: Call) -> list[tuple[str, str]]:
    spans = ("1h", "6h", "12h", "24h", "2d", "3d")
    return [("Live: no deadlines", "live"), *((span, span) for span in spans)]


@action("game status", "Who is playing, where they are, and the current card")
async def status(call: Call) -> Message:
    text = status_text(await call.ask(answers.status))
    return notice(text, button("Show the current card", ComponentId(call.game_id, 0, "card")))


@action("card", "The current card, for you alone", slash=False, buttons={"card": lambda _: {}})
async def card(call: Call) -> Message:
    view = await call.ask(answers.current_scene)
    return await scene_card(call.game_id, view)


@action(
    "game settings",
    "Change this game's pace, how it is shown, and its optional rules",
    who="host",
    options={
        "maps": "Painted, ink on paper, or plain text with no pictures",
        "units": "Metres and kilograms, or feet and pounds",
        "doors": "Whether doors that the party opened close behind it",
        "breath": "What is rolled or gained when held breath gives out",
        "falling": "How the damage of a fall is rolled",
        "diagonals": "What a diagonal step costs",
        "wandering": "Whether monsters wander the levels",
        "big_attacks": "Whether dangerous foes show a big attack a round ahead",
        "narrator": "Let the host's language model read /do and voice creatures",
        "pace": "Live, or the time for each round, like 12h",
        "rules": "Rushlight's, fifth edition, or a human GM's own",
        "initiative": "Under fifth edition or a GM's own rules: by sides, or one at a time",
        "confirm_hits": "Under a GM's own rules: the GM confirms or halves each hit",
    },
    choices={"rules": RULESETS},
    complete={"pace": paces},
)
async def settings(
    call: Call,
    maps: MapStyle | None = None,
    units: Units | None = None,
    doors: DoorRule | None = None,
    falling: FallRule | None = None,
    breath: BreathRule | None = None,
    diagonals: DiagonalRule | None = None,
    wandering: bool | None = None,
    pace: str | None = None,
    rules: str | None = None,
    initiative: Initiative | None = None,
    confirm_hits: bool | None = None,
    big_attacks: bool | None = None,
    narrator: bool | None = None,
) -> Message:
    model = model_of(call)
    if narrator and model is None:
        raise Refusal("no_narrator")
    command = commands.ChangeSettings(
        user=call.user,
        maps=maps,
        units=units,
        doors=doors,
        falling=falling,
        breath=breath,
        diagonals=diagonals,
        wandering=wandering,
        rules=rules,
        initiative=initiative,
        confirm_hits=confirm_hits,
        big_attacks=big_attacks,
        narrator=None if narrator is None else model.where if narrator and model else "",
        pace=read_pace(pace) if pace else None,
    )
    if command != commands.ChangeSettings(user=call.user):
        await call.play(command)
    return notice(f"Settings: {settings_text((await call.ask(answers.status)).settings)}.")


@action("game pause", "Stop the deadlines and pings", who="host")
async def pause(call: Call) -> Message:
    await call.play(commands.Pause(user=call.user))
    return notice("Deadlines are paused. `/game resume` gives back the time that was left.")


@action("game resume", "Start the deadlines again", who="host")
async def resume(call: Call) -> None:
    await call.play(commands.Resume(user=call.user))


@action("game skip", "End this round now: whoever is awaited follows their orders", who="host")
async def skip(call: Call) -> None:
    await call.play(commands.Skip(user=call.user))
