"""Two games that differ only in what the party has not perceived give identical output."""

import json
from contextlib import suppress
from itertools import cycle
from random import Random

import pytest

from bot.chat.area_drafts import Draft
from bot.chat.area_panel import area_panel
from bot.chat.cards import scene_card
from bot.render.picture import render
from bot.words.gm_screen import measure_text
from bot.words.looks import describe
from bot.words.refusals import explain
from bot.words.scene import status_text
from bot.words.sheet import sheet_text
from engine.base.grid import OPPOSITE, SIDES, beside, cell_name, edge_key, parse_edge_key, rectangle
from engine.base.refusals import Refusal
from engine.catalog.builds import Build
from engine.catalog.tables import terrains
from engine.model import commands
from engine.model.areas import Blast
from engine.model.dungeon.ground import Ground
from engine.model.dungeon.level import Level
from engine.model.dungeon.overlay import Overlay
from engine.model.dungeon.spec import AreaSpec, DoorSpec, Edge
from engine.play import new_game, play
from engine.queries.senses.sight import in_line_of_sight
from engine.views import answers, areas, looking, menus
from engine.views.scene import outcome_views
from engine.views.sheet import sheet
from tests.support.dungeons import (
    ANY,
    CLEAR,
    adventure_of,
    random_command,
    random_door,
    random_level,
    random_things,
    rebuilt,
)
from tests.support.fights import arena, put
from tests.support.gm import GM, Run

PAIR = ((1, "fighter"), (2, "thief"))
SHAPES = ("circle", "cone", "square", "line")
SECRET = Edge(kind="door", door=DoorSpec(secret=True))


async def area_output(game, user, shape, at, *, deal=False):
    """All that a player gets by measuring to a place, and by laying an area there."""
    out = []
    try:
        out.append(areas.place_names(game, user))
        out.append(measure_text(areas.measure(game, user, "me", at)))
    except Refusal as refusal:
        out.append(explain(refusal))
    try:
        out.append(areas.likeliest(game, user, shape, 6))
        template = areas.typed_template(game, user, shape, "30 ft", at, "")
        view = areas.preview(game, user, template)
        # The picture is drawn from the view alone, so a map in text saves the time of drawing it.
        unpainted = view.model_copy(update={"style": "text"})
        panel = await area_panel(1, unpainted, Draft(shape, 0, Blast()).at(template))
        out += [view.model_dump_json(), json.dumps(panel.view().to_components())]
        laying = [commands.LeaveArea(user=user, template=template, title=shape)]
        if deal:
            laying.append(
                commands.DealArea(user=user, template=template, blast=Blast(damage="1d4"))
            )
        for command in laying:
            outcome = play(game, command)
            views = outcome_views(game, outcome.records, outcome.cards)
            out += [each.model_dump_json() for each in views]
    except Refusal as refusal:
        out.append(explain(refusal))
    return out


