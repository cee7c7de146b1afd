"""What `/rules` says of environments, hazards, planes and the country."""

from typing import get_args

from bot.words.goods import grants_text, signed
from bot.words.powers import effect_text
from bot.words.riders import lasting
from bot.words.text import listed, span
from bot.words.units import current_units
from engine.base.units import feet_from_metres, miles_from_km
from engine.catalog import environments as rules
from engine.catalog import wilds
from engine.catalog.effects import Afflict
from engine.catalog.tables import conditions, rule, terrains

_GRADES = {
    "S": "on a hit", "OS": "by 5", "ES": "by 10", "CS": "by 20", "F": "on a near miss",
}  # fmt: skip
_CHECKS = {"S": "on a success", "OS": "by 5", "F": "on a failure"}
_FLAMES = ("", "candles", "torches", "every flame")
_SPEEDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 16, 18, 20, 25, 30)


def strike_text(strike: rules.Strike) -> str:
    does = {grade: listed(map(effect_text, effects)) for grade, effects in strike.graded().items()}
    if strike.attack is None and not strike.check:
        return does.get("S", "")
    names = _CHECKS if strike.check else _GRADES
    roll = (
        f"{strike.check} against {strike.difficulty}"
        if strike.check
        else f"{signed(strike.attack or 0)} against {strike.defence}"
    )
    if not strike.check and strike.OF is None:
        # With no entry for a wider miss, every miss does the same.
        names = names | {"F": "on a miss"}
    results = (f"{names[grade]}, {text}" for grade, text in does.items())
    return f"{roll}: {'; '.join(results)}" + ("; half on a near miss" if strike.halves else "")


def _exposure(row: rules.Exposure) -> str:
    notes = {
        "1 more each time": row.rising,
        f"{signed(row.wet)} if wet": row.wet,
        f"{signed(row.stifled)} in heavy armour or clothes": row.stifled,
        f"every {span(row.in_water or 0)} in water": row.in_water,
        f"every {span(row.clothed or 0)} in winter clothes": row.clothed,
        "only in a fight": row.tactical,
        "fliers are above it": "flies" in row.spares,
    }
    more = ", ".join(note for note, applies in notes.items() if applies)
    every = "round" if row.every == 6 else span(row.every)
    return f"every {every}, {strike_text(row)}" + (f" ({more})" if more else "")


def _murk(grade: int) -> str:
    row = rules.visibilities()[grade]
    some, _, total = row.conceals
    reach = f"concealment from {some:g} m, and nothing seen from {total:g} m"
    return f"{row.name}: {signed(row.sight)} to see, {reach}"


def environment_facts(row: rules.Environment) -> list[str]:
    facts = {
        "from {} to {} °C".format(*row.band or (0, 0)).replace("-", "−"): row.band,
        f"above {row.altitude} m": row.altitude,
        f"{row.wind} m/s or more": row.wind,
        f"makes cold and heat {row.bite} degrees worse": row.bite,
        "may bring a flash flood": row.floods,
        f"puts out {_FLAMES[row.douses]}": row.douses,
        f"steps cost {row.going} times as much": row.going > 1,
    }
    return [
        *(fact for fact, applies in facts.items() if applies),
        *([_murk(row.visibility)] if row.visibility else []),
        *grants_text(row.grants),
        *([f"on entering, {strike_text(row.touch)}"] if row.touch else []),
        *map(_exposure, row.exposures),
        *([f"under a falling tree, {strike_text(row.crash)}"] if row.crash else []),
    ]


def hazard_facts(row: rules.Hazard) -> list[str]:
    where = (
        "in its middle half"
        if row.width
        else "in its way"
        if row.flows
        else f"within {row.radius:g} m"
        if row.radius
        else "underfoot"
    )
    left = rules.environments().get(row.zone or row.aura or "")
    return [
        f"level {row.level}",
        *([f"{span(row.warning)} of warning"] if row.warning else []),
        *([f"runs {row.flows} × 1.5 m a round, for up to {row.runs:g} m"] if row.flows else []),
        *([f"cools in {lasting(row.lasts)}"] if row.flows and row.lasts else []),
        *([f"{where}, {strike_text(row.bury)}"] if row.bury else []),
        *([f"at its edges, {strike_text(row.slide)}"] if row.slide else []),
        *(
            [f"brings {left.name}" + (f" for {lasting(row.lasts)}" if row.lasts else "")]
            if left
            else []
        ),
        *_aftermath(row),
        *([f"leaves {terrains()[row.leaves].name}"] if row.leaves else []),
    ]


