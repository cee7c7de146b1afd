"""The floors, walls, doors and window."""

import math
from itertools import pairwise

from scripts.sample_map import plan
from scripts.sample_map.canvas import BRASS, INK, IRON, WOOD, Canvas, shade
from scripts.sample_map.grounds import rubble
from scripts.sample_map.plan import CENTRE, INNER, OUTER, RADIUS
from scripts.sample_map.shapes import (
    Frame,
    Outline,
    Point,
    arc,
    between,
    blob,
    circle,
    polar,
    rounded,
    sector,
    star,
)

_FLAGSTONE, _MASONRY, _DRESSED = (180, 162, 134), (118, 122, 134), (168, 168, 168)
_MORTAR, _NIGHT = (74, 62, 56), (40, 70, 124)
_CHART = 2.05  # cells
_DUSK = (22, 16, 36)


def paint_floors(canvas: Canvas) -> None:
    _planks(canvas)
    canvas.wash(circle(CENTRE, OUTER), _MORTAR, 1)
    rings = pairwise((_CHART, 2.62, 3.24, 3.86, INNER + 0.1))
    for (inner, outer), count in zip(rings, (20, 22, 26, 30), strict=True):
        turn, step = canvas.chance.uniform(0, 20), 360 / count
        joints = [turn + step * (i + canvas.chance.uniform(-0.17, 0.17)) for i in range(count)]
        for start, end in pairwise([*joints, joints[0] + 360]):
            slab = sector(CENTRE, inner + 0.014, outer - 0.014, start + 0.25, end - 0.25)
            colour = canvas.vary(_FLAGSTONE, 0.11)
            canvas.shape(rounded(slab, 0.05), colour, ink=0.012, bevel=0.022, grain=0.1)
            if canvas.chance.random() < 0.2:
                _crack(canvas, polar(CENTRE, outer, (start + end) / 2), start + 180, 5)
    for angle in (112, 135, 192, 322, 338, 300, 40):
        for _ in range(16):
            spot = polar(CENTRE, canvas.chance.uniform(3.8, 4.4), canvas.chance.gauss(angle, 4))
            canvas.wash(blob(spot, 0.12, canvas.chance), (86, 122, 54), 0.35, 0.03)
    _star_chart(canvas)
    rubble(canvas, polar(CENTRE, 4.0, 338), 0.26, 11, 0.17)


def _planks(canvas: Canvas) -> None:
    """Lay boards across the whole plot and keep those in the study, as its walls all slant."""
    outside = canvas.pixels.copy()
    canvas.pixels[:] = 0
    canvas.wash(plan.STUDY, (1, 1, 1), 1)
    indoors = canvas.pixels.copy()
    floor, chance = Frame((14.0, 6.8), -23), canvas.chance
    for row in range(-15, 15):
        left, top = chance.uniform(-6, -4.5), row * 0.3
        while left < 4:
            right = left + chance.uniform(1.3, 2.4)
            board = floor.box(left, top, right, top + 0.3)
            canvas.shape(board, canvas.vary((170, 116, 66), 0.14), ink=0.02, bevel=0.015)
            for _ in range(4):
                y, x = top + chance.uniform(0.05, 0.25), chance.uniform(left, right - 0.7)
                canvas.line(floor.path((x, y), (x + 0.7, y + 0.01)), INK, 0.012, 0.22)
            for y in (0.08, 0.22):
                canvas.wash(circle(floor.at(left + 0.08, top + y), 0.016), INK, 0.8)
            left = right
    canvas.pixels = canvas.pixels * indoors + outside * (1 - indoors)


def _crack(canvas: Canvas, start: Point, heading: float, length: int) -> None:
    path = [start]
    for _ in range(length):
        path.append(polar(path[-1], 0.1, heading + canvas.chance.uniform(-50, 50)))
    canvas.line(path, INK, 0.016, 0.7)


def _star_chart(canvas: Canvas) -> None:
    chance = canvas.chance
    canvas.shape(circle(CENTRE, _CHART), BRASS, grain=0.14)
    for i in range(24):
        tile = sector(CENTRE, 1.72, 1.96, i * 15 + 0.8, i * 15 + 14.2)
        canvas.shape(tile, (44, 112, 122) if i % 2 else (30, 50, 92), ink=0.014, bevel=0)
        mark = polar(CENTRE, 1.84, i * 15 + 7.5)
        canvas.wash(circle(mark, 0.035) if i % 2 else star(mark, 0.1, 0.035, 4, i * 15), BRASS, 1)
    canvas.shape(circle(CENTRE, 1.64), _NIGHT, ink=0.02, bevel=0, grain=0.22)
    for angle in range(0, 360, 30):
        canvas.line([CENTRE, polar(CENTRE, 1.62, angle)], BRASS, 0.012, 0.4)
    for centre, radius in ((CENTRE, 0.82), (polar(CENTRE, 0.24, 310), 1.2)):
        canvas.line(circle(centre, radius), BRASS, 0.026, 0.9)
    for _ in range(70):
        spot = polar(CENTRE, 1.58 * math.sqrt(chance.random()), chance.uniform(0, 360))
        canvas.wash(circle(spot, 0.014), (220, 230, 255), 0.8)
    for angle in range(0, 360, 60):
        stars = [polar(CENTRE, chance.uniform(0.9, 1.55), angle + i * 15) for i in range(3)]
        canvas.line(stars, (206, 220, 240), 0.016, 0.8)
        for spot in stars:
            canvas.wash(star(spot, chance.uniform(0.07, 0.11), 0.03, 4), (255, 238, 180), 1)
    for reach, turn in ((0.56, 45), (0.8, 0)):
        rose = star(CENTRE, reach, 0.19, 4, turn)
        canvas.shape(rose, BRASS, ink=0.016, bevel=0)
        for tip, notch in zip(rose[::2], rose[1::2], strict=True):
            canvas.wash([CENTRE, tip, notch], shade(BRASS, 0.62), 1)
    canvas.disc(CENTRE, 0.13, shade(BRASS, 1.1))


