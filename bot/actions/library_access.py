"""Keeping things in the library, and what each user may do with what is there."""

from collections.abc import Iterable
from hashlib import blake2b

from discord import ButtonStyle

from bot.chat.call import Call
from bot.chat.ids import ComponentId
from bot.chat.message import Item, button
from bot.store.library import Kept, Listing, Sharing
from bot.words.text import strong
from engine.base.refusals import Refusal
from engine.base.text import fold
from engine.content.playable import Playable
from engine.views import answers

_AUDIENCES = {
    Sharing.PRIVATE: "you alone",
    Sharing.PLAYERS: "anyone here to play, with me as the GM",
    Sharing.GMS: "anyone here to play, or to run as its GM",
}


async def shelve(
    call: Call, name: str, playable: Playable, sharing: Sharing | None = None
) -> Kept | None:
    return await call.library.add(call.request.guild_id, call.user, name, playable, sharing)


def kept_text(kept: Kept) -> str:
    listing = kept.listing
    text = f"The library has it as {strong(listing.name)}, for {_AUDIENCES[listing.sharing]}."
    if kept.namesake:
        text += f" Your older {strong(kept.namesake.name)} is still there."
    return text


def replace_buttons(kept: Kept) -> list[Item]:
    if kept.namesake is None:
        return []
    target = ComponentId(0, 0, "supersede", pair_key(kept.namesake, kept.listing))
    return [button("Replace the older one", target, ButtonStyle.danger)]


def pair_key(old: Listing, new: Listing) -> str:
    """Identify two library entries in a button. Names are included because ids can be reused."""
    return blake2b(repr((old.id, old.name, new.id, new.name)).encode(), digest_size=8).hexdigest()


async def on_offer(call: Call) -> dict[str, Listing]:
    """What the user may start, with their own first."""
    return by_name(await call.library.listings(call.request.guild_id, call.user))


def by_name(listings: Iterable[Listing]) -> dict[str, Listing]:
    """Index listings by name. If two share a name, the later one has its id added."""
    named: dict[str, Listing] = {}
    taken = set()
    for listing in listings:
        is_second = fold(listing.name) in taken
        named[f"{listing.name} #{listing.id}" if is_second else listing.name] = listing
        taken.add(fold(listing.name))
    return named


async def require_open_secrets(call: Call) -> None:
    """Refuse to show a non-GM the secrets of an adventure that was shared only for play."""
    if (await call.ask(answers.standing, ended=True)).gm:
        return
    for digest in await call.ask(answers.borrowed, ended=True):
        if not await call.library.shows_secrets(call.request.guild_id, call.user, digest):
            raise Refusal("for_play_alone")