async def transcript(spec, script, style):
    """Every byte that a player could get: cards, pictures, refusals, looks and autocomplete."""
    game, out = new_game(adventure_of(spec), host=1, seed="test"), []
    joins = [commands.Join(user=n, display_name=f"P{n}", character_class=c) for n, c in PAIR]
    for command in (commands.Open(user=1), commands.ChangeSettings(user=1, maps=style), *joins):
        with suppress(Refusal):  # a trap on the doorstep can end the game
            play(game, command)
    opened = set()
    for (command, cell), shape in zip(script, cycle(SHAPES), strict=False):
        for member in game.world.party():
            # Sound rightly depends on passages never seen; test_sound.py covers what it may tell.
            member.conditions += ["deafened"] * ("deafened" not in member.conditions)
        try:
            outcome = play(game, command)
            for view in outcome_views(game, outcome.records, outcome.cards):
                card = await scene_card(1, view)
                out += [
                    view.model_dump_json(),
                    json.dumps(card.view().to_components()),
                    card.picture,
                ]
            out.append(describe(looking.look(game, 1, cell)))
        except Refusal as refusal:
            out.append(explain(refusal))
        with suppress(Refusal):
            out += [describe(looking.look(game, 1)), looking.things_to_look_at(game, 1)]
            out += [answers.choices(game, 1), status_text(answers.status(game, 1))]
        with suppress(Refusal):
            out.append(sheet_text(sheet(game, 1)))
        seen = list(game.chart("d:1").seen_cells())
        for at in (cell, *map(cell_name, seen[-1:]), *map(cell_name, seen[len(seen) // 2 :][:1])):
            out += await area_output(game, 1, shape, at)
        level, clue = game.level("d:1"), game.chart("d:1").notes.clue
        opened |= set(level.overlay.doors)
        opened |= {s.key for s in spec.secrets_by_cell.get(clue, ()) if s.kind == "secret"}
    with suppress(Refusal):
        out.append(render(answers.atlas(game, 1, everything=True).map))
    return out, game, opened


def connected(level, cells):
    """All that any line of sight or ray of light could join to `cells`."""
    found = list(cells)
    for cell in found:
        for i, side in enumerate(SIDES):
            if not level.screens.around(cell) >> i & 1 and beside(cell, side) not in found:
                found.append(beside(cell, side))
    return set(found)


class Twin:
    """A level rebuilt at random wherever the party's senses have not reached."""

    def __init__(self, rng, spec, game, opened, kicks):
        self.kicks, self.found = kicks, game.level("d:1").overlay.found
        self.noticed = game.chart("d:1").notes.features
        self.rng, self.spec, self.chart = rng, spec, game.chart("d:1")
        self.opened, self.seen = opened, set(self.chart.seen_cells())
        self.stood = {cell for cell in self.seen if self.chart.is_explored(cell)}
        self.level = self.with_doors_open(spec)
        self.near = connected(self.level, self.stood)
        self.size = spec.width + rng.randrange(1, 5), spec.height + rng.randrange(1, 5)
        corner = self.size[0] - 1, self.size[1] - 1
        self.cells = {cell: self.terrain(cell) for cell in rectangle((0, 0), corner)}
        self.edges = {}
        for cell in self.cells:
            for side in ("north", "west"):
                self.place_edge(cell, side)
        floor = [cell for cell in sorted(self.near) if self.cells[cell] == "stone_floor"]
        used = {*(f.cell for f in spec.features), *(t.cells[0] for t in spec.traps)}
        self.planted = random_things(rng, [cell for cell in floor if cell not in used], "x")
        self.wall_up_the_unseen()

    def unplant(self, game, opened):
        """Take out what the twin's party came upon. Whether there was anything."""
        doors = [key for key in opened - self.opened if self.edges.get(key) is SECRET]
        met = {ref.partition(":")[2] for ref in game.level("d:1").overlay.found if ":x" in ref}
        self.edges |= dict.fromkeys(doors, Edge(kind="wall"))
        self.planted = {
            k: [t for t in things if t.id not in met] for k, things in self.planted.items()
        }
        return bool(doors or met)

    def with_doors_open(self, spec):
        level = Level("d:1", spec, Overlay())
        for key in self.opened:
            level.change_door(key, position="open")
        return level

    def terrain(self, cell):
        old = self.level.terrain(cell)
        if cell in self.seen or (cell in self.near and old.light):
            return old.id
        if cell in self.near:
            return self.rng.choice(CLEAR)
        if old.wall and any(edge_key(cell, side) in self.opened for side in SIDES):
            return old.id  # a secret door was found, with nothing but wall behind it
        facing = [(beside(cell, side), OPPOSITE[side]) for side in SIDES]
        facing = [(other, side) for other, side in facing if other in self.near]
        if any(self.level.edge_is_clear(*edge) for edge in facing):
            return old.id  # a tree that could be blocking a line
        behind_a_door = any(self.level.tile(other).side(side) == "door" for other, side in facing)
        return self.rng.choice(CLEAR if behind_a_door else ANY)

    def place_edge(self, cell, side):
        key, pair = edge_key(cell, side), (cell, beside(cell, side))
        inside = [one for one in pair if one in self.near]
        old = self.spec.edges.get(key)
        if key in self.opened:
            self.edges[key] = old
            return
        if not inside:
            if self.rng.random() < 0.3:
                self.edges[key] = random_door(self.rng)
            return
        faces = (
            self.level.tile(one).side(side if one == cell else OPPOSITE[side]) for one in inside
        )
        face = next(faces)
        if face == "door":
            self.edges[key] = self.relocked(key, old)
        elif face:
            solid = any(terrains()[self.cells.get(one, "stone_wall")].wall for one in pair)
            if choice := self.rng.choice([Edge(kind="wall"), SECRET, *[None] * solid]):
                self.edges[key] = choice

    def relocked(self, key, edge):
        known = self.chart.notes.doors.get(key)
        cell, side = parse_edge_key(key)
        in_reach = self.kicks and not self.stood.isdisjoint((cell, beside(cell, side)))
        if in_reach or (known and known.fast):
            return edge
        door = edge.door.model_copy(update={"locked": not edge.door.locked})
        return Edge(kind="door", door=door)

    def wall_up_the_unseen(self):
        """Round corners and in the dark too, wherever that cuts no line that was used."""
        eyes = self.stood | {cell for cell in self.near if self.level.terrain(cell).light}
        expected = [in_line_of_sight(self.level, eye) & self.seen for eye in sorted(eyes)]
        spare = [
            cell
            for cell in sorted(self.near - self.seen - eyes)
            if not any(beside(cell, side) in self.seen for side in SIDES)
        ]
        for cell in self.rng.sample(spare, min(len(spare), 8)):
            before, self.cells[cell] = self.cells[cell], "granite"
            level = self.with_doors_open(self.build())
            if [in_line_of_sight(level, eye) & self.seen for eye in sorted(eyes)] != expected:
                self.cells[cell] = before

    def build(self):
        areas = [
            area
            if area.id in self.chart.notes.rooms
            else area.model_copy(update={"name": "Secret", "text": "Secret.", "gm_note": "Shh."})
            for area in self.spec.areas
        ]
        unseen = tuple(cell for cell in self.cells if cell not in self.seen)
        # Of the original's traps and features, only those that the party met or had a sign of.
        met = {ref.removeprefix("sign ") for ref in self.found}
        traps = [trap for trap in self.spec.traps if f"trap:{trap.id}" in met]
        features = [
            feature.model_copy(
                update={"trap": next((t.id for t in traps if t.id == feature.id), None)}
            )
            for feature in self.spec.features
            if feature.id in self.noticed or f"feature:{feature.id}" in self.found
        ]
        return rebuilt(
            self.spec,
            ground=Ground.of(self.cells, *self.size, "stone_wall"),
            edges=self.edges,
            areas=(*areas, AreaSpec(id="z", name="Room a1", cells=unseen)),
            traps=traps + self.planted["traps"],
            features=features + self.planted["features"],
        )


def a_game(seed):
    rng = Random(seed)
    spec = random_level(rng, 20, 14, walls=0.3)
    floor = [cell for cell in spec.cells() if spec.ground.at(cell) == "stone_floor"]
    spec = rebuilt(spec, **random_things(rng, floor))
    names = (cell_name((rng.randrange(24), rng.randrange(18))) for _ in range(10))
    return rng, spec, [(random_command(rng, demolish=False), name) for name in names]


@pytest.mark.parametrize("seed", range(30))
async def test_what_was_not_perceived_changes_no_output(seed):
    rng, spec, script = a_game(seed)
    style = ("painted", "painted", "ink", "text")[seed % 4]
    original, game, opened = await transcript(spec, script, style)
    twin = Twin(rng, spec, game, opened, any(getattr(c, "action", "") == "kick" for c, _ in script))
    while True:
        other = twin.build()
        output, game, opened = await transcript(other, script, style)
        if not twin.unplant(game, opened):
            break
    assert sum(other.ground.at(cell) != spec.ground.at(cell) for cell in spec.cells()) > 20
    assert output == original


async def test_the_comparison_notices_one_changed_cell_that_was_seen():
    _, spec, script = a_game(1)
    cells = {cell: spec.ground.at(cell) for cell in spec.cells()} | {(4, 4): "dusty_floor"}
    changed = spec.model_copy(update={"ground": Ground.of(cells, 20, 14, "stone_wall")})
    assert (await transcript(changed, script, "ink"))[0] != (await transcript(spec, script, "ink"))[
        0
    ]


async def fight_transcript(seed, hidden):
    """A fight in the first room, with more monsters shut in the second and one in the rafters."""
    drawing = "@.........L...\n..........#...\n..........#..."
    party = arena(
        {"F1": "orc", "G2": "orc"},
        "A1 A2 A3",
        "fighter",
        "mage",
        "thief",
        drawing=drawing,
        seed=seed,
    )
    if hidden:
        put(party, "orc", "M1", stance="attacks")
        put(party, "goblin", "N3", band="other")
        put(party, "hunting spider", "M3", band="lurker").lurking = True
    game, rng, out = party.game, Random(seed), []
    # Morale rightly counts friends that the party has not seen.
    game.world.bands["foes"].tried = ["first death", "half down"]
    for member in game.world.party():
        member.conditions.append("deafened")
    for _ in range(25):
        user = rng.choice([1, 2, 3])
        command = rng.choice(
            [
                commands.Attack(user=user),
                commands.Attack(user=user, target=rng.choice(["O2", "O3", "goblin", "M1"])),
                commands.Cast(user=user, spell="flame fan"),
                commands.Move(user=user, to=rng.choice(["away", "cover", "C2"])),
                commands.Done(user=user),
            ]
        )
        try:
            outcome = play(game, command)
            for view in outcome_views(game, outcome.records, outcome.cards):
                card = await scene_card(1, view)
                out += [
                    view.model_dump_json(),
                    json.dumps(card.view().to_components()),
                    card.picture,
                ]
            out += [menus.repertoire(game, user), describe(looking.look(game, user))]
            out += [menus.menu(game, user, kind) for kind in ("attacks", "spells", "maneuvers")]
        except Refusal as refusal:
            out.append(explain(refusal))
    return out


@pytest.mark.parametrize("seed", "abcd")
async def test_monsters_that_were_never_seen_change_no_output(seed):
    seen = await fight_transcript(seed, hidden=False)
    assert await fight_transcript(seed, hidden=True) == seen
    assert any("Struck" in str(part) for part in seen)


async def blast_transcript(hidden):
    """Areas under a GM's own rules, over a hidden monster and beside a room with secrets in it."""
    party, out = Run(own=True), []
    party.gm("Spawn", creature="imp", where="E1", build=Build(health=9))
    if hidden:
        party.gm("Spawn", creature="imp", where="F3", build=Build(health=3), hidden=True)
        party.gm("Spawn", creature="ogre", where="I2")
        fog = areas.typed_template(party.game, GM, "circle", "5 ft", "J2", "")
        for title in ("fog", "circle"):
            party.run("LeaveArea", GM, template=fog, title=title)
    party.gm("SetFight", on=True)
    places = ("F3", "imps", "E1:F3", "I1, I2", "ogre", "fog", "Vault", "J2", "circle", "E2")
    for at, shape in zip(places, cycle(SHAPES), strict=False):
        out += await area_output(party.game, 1, shape, at, deal=True)
    out.append(explain(party.refusal(party.run, "RemoveArea", key="area gm 1")))
    assert not any(one.lurking for one in party.monsters()), "the hidden one has been slain"
    return out


async def test_an_area_tells_nothing_of_the_unseen_creatures_that_it_catches():
    seen = await blast_transcript(hidden=False)
    assert await blast_transcript(hidden=True) == seen
    assert any("AreaSave" in str(part) for part in seen)
