#!/usr/bin/env python3
"""Makes Interloper's three Tiled tilesets from art/interloper/pieces.svg. Needs rsvg-convert."""
import re
import subprocess
from pathlib import Path

RESOURCES = Path(__file__).resolve().parents[2]
ART = (RESOURCES / "art/interloper/pieces.svg").read_text()
SQUARE = 64
TILE = 48
TALLEST_STACK = 6

Properties = dict[str, str | int]
# Its drawing, its type and its properties.
Tile = tuple[str, str, Properties]


def picture(element: str) -> str:
    """The element, moved from its square of the sheet to the origin."""
    place = re.search(rf'id="{element}"(?: transform="translate\((\d+) (\d+)\)")?', ART)
    if not place:
        raise LookupError(f"pieces.svg has no element called {element}")
    return f'<use xlink:href="#{element}" x="-{place[1] or 0}" y="-{place[2] or 0}"/>'


def badge(number: int, x: int, y: int) -> str:
    return (f'<circle cx="{x}" cy="{y}" r="13" fill="#10151b"/><text x="{x}" y="{y + 7.5}" font-size="21" '
            f'font-family="Inter" font-weight="bold" text-anchor="middle" fill="#fff">{number}</text>')


def tile_xml(number: int, kind: str, properties: Properties) -> str:
    lines = [f' <tile id="{number}"' + (f' type="{kind}">' if kind else ">"), "  <properties>"]
    for name, value in properties.items():
        typed = ' type="int"' if isinstance(value, int) else ""
        lines.append(f'   <property name="{name}"{typed} value="{value}"/>')
    return "\n".join(lines + ["  </properties>", " </tile>"]) if properties else lines[0][:-1] + "/>"


def write_tileset(name: str, rows: list[list[Tile]]) -> None:
    columns = len(rows[0])
    tiles = [tile for row in rows for tile in row]
    squares = "".join(f'<g transform="translate({n % columns * SQUARE} {n // columns * SQUARE})">{tile[0]}</g>'
                      for n, tile in enumerate(tiles))
    library = ART[ART.index("<defs>"):ART.rindex("</svg>")]
    sheet = (f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
             f'viewBox="0 0 {columns * SQUARE} {len(rows) * SQUARE}"><defs>{library}</defs>{squares}</svg>')
    folder = RESOURCES / "builtin/tilesets"
    width, height = columns * TILE, len(rows) * TILE
    subprocess.run(["rsvg-convert", "-w", str(width), "-h", str(height), "-o", folder / f"{name}.png"],
                   input=sheet.encode(), check=True)
    (folder / f"{name}.tsx").write_text("\n".join([
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<tileset version="1.8" name="{name}" tilewidth="{TILE}" tileheight="{TILE}" '
        f'tilecount="{len(tiles)}" columns="{columns}">',
        f' <image source="{name}.png" width="{width}" height="{height}"/>',
        *(tile_xml(n, kind, properties) for n, (_, kind, properties) in enumerate(tiles)),
        "</tileset>\n"]))


def stacks(colour: str) -> list[Tile]:
    return [(picture(f"{colour}-tile") + (badge(worth, 17, 17) if worth > 1 else ""), "",
             {"colour": colour, "worth": worth}) for worth in range(1, TALLEST_STACK + 1)]


def pieces(colour: str) -> list[Tile]:
    mobs: list[Tile] = [(picture(f"{colour}-mob{size}"), "mob", {"colour": colour, "size": size})
                        for size in range(1, 5)]
    return mobs + [(picture(f"{colour}-ring"), "start", {"colour": colour, "held": 1})]


def one_way(turns: int, direction: str) -> Tile:
    turned = f'<g transform="rotate({90 * turns} 32 32)">{picture("one-way")}</g>'
    return turned, "one-way-cell", {"direction": direction}


def devices() -> list[list[Tile]]:
    gates: list[Tile] = [(picture(f"{colour}-gate"), "colour-gate", {"colour": colour}) for colour in ("red", "green")]
    linked: list[Tile] = [(picture(name), f"linked-{name}", {"link": 1}) for name in ("door", "plate", "portal")]
    wanted: list[Tile] = [(picture(f"{colour}-wanted"), "pattern-cell", {"colour": colour})
                          for colour in ("none", "red", "green")]
    return [[*gates, *linked, (picture("block"), "push-block", {}), (picture("must-use"), "must-use", {})],
            [*(one_way(turns, name) for turns, name in enumerate(("north", "east", "south", "west"))), *wanted]]


# Saved maps count on these places, and so does games/interloper/content/map_pieces.cpp.
write_tileset("interloper", [[(picture("blank"), "", {"colour": "none"}), *stacks("red")],
                             [(picture("wall"), "", {"collision": "solid"}), *stacks("green")]])
write_tileset("interloper-pieces", [[*pieces("red"), (picture("gray-ring"), "start", {})],
                                    [*pieces("green"), (picture("goal"), "goal", {})]])
write_tileset("interloper-devices", devices())
