"""Summing up many simulated games. The keys are those of `simulate --json`."""

from collections import Counter
from collections.abc import Collection, Mapping
from statistics import median
from typing import Any, get_args

from engine.catalog.catalog import STANDARD, Catalog
from engine.model.state.tally import Deed
from engine.queries.table.deeds import Deeds
from engine.simulation.games import Report

DEEDS: tuple[Deed, ...] = get_args(Deed)


def tally(reports: Mapping[str, Report | None], catalog: Catalog = STANDARD) -> dict[str, Any]:
    """Summarise the reports, which are keyed by seed. A game that crashed has None."""
    played = [report for report in reports.values() if report]
    results = [report.result for report in played]
    return {
        "games": len(reports),
        **{result: results.count(result) for result in ("won", "lost", "stalled")},
        "crashed": len(reports) - len(played),
        "median_decisions": median([report.decisions for report in played] or [0]),
        "median_days": median([report.days for report in played] or [0]),
        "median_rounds": median([n for report in played for n in report.rounds] or [0]),
        "median_deaths": median([report.deaths for report in played] or [0]),
        "stalled_seeds": [seed for seed, r in reports.items() if r and r.result == "stalled"],
        "crashed_seeds": [seed for seed, report in reports.items() if report is None],
        "classes": _by_class(played, catalog.callings),
    }


def _by_class(
    played: list[Report], callings: Collection[str]
) -> dict[str, dict[str, float | None]]:
    """Return each class's share of every deed, to be compared with its share of the seats."""
    deeds: Deeds = sum((report.deeds for report in played), Counter())
    totals = {deed: sum(deeds[calling, deed] for calling in callings) for deed in DEEDS}
    seats = [calling for report in played for calling in report.line_up]
    found: dict[str, dict[str, float | None]] = {}
    for calling in callings:
        having = [report for report in played if calling in report.line_up]
        lacking = [report for report in played if calling not in report.line_up]
        found[calling] = {
            "games": len(having),
            "seats": _share(seats.count(calling), len(seats)),
            **{str(deed): _share(deeds[calling, deed], totals[deed]) for deed in DEEDS},
            "won_with": _win_rate(having),
            "won_without": _win_rate(lacking),
        }
    return found


def _win_rate(reports: list[Report]) -> float | None:
    return _share(sum(report.result == "won" for report in reports), len(reports))


def _share(part: int, whole: int) -> float | None:
    return round(part / whole, 3) if whole else None
