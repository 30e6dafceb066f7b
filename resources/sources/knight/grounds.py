"""A tileset for each material. Ground is lit from its open sides and edged in ink; the wall behind is dim and flat."""

from dataclasses import dataclass
from random import Random

from materials import Material
from shapes import INK, Point, circle, document, group, limb, line, path, points_of, polygon, rect, stops_of

COLUMNS, PIXELS = 10, 64
# The neighbours that are ground too, in the order of Tiled's Wang ids.
N, NE, E, SE, S, SW, W, NW = (1 << bit for bit in range(8))
SIDES = N | E | S | W
ALL = 255
# Each side and the corner that follows it, with the turn that brings the top to it.
QUARTERS = ((N, NE, E, 0), (E, SE, S, 90), (S, SW, W, 180), (W, NW, N, 270))
LIT_DEPTH = 30
# The shapes that are seen side by side, and how many pictures each has.
VARIANTS = {ALL: 6, ALL & ~(NW | N | NE): 4, ALL & ~(SW | S | SE): 3, ALL & ~(NW | W | SW): 3, ALL & ~(NE | E | SE): 3}


@dataclass
class Tile:
    name: str
    drawing: str
    collision: str = ""
    # For one of a Wang set.
    joins: int = 0


def without_loose_corners(joins: int) -> int:
    for side, corner, following, _ in QUARTERS:
        if not (joins & side and joins & following):
            joins &= ~corner
    return joins


def turned(drawing: str, degrees: float) -> str:
    return group(group(drawing, at=(-16, -16)), at=(16, 16), turn=degrees)


def clipped(name: str, outline: list[Point], drawing: str) -> str:
    return (f'<clipPath id="{name}"><path d="M{points_of(outline)}Z"/></clipPath>'
            f'<g clip-path="url(#{name})">{drawing}</g>')


def surface_band(material: Material, rng: Random) -> str:
    band = material.surface(rng)
    return group(path(band, INK, opacity=0.45), at=(0, 2)) + path(band, material.top) + rect(
        0, 0, 32, 2.4, material.shine)


def ground(material: Material, joins: int, variant: int) -> str:
    rng = Random(joins * 8 + variant)
    light, edges = "", ""
    outline: list[Point] = []
    for side, corner, following, turn in QUARTERS:
        x, y = {0: (32, 0), 90: (32, 32), 180: (0, 32), 270: (0, 0)}[turn]
        cut = 0 if joins & (side | following) else 2.5 if y == 0 else 6
        across, down = (x - cut if x else cut, y), (x, y - cut if y else cut)
        outline += [across, down] if turn % 180 == 0 else [down, across]
        if cut:
            edges += line([across, down], INK, 3)
        if not joins & side:
            light += turned(rect(0, 0, 32, LIT_DEPTH, "url(#edge)"), turn)
            edges += turned(rect(0, 1.5, 32, 1.3, "#fff", opacity=0.22) + rect(0, 0, 32, 1.5, INK), turn)
        elif joins & following and not joins & corner:
            light += circle(x, y, LIT_DEPTH, "url(#corner)")
    top = "" if joins & N else surface_band(material, rng)
    return clipped(f"ground-{joins}-{variant}", outline,
                   rect(0, 0, 32, 32, material.core) + light + material.pattern(rng) + edges + top)


def slope(material: Material, rise: int, is_below: bool) -> str:
    """The level top, sheared. It runs on into the cell below, so neither end has a notch."""
    rng = Random(rise + is_below)
    left = (32 if rise > 0 else 0) - 32 * is_below

    def sheared(drawing: str) -> str:
        return f'<g transform="matrix(1 {-rise} 0 1 0 {left})">{drawing}</g>'

    body = (rect(0, 0, 32, 32, material.core) + sheared(rect(0, 0, 32, LIT_DEPTH, "url(#edge)")) +
            material.pattern(rng) + sheared(surface_band(material, Random(1))))
    return clipped(f"slope-{rise}-{is_below}", [(0, left), (32, left - 32 * rise), (32, 32), (0, 32)], body)


def ledge(material: Material, end: int) -> str:
    """`end` is -1 or 1 for the plank at that end."""
    x, width = (0 if end < 0 else -4), (40 if end == 0 else 36)
    bracket = polygon([(11, 9), (21, 9), (16, 18)], material.core, INK) if end else ""
    return (bracket + rect(x, 0, width, 10.4, INK, round_by=3) +
            rect(x + 1, 0, width - 2, 9, material.timber, round_by=2) + rect(x + 1, 0, width - 2, 2.2, material.shine) +
            line([(4, 5.5), (14, 5.5)], INK, 0.8, 0.4) + line([(19, 6.5), (28, 6.5)], INK, 0.8, 0.4))


