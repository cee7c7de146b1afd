"""The grass, paths and bushes around the tower."""

import math

from scripts.sample_map.canvas import INK, Canvas, Colour, shade
from scripts.sample_map.plan import CENTRE, HEIGHT, OUTER, WIDTH
from scripts.sample_map.shapes import Frame, Outline, Point, arc, blob, polar, rounded

_LEAF, _DARK_LEAF, _RED_LEAF = (84, 132, 58), (56, 106, 70), (164, 100, 48)
_ROCK = (146, 146, 144)
_BUSHES = (
    ((0.7, 0.9), 1.5, _DARK_LEAF),
    ((2.7, 0.5), 0.85, _LEAF),
    ((0.5, 3.0), 0.7, _LEAF),
    ((3.0, 2.7), 0.5, _RED_LEAF),
    ((15.3, 0.6), 0.85, _LEAF),
    ((17.2, 1.3), 1.45, _RED_LEAF),
    ((17.5, 3.6), 0.6, _DARK_LEAF),
    ((17.1, 12.1), 1.35, _DARK_LEAF),
    ((15.3, 12.6), 0.7, _LEAF),
    ((17.5, 10.0), 0.6, _LEAF),
    ((12.3, 10.6), 0.52, _DARK_LEAF),
    ((0.4, 12.4), 1.15, _RED_LEAF),
    ((0.2, 10.6), 0.55, _DARK_LEAF),
)


def paint_ground(canvas: Canvas) -> None:
    canvas.pixels[:] = (98, 138, 62)
    canvas.cover((62, 110, 60), (canvas.noise(2.2) + canvas.grain * 0.5) * 0.9)
    canvas.cover((148, 166, 72), (canvas.noise(1.6) + canvas.grain * 0.6) * 0.6)
    chance = canvas.chance
    for _ in range(1100):
        root = chance.uniform(0, WIDTH), chance.uniform(0, HEIGHT)
        colour = chance.choice([(44, 84, 44), (44, 84, 44), (170, 190, 96)])
        for lean in (-120, -92, -62):
            tip = polar(root, chance.uniform(0.07, 0.16), lean + chance.uniform(-10, 10))
            canvas.line([root, tip], colour, 0.02, 0.6)
    for x, y in ((1.6, 4.2), (13.4, 1.2), (14.6, 11.3), (4.4, 0.9), (2.0, 11.9), (10.6, 0.5)):
        colour = chance.choice([(244, 236, 208), (246, 206, 84), (190, 164, 236)])
        for _ in range(12):
            flower = blob((chance.gauss(x, 0.32), chance.gauss(y, 0.26)), 0.05, chance)
            canvas.shape(flower, colour, ink=0.01, bevel=0)
    approach = [(x / 8, 6.5 + 0.1 * math.sin(x / 4)) for x in range(-4, 22)]
    _path(canvas, [*arc(CENTRE, 6.25, 176, 112, 1.2), *arc((3.9, 15.4), 3.35, -68, -36)], 0.34)
    _path(canvas, approach, 0.55)


def _path(canvas: Canvas, route: Outline, half: float) -> None:
    chance = canvas.chance
    for colour, spread in (((116, 104, 62), 1.35), ((172, 140, 94), 1.05)):
        for spot in route:
            canvas.wash(blob(spot, half * spread, chance), canvas.vary(colour, 0.06), 0.6, 0.04)
    laid: list[tuple[Point, float]] = []
    for spot in route * 14:
        at = polar(spot, chance.uniform(0, half), chance.uniform(0, 360))
        size = chance.uniform(0.11, 0.26)
        if all(math.dist(at, other) > (size + reach) * 0.92 for other, reach in laid):
            laid.append((at, size))
            stone = rounded(blob(at, size, chance, 6), 0.04)
            canvas.shape(stone, canvas.vary((176, 168, 150)), ink=0.018, height=0.02)


def paint_overgrowth(canvas: Canvas) -> None:
    for at, spread, count in (((12.6, 2.4), 0.5, 13), ((10.8, 11.7), 0.45, 11)):
        rubble(canvas, at, spread, count, 0.3)
    for at, angle in (((12.4, 12.1), -14), ((13.55, 11.95), 8)):
        column = Frame(at, angle)
        drum = column.path((-0.5, -0.27), (0.5, -0.27), (0.42, 0), (0.53, 0.27), (-0.46, 0.27))
        canvas.shape(drum, (186, 182, 168), bevel=0.06, height=0.14, ink=0.035)
        canvas.wash(column.box(-0.45, 0.08, 0.44, 0.26), INK, 0.35, 0.04)
        for y in (-0.16, -0.05, 0.06, 0.17):
            canvas.line(column.path((-0.43, y), (0.4, y)), INK, 0.018, 0.45)
    for start, end in ((100, 128), (214, 246), (56, 70), (274, 284)):
        for _ in range((end - start) * 6):
            reach = OUTER + 0.12 - abs(canvas.chance.gauss(0, 0.22))
            at = polar(CENTRE, reach, canvas.chance.triangular(start, end))
            _leaf(canvas, at, canvas.chance.uniform(0, 360), 0.18, canvas.vary(_LEAF, 0.25))
    for at, radius, colour in _BUSHES:
        _bush(canvas, at, radius, colour)


def rubble(canvas: Canvas, at: Point, spread: float, count: int, largest: float) -> None:
    chance = canvas.chance
    for i in range(count):
        size = largest * (0.2 + 0.8 * ((i + 1) / count) ** 2)
        spot = polar(at, chance.uniform(0, spread * 1.6), chance.uniform(0, 360))
        canvas.shape(blob(spot, size, chance, 5), canvas.vary(_ROCK, 0.15), height=size / 3)


def _leaf(canvas: Canvas, at: Point, angle: float, size: float, colour: Colour) -> None:
    half = [(0.0, 0.0), (0.25, 0.28), (0.6, 0.28), (1.0, 0.0)]
    points = [*half, *((x, -y) for x, y in half[2:0:-1])]
    outline = Frame(at, angle).path(*((x * size, y * size) for x, y in points))
    canvas.wash(outline, colour, 1)
    canvas.line([*outline, outline[0]], shade(colour, 0.35), 0.014)


def _bush(canvas: Canvas, centre: Point, radius: float, colour: Colour) -> None:
    chance = canvas.chance
    canvas.shadow(blob(centre, radius * 1.1, chance, 14), radius * 0.22)
    for share, gain in ((1.0, 0.62), (0.8, 0.84), (0.56, 1.06), (0.3, 1.28)):
        middle = polar(centre, (1 - share) * radius * 0.25, 230)
        lobes = max(round(radius * share * 15), 5)
        crown: Outline = []
        for i in range(lobes):
            angle = 360 * i / lobes
            lobe = polar(middle, radius * share * chance.uniform(0.76, 0.92), angle)
            crown += arc(lobe, 0.17, angle - 75, angle + 75, 25)
        ink = 0.04 if share == 1 else 0
        canvas.shape(crown, shade(colour, gain), ink=ink, height=0.04, grain=0.16)
        for _ in range(lobes * 3):
            angle = chance.uniform(0, 360)
            at = polar(middle, radius * share * chance.uniform(0.55, 0.92), angle)
            tint = canvas.vary(shade(colour, gain * 1.14))
            _leaf(canvas, at, angle + chance.uniform(-35, 35), 0.19, tint)
