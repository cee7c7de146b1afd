"""Random adventures that use every field, and what makes two adventures the same."""

import json
from random import Random

from engine.base.grid import (
    SIDES,
    beside,
    cell_key,
    cell_name,
    edge_key,
    flanks,
    level_ref,
    parse_edge_key,
    rectangle,
)
from engine.base.text import tidy
from engine.catalog.catalog import STANDARD
from engine.catalog.goods import item_names
from engine.catalog.tables import cell_terrains, conditions, door_kinds, light_kinds, terrains
from engine.catalog.trap_design import built, split_design
from engine.catalog.vocabulary import LIGHT_LEVELS
from engine.model.dungeon.ground import Ground
from engine.model.dungeon.spec import Adventure
from engine.model.dungeon.talk import OwnLines

AWKWARD = [
    "No", "null", "~", "1984", "007", "a: b", "#1 fan", "it's", 'say "hi"', "- x", "[a, b]", "{c}",
    "*star", "&more", "100%", "@home", "`tick`", "back\\slash", "Ünï çödé", "🕯️ 👩‍🚒",
    "日本語", "a, b",
    "? what", "| bar", "> quote", "x #y", "#: a", '"rects": []', "---", "true", "B2:D5", "end:",
]  # fmt: skip
IN_PROSE = [*AWKWARD, "\n", "\n\n", "\t", "  ", "\u00a0", "\x85", "\u2028", "\ufeff", "\x07", "```"]
DESIGNS = [
    "spiked pit, adder venom, timed, multiple targets, hidden lock at {}",
    "magic device, proximity large undead, onset delay, automatic reset 1 hour, portable",
    "melee, advanced visual",
]
SCRIPT = {"triggers", "quests"}
WORDS = ["damp", "old", "well-worn", "stone,", "drips.", "the", "a" * 30]


def name(rng):
    return rng.choice([*AWKWARD, "Hall", "Old Well", "crypt"])


def prose(rng):
    words = rng.choice([IN_PROSE + WORDS, WORDS, [*WORDS, "end.\nNext", "end.\n\nThen", "#", "a:"]])
    return " ".join(rng.choices(words, k=rng.choice([1, 3, 25]))).strip()


WRITTEN_TRAP = {
    "words": "Darts: DC 12 save", "attack": 0, "save": "reflex save", "difficulty": 12,
    "halves": True, "damage": ["1d4", "2d6"], "volley": "1d6", "kind": "cold", "condition": "slow",
}  # fmt: skip
WRITTEN_MONSTERS = {
    "name": "Owlbear", "count": "1d4", "role": "guard", "about": "cr 3", "health": "7d10+21",
    "armour": 13, "size": "large", "speed": 12, "darkvision": 18, "bonuses": {"strength": 5},
    "attacks": [
        {"name": "claw", "bonus": 7, "damage": "2d8+5", "kind": "slashing", "range": 3, "times": 2}
    ],
}  # fmt: skip


def some(rng, chance=0.4, **fields):
    return {key: value for key, value in fields.items() if rng.random() < chance}


def dice(rng):
    return rng.choice(["1", "3", "d6", "2d6", "1d4+1", "2d6*10"])


def encounter(rng):
    kinds = sorted(set(STANDARD.species_names().values()))
    lines = [
        {"creature": rng.choice(kinds), **some(rng, 0.7, count=dice(rng))}
        for _ in range(rng.randint(1, 3))
    ]
    traits = {"aware": True, "asleep": rng.random() < 0.5, "hoard": False, "scale": False}
    return {"monsters": lines, **some(rng, 0.1, stance="friendly", alignment="lawful", **traits)}


def answer(rng):
    return {
        "to": ["ring", "hit"], "about": ["bell"], "label": name(rng), "text": prose(rng) or "Hm.",
        "when": "met", "offered": True, "check": "athletics", "difficulty": 9,
        "stakes": prose(rng) or "Hm.", "failure": prose(rng) or "Hm.", "foes": [{"damage": "1d4"}],
        "sways": "friendly", "then": [{"text": prose(rng) or "Hm."}],
        "otherwise": [{"text": prose(rng) or "Hm."}],
    }  # fmt: skip


