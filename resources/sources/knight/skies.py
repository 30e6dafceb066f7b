"""What lies behind each level of the campaign: a sky, and pictures that get darker as they get nearer."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from furnishings import cog
from scenery import WIDTH, arcade, fern, leaves, pine, ridge, spread, tower, tree
from shapes import ellipse, group, line, path, polygon, rect

HEIGHT = 500


@dataclass(frozen=True)
class Layer:
    top: int
    bottom: int
    drawing: str
    # It joins up with itself above and below, for a level that climbs.
    repeats_down: bool = False
    drift: int = 0


Painter = Callable[[Random, str], Layer]


def haze(_: Random, colour: str) -> Layer:
    return Layer(
        150, 500,
        f'<linearGradient id="haze" x1="0" y1="0" x2="0" y2="1"><stop stop-color="{colour}" stop-opacity="0"/>'
        f'<stop offset="0.7" stop-color="{colour}"/></linearGradient>' + rect(-2, 150, WIDTH + 4, 352, "url(#haze)"))


def hills(rng: Random, colour: str) -> Layer:
    return Layer(225, 500, ridge(rng, 320, 24, 502, colour, 2))


def peaks(rng: Random, colour: str) -> Layer:
    return Layer(150, 500, ridge(rng, 290, 58, 502, colour, 12))


def pines(rng: Random, colour: str) -> Layer:
    return Layer(
        175, 500,
        spread(rng, 17, lambda: pine(rng, 395, rng.uniform(90, 205), colour)) + ridge(rng, 385, 7, 502, colour))


def trees(rng: Random, colour: str) -> Layer:
    return Layer(
        0, 500,
        spread(rng, 4, lambda: tree(rng, 440, rng.uniform(18, 36), colour, colour)) + ridge(rng, 436, 5, 502, colour) +
        spread(rng, 13, lambda: leaves(rng, rng.uniform(-4, 26), rng.uniform(30, 46), colour)))


def willows(rng: Random, colour: str) -> Layer:

    def willow() -> str:
        top, size = rng.uniform(170, 260), rng.uniform(55, 85)
        fronds = "".join(
            path(f"M{x * 0.3:.0f} {top:.0f}Q{x * 1.2:.0f} {top - 14:.0f} {x:.0f} {top + rng.uniform(80, 140):.0f}",
                 "none", colour, 7) for x in (size * step / 6 for step in range(-6, 7)))
        return line([(4, 420), (-4, top + 60), (0, top)], colour, 13) + fronds

    return Layer(150, 500, spread(rng, 5, willow) + ridge(rng, 404, 2, 502, colour))


def rushes(rng: Random, colour: str) -> Layer:
    return Layer(375, 500, spread(rng, 22, lambda: fern(rng, 446, colour)) + ridge(rng, 440, 3, 502, colour))


def clouds(rng: Random, colour: str) -> Layer:

    def cloud() -> str:
        y, size = rng.uniform(70, 190), rng.uniform(50, 90)
        return "".join(
            ellipse(x * size, y - lift * size, size * width, size * 0.16, colour)
            for x, lift, width in ((0, 0, 1.4), (-0.4, 0.14, 0.7), (0.3, 0.22, 0.6)))

    return Layer(25, 225, spread(rng, 5, cloud), drift=14)


def towers(rng: Random, colour: str) -> Layer:
    return Layer(
        125, 500,
        spread(rng, 6, lambda: tower(rng, 385, rng.uniform(80, 165), colour)) + ridge(rng, 378, 9, 502, colour))


def arches(rng: Random, colour: str) -> Layer:
    return Layer(225, 500, spread(rng, 3, lambda: arcade(rng, 435, colour)) + ridge(rng, 425, 6, 502, colour, 2))


def upright(rng: Random, half: float, roughness: float, colour: str) -> str:
    """A trunk or a pillar that joins up with itself."""

    def side(sign: int) -> list[tuple[float, float]]:
        phase, other = rng.uniform(0, 7), rng.uniform(0, 7)
        return [(sign * half + roughness *
                 (math.sin(2 * math.pi * y / HEIGHT + phase) + 0.4 * math.sin(6 * math.pi * y / HEIGHT + other)), y)
                for y in range(-25, HEIGHT + 26, 25)]

    return polygon(side(-1) + side(1)[::-1], colour)


def trunks(rng: Random, colour: str) -> Layer:

    def trunk() -> str:
        half, y, way = rng.uniform(14, 34), rng.uniform(190, 400), rng.choice([-1, 1])
        return (upright(rng, half, 5, colour) + line([(0, y), (way * 70, y - 50),
                                                      (way * 110, y - 110)], colour, half / 2.4) +
                group(leaves(rng, y - 120, 40, colour), at=(way * 112, 0)))

    return Layer(0, 500, spread(rng, 4, trunk), repeats_down=True)


def rock_pillars(rng: Random, colour: str) -> Layer:
    return Layer(0, 500, spread(rng, 4, lambda: upright(rng, rng.uniform(24, 46), 15, colour)), repeats_down=True)


def vaults(_: Random, colour: str) -> Layer:
    bays = "".join(
        path(f"M{x} 500V0h250V500h-26V190Q{x + 224} 84 {x + 125} 60Q{x + 26} 84 {x + 26} 190V500Z", colour, colour)
        for x in range(0, WIDTH, 250))
    return Layer(0, 500, bays, repeats_down=True)


def scaffolds(rng: Random, colour: str) -> Layer:

    def scaffold() -> str:
        return path(
            "M-50-10V510M50-10V510" + "".join(f"M-66 {y}H66M-50 {y}L50 {y + 125}" for y in range(-95, HEIGHT, 125)),
            "none", colour, 9)

    return Layer(0, 500, spread(rng, 3, scaffold), repeats_down=True)


def clockwork(rng: Random, colour: str) -> Layer:
    return Layer(
        0,
        500,
        spread(rng, 4,
               lambda: rect(-5, -2, 10, 504, colour) + cog(0, rng.uniform(130, 370), rng.uniform(60, 115), colour)),
        repeats_down=True)


@dataclass(frozen=True)
class Sky:
    title: str
    colour: str
    # From far to near.
    layers: list[tuple[Painter, str]]
    weather: str = "none"
    motes: str = ""
    # The moon or the sun, and its left, top and height.
    light: tuple[str, int, int, int] | None = None
    starry: bool = False


SKIES = {
    "hillside":
    Sky("Moonlit hillside",
        "#14284c", [(hills, "#2c4c74"), (pines, "#1e3a5a"), (trees, "#122640")],
        motes="#e8ff7a",
        light=("moon", 560, 20, 220),
        starry=True),
    "treetops":
    Sky("Treetops", "#23403a", [(trunks, "#1d3632"), (trunks, "#142826")], "leaves", "#ffd070"),
    "marsh":
    Sky("Rainy marsh", "#2c4448", [(clouds, "#385256"), (willows, "#22383a"), (rushes, "#162a2a")], "rain"),
    "millrace":
    Sky("Harvest moon",
        "#40244c", [(hills, "#5c3458"), (trees, "#2c1838")],
        "leaves",
        light=("moon", 150, -20, 400),
        starry=True),
    "well":
    Sky("Deep well", "#1e2c48", [(vaults, "#18243c"), (rock_pillars, "#111a2e")], motes="#9cd0ff"),
    "grotto":
    Sky("Flooded grotto", "#125060", [(rock_pillars, "#104454"), (rock_pillars, "#0c3242")], motes="#ffa0d0"),
    "glacier":
    Sky("Glacier", "#20305a", [(rock_pillars, "#1c2a50"), (rock_pillars, "#162242")], "snow"),
    "mine":
    Sky("Burning mine", "#481c1a", [(rock_pillars, "#3a1618"), (scaffolds, "#261014")], "embers"),
    "valley":
    Sky("Starlit valley",
        "#1c1c50", [(peaks, "#303070"), (arches, "#22224e")],
        light=("moon", 90, 10, 170),
        starry=True),
    "storm":
    Sky("Storm", "#3a4256", [(clouds, "#4c566c"), (peaks, "#30374a"), (towers, "#242a3a")], "gale"),
    "clockwork":
    Sky("Clockwork", "#1a3c38", [(clockwork, "#17332f"), (clockwork, "#102624")], motes="#ffe090"),
    "citadel":
    Sky("Sunless citadel", "#2c1030", [(peaks, "#46183c"), (towers, "#24102c")], "embers", starry=True),
    "sunrise":
    Sky("Sunrise",
        "#f0a4b8", [(haze, "#ffd49c"), (clouds, "#fff0e0"), (peaks, "#e0949c"), (towers, "#b87898")],
        motes="#fff8d0",
        light=("sun", 300, -30, 440)),
}
