"""Making deeds of an own sheet's actions, and finding its spells and features in our tables."""

import re
from functools import cache

from engine.catalog.own.sheets import Affliction, Outcome, OwnAction, OwnSheet, OwnSpell, Save
from engine.catalog.riders import Rider
from engine.rules.fifth.callings import Feature
from engine.rules.fifth.creatures import Trait
from engine.rules.fifth.deeds import Deed, SpellRow
from engine.rules.fifth.heroes import with_mastery
from engine.rules.fifth.tables import features, spell_names, spell_rows, traits

_UNREAD = "the rest of what its text says"


def spell_key(name: str) -> str:
    """Return the name that our tables have for a spell, or else its own in lower case."""
    own = re.sub(r" \(.*", "", name.lower())
    renamed = spell_names().get(own)
    keys = (
        own,
        renamed.now if renamed else "",
        re.sub(r"^\S+'s? ", "", own),
        own.replace(" ", "/"),
    )
    return next((key for key in keys if key in spell_rows()), own)


def strange_spell(spell: OwnSpell) -> SpellRow:
    """One of no known level is taken for level 1, and `/cast slot:` can spend a higher."""
    level = 1 if spell.level is None else spell.level
    return SpellRow(level=level, school="evocation", classes=(), aim="self", ruling=True)


@cache
def _feature_names() -> dict[str, Feature]:
    rows = features().values()
    by_deed = {name: row for row in reversed(rows) for name in row.deeds}
    return by_deed | {name: row for row in rows for name in (*row.also, row.id)}


def feature_called(sheet: OwnSheet, name: str) -> Feature | None:
    """Sheets write “Expertise (Bard)” and “Eldritch Invocations - Agonizing Blast”."""
    whole = name.lower()
    keys = (whole, re.sub(r" \(.*", "", whole), whole.rpartition(" - ")[2])
    row = next(filter(None, map(_feature_names().get, keys)), None)
    if row is None:
        return None
    # A paladin's Channel Divinity is not a cleric's, nor is every Breath Weapon fire.
    classes = {each.lower() for each in sheet.classes}
    another_class = row.core and classes & _CLASSES and classes.isdisjoint(row.core)
    another_kind = (row.deeds or row.spells) and not set(row.resists) <= set(sheet.resists)
    return None if another_class or another_kind else row


_CLASSES = {
    "barbarian", "bard", "cleric", "druid", "fighter", "monk", "paladin", "ranger", "rogue",
    "sorcerer", "warlock", "wizard",
}  # fmt: skip


def features_of(sheet: OwnSheet) -> dict[str, Feature]:
    """Those that it names, and those that every member of its classes has, in our tables' order."""
    levels = {name.lower(): level for name, level in sheet.classes.items()}
    names = (*sheet.features, *(each.name for each in sheet.actions if not each.is_played))
    named = {row.id for name in names if (row := feature_called(sheet, name))}
    return {
        key: row
        for key, row in features().items()
        if key in named or any(levels.get(name, 0) >= level for name, level in row.core.items())
    }


def trait_called(name: str) -> Trait | None:
    """One that has a deed has one creature's figures in it, and so is no other's."""
    row = traits().get(re.sub(r" \(.*", "", name.lower()))
    return row if row and not (row.deed or row.ruling or row.stopped_by) else None


def deed_of(action: OwnAction, sheet: OwnSheet) -> Deed:
    time = action.time or "action"
    paid = next((each for each in sheet.actions if each.name == action.pool), action)
    terms = Deed(
        time=time,
        uses=str(paid.uses or ""),
        short="all" if paid.short else 0,
        recharge=paid.recharge,
        pool=(action.pool or "").lower(),
        costs=action.costs or 1,
        once_a_round=action.once_a_round,
        leaves=_UNREAD if action.partly and action.is_played else "",
    )
    return terms.model_copy(update=_what_it_does(action, sheet))


def _what_it_does(action: OwnAction, sheet: OwnSheet) -> dict[str, object]:
    own = {each.name.lower() for each in sheet.actions if each.hit or each.save}
    makes = [name for name in map(str.lower, action.makes) if name in own]
    casts = [text for text in map(_spell_and_level, action.casts) if text]
    if action.guard and action.time == "reaction":
        return {"trigger": "melee hit", "aim": "self", "guard": action.guard}
    if (makes or casts) and not (action.hit or action.save):
        return {"makes": tuple(makes), "casts": tuple(casts)}
    place = action.model_dump(include={"reach", "range", "long", "area", "size"})
    place["spares"] = action.foes_only
    # Nothing says when a reaction is to be taken, so only the GM can.
    if not action.is_played or action.time == "reaction" or not (action.hit or action.save):
        save = {"save": action.save.ability, "dc": action.save.dc} if action.save else {}
        return place | save | {"ruling": True, "leaves": "", "aim": "foe" if save else "self"}
    if action.bonus is None:
        return place | (_saving(action.save) if action.save else {"does": _riders(action.hit)})
    then = (
        Deed.model_validate(_saving(action.save)) if action.save and action.save.failure else None
    )
    place.setdefault("reach", 0 if action.range else 5)
    place |= {"area": None, "magic": action.magic}
    return place | {"attack": action.bonus, "does": _riders(action.hit), "then": then}


def weapon_of(action: OwnAction, sheet: OwnSheet, *, mastered: bool) -> Deed:
    shoots = bool(action.range and not action.reach)
    deft = action.finesse and sheet.modifier("dexterity") > sheet.modifier("strength")
    held = {
        "wielded": "dexterity" if shoots or deft else "strength",
        "finesse": action.finesse or shoots,
    }
    deed = deed_of(action, sheet)
    if deed.ruling or not deed.does:
        return deed
    return with_mastery(deed.model_copy(update=held), action.mastery if mastered else None)


def _spell_and_level(text: str) -> str:
    name, level = re.fullmatch(r"(.*?)( [1-9])?", text).groups("")  # type: ignore[union-attr]
    row = spell_rows().get(key := spell_key(name))
    return "" if row is None else key + (level if level and int(level) >= row.level else "")


def _saving(save: Save) -> dict[str, object]:
    needs = [f"{save.up_to} or smaller"] if save.up_to else []
    needs += [save.only] if save.only else []
    needs += [f"not {' or '.join(save.spares)}"] if save.spares else []
    return {
        "save": save.ability,
        "dc": save.dc,
        "halves": save.halves,
        "needs": tuple(needs),
        "does": _riders(save.failure),
    }


def _riders(outcome: Outcome) -> tuple[Rider, ...]:
    last = len(outcome.harms) - 1
    return (
        *(
            Rider(damage=harm.damage, kind=harm.kind or "", drains=outcome.drains and index == last)
            for index, harm in enumerate(outcome.harms)
        ),
        *map(_condition, outcome.conditions),
        *([Rider(push=outcome.push)] if outcome.push else []),
        *([Rider(pull=outcome.pull)] if outcome.pull else []),
    )


def _condition(given: Affliction) -> Rider:
    held = given.condition == "grappled"
    return Rider(
        # The world's own “unconscious” is ended only by sleep.
        condition="asleep" if given.condition == "unconscious" else given.condition,
        when=(f"{given.up_to} or smaller",) if given.up_to else (),
        lasts=given.lasts,
        until=given.until,
        repeats=given.repeats,
        escape=given.escape if held or given.escape else None,
        grip=held,
        along=given.along,
    )
