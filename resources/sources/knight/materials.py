"""What the campaign's ground is made of: a material for each level.

A pattern fills a cell of 32 and joins up with any other of its kind. It is drawn in black and white, so that it suits
any colour. A surface is the band along the top of the ground.
"""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from shapes import Point, blob, circle, group, line, path, polygon, rect

Drawing = Callable[[Random], str]


def joint(points: list[Point]) -> str:
    return group(line(points, "#fff", 1, 0.1), at=(0.6, 1.1)) + line(points, "#000", 1.3, 0.42)


def pebbles(rng: Random) -> str:
    stones = ""
    for across, down in rng.sample([(8, 8), (23, 9), (16, 17), (8, 24), (24, 25)], rng.choice([2, 3, 3])):
        x, y, size = across + rng.uniform(-2, 2), down + rng.uniform(-2, 2), rng.uniform(2, 4.8)
        outline = [(x - size * 1.4, y), (x - size * 0.5, y - size), (x + size, y - size * 0.8),
                   (x + size * 1.3, y + size * 0.5), (x, y + size)]
        stones += group(blob(outline, "#000", opacity=0.35), at=(0, 1.3)) + blob(outline, "#fff", opacity=0.17)
    return stones + "".join(circle(rng.uniform(2, 30), rng.uniform(2, 30), 0.7, "#000", opacity=0.35) for _ in range(5))


def bricks(rng: Random) -> str:
    middle, low = rng.uniform(11, 21), rng.uniform(0, 1)
    tones = rect(0, 0, middle, 16, "#fff", opacity=rng.uniform(0, 0.05)) * (low > 0.7)
    tones += rect(0, 16, 32, 16, rng.choice(["#fff", "#000"]), opacity=rng.uniform(0, 0.12))
    joints: list[list[Point]] = [[(-1, 14.6), (33, 14.6)], [(-1, 30.6), (33, 30.6)], [(middle, -1), (middle, 14.6)],
                                 [(0.8, 14.6), (0.8, 30.6)]]
    if low < 0.4:
        joints.append([(12 + low * 25, 14.6), (12 + low * 25, 30.6)])
    return tones + "".join(map(joint, joints))


def blocks(rng: Random) -> str:
    x, y = rng.uniform(8, 24), rng.uniform(8, 20)
    marks = [
        joint([(x, -1), (x - 3, y * 0.6), (x + 2, y)]),
        joint([(-1, 15.5), (31, 15.5)]),
        line([(5, y + 5), (x, y), (27, y - 4)], "#fff", 0.9, 0.14), ""
    ]
    return (rect(0, 0, 32, 32, rng.choice(["#fff", "#000"]), opacity=rng.uniform(0, 0.08)) + rng.choice(marks) +
            joint([(-1, 30.6), (33, 30.6)]) + joint([(0.8, -1), (0.8, 33)]))


def grain(rng: Random) -> str:
    lines = "".join(
        joint([(x, -1), (x, 2), (x + rng.uniform(-2.5, 2.5), 11), (x + rng.uniform(-2.5, 2.5), 21), (x, 30), (x, 33)])
        for x in (5, 16, 26))
    return lines + circle(rng.uniform(9, 22), 16, 2.6, "#000", "#000", opacity=0.3) * (rng.random() < 0.25)


def strata(rng: Random) -> str:
    seams = "".join(
        joint([(-1, y), (2, y), (11, y + rng.uniform(-3, 3)), (21, y + rng.uniform(-3, 3)), (30, y), (33, y)])
        for y in (9, 25))
    return seams + circle(rng.uniform(5, 27), rng.uniform(14, 19), rng.uniform(0.8, 2), "#fff", opacity=0.22)


def facets(rng: Random) -> str:
    one, other = (rng.uniform(8, 15), rng.uniform(9, 16)), (rng.uniform(18, 25), rng.uniform(17, 24))
    face = polygon([one, (13, 0), (32, 0), (32, 14), other], "#fff", opacity=0.03)
    return face + joint([(13, -1), one, other, (13, 33)]) + joint([(-1, 14), one]) + joint([other, (33, 14)])


def plates(rng: Random) -> str:
    rivets = "".join(
        circle(x, y + 0.7, 1.4, "#000", opacity=0.45) + circle(x, y, 1.2, "#fff", opacity=0.35) for x in (5.5, 27.5)
        for y in (4.5, 26))
    vent = "".join(joint([(11, y), (22, y)]) for y in (11, 15, 19))
    return (rng.choice([vent, circle(16.5, 15, 5, "none", "#000", opacity=0.4), "", "", ""]) + rivets +
            joint([(-1, 30.6), (33, 30.6)]) + joint([(0.8, -1), (0.8, 33)]))


def grass(rng: Random) -> str:
    return "M0 0H32V7" + "".join(f"Q{x + 4} {rng.uniform(10, 17):.1f} {x} 7" for x in (24, 16, 8, 0)) + "Z"


