"""Drawing maps in a separate process where possible, so that they use a second core."""

import logging
import multiprocessing
import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection

from bot.render.artwork import Artwork
from bot.render.picture import render, warm_up
from bot.service.threads import in_turn
from bot.threads import in_executor
from engine.catalog.vocabulary import MapStyle
from engine.views.picture import MapView

log = logging.getLogger(__name__)
_MOST_CELLS = 2500
_PATIENCE = 30  # seconds


class Painter:
    def __init__(self) -> None:
        self._pipe: Connection | None = None
        self._process: multiprocessing.process.BaseProcess | None = None
        self._messenger = ThreadPoolExecutor(1, "painter")

    def start(self) -> None:
        """Fork the drawing process, which shares our imports. Call it before any thread starts."""
        if sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2:
            return
        context = multiprocessing.get_context("fork")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs, self._pipe), daemon=True)
        self._process.start()
        theirs.close()

    def stop(self) -> None:
        if self._pipe and self._process:
            self._process.kill()
            self._process.join()
            self._pipe.close()
        self._pipe = self._process = None

    async def draw(self, view: MapView, style: MapStyle, art: Artwork | None) -> bytes:
        """Draw a map. Uploaded art, and any map that the other process fails on, is drawn here.

        So is a very large map, behind which every other table's cards would have to queue.
        """
        if self._pipe and not art and view.columns * view.rows <= _MOST_CELLS:
            picture = await in_executor(self._messenger, partial(self._ask, view, style))
            if picture:
                return picture
        return await in_turn(render, view, style, art)

    def _ask(self, view: MapView, style: MapStyle) -> bytes:
        if (pipe := self._pipe) is None:
            return b""
        with suppress(EOFError, OSError):
            pipe.send((view, style))
            if pipe.poll(_PATIENCE):
                return pipe.recv_bytes()
        log.warning("The process that draws maps has stopped, so the bot will draw them itself")
        self.stop()
        return b""


def _serve(pipe: Connection, other_end: Connection) -> None:
    """Draw maps on request until the pipe closes, which it does however the bot exits."""
    other_end.close()
    # Ignore signals sent to the process group, so as to draw the bot's last cards while it stops.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    warm_up()
    with suppress(EOFError, OSError):
        while True:
            view, style = pipe.recv()
            picture = b""
            with suppress(Exception):
                picture = render(view, style)
            pipe.send_bytes(picture)


PAINTER = Painter()
