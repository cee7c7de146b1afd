"""Where things stand. The picture and the sight lines share these, so that they agree."""

from scripts.sample_map.shapes import Frame, Point, polar

WIDTH, HEIGHT = 18, 13
PIXELS_PER_CELL = 70

CENTRE = (7.5, 6.5)
RADIUS = 4.8
INNER, OUTER = RADIUS - 0.36, RADIUS + 0.36

STUDY_DOOR, FRONT_DOOR, WINDOW = (-7.5, 7.5), (172.5, 187.5), (294.0, 318.0)
TOWER_WALLS = (
    (STUDY_DOOR[1], FRONT_DOOR[0]),
    (FRONT_DOOR[1], WINDOW[0]),
    (WINDOW[1], 360 + STUDY_DOOR[0]),
)
STUDY = [
    polar(CENTRE, RADIUS, -24),
    (15.0, 3.2),
    (17.0, 5.8),
    (16.2, 9.3),
    (13.6, 10.35),
    polar(CENTRE, RADIUS, 33),
]

# Each is in the middle of a cell, because that is where the importer puts its light.
BRAZIERS = [(4.5, 4.5), (4.5, 8.5), (10.5, 8.5)]
TELESCOPE = Frame(polar(CENTRE, 3.12, 286), -22)
DESK = Frame(polar(CENTRE, 3.82, 57), -33)
STUDY_TABLE = Frame((15.75, 7.6), 103)
MOONLIGHT = polar(CENTRE, 4.25, 314)


def ends_of(opening: tuple[float, float]) -> tuple[Point, Point]:
    return polar(CENTRE, RADIUS, opening[0]), polar(CENTRE, RADIUS, opening[1])
