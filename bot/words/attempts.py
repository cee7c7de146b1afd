"""The readings of a player's own words: a button's label for each, and what is at stake."""

from bot.words import powers
from bot.words.goods import signed
from bot.words.offers import offer_label
from bot.words.places import exit_label
from bot.words.text import capital, listed, plain, strong
from engine.model.exit import Exit
from engine.queries.actions.exploring import Offer
from engine.queries.actions.fighting import Choice
from engine.queries.attempts.stunts import Stunt
from engine.queries.meanings.option import Option
from engine.views.omens import OmenView

_FLIGHTS = {"": "Flee", "food": "Flee, and drop food", "coins": "Flee, and drop coins"}


def option_label(option: Option) -> str:
    """It is unescaped, because buttons take no markup."""
    match option.shown:
        case Offer():
            return offer_label(option.shown)
        case Exit():
            return exit_label(option.shown)
        case Choice():
            return _choice_label(option.shown)
        case Stunt():
            return option.shown.label
    return capital(option.shown)


def _choice_label(choice: Choice) -> str:
    match choice.verb:
        case "attack":
            return f"Attack {choice.name}"
        case "cast":
            return capital(powers.spell_label(choice))
        case "go":
            return f"Move: {powers.move_label(choice)}"
        case "maneuver":
            return powers.maneuver_option(choice)[0]
        case "flee":
            return _FLIGHTS[choice.what]
        case "aim":
            return f"{capital(choice.what)} → {choice.name}"
    return f"{capital(choice.verb)} {'' if choice.verb == 'tend' else 'the '}{choice.name}"


def stakes_text(stunt: Stunt, *, in_a_fight: bool = False) -> str:
    against = f" against {stunt.difficulty}" if stunt.difficulty else ""
    roll = (
        f"🎲 {stunt.check} {signed(stunt.bonus)}{against}." if stunt.check else "It needs no roll."
    )
    lines = [
        roll + (" It takes your attack." if in_a_fight else ""),
        f"{'If it works: ' if stunt.check else ''}{plain(stunt.wins)}" if stunt.wins else "",
        f"{'If not: ' if stunt.check and stunt.wins else ''}{plain(stunt.risks)}"
        if stunt.risks
        else "",
    ]
    return "\n".join(f"-# {line}" for line in lines if line)


def omen_line(omen: OmenView) -> str:
    names = listed(map(strong, omen.in_the_way))
    caught = (
        f"{names} {'is' if len(omen.in_the_way) == 1 else 'are'} in the way"
        if names
        else "Nobody is in the way"
    )
    ways = (
        "Get clear, or trip or distract it"
        if omen.attack
        else "Get clear, block with **Done**, or hit it hard"
    )
    coming = f"{plain(omen.name)}'s {plain(omen.attack or 'sweep')}"
    return f"🟥 {coming} falls on the red cells next. {caught}.{f' {ways}.' if names else ''}"
