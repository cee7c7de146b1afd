"""`rushlight simulate`: sizes of party, classes, and playing a game again."""

import json
import shlex

import pytest

from bot.cli import main, parser
from engine.simulation.games import Report


@pytest.fixture
def cellar(tmp_path):
    path = tmp_path / "cellar.txt"
    path.write_text("#########\n#@..+...#\n#...#...#\n#########\n")
    return str(path)


def results(capsys, *arguments):
    assert main(["simulate", *arguments, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize(
    ("typed", "sizes"), [("3", [3]), ("1-3", [1, 2, 3]), ("6, 1-2,2", [1, 2, 6]), ("3-2", [2, 3])]
)
def test_players_may_be_a_range_or_a_list(typed, sizes):
    assert parser().parse_args(["simulate", "--players", typed]).players == sizes


@pytest.mark.parametrize("typed", ["", "0", "1-9", "1-", "1,,2", "1-2-3", "few"])
def test_other_sizes_are_refused(typed, capsys):
    with pytest.raises(SystemExit):
        parser().parse_args(["simulate", "--players", typed])
    assert "from 1 to 8" in capsys.readouterr().err


def test_workers_give_each_size_the_games_that_it_would_have_alone(cellar, capsys):
    together = results(capsys, cellar, "--games", "4", "--players", "1,4")
    assert [result["players"] for result in together] == [1, 4]
    assert together[1:] == results(capsys, cellar, "--games", "4")


def test_classes_are_printed_on_request(cellar, capsys):
    main(["simulate", cellar, "--games", "1"])
    assert "thief" not in capsys.readouterr().out
    main(["simulate", cellar, "--games", "1", "--classes"])
    rows = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert ["thief", "25%"] in [row[:2] for row in rows]


def test_a_game_that_goes_wrong_says_how_to_play_it_again(cellar, capsys, monkeypatch):
    played = []

    def simulate(adventure, seed, players, rules, level):
        played.append((seed, players))
        if seed.endswith("2"):
            raise KeyError(seed)
        return Report("stalled" if seed.endswith("1") else "won")

    monkeypatch.setattr("bot.cli.simulate.simulate", simulate)
    assert main(["simulate", cellar, "--games", "3", "--players", "2", "--seed", "a b"]) == 1
    _, stalled, crashed = capsys.readouterr().out.splitlines()
    assert "a b/1 stalled" in stalled and "a b/2 crashed" in crashed
    assert main(["simulate", cellar, *shlex.split(stalled.partition("again:")[2])]) == 0
    assert played[3:] == [("a b/1", 2)]