def fittings(material: Material) -> list[Tile]:
    spikes = "".join(
        polygon([(x, 32), (x + 5, 15), (x + 10, 32)], "#e4eaf2", INK, 0.9) +
        polygon([(x + 3, 22), (x + 5, 15), (x + 7, 22)], "#ff4a3c") for x in (0.7, 11, 21.3))
    rungs = "".join(limb([(6, y), (26, y)], material.timber, 2.6) for y in (5, 16, 27))
    rails = "".join(limb([(x, -3), (x, 35)], material.timber, 3) for x in (6, 26))
    crumbling = (polygon([(0.6, 0.6), (31.4, 0.6), (30, 13), (24, 18), (17, 14), (9, 20),
                          (2, 12)], "#d8b890", INK) + rect(1.2, 1, 29.6, 2, "#fff0d8") +
                 path("M10 1L14 7L9 11L9 19M14 7L21 9L24 1M21 9L18 14", "none", "#5a3428", 1.3))
    spring = (path("M11 32Q13 25 12 20H20Q19 25 21 32Z", "#f4ead0", INK) +
              path("M0.8 23Q1 11 16 11Q31 11 31.2 23Q16 26 0.8 23Z", "#ff8a2a", INK) +
              "".join(circle(x, y, 2.2, "#fff0b0") for x, y in ((8, 18.5), (16, 15), (24, 18.5))))
    return [
        Tile("spikes", spikes, "spikes"),
        Tile("ladder", rungs + rails, "ladder"),
        Tile("crumbling", crumbling, "crumbling"),
        Tile("spring", spring, "spring")
    ]


def back_wall(material: Material, joins: int, variant: int) -> str:
    rng = Random(joins * 8 + variant + 1)
    outline: list[Point] = []
    for side, _, _, turn in QUARTERS:
        bite = 0 if joins & side else rng.uniform(4, 9)
        edge = [(0.0, 0.0), (6, 0), (8, bite), (22, bite * 0.7), (25, 0)]
        outline += [{0: (x, y), 90: (32 - y, x), 180: (32 - x, 32 - y), 270: (y, 32 - x)}[turn] for x, y in edge]
    return clipped(f"back-{joins}-{variant}", outline,
                   rect(0, 0, 32, 32, material.back) + f'<g opacity="0.38">{material.back_pattern(rng)}</g>')


def tiles_of(material: Material) -> list[Tile]:
    shapes = sorted({without_loose_corners(joins) for joins in range(256)})
    tiles = [
        Tile("ground", ground(material, joins, variant), "solid", joins) for joins in shapes
        for variant in range(VARIANTS.get(joins, 1))
    ]
    for rise, name in ((1, "slope-up"), (-1, "slope-down")):
        tiles += [
            Tile(name, slope(material, rise, False), name),
            Tile(f"under-{name}", slope(material, rise, True), "solid")
        ]
    tiles += [Tile("ledge", ledge(material, end), "one-way") for end in (-1, 0, 1)] + fittings(material)
    tiles += [Tile("tuft", material.tuft(Random(seed), material.top)) for seed in range(4)]
    tiles += [Tile("fringe", material.fringe(Random(seed), material.rim)) for seed in range(4)]
    return tiles + [
        Tile("back", back_wall(material, joins, variant), joins=joins) for joins in range(256) if not joins & ~SIDES
        for variant in range(5 if joins == SIDES else 1)
    ]


def sheet_of(material: Material) -> str:
    fading = stops_of([(0, material.rim, 0.95), (0.45, material.rim, 0.45), (1, material.rim, 0)])
    definitions = (f'<linearGradient id="edge" x1="0" y1="0" x2="0" y2="1">{fading}</linearGradient>'
                   f'<radialGradient id="corner">{fading}</radialGradient>')
    cells = [
        f'<svg x="{index % COLUMNS * 32}" y="{index // COLUMNS * 32}" width="32" height="32" '
        f'stroke-linejoin="round">{tile.drawing}</svg>' for index, tile in enumerate(tiles_of(material))
    ]
    return document((0, 0, COLUMNS * 32, len(cells) // COLUMNS * 32), "\n".join(cells), definitions)


def wang_set(tiles: list[Tile], name: str, title: str, kind: str, colour: str) -> str:
    members = [(index, tile.joins) for index, tile in enumerate(tiles) if tile.name == name and tile.joins]
    icon = next(index for index, joins in members if joins & SIDES == E | S | W)
    return (f'  <wangset name="{title}" type="{kind}" tile="{icon}">\n'
            f'   <wangcolor name="{title}" color="{colour}" tile="{icon}" probability="1"/>\n' +
            "".join(f'   <wangtile tileid="{index}" wangid="{",".join(str(joins >> bit & 1) for bit in range(8))}"/>\n'
                    for index, joins in members) + "  </wangset>\n")


def tileset_text(name: str, material: Material) -> str:
    tiles = tiles_of(material)
    collisions = "".join(
        f' <tile id="{index}">\n  <properties>\n   <property name="collision" value="{tile.collision}"/>\n'
        "  </properties>\n </tile>\n" for index, tile in enumerate(tiles) if tile.collision)
    return (f'<?xml version="1.0" encoding="UTF-8"?>\n<tileset version="1.8" name="{material.title}" '
            f'tilewidth="{PIXELS}" tileheight="{PIXELS}" tilecount="{len(tiles)}" columns="{COLUMNS}">\n'
            f' <image source="{name}.png" width="{COLUMNS * PIXELS}" height="{len(tiles) // COLUMNS * PIXELS}"/>\n'
            f"{collisions} <wangsets>\n{wang_set(tiles, 'ground', material.title, 'mixed', material.top)}"
            f"{wang_set(tiles, 'back', 'Wall behind', 'edge', material.back)} </wangsets>\n</tileset>\n")
