"""What stands in the hall and the study. It keeps to the walls, to leave room for a fight."""

from scripts.sample_map import plan
from scripts.sample_map.canvas import BRASS, INK, IRON, WOOD, Canvas, Colour, shade
from scripts.sample_map.plan import CENTRE, INNER
from scripts.sample_map.shapes import Frame, Point, blob, circle, polar, rounded, sector, star

_RED, _TEAL, _PAPER = (152, 40, 46), (36, 104, 110), (238, 224, 186)
_BINDINGS = (_RED, _TEAL, (58, 80, 150), (198, 150, 62), (80, 126, 62), (116, 62, 124), _PAPER)


def paint_furniture(canvas: Canvas) -> None:
    _rug(canvas, Frame(polar(CENTRE, 2.92, 100), 10), 1.15, 0.62, _RED, (34, 48, 88))
    _rug(canvas, Frame((14.15, 6.9), 80), 1.1, 0.7, _TEAL, (128, 44, 44))
    for start, end in ((219, 241), (242, 264), (78, 99), (100, 121), (122, 143)):
        _bookshelf(canvas, start, end)
    for frame in (plan.DESK, plan.STUDY_TABLE):
        _desk(canvas, frame)
    for radius, angle in ((3.5, 236), (3.3, 245)):
        _sheet(canvas, Frame(polar(CENTRE, radius, angle), angle * 7))
    _bed(canvas, Frame((15.45, 4.95), 52))
    for at in ((13.6, 9.65), (12.92, 9.25)):
        _barrel(canvas, at)
    _chest(canvas, Frame((14.75, 9.3), -23))
    _chest(canvas, Frame((13.55, 4.45), -23))


def paint_tall_things(canvas: Canvas) -> None:
    """These come after the walls and the light, which would otherwise shade and bleach them."""
    _telescope(canvas, plan.TELESCOPE)
    for at in plan.BRAZIERS:
        _brazier(canvas, at)


def _rug(canvas: Canvas, rug: Frame, x: float, y: float, field: Colour, border: Colour) -> None:
    for i in range(19):
        across = (i / 9 - 1) * (y - 0.03)
        canvas.line(rug.path((-x - 0.1, across), (x + 0.1, across)), _PAPER, 0.026)
    canvas.shape(rug.box(-x, -y, x, y), field, bevel=0, height=0.02)
    for inset, colour in ((0.06, BRASS), (0.085, border), (0.22, BRASS), (0.245, field)):
        band = rug.box(inset - x, inset - y, x - inset, y - inset)
        canvas.shape(band, colour, ink=0, bevel=0, grain=0.15)
    for i in range(11):
        for side in (-1, 1):
            spot = rug.at((i / 5 - 1) * (x - 0.15), side * (y - 0.15))
            canvas.wash(star(spot, 0.055, 0.035, 4, rug.angle), _PAPER, 0.9)
    for along, size in ((-0.58 * x, 0.2), (0.58 * x, 0.2), (0, 0.37)):
        for share, colour in ((1, BRASS), (0.78, border), (0.36, _PAPER)):
            reach = size * share
            canvas.wash(star(rug.at(along, 0), reach, reach * 0.7, 8, rug.angle), colour, 0.95)


def _bookshelf(canvas: Canvas, start: float, end: float) -> None:
    front = INNER - 0.56
    canvas.shape(sector(CENTRE, front, INNER, start, end), WOOD, ink=0.04, height=0.1)
    canvas.wash(sector(CENTRE, front + 0.06, INNER - 0.1, start + 1, end - 1), INK, 0.85)
    angle = start + 1.1
    while (after := angle + canvas.chance.uniform(1.3, 2.1)) < end - 0.7:
        edge = front + canvas.chance.uniform(0.06, 0.18)
        if canvas.chance.random() > 0.07:
            colour = shade(canvas.chance.choice(_BINDINGS), 1.2)
            book = sector(CENTRE, edge, INNER - 0.12, angle, after)
            canvas.shape(book, colour, ink=0.016, bevel=0.015)
            band = sector(CENTRE, edge + 0.06, edge + 0.08, angle + 0.2, after - 0.2)
            canvas.wash(band, BRASS, 0.9)
        angle = after


def _sheet(canvas: Canvas, sheet: Frame) -> None:
    canvas.shape(sheet.box(-0.12, -0.16, 0.12, 0.16), _PAPER, ink=0.016, bevel=0, height=0.015)
    for y in (-0.09, -0.03, 0.03, 0.09):
        canvas.line(sheet.path((-0.07, y), (canvas.chance.uniform(0.02, 0.08), y)), INK, 0.012, 0.6)


