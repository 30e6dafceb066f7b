#!/usr/bin/python3
"""Writes the art of the campaign: its tilesets, props, scenery and figures. The levels are made in the editor."""

import json
from random import Random

import furnishings
import grounds
import story_figures
from art_files import ART, RESOURCES, png_of, write_creatures
from landmarks import all_landmarks
from materials import MATERIALS
from scenery import WIDTH
from shapes import document, named
from skies import SKIES, Sky

TILESETS = RESOURCES / "builtin/tilesets"
ZOOM = grounds.PIXELS // 32
# A prop's place in its list is its tile id, so new ones go at the end.
PROPS = {
    "wood":
    "lantern-tower owls-oak sunken-knight mill tree autumn-tree dead-tree bush fern glowcaps reeds fence roots "
    "vines near-leaves near-grass beam torch bramble perch abyss",
    "cave":
    "bucket leviathan frozen-fall furnace blue-crystals rose-crystals stalagmites stalactites icicles coral "
    "kelp glowcaps roots vines timbering cart chain near-rocks near-overhang beam torch ghost-torch perch abyss",
    "ruin":
    "aqueduct weathercock clock throne column broken-column window banner cogs chain vines bush fern flowers "
    "near-leaves near-grass near-rocks beam torch ghost-torch perch abyss"
}


def write_grounds() -> None:
    for name, material in MATERIALS.items():
        (TILESETS / f"{name}.png").write_bytes(png_of(grounds.sheet_of(material), ZOOM))
        (TILESETS / f"{name}.tsx").write_text(grounds.tileset_text(name, material))


def write_props() -> None:
    props = furnishings.all_furnishings() | all_landmarks()
    (TILESETS / "props").mkdir(exist_ok=True)
    for name, prop in props.items():
        svg = document((-prop.width / 2, -prop.height, prop.width, prop.height), named(name, prop.drawing),
                       furnishings.DEFINITIONS)
        (TILESETS / f"props/{name}.png").write_bytes(png_of(svg, ZOOM))
    for region, listed in PROPS.items():
        names = listed.split()
        tiles = "".join(f' <tile id="{index}">\n  <image width="{props[name].width * ZOOM}" '
                        f'height="{props[name].height * ZOOM}" source="props/{name}.png"/>\n </tile>\n'
                        for index, name in enumerate(names))
        (TILESETS / f"{region}-props.tsx").write_text(
            f'<?xml version="1.0" encoding="UTF-8"?>\n<tileset version="1.8" name="{region.title()} props" '
            f'tilewidth="{max(props[name].width for name in names) * ZOOM}" '
            f'tileheight="{max(props[name].height for name in names) * ZOOM}" tilecount="{len(names)}" columns="0">\n'
            f' <grid orientation="orthogonal" width="1" height="1"/>\n{tiles}</tileset>\n')


def write_scenery(name: str, sky: Sky) -> None:
    layers: list[dict[str, object]] = []
    for index, (paint, colour) in enumerate(sky.layers):
        layer = paint(Random(f"{name}{index}"), colour)
        height = layer.bottom - layer.top
        (ART / f"scenery/{name}-{index}.svg").write_text(
            document((0, layer.top, WIDTH, height), named("layer", layer.drawing)))
        layers.append({
            "picture": f":/art/knight/scenery/{name}-{index}.svg",
            "top": layer.top,
            "height": height,
            "parallax": round(0.42 * (index + 1) / len(sky.layers), 2),
            "repeats_down": layer.repeats_down,
            "drift": layer.drift
        })
    if sky.light:
        body, left, top, height = sky.light
        # The sun shines through the haze.
        layers.insert(
            int(body == "sun"), {
                "picture": f":/art/knight/props.svg#{body}",
                "left": left,
                "top": top,
                "height": height,
                "parallax": 0,
                "repeats": False
            })
    scenery = {
        "format": "tricade-scenery",
        "version": 1,
        "title": sky.title,
        "sky": sky.colour,
        "stars": sky.starry,
        "weather": sky.weather,
        "layers": layers
    } | ({
        "motes": sky.motes
    } if sky.motes else {})
    (RESOURCES / f"builtin/scenery/{name}.json").write_text(json.dumps(scenery, indent=4, sort_keys=True) + "\n")


def main() -> None:
    write_grounds()
    write_props()
    write_creatures(story_figures.FIGURES, story_figures.DEFINITIONS)
    for name, sky in SKIES.items():
        write_scenery(name, sky)


if __name__ == "__main__":
    main()
