"""Random play through the simulated Discord. `make bench` runs it for much longer."""

from dataclasses import replace

import pytest

from bot.actions import hosting
from bot.chat.registry import ACTIONS
from bot.transfer import writing
from scripts.random_play.checks import Fault
from scripts.random_play.running import play_at_random
from scripts.random_play.table import MODES


@pytest.mark.parametrize("seed", range(len(MODES) + 2))
async def test_nothing_goes_wrong(seed, tmp_path):
    tried = await play_at_random(seed, 75, tmp_path)
    assert tried["taps"] > 10 and len(tried.keys() & ACTIONS.keys()) > 10


async def test_a_logged_error_is_found(tmp_path, monkeypatch):
    monkeypatch.setattr(hosting, "status_text", None)
    with pytest.raises(Fault, match="/game status"):
        await play_at_random(0, 15, tmp_path)


async def test_an_export_that_differs_is_found(tmp_path, monkeypatch):
    def first_state_only(user, dossier, most):
        return writing.write_export(replace(dossier, state=dossier.steps[0].before), most)

    async def here(job, *arguments):
        return first_state_only(*arguments)

    monkeypatch.setattr("bot.actions.transferring.apart", here)
    with pytest.raises(Fault, match="an import changed"):
        await play_at_random(0, 15, tmp_path)