def talk(rng):
    topic = {"about": name(rng), "also": ["bell"], "says": prose(rng) or "Hm.", "free": True}
    return {
        "name": name(rng), "manner": "vain", "about": prose(rng), "wants": prose(rng) or "Hm.",
        "price": [{"gold": 3, "spends": True}], "promise": name(rng), "gives": name(rng),
        "reward": [{"text": prose(rng) or "Hm."}], "stubborn": 2, "topics": [topic],
        "lines": {key: prose(rng) for key in OwnLines.model_fields},
    }  # fmt: skip


def treasure(rng):
    items = sorted(set(item_names().values()))
    return some(
        rng,
        coins={"gold": dice(rng), "silver": dice(rng)},
        items=[{"item": rng.choice(items), **some(rng, count=3)} for _ in range(rng.randint(1, 9))],
        valuables={name(rng): rng.randrange(500) for _ in range(2)},
        keys=[name(rng) for _ in range(rng.randint(1, 2))],
        types=["A", "unguarded"],
    )


def door(rng, side, doorway):
    return {
        "doorway": doorway,
        **some(
            rng,
            0.2,
            kind=rng.choice(list(door_kinds())),
            secret=True,
            locked=True,
            stuck=True,
            barred=rng.choice([side, *SIDES]),
            position=rng.choice(["open", "broken"]),
            lock=rng.randint(1, 40),
            key=name(rng),
            keyholes=3,
            written_force=18,
            written_find=14,
        ),
    }


