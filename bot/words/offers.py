"""Labels for what a card offers. They are unescaped, because buttons take no markup."""

from bot.words.text import capital
from engine.catalog.environments import growths
from engine.catalog.tables import Terrain, rule, terrains
from engine.catalog.wilds import paces, transports
from engine.queries.actions.exploring import Offer
from engine.queries.actions.verbs import SEPARATOR

_LABELS: dict[str, str] = {
    "tend": "Tend {what}",
    "wait": "Wait",
    "take": "Take the loot",
    "disarm": "Disarm {what}",
    "bypass": "{what}",
    "reset": "{what}",
    "pack": "{what}",
    "lay": "Set your {what} here",
    "use": "{what}",
    "stoke": "{what} at {target}",
    "search": "Search",
    "thorough": "Search thoroughly",
    "rest": "Rest",
    "sleep": "Sleep",
    "town": "Go to town",
    "dig": "Dig…",
    "swim": "Swim to {target}",
    "inn": f"Stay at the inn ({rule('town', 'inn')} gold each)",
    "level": "Gain a level",
    "sell": "Sell valuables",
    "fight": "Attack",
    "talk": "Talk",
    "gift": "Offer {what}",
    "hire": "Bring a companion",
    "dismiss": "Send {what} away",
    "open": "Open {what}",
    "close": "Close {what}",
    "force": "Force {what}",
    "kick": "Kick {what}",
    "pick": "Pick {what}",
    "unlock": "Try keys in {what}",
    "wedge": "Wedge {what}",
    "listen": "Listen at {what}",
    "clear": "Get clear",
    "drift": "Drift {target}",
    "camp": "Make camp",
    "approach": "Approach",
    "avoid": "Go round",
    "weigh": "💡 {what}…",
}
_MOVES = {
    "ask": "Ask about {}",
    "promise": "Promise {}",
    "threaten": "Threaten",
    "lie": "Lie",
    "pay": "{}",
    "leave": "Say no more",
}
_RESCUES = {"dig": "Dig out {}", "pull": "Pull out {}", "scrape": "Get the slime off {}"}


def breaking(thing: Terrain) -> str:
    kills = growths()[thing.id].kills if thing.id in growths() else ""
    verb = {"fire": "Burn", "cold": "Freeze"}.get(kills or "", "Clear" if thing.kg else "Break")
    return f"{verb} the {thing.name}"


def offer_label(offer: Offer) -> str:
    if offer.verb == "parley":
        return _MOVES[offer.target.partition(SEPARATOR)[0]].format(offer.what)
    if offer.verb == "rescue":
        return _RESCUES[offer.target].format(offer.what)
    if offer.verb == "break":
        return f"{breaking(terrains()[offer.what])} at {offer.target}"
    if offer.verb == "pace":
        return f"Pace: {paces()[offer.target].name}"
    if offer.verb == "charter":
        row = transports()[offer.target]
        return f"Hire {row.name}: {row.price} gold each" if row.price else f"Go {row.name}"
    if offer.verb == "town" and offer.what:
        return "Go outside"
    if offer.verb == "force" and "portcullis" in offer.what:
        return f"Lift {offer.what}"
    if offer.verb == "take" and offer.what:
        return f"Take the loot ({offer.what}!)"
    return capital(_LABELS[offer.verb].format(what=offer.what, target=offer.target))