def moss(rng: Random) -> str:
    x, drip = rng.uniform(8, 22), rng.uniform(9, 20)
    return f"M0 0H32V6Q29 9 {x + 4:.1f} 7Q{x + 2:.1f} {drip + 6:.1f} {x - 1:.1f} 8Q4 10 0 6Z"


def drift(rng: Random) -> str:
    return f"M0 0H32V9Q24 {rng.uniform(11, 16):.1f} 16 10Q8 {rng.uniform(7, 15):.1f} 0 9Z"


def coping(rng: Random) -> str:
    x = rng.uniform(6, 26)
    return f"M0 0H32V7H{x + 1.5:.1f}L{x:.1f} 4L{x - 1.5:.1f} 7H0Z"


def blades(rng: Random, colour: str) -> str:
    return "".join(
        path(
            f"M{x:.1f} 32Q{x:.1f} 26 {x + rng.uniform(-4, 5):.1f} {rng.uniform(17, 25):.1f}"
            f"Q{x + 2:.1f} 27 {x + 3:.1f} 32Z", colour) for x in (rng.uniform(4, 25) for _ in range(7)))


def shards(rng: Random, colour: str) -> str:
    return "".join(
        polygon(
            [(x - 3, 32), (x + rng.uniform(-2, 2), rng.uniform(24, 28)), (x + 4, 27), (x + 5, 32)], colour, opacity=0.8)
        for x in (rng.uniform(4, 25) for _ in range(2)))


def strands(rng: Random, colour: str) -> str:
    return "".join(
        path(f"M{x:.1f} 0Q{x + rng.uniform(-6, 6):.1f} 10 {x:.1f} {rng.uniform(12, 30):.1f}", "none", colour,
             rng.uniform(1, 2.2)) for x in (rng.uniform(6, 26) for _ in range(3)))


def drips(rng: Random, colour: str) -> str:
    return "".join(
        blob([(x - 5, -6), (x + 5, -6), (x + 1, rng.uniform(10, 26)), (x - 1, 12)], colour, opacity=0.8)
        for x in (rng.uniform(6, 26) for _ in range(2)))


@dataclass(frozen=True)
class Material:
    title: str
    pattern: Drawing
    surface: Drawing
    # What grows on it, and what hangs from it.
    tuft: Callable[[Random, str], str]
    fringe: Callable[[Random, str], str]
    back_pattern: Drawing
    # Deep inside it, at its edges, its surface and that's highlight, its ledges, and the wall behind.
    core: str
    rim: str
    top: str
    shine: str
    timber: str
    back: str


MATERIALS = {
    "turf":
    Material("Turf", pebbles, grass, blades, strands, pebbles, "#43303f", "#8a6250", "#45a860", "#a6ec80", "#b07c4c",
             "#1b1a2b"),
    "bark":
    Material("Bark", grain, moss, blades, strands, grain, "#4d2f24", "#a8683a", "#9aa83c", "#e8f07c", "#d09a58",
             "#22171a"),
    "peat":
    Material("Peat", strata, moss, blades, strands, bricks, "#45482e", "#8c8c50", "#5ab078", "#b8f0b0", "#9a8458",
             "#132020"),
    "clay":
    Material("Clay", pebbles, grass, blades, strands, grain, "#552f38", "#b0604c", "#c9973c", "#ffe08a", "#c08a54",
             "#251828"),
    "wellstone":
    Material("Wellstone", bricks, moss, blades, strands, bricks, "#323c58", "#7487ad", "#4fa88c", "#b0f0d8", "#a88a64",
             "#141a2c"),
    "reef":
    Material("Reef", pebbles, moss, blades, strands, strata, "#40305e", "#9468ac", "#f07c9c", "#ffd0d8", "#c8a888",
             "#0e2436"),
    "frost":
    Material("Frost", facets, drift, shards, drips, facets, "#3c5890", "#84b0e4", "#dcecfa", "#ffffff", "#a890a0",
             "#101830"),
    "ore":
    Material("Ore", facets, coping, shards, drips, strata, "#44302e", "#9a6650", "#c89468", "#ffd8a0", "#c8904c",
             "#1f1318"),
    "marble":
    Material("Marble", blocks, grass, blades, strands, bricks, "#54587a", "#b0b4cc", "#58a084", "#c0f0d0", "#c0a888",
             "#232548"),
    "rampart":
    Material("Rampart", bricks, coping, blades, strands, bricks, "#58463f", "#b8966c", "#dcc494", "#fff4cc", "#b07c4c",
             "#242634"),
    "brass":
    Material("Brass", plates, coping, shards, drips, plates, "#52401f", "#b88a34", "#e8c050", "#fff4b0", "#78b0a0",
             "#152424"),
    "obsidian":
    Material("Obsidian", blocks, coping, shards, drips, bricks, "#3e2c54", "#8a62a8", "#d04058", "#ffc870", "#c0a060",
             "#1b1024"),
}