def _desk(canvas: Canvas, desk: Frame) -> None:
    side = -1 if desk is plan.DESK else 1
    canvas.disc(desk.at(0, side * 0.52), 0.22, WOOD, 0.06)
    canvas.disc(desk.at(0, side * 0.52), 0.16, _RED)
    canvas.shape(rounded(desk.box(-0.8, -0.36, 0.8, 0.36), 0.05), WOOD, ink=0.04, height=0.1)
    canvas.shape(desk.box(-0.7, -0.27, 0.7, 0.27), shade(WOOD, 1.2), ink=0.01, bevel=0)
    canvas.shape(desk.box(-0.28, -0.2, 0.28, 0.2), _RED, ink=0.018, height=0.02)
    for x, turn in ((-0.12, 0), (0.12, 0), (-0.52, 20)):
        _sheet(canvas, Frame(desk.at(x, 0), desk.angle + turn))
    canvas.disc(desk.at(0.54, 0.08), 0.17, BRASS, 0.05)
    canvas.disc(desk.at(0.54, 0.08), 0.12, (84, 170, 210))
    canvas.disc(desk.at(0.38, -0.18), 0.05, IRON)


def _bed(canvas: Canvas, bed: Frame) -> None:
    canvas.shape(bed.box(-0.92, -0.46, 0.92, 0.46), WOOD, ink=0.04, height=0.1)
    canvas.shape(bed.box(-0.83, -0.39, 0.83, 0.39), shade(_PAPER, 0.85), ink=0.016)
    canvas.shape(rounded(bed.box(-0.78, -0.3, -0.44, 0.3), 0.07), _PAPER, ink=0.02, bevel=0.06)
    canvas.shape(rounded(bed.box(-0.34, -0.44, 0.84, 0.44), 0.05), (62, 84, 150), bevel=0.08)
    canvas.shape(bed.box(-0.36, -0.44, -0.16, 0.44), (136, 158, 204), ink=0.02)
    canvas.wash(star(bed.at(0.33, 0), 0.24, 0.09, 8), BRASS, 0.9)


def _barrel(canvas: Canvas, at: Point) -> None:
    canvas.disc(at, 0.33, WOOD, 0.1)
    canvas.disc(at, 0.25, shade(WOOD, 1.35))
    canvas.line(circle(at, 0.27), IRON, 0.035)
    for y in (-0.08, 0.08):
        canvas.line(Frame(at, 30).path((-0.23, y), (0.23, y)), INK, 0.014, 0.7)


def _chest(canvas: Canvas, chest: Frame) -> None:
    canvas.shape(chest.box(-0.42, -0.26, 0.42, 0.26), WOOD, ink=0.04, bevel=0.09, height=0.09)
    for x in (-0.26, 0.26):
        canvas.shape(chest.box(x - 0.045, -0.26, x + 0.045, 0.26), BRASS, ink=0.016)


def _brazier(canvas: Canvas, at: Point) -> None:
    for angle in (30, 150, 270):
        canvas.rod([at, polar(at, 0.43, angle)], IRON, 0.08)
    canvas.disc(at, 0.35, shade(BRASS, 0.72), 0.05)
    canvas.disc(at, 0.27, (110, 30, 18))
    for _ in range(14):
        coal = blob(polar(at, 0.2, canvas.chance.uniform(0, 360)), 0.06, canvas.chance)
        canvas.wash(coal, (44, 24, 22), 0.9)
    canvas.wash(circle(at, 0.26), (255, 110, 20), 0.6, 0.1)
    for size, colour in ((0.27, (246, 112, 24)), (0.19, (255, 190, 54)), (0.1, (255, 248, 200))):
        tongues = star(at, size, size * 0.55, 7, canvas.chance.uniform(0, 50))
        flame = [polar(tip, size * 0.2, canvas.chance.uniform(0, 360)) for tip in tongues]
        canvas.wash(flame, colour, 1, 0.008)


def _telescope(canvas: Canvas, scope: Frame) -> None:
    at = scope.origin
    canvas.shape(star(at, 0.78, 0.7, 22), shade(BRASS, 0.74), height=0.07)
    canvas.shape(circle(at, 0.61), shade(WOOD, 0.8), bevel=0.04)
    canvas.rod(circle(at, 0.46), shade(BRASS, 0.8), 0.025)
    canvas.shadow(scope.path((-1.3, -0.1), (1.4, -0.34), (1.4, 0.34), (-1.3, 0.1)), 0.24)
    canvas.shape(scope.box(-0.13, -0.5, 0.13, 0.5), IRON, height=0.05)
    for y in (-0.5, 0.5):
        canvas.disc(scope.at(0, y), 0.13, BRASS)
    canvas.disc(scope.at(1.3, 0), 0.27, (150, 216, 244))
    for near, far, half, colour in (
        (-1.45, -1.1, 0.08, BRASS),
        (-1.52, -1.42, 0.12, IRON),
        (-1.15, -0.65, 0.16, BRASS),
        (-0.68, 0.3, 0.25, _TEAL),
        (0.3, 1.1, 0.3, BRASS),
        (-0.74, -0.62, 0.27, BRASS),
        (-0.1, 0.08, 0.28, BRASS),
        (0.25, 0.37, 0.33, BRASS),
        (1.05, 1.38, 0.36, BRASS),
    ):
        canvas.shape(scope.box(near, -half, far, half), colour, ink=0.034, bevel=half * 0.45)
        shine = scope.box(near + 0.03, -half * 0.55, far - 0.03, -half * 0.3)
        canvas.wash(shine, (255, 250, 224), 0.6, 0.012)