def paint_walls(canvas: Canvas) -> None:
    canvas.line([(x + 0.1, y + 0.13) for x, y in plan.STUDY], _DUSK, 0.66, 0.6, 0.13)
    canvas.line(circle(polar(CENTRE, 0.17, 53), RADIUS), _DUSK, 1.0, 0.6, 0.16)
    for start, end in pairwise(plan.STUDY):
        _straight_wall(canvas, start, end)
    for before, corner in pairwise(plan.STUDY[:-1]):
        post = Frame(corner, Frame.towards(before, corner).angle + 28)
        canvas.shape(rounded(post.box(-0.3, -0.3, 0.3, 0.3), 0.06), _DRESSED, ink=0.045)
    for angle in (48, 90, 135, 225, 268):
        buttress = Frame(CENTRE, angle)
        for reach, gain in ((0.5, 0.9), (0.27, 1.08)):
            block = rounded(buttress.box(RADIUS, -0.32, OUTER + reach, 0.32), 0.05)
            canvas.shape(block, shade(_MASONRY, gain), ink=0.045, height=0.12)
    for opening in (plan.STUDY_DOOR, plan.FRONT_DOOR, plan.WINDOW):
        canvas.shape(sector(CENTRE, INNER, OUTER, *opening), (160, 154, 144))
    for opening in (plan.STUDY_DOOR, plan.FRONT_DOOR):
        _door(canvas, *plan.ends_of(opening))
    _window(canvas, *plan.ends_of(plan.WINDOW))
    for start, end in plan.TOWER_WALLS:
        _curved_wall(canvas, start, end)


def _block(canvas: Canvas, outline: Outline) -> None:
    colour = canvas.vary(_MASONRY, 0.17)
    canvas.shape(rounded(outline, 0.05), colour, ink=0.026, bevel=0.035, grain=0.15)


def _joints(canvas: Canvas, count: int) -> list[tuple[float, float]]:
    shares = [(i + canvas.chance.uniform(-0.25, 0.25)) / count for i in range(1, count)]
    return list(pairwise([0, *shares, 1]))


def _straight_wall(canvas: Canvas, start: Point, end: Point) -> None:
    wall, length = Frame.towards(start, end), math.dist(start, end)
    canvas.shape(wall.box(0, -0.21, length, 0.21), INK, ink=0.07, bevel=0)
    for near, far in _joints(canvas, round(length / 0.5)):
        _block(canvas, wall.box(near * length, -0.2, far * length, 0.2))


def _curved_wall(canvas: Canvas, start: float, end: float) -> None:
    canvas.shape(sector(CENTRE, INNER, OUTER, start, end), INK, ink=0.08, bevel=0)
    span = end - start
    for inner, outer, step in ((INNER, RADIUS, 6.6), (RADIUS, OUTER, 8.2)):
        for near, far in _joints(canvas, round(span / step)):
            _block(canvas, sector(CENTRE, inner, outer, start + near * span, start + far * span))
    for angle in (start + 2, end - 2):
        jamb = Frame(CENTRE, angle).box(INNER - 0.06, -0.18, OUTER + 0.06, 0.18)
        canvas.shape(rounded(jamb, 0.05), _DRESSED, ink=0.042, height=0.04)


def _door(canvas: Canvas, start: Point, end: Point) -> None:
    door, length = Frame.towards(start, end), math.dist(start, end)
    canvas.shape(door.box(0, -0.14, length, 0.14), shade(WOOD, 1.3), ink=0.045, height=0.07)
    for y in (-0.045, 0.045):
        canvas.line(door.path((0, y), (length, y)), INK, 0.012, 0.6)
    for x in (0.2 * length, 0.8 * length):
        canvas.shape(door.box(x - 0.05, -0.15, x + 0.05, 0.15), IRON, ink=0.016)
    for y in (-0.19, 0.19):
        canvas.rod(circle(door.at(length / 2, y), 0.055), BRASS, 0.022)


def _window(canvas: Canvas, start: Point, end: Point) -> None:
    canvas.shape(sector(CENTRE, OUTER - 0.1, OUTER + 0.12, *plan.WINDOW), _DRESSED, height=0.06)
    window, length = Frame.towards(start, end), math.dist(start, end)
    canvas.shape(window.box(0, -0.09, length, 0.09), (140, 206, 232), ink=0.04, height=0.03)
    for share in (0.25, 0.5, 0.75):
        canvas.disc(between(start, end, share), 0.06, IRON)


def paint_light(canvas: Canvas) -> None:
    beam = [*arc(CENTRE, INNER, *plan.WINDOW), polar(CENTRE, 2.1, 345), polar(CENTRE, 2.1, 268)]
    canvas.glow(beam, (-30, 22, 100), 0.2)
    for brazier in plan.BRAZIERS:
        canvas.glow(circle(brazier, 0.95), (115, 42, -35), 0.5)
    canvas.glow(circle(plan.STUDY_TABLE.origin, 0.9), (70, 36, -10), 0.5)
