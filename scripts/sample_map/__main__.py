"""Write the sample Universal VTT file: `python -m scripts.sample_map`."""

import json
import math
from base64 import b64encode
from io import BytesIO
from pathlib import Path

from scripts.sample_map import building, furniture, grounds, plan
from scripts.sample_map.canvas import Canvas
from scripts.sample_map.shapes import Frame, Point, arc, between

TARGET = Path(__file__).resolve().parents[2] / "assets" / "samples" / "ruined-observatory.uvtt"
SEED = 11


def painted() -> bytes:
    canvas = Canvas(SEED)
    grounds.paint_ground(canvas)
    building.paint_floors(canvas)
    furniture.paint_furniture(canvas)
    building.paint_walls(canvas)
    grounds.paint_overgrowth(canvas)
    building.paint_light(canvas)
    furniture.paint_tall_things(canvas)
    jpeg = BytesIO()
    canvas.picture().save(jpeg, "JPEG", quality=76, optimize=True, progressive=True)
    return jpeg.getvalue()


def _point(at: Point) -> dict[str, float]:
    return {"x": round(at[0], 3), "y": round(at[1], 3)}


def _portal(opening: tuple[float, float], *, closed: bool) -> dict[str, object]:
    start, end = plan.ends_of(opening)
    return {
        "position": _point(between(start, end, 0.5)),
        "bounds": [_point(start), _point(end)],
        "rotation": round(math.radians(Frame.towards(start, end).angle), 4),
        "closed": closed,
        "freestanding": False,
    }


def _light(at: Point, reach: float, colour: str) -> dict[str, object]:
    return {
        "position": _point(at),
        "range": reach,
        "intensity": 1,
        "color": colour,
        "shadows": True,
    }


def document() -> dict[str, object]:
    walls = [arc(plan.CENTRE, plan.RADIUS, start, end, 6) for start, end in plan.TOWER_WALLS]
    return {
        "format": 0.3,
        "resolution": {
            "map_origin": _point((0, 0)),
            "map_size": _point((plan.WIDTH, plan.HEIGHT)),
            "pixels_per_grid": plan.PIXELS_PER_CELL,
        },
        "line_of_sight": [[_point(at) for at in wall] for wall in (*walls, plan.STUDY)],
        "objects_line_of_sight": [],
        "portals": [
            _portal(plan.FRONT_DOOR, closed=True),
            _portal(plan.STUDY_DOOR, closed=True),
            _portal(plan.WINDOW, closed=False),
        ],
        "lights": [
            *(_light(at, 4, "ffffb060") for at in plan.BRAZIERS),
            _light(plan.MOONLIGHT, 3, "ff9cc8ff"),
            _light(plan.STUDY_TABLE.origin, 3, "ffffd496"),
        ],
        "environment": {"baked_lighting": True, "ambient_light": "ffe6e6f0"},
        "image": b64encode(painted()).decode(),
    }


def main() -> None:
    TARGET.parent.mkdir(exist_ok=True)
    TARGET.write_text(json.dumps(document()) + "\n", encoding="utf-8")
    print(f"Wrote {TARGET.name}: {TARGET.stat().st_size:,} bytes.")


if __name__ == "__main__":
    main()
