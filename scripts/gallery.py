"""Draw the pictures of docs/maps.md: python -m scripts.gallery"""

from pathlib import Path

from PIL import Image, ImageDraw

from bot.render.picture import paint, render
from bot.render.sketch import bold
from engine.dungeon.kinds import MapStyle
from engine.rules.tables import terrains
from engine.views.picture import MapView
from scripts import scenes

OUT = Path("docs/gallery")


def sheet(swatches: list[tuple[str, MapView]], across: int, style: MapStyle) -> Image.Image:
    width, height, caption = 144, 104, 22
    rows = -(-len(swatches) // across)
    image = Image.new("RGB", (across * (width + 4), rows * (height + caption)), (24, 25, 31))
    for i, (name, view) in enumerate(swatches):
        x, y = i % across * (width + 4) + 2, i // across * (height + caption)
        top = 0 if view.doors else 20
        image.paste(Image.fromarray(paint(view, style).pixels[top : top + height, :, :3]), (x, y))
        centre = x + width / 2, y + height + caption / 2 - 1
        ImageDraw.Draw(image).text(centre, name.removeprefix("vein of "), "white", bold(14), "mm")
    return image


def main() -> None:
    OUT.mkdir(parents=True, exist_ok=True)
    views = {
        "dungeon": scenes.dungeon(),
        "cave": scenes.cave(),
        "day": scenes.outdoors("bright"),
        "night": scenes.outdoors("dim"),
        "fight": scenes.fight(),
        "gm": scenes.gm(),
        "overview": scenes.overview(),
    }
    for name, view in views.items():
        (OUT / f"{name}.jpg").write_bytes(render(view))
    (OUT / "ink.jpg").write_bytes(render(views["dungeon"], "ink"))
    ground = [(row.name, scenes.terrain_swatch(key)) for key, row in terrains().items()]
    doors = [
        (name, scenes.door_swatch(look, seen=seen))
        for seen in (True, False)
        for name, look in scenes.DOORS.items()
    ]
    sheet(ground, 8, "painted").save(OUT / "terrain.jpg", quality=82, subsampling=0)
    sheet(ground, 8, "ink").save(OUT / "terrain-ink.jpg", quality=82, subsampling=0)
    sheet(doors, 6, "painted").save(OUT / "doors.jpg", quality=82, subsampling=0)
    print(f"Wrote {OUT}")


if __name__ == "__main__":
    main()