class Plan:
    """One level: rooms cut from rock, with all manner of things strewn over them."""

    def __init__(self, rng, dungeon, number):
        self.rng, self.dungeon, self.number = rng, dungeon, number
        self.ref = level_ref(dungeon, number)
        self.width, self.height = rng.randint(3, 30), rng.randint(3, 14)
        self.all = list(rectangle((0, 0), (self.width - 1, self.height - 1)))
        self.mess = rng.choice([0, 0.03, 0.3])
        self.rooms = [self.box() for _ in range(rng.choice([1, 3, 14]))]
        if rng.random() < 0.6:
            self.rooms = self.apart(self.rooms)
        floor = rng.choice(["stone_floor", "grass", "plank_floor"])
        self.cells = {cell: floor for room in self.rooms for cell in room}
        self.floor = rng.sample(self.rooms[0], 1)
        self.cells |= {
            c: rng.choice(list(cell_terrains())) for c in self.strewn(1) - {self.floor[0]}
        }
        for cell in rng.sample(self.all, 3):
            self.cells[cell] = rng.choice(["stairs_up", "stairs_down", "trapdoor", "chute"])
            self.floor.append(cell)
        self.edges = self.make_edges()
        self.ways = {}

    def box(self):
        x, y = self.rng.choice(self.all)
        corner = min(x + self.rng.randrange(5), self.width - 1), min(y + 2, self.height - 1)
        return list(rectangle((x, y), corner))

    def apart(self, rooms):
        kept, taken = [], set()
        for room in rooms:
            if taken.isdisjoint(room):
                kept.append(room)
                taken.update(room)
        return kept

    def strewn(self, least):
        return set(self.rng.sample(self.all, max(least, int(self.mess * len(self.all)))))

    def make_edges(self):
        rng, edges = self.rng, {}
        walls = [key for key, row in terrains().items() if row.wall]
        for cell in sorted(self.strewn(2)) * 2:
            kind = rng.choice(["open", "wall"])
            edges[edge_key(cell, rng.choice(SIDES))] = {
                "kind": kind,
                **some(rng, 0.2 * (kind == "wall"), material=rng.choice(walls)),
                **some(rng, 0.2 * (kind == "open"), curtain=True),
            }
        for cell in sorted(self.strewn(3)):
            side = rng.choice(SIDES)
            doorway = rng.choice([None, None, cell, cell, rng.choice(self.all)])
            edges[edge_key(cell, side)] = {"kind": "door", "door": door(rng, side, doorway)}
        return edges

    def link(self, plans):
        rng = self.rng
        below = [p for p in plans if p.dungeon == self.dungeon and p.number > self.number]
        for cell in self.floor[1:]:
            there = rng.choice([*plans, *below * 3])
            to = rng.choice(there.floor)
            kind = rng.choice([self.cells[cell]] * 5 + ["stairs_up", "chute"])
            way = {"cell": cell, "kind": kind, **some(rng, 0.2, facing="east")}
            if cell not in self.ways and rng.random() < 0.9:
                self.ways[cell] = way | some(rng, 0.8, to={"level": there.ref, "cell": to})
                back = {"cell": to, "kind": "stairs_up", "to": {"level": self.ref, "cell": cell}}
                there.ways.setdefault(to, back)

    def effects(self, plans):
        rng, there = self.rng, self.rng.choice(plans)
        where = {"level": there.number, "dungeon": there.dungeon}
        key = rng.choice([key for key, edge in there.edges.items() if "door" in edge])
        cell, side = parse_edge_key(key)
        at = {"at": cell, **some(rng, side=side), **({} if there is self else where)}
        verbs = ["open", "close", "lock", "unlock"]
        verbs += ["reveal"] * 4 * ("secret" in there.edges[key]["door"])
        condition = rng.choice(list(conditions()))
        touch = [
            {"damage": dice(rng), **some(rng, volley="1d4", kind=name(rng), pool="stamina")},
            {"heal": dice(rng), **some(rng, pool="power")},
            {"condition": condition, "lasts": rng.choice(["1 hour", "1d4 turns", "1d6+1 days"])},
            {"cure": condition},
            {"fatigue": 2},
        ]
        lingering = some(
            rng, 0.8, radius=1.5, light="rune", conceals=True, colour="red", effects=touch
        )
        others = [
            {"kill": True},
            {"fall": 4.5},
            {"fall": 3, "onto": "deep_water"},
            {"crush": 150, **some(rng, drop=4.5)},
            {"drain": rng.choice(["all", "wisdom"]), **some(rng, by="1d4")},
            {"corrode": dice(rng)},
            {"experience": rng.randint(1, 500)},
            {
                "environment": "toxic_air",
                **some(rng, lasts="2 turns", radius=6, at=self.floor[0], towards="north"),
            },
            {"hazard": "cave_in", **some(rng, radius=0, at=self.floor[0], towards="south")},
            {"terrain": "stone_wall", "at": self.box()},
            {"slide": {**where, "at": there.floor[0], **some(rng, facing="west")}},
            {"prose": prose(rng)},
            *({rng.choice(verbs): at} for _ in range(3)),
            *({kind: rng.choice([0, 3, 1.25])} for kind in ("push", "blast", "grow", "reveal")),
            {"linger": name(rng), "lasts": "2 rounds", **lingering},
        ]
        return rng.sample(touch + others, rng.randint(1, 3))

    def area(self, key, cells):
        rng = self.rng
        return {
            "id": key,
            "name": name(rng),
            "cells": cells + (rng.sample(self.all, 2) if rng.random() < self.mess else []),
            **some(
                rng,
                0.25,
                text=prose(rng),
                gm_note=prose(rng),
                light=rng.choice(LIGHT_LEVELS),
                treasure=["B"],
                sound=name(rng),
                loudness=90,
                encounter=encounter(rng),
                sanctuary=True,
                ceiling=1.2,
                sign=prose(rng),
                answers=[{"text": prose(rng) or "Hm."}, answer(rng)],
                environment=["smoke", "loud_noise"][: rng.randint(1, 2)],
                temperature=rng.choice([0, 45]),
            ),
            **({"encounter": encounter(rng), "talk": talk(rng)} if rng.random() < 0.1 else {}),
        }

    def things(self, plans):
        rng, traps, features, triggers = self.rng, [], [], []
        for i in range(rng.randrange(4)):
            save = {"defence": "will", **some(rng, attack=-2, then="halves")}
            numbers = {"find": rng.randint(1, 40), "disarm": 9, "springs": 6, "level": 0}
            fields = some(rng, text=prose(rng), affects="party", effects=self.effects(plans))
            cells = rng.choice([self.box(), self.floor[:1]])
            triggers.append({"id": f"g{i}", "cells": self.box(), **fields})
            triggers[-1] |= some(rng, name=name(rng), once=False)
            traps.append(
                {"id": f"x{i}", "name": name(rng), "trigger": rng.choice(["enter", "open"])}
                | {"cells": cells, **fields, **some(rng, save=save, resets=True, **numbers)}
            )
        for i in range(rng.randrange(4)):
            kind = rng.choice(["cache", "trick", "inscription", "altar", "custom"])
            cell = rng.choice([self.floor[0], rng.choice(self.all)])
            features.append(
                {"id": f"y{i}", "name": name(rng), "cell": cell, "kind": kind}
                | some(rng, text=prose(rng), verb="Pull", hidden=True, once=False)
                | some(rng, treasure=treasure(rng), effects=self.effects(plans))
                | some(rng, 0.6, trap=rng.choice(traps)["id"] if traps else None)
            )
        for i, design in enumerate(DESIGNS if len(traps) == 1 and self.floor else ()):
            parts = split_design([design.format(cell_name(self.floor[0]))])
            traps.append(
                built(parts) | {"id": f"z{i}", "cells": self.floor[:1], "springs": 2 * i + 2}
            )
        return {"traps": traps, "features": features, "triggers": triggers}

    def level(self, plans):
        rng = self.rng
        fill = rng.choice(["solid_rock", "stone_wall", "granite"])
        style = rng.choice(["{}", "{}", "1{}", "11{}", "{}b", "room {}"])
        table = [encounter(rng) for _ in range(rng.randint(1, 3))]
        return {
            "number": self.number,
            "ground": Ground.of(self.cells, self.width, self.height, fill),
            "edges": self.edges,
            "areas": [self.area(style.format(i), room) for i, room in enumerate(self.rooms)],
            "transitions": list(self.ways.values()),
            **self.things(plans),
            **some(
                rng,
                name=name(rng),
                cell_size=rng.choice([1, 3, 1.524, 30]),
                theme=rng.choice(["cave", "outdoors"]),
                light=rng.choice(LIGHT_LEVELS),
                wall=rng.choice(["solid_rock", "timber_wall"]),
                unlisted_edges="wall",
                lights=[{"cell": c, "kind": rng.choice(list(light_kinds()))} for c in self.box()],
                pillars=[(0, 0), (self.width, self.height)],
                flows={cell_key(cell): rng.choice(SIDES) for cell in self.box()},
                temperature=rng.choice([0, -7.5]),
                wandering=some(rng, turns=6, table=table)
                | rng.choice([{}, {"chance": 0}, {"chance": 3}]),
                fog="by hand",
                altitude=2500,
                environment=["light_fog"],
                zones=[
                    {
                        "environment": "rapids",
                        **some(rng, 0.7, cells=sorted(self.box()), towards="west"),
                    }
                ],
                plane="astral",
                magic=rng.choice(["low", "high"]),
            ),
        }


