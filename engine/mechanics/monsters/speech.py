"""What creatures say, and what they remember of the party's word."""

from engine.catalog.bestiary import Stance
from engine.mechanics.clock import cancel
from engine.mechanics.turn import Turn
from engine.model import events
from engine.model.state.bands import Band
from engine.model.state.creature import Creature, Due
from engine.model.state.world import Group
from engine.queries.monsters.parley import speaks
from engine.queries.monsters.voices import voice_of, written_talk

WORD_FALLS_DUE = "word falls due"


def say(turn: Turn, group: Group, band: Band, text: str) -> None:
    turn.show(events.Spoke(name=voice_of(turn.game, band).name, text=text), group)


def call_out(turn: Turn, band: Band, seen: list[Creature], key: Stance | str) -> None:
    """Have a band speak unasked, once for each `key`. A human GM has lines of their own."""
    speaker = next((one for one in seen if speaks(turn.game, one) and one.label), None)
    unwanted = turn.game.table.gms and not written_talk(turn.game, band)
    if speaker is None or unwanted or f"said {key}" in band.tried:
        return
    band.tried.append(f"said {key}")
    voice = voice_of(turn.game, band)
    name = voice.name if band.dealings else speaker.name
    turn.show_to(events.Spoke(name=name, text=voice.line(key)), speaker)


def greet(turn: Turn, band: Band, seen: list[Creature], stance: Stance) -> None:
    """Speak on noticing the party. One that has been talked to only airs its grudge."""
    if band.dealings is None:
        if "greeted" not in band.tried:
            band.tried.append("greeted")
            talk = written_talk(turn.game, band)
            call_out(turn, band, seen, "greets" if talk and talk.lines.greets else stance)
    elif band.dealings.grudge:
        call_out(turn, band, seen, band.dealings.grudge)


def break_word(turn: Turn, band: Band) -> None:
    """Note that the party has turned on a band that it had made a promise to."""
    if band.dealings and band.dealings.owed:
        band.dealings.owed = False
        turn.world.words_broken += 1
        cancel(turn.world, WORD_FALLS_DUE, band.id, "let down")


def fall_due(turn: Turn, due: Due) -> None:
    """A lie is found out, or a promise is given up on. It tells when they next meet the party."""
    band = turn.world.bands[due.subject]
    if band.dealings is None or band.beaten or band.fighting:
        return
    break_word(turn, band)
    band.dealings.grudge = "found out" if due.detail == "found out" else "let down"
    band.dealings.won, band.dealings.at = False, None
    band.stance, band.noticed, band.aware = "hostile", False, True
