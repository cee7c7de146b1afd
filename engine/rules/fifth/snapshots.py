"""A ready-made character as an own sheet, so that it can be corrected or taken away."""

from engine.base.units import feet_from_metres
from engine.catalog.own.sheets import ABILITIES, Harm, Outcome, OwnAction, OwnSheet, OwnSpell
from engine.rules.fifth.binding import bind
from engine.rules.fifth.heroes import Making, hero_profile, name_of
from engine.rules.fifth.tables import arms, callings, features, folks


def snapshot(made: Making) -> OwnSheet:
    """It leaves out what is worn, drained or swapped, which apply to an own sheet as well."""
    who = hero_profile(Making(made.calling, made.folk, made.level, made.rolled))
    calling, folk = callings()[made.calling], folks()[made.folk]
    held = [arms()[name] for level in calling.levels[: made.level] for name in level.arms]
    counted = [features()[name] for name in who.natures if features()[name].counted]
    attacks = []
    for row in (row for row in held if row.weapon):
        deed = who.deeds[name_of(row)]
        power = bind("", deed, who)
        more = sum(int(each.adds.get("ranged attack", 0)) for each in counted if not deed.reach)
        harm = {"damage": power.riders[0].damage, "kind": power.riders[0].kind}
        attacks.append(
            OwnAction(
                name=name_of(row),
                bonus=power.bonus + more,
                hit=Outcome(harms=(Harm.model_validate(harm),)),
                mastery=row.mastery,
                **deed.model_dump(include={"reach", "range", "long", "finesse"}),
            )
        )
    dark = round(feet_from_metres(folk.grants.get("darkvision", 0)))
    return OwnSheet(
        system="5e",
        ancestry=folk.name,
        classes={calling.name: made.level},
        level=made.level,
        size="small" if folk.size == "small" else "medium",
        abilities=who.scores,
        armour=who.armour,
        health=who.health,
        speeds={"walk": round(feet_from_metres(who.speed))},
        senses={"darkvision": dark} if dark else {},
        saves={a: who.saves[a] for a in ABILITIES if a in calling.saves},
        skills=who.skills,
        resists=tuple(kind for nature in who.natures.values() for kind in nature.resists),
        actions=tuple(attacks),
        extra_attacks=len(who.routines[0]) - 1,
        features=tuple(who.natures),
        spells=tuple(OwnSpell(name=name) for name in who.prepared),
        slots=() if calling.pact else who.slots,
        pact=(len(who.slots), who.slots[-1]) if calling.pact else None,
        casts_with=who.casts_with,
    )