def overland(rng, dungeon):
    legend = {
        "#": {"land": "dense_forest", "altitude": 90},
        "h": {"land": "hills", "altitude": 400},
    }
    town = name(rng)
    lines = [
        {"kind": "river", "cells": [(2, 0), (1, 1)], "current": rng.choice([2, 0.5])},
        {"kind": "highway", "cells": [(0, 0), (1, 0), (2, 1)]},
    ]
    sites = [
        {"name": tidy(town), "cell": (0, 0), "kind": "town", **some(rng, text=prose(rng))},
        {"name": "Mouth", "cell": (2, 1), "kind": "dungeon", "dungeon": dungeon},
        {
            "name": "Well",
            "cell": (1, 1),
            "kind": "place",
            **some(rng, hidden=True, encounter=encounter(rng)),
        },
    ]
    return {
        "km": 2.5,
        "legend": legend,
        "rows": ["#hh", "h#h"],
        "sites": sites,
        "start": "Mouth",
    } | some(rng, 0.6, lines=lines, charted=False, danger=3, encounters=[encounter(rng)])


def random_adventure(seed):
    rng = Random(seed)
    ids = rng.sample(["main", "caves", "a:b", "x" * 60], rng.choice([1, 1, 2, 3]))
    numbers = [[1], [1], [1, 2], [2, 5, 3], [4]]
    plans = [Plan(rng, key, number) for key in ids for number in rng.choice(numbers)]
    for plan in plans:
        plan.link(plans)
    levels = {plan.ref: plan.level(plans) for plan in plans}

    def place(among):
        plan = rng.choice(among)
        return {"level": plan.ref, "cell": rng.choice(plan.floor)}

    dungeons = [
        {"id": key, "levels": [levels[plan.ref] for plan in own]}
        | some(rng, 0.7, name=rng.choice([name(rng), "main", "y" * 70]), entrance=place(own))
        for key in ids
        if (own := [plan for plan in plans if plan.dungeon == key])
    ]
    ref = rng.choice(list(levels))
    goal = {"text": name(rng), "level": ref, "area": rng.choice(levels[ref]["areas"])["id"]}
    roads = [dungeon["id"] for dungeon in dungeons if "entrance" in dungeon]
    sky = some(rng, 0.7, climate="warm_dry", season="winter", hour=0, weather=["calm", "heat_wave"])
    fields = (
        {"title": name(rng), "start": place(plans), "dungeons": dungeons}
        | some(
            rng, scaling=[0.2, 0.55], sky=sky, overland=overland(rng, roads[0]) if roads else None
        )
        | some(rng, 0.7, intro=prose(rng), goal=goal | some(rng, ending=prose(rng)))
    )
    if seed % 2:
        add_script(rng, fields, rng.choice(plans))
    return Adventure.model_validate(fields)


