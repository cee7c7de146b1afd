"""Correcting the grid of a bare picture, between its upload and the first move."""

from dataclasses import replace
from typing import NamedTuple

from cachetools import TTLCache

from bot.actions.library_access import kept_text, replace_buttons, shelve
from bot.actions.sources import Source, uploaded
from bot.chat.call import Call
from bot.chat.gm_panels import panel_button
from bot.chat.ids import ComponentId
from bot.chat.message import Message, button
from bot.chat.registry import Form, action
from bot.chat.upload_report import report_panel
from bot.importing import Imported
from bot.store.holdings import Held
from bot.store.library import Kept
from engine.base.refusals import Refusal
from engine.model.commands import Open
from engine.views import answers

_CHECK = (
    "You are the GM. **The blue lines are the grid.** If they do not lie on the picture's own, "
    "correct it now: that starts the game afresh."
)


class Unplayed(NamedTuple):
    """The picture itself is not kept. It is fetched from Discord again."""

    source: Source
    seed: int | None
    opening: Open
    kept: Kept | None


# By channel and game. An hour is long enough to look at a picture.
_unplayed: TTLCache[tuple[int, int], Unplayed] = TTLCache(1000, ttl=3600)


async def offer_to_correct(call: Call, unplayed: Unplayed, found: Imported) -> Message:
    _unplayed[call.request.channel_id, call.game_id] = unplayed
    buttons = [button("Correct the grid…", ComponentId(call.game_id, 0, "regrid"))]
    buttons += [
        panel_button(call.game_id),
        *(replace_buttons(unplayed.kept) if unplayed.kept else ()),
    ]
    headline = f"{_CHECK}\n{kept_text(unplayed.kept)}" if unplayed.kept else _CHECK
    return await report_panel(headline, found, *buttons, gm=True)


@action(
    "regrid",
    "Correct a bare picture's grid",
    who="gm",
    slash=False,
    options={"grid": "Cells, or the pixels in one"},
    forms={"regrid": Form("The picture's grid", {"grid": "30x20, or 70, or 70 at 12,30"})},
)
async def regrid(call: Call, grid: str) -> Message:
    status, place = await call.ask(answers.status), (call.request.channel_id, call.game_id)
    unplayed = _unplayed.get(place)
    if unplayed is None or status.clock or unplayed.opening.user != call.user:
        raise Refusal("grid_is_set")
    found = await uploaded(call, unplayed.source.files, grid)
    await call.custody.delete([Held(call.game_id, call.request.channel_id)])
    del _unplayed[place]
    kept = await shelve(call, found.playable.adventure.title, found.playable)
    call.request = replace(call.request, game_id=None)
    await call.start(found.playable, unplayed.seed, unplayed.opening)
    return await offer_to_correct(call, unplayed._replace(kept=kept), found)