def _aftermath(row: rules.Hazard) -> list[str]:
    """What the conditions that it inflicts go on to do."""
    effects = (each for some in (row.bury.graded().values() if row.bury else ()) for each in some)
    keys = dict.fromkeys(each.condition for each in effects if isinstance(each, Afflict))
    return [
        f"while {conditions()[key].name}: {_exposure(exposure)}"
        for key in keys
        if (around := conditions()[key].environment)
        for exposure in rules.environments()[around].exposures
    ]


def weather_facts(row: wilds.Weather) -> list[str]:
    brings = listed(rules.environments()[key].name for key in row.environment)
    frozen = wilds.weathers().get(row.frozen or "")
    lasts = f"for {row.hours} hours" if row.hours else "all day"
    facts = {
        f"brings {brings}, {lasts}": brings,
        f"5 to 10 degrees {'warmer' if row.shift > 0 else 'colder'}": row.shift,
        "a wind of 5 to 15 m/s": row.windy,
        "2d4 hours of fog, rain, snow, sleet or hail": row.showers,
        f"each hour, one chance in 6 of meeting a {row.strikes}": row.strikes,
        f"below freezing it is {frozen.name if frozen else ''}": frozen,
    }
    return [fact for fact, applies in facts.items() if applies] or ["nothing to speak of"]


def pace_facts(row: wilds.Pace) -> list[str]:
    forced, usual = rule("travel", "forced"), rule("travel", "hours")
    facts = {
        f"×{row.speed:g} speed": row.speed != 1,
        f"{signed(row.bonus)} to keep a course, forage and slip past": row.bonus,
        f"{signed(row.notice)} to notice others": row.notice,
        "a chance to hide even at close quarters": row.sneaks,
        f"{row.stamina} stamina an hour less your Constitution modifier": row.stamina,
        f"a rider pays {row.riding}": row.riding,
        f"{forced} stamina for each hour past {usual}": row.hours,
    }
    return [fact for fact, applies in facts.items() if applies]


def plane_facts(row: rules.Plane) -> list[str]:
    return [f"{row.magic} magic", *(rules.environments()[key].name for key in row.environment)]


def land_facts(row: wilds.Land) -> list[str]:
    course = rule("lost", "difficulty") + row.lost
    low, high = row.times
    times = "" if high == 1 else f" × {low}" if low == high else f" × {low} to {high}"
    return [
        "speed ×{:g} by highway, ×{:g} by trail and ×{:g} with no track".format(*row.speeds),
        f"a person is seen from {row.sighting}{times} cells",
        f"with no map or track, a course is survival against {course}",
        f"foraging is survival against {rule('lost', 'forage') + row.forage}",
        *(["needs a boat"] if row.afloat else []),
    ]


def transport_facts(row: wilds.Transport) -> list[str]:
    hours = f", for {row.hours} hours a day" if row.hours else ""
    return [f"{row.speed:g} km an hour{hours}", f"{row.price} gold each"] if row.price else []


def climate_facts(row: wilds.Climate) -> list[str]:
    seasons = (f"{season} {row.mean(season)} °C" for season in get_args(wilds.Season))
    storms = (wilds.weathers()[key].name for key in (*row.storm, *row.powerful))
    return [", ".join(seasons).replace("-", "−"), f"at its worst, {listed(storms, 'or')}"]


def speeds_page() -> str:
    def line(speed: int) -> str:
        walk, jog, run, sprint = (wilds.rates(speed, gait) for gait in get_args(wilds.Gait))
        figures = [walk.metres, walk.km, walk.daily, jog.daily, run.km, sprint.km]
        if in_feet:
            converted = (
                feet_from_metres(walk.metres),
                *(miles_from_km(km or 0) for km in figures[1:]),
            )
            figures = [round(figure, 1) for figure in converted]
        return "".join(f"{figure:>6g}" for figure in (speed, *figures))

    in_feet = current_units() == "feet"
    walking = ("ft/s", "mph", "mi/d") if in_feet else ("m/s", "km/h", "km/d")
    head = "".join(f"{name:>6}" for name in ("cells", *walking, "jog/d", "run/h", "top/h"))
    about = "By cells of 1.5 m a round. A jog is twice a walk, a run three times and a sprint four."
    return "\n".join(["### Speeds", about, "```", head, *map(line, _SPEEDS), "```"])