def add_script(rng, fields, there):
    """Give the adventure a trigger and a quest, and needs to one of each thing that takes them."""
    place = {"dungeon": there.dungeon, "level": there.number, "at": there.floor[0]}
    flag, quest = name(rng), name(rng)
    needs = [
        {"carrying": name(rng), "count": 2, "gold": 1.5, "spends": True},
        {"flag": flag, "equals": name(rng), "negate": True},
        {"any_of": [{"flag": flag, "at_least": 0}, {"quest": quest, "in_town": True}]},
        {"condition": "night_eyed", "character_class": "thief", "rank": 2, "time": "night"},
        {"monsters": "calm", "trap": "found", "place": place},
    ]
    guard = {"needs": needs, "refusal": prose(rng), "success": prose(rng)}
    variants = [{"needs": needs[1:2], "text": prose(rng)}]
    sets = [
        {"flag": flag, "to": name(rng)},
        {"flag": flag, "add": -1},
        {"flag": flag, "roll": "d6"},
    ]
    band = {"monsters": [{"creature": "orc", "role": name(rng)}], "needs": needs, "weight": 3}
    level = rng.choice(rng.choice(fields["dungeons"])["levels"])
    for edge in [edge for edge in level["edges"].values() if "door" in edge][:2]:
        edge["door"] |= guard | {"keeps_key": True}
    for way in level["transitions"][:1]:
        way |= guard
    for feature in level["features"]:
        feature |= guard | {"label": name(rng), "shown": needs, "variants": variants}
    for trigger in level["triggers"]:
        trigger |= {"needs": needs, "effects": sets}
    for trap in [trap for trap in level["traps"] if "design" not in trap][:1]:
        trap |= {"trigger": "leave", "found_text": prose(rng), "written": WRITTEN_TRAP}
    level["areas"][0] |= {"variants": variants}
    level["wandering"] = {
        "table": [band, band | {"monsters": [], "written": [WRITTEN_MONSTERS]}],
        "written": ["1: 2 × owlbear", "2: 1 × sphinx"],
    }
    steps = [
        {"text": prose(rng), "effects": sets, "save": {"defence": "will"}, "affects": "one"},
        {"take": needs[:1], "give": {"keepsakes": [name(rng)]}, "each": True, "summon": band},
        {"clear": place, "arm": place, "disarm": place, "uncover": place},
        {"calm": True, "wait": "1d4 turns", "to_town": True},
    ]
    arrive = {"event": "arrive", "dungeon": there.dungeon, "level": there.number, "needs": needs}
    timer = {"event": "time", "after": "2 hours", "flag": flag, "repeats": True}
    rout = {"event": "defeat", "what": name(rng), "how": ["slain", "routed"]}
    told = {"text": prose(rng), "ending": prose(rng)}
    aim = {"name": name(rng), "when": rout, "hidden": True, "shown": {"event": "town"}, **told}
    fields["hours"] = {"start": 0, "dawn": 5, "dusk": 21}
    fields["triggers"] = [{"when": arrive, "once": False, "chance": 2, "then": steps}]
    fields["quests"] = [
        {"name": quest, "giver": name(rng), "begins": timer, "fails": {"event": "death"}, **told}
        | {"objectives": [aim], "any_one": True, "failure": prose(rng), "reward": steps[:1]}
    ]


