"""The tileset: 24 tiles for each region. The first 16 are ground, numbered by which neighbours are ground too."""

import random

from shapes import INK, blob, circle, ellipse, group, limb, line, path, polygon, rect

NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
SPECIAL = ["slope-up", "slope-down", "one-way", "spikes", "ladder", "crumbling", "spring", "tuft"]
COLUMNS, PER_REGION = 8, 24

# Earth, stones in it, the surface and its highlight, and timber.
PALETTES = {"wood": ("#33283a", "#463650", "#3f9a5c", "#9be07a", "#a06f45"),
            "caves": ("#2b3560", "#3b4a7d", "#5b8fd0", "#b4ecff", "#8a7ab8"),
            "ruins": ("#5f4658", "#7b5c68", "#d9a577", "#ffe6b0", "#b98558")}


def filling(region, rng):
    stone = PALETTES[region][1]
    if region == "ruins":
        return rect(1.5, 2, 29, 12.5, stone, round_by=2) + rect(1.5, 17.5, 12.5, 12.5, stone, round_by=2) + rect(17, 17.5, 13.5, 12.5, stone, round_by=2)
    spots = [(x + rng.uniform(-2, 2), y + rng.uniform(-2, 2), rng.uniform(2.2, 4.6)) for x, y in ((9, 9), (23, 16), (11, 24))]
    shape = blob if region == "wood" else polygon
    return "".join(shape([(x - r * 1.3, y), (x - r * 0.4, y - r), (x + r, y - r * 0.7), (x + r * 1.3, y + r * 0.5), (x, y + r)], stone) for x, y, r in spots)


def surface(region):
    _, _, top, shine, _ = PALETTES[region]
    edge = {"wood": "V7Q29 13 26 8Q23 14 19 8Q16 12 13 8Q9 15 6 8Q3 11 0 7", "caves": "V6L27 10L22 6L16 11L10 6L5 9L0 6", "ruins": "V8H17L16 6L15 8H0"}[region]
    return group(path(f"M0 0H32{edge}Z", INK, opacity=0.4), at=(0, 2)) + path(f"M0 0H32{edge}Z", top) + rect(0, 0, 32, 2.4, shine)


def ground(region, joins):
    earth, stone = PALETTES[region][:2]
    left, right = (0 if joins & (side | SOUTH) else 8 for side in (WEST, EAST))
    body = polygon([(0, 0), (32, 0), (32, 32 - right), (32 - right, 32), (left, 32), (0, 32 - left)], earth)
    edges = (rect(0, 0, 2, 32 - left, stone) if not joins & WEST else "") + (rect(30, 0, 2, 32 - right, stone) if not joins & EAST else "") + \
        (rect(left, 30, 32 - left - right, 2, stone) if not joins & SOUTH else "")
    inside = filling(region, random.Random(joins))
    return body + (group(inside, at=(3, 1), scale=(0.82, 0.85)) if left or right else inside) + edges + ("" if joins & NORTH else surface(region))


