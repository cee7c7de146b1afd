"""The pages of `/help` that are the same for everyone."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from bot.words.guide import page
from bot.words.text import plain
from bot.words.units import in_units
from engine.catalog.catalog import Catalog


class Topic(NamedTuple):
    title: str
    about: str  # its line in the menu
    lead: str
    points: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        return page(self.title, self.lead, self.points)


NOW, WORDS, DATA, COMMANDS = "now", "words", "data", "commands"
TOPICS = {
    NOW: Topic("Right now", "What is asked of you", ""),
    WORDS: Topic(
        "Words and signs",
        "What everything on a card means",
        "**?** on a card explains that card. Or look through them all, by kind.",
    ),
    "exploring": Topic(
        "Exploring",
        "The card, exits, searching and resting",
        "The newest card is the game. Anyone in the party may tap it.",
        (
            "A **numbered exit** walks to the next decision. Blue ones are unexplored.",
            "Listening at doors, trying keys and lighting torches are done for you.",
            "**Search** may find what is hidden. A second, thorough search always does.",
            "**More…** has sleep, town, scouting alone and known rooms. **Sheet** has your items.",
            "`/undo` takes back a mis-tap, if it showed no roll and nothing new.",
        ),
    ),
    "map": Topic(
        "Reading the map",
        "Colours, tokens and cell names",
        "Warm light is what you see now, slate blue what you remember, and black is unknown.",
        (
            "Round tokens are friends, square ones neutral, and spiked ones foes.",
            "A sack is loot, a magnifier something to examine, and a red triangle a trap.",
            "Cells are named by column and row, like `C4`. `/look` and `/move` take them.",
            "**Map** shows all that you have seen. `/map style:text` needs no picture.",
        ),
    ),
    "fights": Topic(
        "Fights",
        "Rounds, attacks, fleeing and dying",
        "The players act in any order, and then the monsters do.",
        (
            "**⚔️ a foe** walks up and strikes it. If it falls first, you keep your turn.",
            "You have a move and three actions. An attack or a spell takes two.",
            "Flanking and high ground help. Leaving a foe's side gives it a free blow.",
            "At 0 health you fall, and a friend can **Tend** you. If all fall, the game is lost.",
            "`/rules` has the numbers for any spell, creature or condition.",
        ),
    ),
    "outside": Topic(
        "Town and the road",
        "Shopping, levels and travel",
        "**Go to town** is under **More…**, once you know a way out.",
        (
            "In town you sell loot, buy gear, heal at the inn, and gain levels.",
            "Some adventures have a country to cross. There, each numbered button is a place.",
            "The party camps, eats and forages by itself, and stops when there is a choice.",
        ),
    ),
    "post": Topic(
        "Playing by post",
        "Deadlines, pings, votes and being away",
        "With a pace like `24h`, nobody is waited for longer than that.",
        (
            "You are pinged when you are wanted. `/notify` sets quiet hours.",
            "If you miss a round, your `/orders` play until you act. `/away` says so in advance.",
            "A risky step needs one **Agree**, or silence. **Object** makes it a vote.",
            "**Catch up** tells you what you missed.",
        ),
    ),
    "host": Topic(
        "Starting and hosting a game",
        "Adventures, your own maps, pace and settings",
        "`/game start` opens a game in any channel or thread, with you as its host.",
        (
            "Its `adventure` lists mine, and `random`. Its `pace` sets deadlines, like `24h`.",
            "Its `file` takes a watabou, donjon, Universal VTT, Foundry, osrlib or text map.",
            "`/game settings` changes the pace and the maps; `/game pause` stops the deadlines.",
            "`/game skip` ends a round that is stuck, and `/game end` the game.",
        ),
    ),
    "gm": Topic(
        "Being the GM",
        "Seeing and changing everything, or using your own rules",
        "`/game start gm:me` makes you the GM, and I do the bookkeeping.",
        (
            "`/gm panel` shows what waits on you, with the map and its secrets.",
            "`/tell` speaks and calls for checks, `/gm` changes creatures, and `/build` the map.",
            "`/game start prepare:True` lets you set up in private first.",
            "With `/game start rules:own` I keep the map, fog and turns, and roll when asked.",
        ),
    ),
    DATA: Topic(
        "Privacy and your data",
        "The privacy policy: what is kept, and deleting it",
        "I read no messages. What you give me is used to run your games. It goes only to Discord,"
        " and to the host's language model if your table turns the narrator on.",
        (
            "I keep your id, display name, characters, uploads, quiet hours and time zone, and all"
            " that you do, `/say` and whisper in a game, with its time.",
            "Your table sees your play, and its host or GM can export it. Whoever runs this bot can"
            " read it all, and is the one to ask about it.",
            "It stays until `/game delete`, or 30 days after I am removed from the server.",
            "`/forget` deletes your data on every server, and first says what will stay.",
            "Messages in Discord, exported files, and the bot's backups and log are not deleted.",
        ),
    ),
    COMMANDS: Topic("Every command", "The full list", ""),
}
# These take the place of the topics that teach our rules.
_UNDER_OWN_RULES = {
    "exploring": Topic(
        "Exploring",
        "The card, exits and asking the GM",
        "The newest card is the game. Anyone in the party may tap it.",
        (
            "A **numbered exit** walks to the next decision. Blue ones are unexplored.",
            "The party stops for the GM at a trap, or on first seeing a creature.",
            "**Search**, **Do…** and the like go to the GM, whose rules decide.",
            "`/undo` takes back a mis-tap, if it showed no roll and nothing new.",
        ),
    ),
    "fights": Topic(
        "Fights",
        "Turns, moving and health",
        "The GM's own rules are played. I keep the map, the turns and health.",
        (
            "Save your attacks under **Numbers…**. Then tap a foe and an attack, and I roll it.",
            "**Move…** moves your token, and **Done** ends your turn.",
            "`/roll` rolls any dice, and **Do…** tells the GM what you try.",
            "`/hp` keeps count of your health, and `/initiative` sets your place in the order.",
        ),
    ),
    "outside": Topic(
        "Town and the road",
        "Leaving the dungeon, and travel",
        "What happens in town is for the GM to say.",
        ("Some adventures have a country to cross. There, each numbered button is a place.",),
    ),
}
# These describe who may use a command, for each value of `Action.who`.
USERS = {
    "anyone": "Anyone",
    "player": "Players",
    "seated": "Players and GMs",
    "leader": "The host, or any player if the bot is the GM",
    "host": "The host",
    "gm": "A human GM",
}


_UNDER_FIFTH_EDITION = {
    "fights": TOPICS["fights"]._replace(
        points=(
            "**⚔️ a foe** walks up and makes every attack of your action.",
            "**Cast…** has spells and features. With a bonus action left, end with **Done**.",
            "Reactions are taken for you, as **Orders…** say. Saves are rolled for you.",
            "At 0 hit points you make death saves. If all fall, the game is lost.",
            "`/rules` has every spell, creature, class and condition.",
        )
    )
}


def topics_of(catalog: Catalog) -> dict[str, Topic]:
    if catalog.glossary:
        return TOPICS | _UNDER_FIFTH_EDITION
    return TOPICS | _UNDER_OWN_RULES if catalog.borrowed else TOPICS


def commands_text(names: Mapping[str, Iterable[str]]) -> str:
    """`names` are the slash commands, by who may use them."""
    lines = [
        f"**{users}:** " + " ".join(f"`/{name}`" for name in sorted(names[who]))
        for who, users in USERS.items()
    ]
    hint = "-# `/help topic:/move`, or any other, says what it does and takes."
    return page(TOPICS[COMMANDS].title, "\n".join(lines), notes=[hint])


def command_text(name: str, summary: str, who: str, options: Mapping[str, str]) -> str:
    points = (f"`{option}`: {plain(in_units(about))}" for option, about in options.items())
    return page(f"/{name}", f"{plain(summary)}.", points, [f"-# Who may: {USERS[who]}."])


def group_text(name: str, summaries: Mapping[str, str]) -> str:
    return page(f"/{name}", "", (f"`/{each}`: {plain(what)}" for each, what in summaries.items()))