def essence(adventure):
    """All that matters in play, with ids replaced by positions, and order dropped where idle."""
    order = {dungeon.id: i for i, dungeon in enumerate(adventure.dungeons)}
    found = _plain(adventure.model_dump(mode="json", exclude={"dungeons", *SCRIPT}), order, "")
    script = adventure.model_dump(mode="json", include=SCRIPT)
    found |= _plain(script, order, adventure.start.level.rpartition(":")[0])
    if (goal := adventure.goal) and goal.area:
        found["goal"]["area"] = [a.id for a in adventure.levels[goal.level].areas].index(goal.area)
    for i, dungeon in enumerate(adventure.dungeons):
        head = dungeon.model_dump(mode="json", exclude={"id", "levels"})
        found[f"dungeon {i}"] = _plain(head, order, dungeon.id)
        for n, level in enumerate(dungeon.levels):
            found |= {f"{i}:{n} {k}": v for k, v in _level(level, order, dungeon.id).items()}
    return found


def _level(level, order, dungeon):
    fields = _plain(level.model_dump(mode="json", exclude={"art", "edges"}), order, dungeon)
    fields["ground"] = [[level.ground.at(cell) for cell in level.cells()], level.width]
    fields["edges"] = {key: _plain(list(edge), order, dungeon) for key, edge in _edges(level)}
    traps = {trap["id"]: trap for trap in fields["traps"]}
    for kind in ("areas", "traps", "features", "triggers"):
        for thing in fields[kind]:
            del thing["id"]
            thing["cells"] = sorted(set(map(tuple, thing.get("cells", ()))))
    fields.setdefault("placing", [0, 0, level.width, level.height])
    for feature in fields["features"]:
        feature["trap"] = traps.get(feature["trap"])
    for kind in ("traps", "features", "transitions", "lights", "pillars"):
        fields[kind] = sorted(json.dumps(each, sort_keys=True) for each in fields[kind])
    return fields


def _edges(level):
    for key, edge in level.edges.items():
        cell, side = parse_edge_key(key)
        material = None if edge.material == level.wall else edge.material
        fields = edge.door.model_dump(mode="json") if edge.door else {}
        if fields.get("barred") in flanks(side):
            fields["barred"] = "both"
        on_map = level.in_bounds(cell) or level.in_bounds(beside(cell, side))
        if on_map and (material or edge.curtain or edge.kind != level.unlisted_edges):
            yield key, (edge.kind, material, fields, edge.curtain)


def _plain(value, order, dungeon, key=""):
    if isinstance(value, dict):
        return {k: _plain(v, order, dungeon, k) for k, v in value.items()}
    if isinstance(value, list):
        return [_plain(each, order, dungeon) for each in value]
    if key == "dungeon" and isinstance(value, str):
        return order[value or dungeon] if value or dungeon else ""
    if key == "level" and isinstance(value, str):
        return order[value.rpartition(":")[0]], value.rpartition(":")[2]
    if key in ("name", "title", "sound") and isinstance(value, str):
        return tidy(value)
    return value.strip() if isinstance(value, str) else value