def special(region, kind):
    earth, stone, top, shine, timber = PALETTES[region]
    if kind.startswith("slope"):
        slope = (polygon([(0, 32), (32, 0), (32, 32)], earth) + ellipse(25, 25, 4, 3, stone) +
                 polygon([(0, 32), (32, 0), (32, 9), (9, 32)], top) + polygon([(0, 32), (32, 0), (32, 3), (3, 32)], shine))
        return slope if kind == "slope-up" else group(slope, at=(32, 0), scale=(-1, 1))
    if kind == "one-way":
        return (polygon([(11, 9), (21, 9), (16, 16)], earth) + rect(0, 0, 32, 10, INK) + rect(0, 0, 32, 8.8, timber) + rect(0, 0, 32, 2.2, shine) +
                line([(3, 5.5), (13, 5.5)], earth, 0.8, 0.6) + line([(19, 6.5), (28, 6.5)], earth, 0.8, 0.6) + rect(31, 2, 1, 7, earth))
    if kind == "spikes":
        return "".join(polygon([(x, 31.5), (x + 5, 15), (x + 10, 31.5)], "#d7dfe8", INK, 0.8) + polygon([(x + 3.2, 21), (x + 5, 15), (x + 6.8, 21)], "#ff5a3c") for x in (1, 11, 21))
    if kind == "ladder":
        return "".join(rect(6, y, 20, 4.4, INK) + rect(6, y + 0.6, 20, 3, timber) for y in (1, 11.6, 22.3)) + \
            "".join(rect(x - 0.7, 0, 4.8, 32, INK) + rect(x, 0, 3.4, 32, timber) for x in (4, 24.6))
    if kind == "crumbling":
        return (polygon([(0.6, 0.6), (31.4, 0.6), (31, 12), (25, 17), (18, 14), (10, 19), (1.5, 13)], "#b59a86", INK) + rect(1.2, 1, 29.6, 2, "#f2e0c8") +
                path("M11 1L14 7L9 11L10 18M14 7L21 9L24 2M21 9L19 14", "none", "#4a3530", 1.1))
    if kind == "spring":
        return (rect(3, 29, 26, 3, "#4c566b") + limb([(9, 28), (23, 26), (9, 23), (23, 21)], "#d7dfe8", 1.4) +
                path("M1.5 21Q2 12 16 12Q30 12 30.5 21Z", "#ff8a2a", INK) + "".join(circle(x, y, 1.9, "#fff0b0") for x, y in ((9, 17.5), (16, 15.5), (23, 17.5))))
    if region == "caves":
        return polygon([(9, 32), (6, 22), (9, 19), (14, 32)], top) + polygon([(13, 32), (14, 16), (18, 12), (21, 17), (20, 32)], shine) + polygon([(20, 32), (24, 22), (27, 24), (25, 32)], top)
    blades = "".join(path(f"M{x} 32Q{x} 25 {x + bend} {32 - height}Q{x + 2} 26 {x + 3} 32Z", "#3f9a5c" if region == "wood" else "#8a9a58") for x, bend, height in ((5, -3, 10), (9, 1, 14), (13, 5, 9), (22, -2, 8), (25, 4, 11)))
    return blades + line([(19, 32), (18, 20)], "#3f9a5c", 1) + circle(18, 19, 2.6, "#ffe9a0" if region == "wood" else "#ff7a6a")


def all_tiles():
    """Each tile's drawing and collision, in order of id."""
    for region in PALETTES:
        yield from ((ground(region, joins), "solid") for joins in range(16))
        yield from ((special(region, kind), None if kind == "tuft" else kind) for kind in SPECIAL)


def tileset_text():
    tiles = list(all_tiles())
    text = (f'<?xml version="1.0" encoding="UTF-8"?>\n<tileset version="1.8" name="Knight\'s Run" tilewidth="32" tileheight="32" '
            f'tilecount="{len(tiles)}" columns="{COLUMNS}">\n <image source="knight.png" width="{COLUMNS * 32}" height="{len(tiles) // COLUMNS * 32}"/>\n')
    for index, (_, collision) in enumerate(tiles):
        if collision:
            text += f' <tile id="{index}">\n  <properties>\n   <property name="collision" value="{collision}"/>\n  </properties>\n </tile>\n'
    text += " <wangsets>\n"
    for number, (region, palette) in enumerate(PALETTES.items()):
        first = number * PER_REGION
        text += (f'  <wangset name="{region.title()}" type="edge" tile="{first + 14}">\n'
                 f'   <wangcolor name="{region.title()} ground" color="{palette[2]}" tile="{first}" probability="1"/>\n')
        for joins in range(1, 16):
            edges = ",0,".join(str(int(bool(joins & side))) for side in (NORTH, EAST, SOUTH, WEST))
            text += f'   <wangtile tileid="{first + joins}" wangid="{edges},0"/>\n'
        text += "  </wangset>\n"
    return text + " </wangsets>\n</tileset>\n"
