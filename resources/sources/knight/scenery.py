"""Five parallax layers for each region, far to near. A layer is WIDTH wide and repeats; the view is 500 high."""

import math
from collections.abc import Callable, Iterator
from random import Random

from shapes import Point, blob, circle, ellipse, group, halo, line, path, polygon, rect, shading

WIDTH = 1000
# The top, the bottom and the drawing of each.
Layers = Iterator[tuple[int, int, str]]


def spread(rng: Random, count: int, draw: Callable[[], str]) -> str:
    """Things at uneven intervals; one near an edge is drawn again beyond the other."""
    parts = []
    for index in range(count):
        x, shape = (index + rng.uniform(0.15, 0.85)) * WIDTH / count, draw()
        parts += [group(shape, at=(x + shift, 0)) for shift in (-WIDTH, 0, WIDTH) if -190 < x + shift < WIDTH + 190]
    return "".join(parts)


def ridge(rng: Random, level: float, height: float, edge: float, fill: str, roughness: float = 0) -> str:
    """Hills from `level` to the straight `edge`, which may be above it."""
    waves = [(turns, rng.uniform(0, 7), height / turns**0.8) for turns in (2, 3, 5, 9)]
    bumps = [rng.uniform(-roughness, roughness) for _ in range(50)]
    top = [(x, level + bumps[x // 20 % 50] + sum(size * math.sin(turns * 2 * math.pi * x / WIDTH + phase)
                                                 for turns, phase, size in waves)) for x in range(-20, WIDTH + 21, 20)]
    return polygon(top + [(WIDTH + 20, edge), (-20, edge)], fill)


def mist(top: float, bottom: float) -> str:
    return rect(-2, top, WIDTH + 4, bottom - top, "url(#mist)")


def pine(rng: Random, foot: float, height: float, fill: str) -> str:
    tiers = [(height * (0.05 + 0.17 * tier / 6) * rng.uniform(0.85, 1.15), foot - height * (1 - (tier + 1) / 7.5))
             for tier in range(7)]
    side = [point for width, y in tiers for point in ((width, y), (width * 0.45, y - 2))]
    return polygon([(0, foot - height)] + side + [(3, foot + 30),
                                                  (-3, foot + 30)] + [(-x, y + 3) for x, y in side[::-1]], fill)


def bough(rng: Random, start: Point, angle: float, length: float, width: float, fill: str) -> str:
    end = (start[0] + length * math.sin(angle), start[1] - length * math.cos(angle))
    twigs = "".join(
        bough(rng, end, angle + turn * rng.uniform(0.25, 0.7), length * 0.7, width * 0.58, fill)
        for turn in (-1, 1)) if width > 2.4 else ""
    return line([start, end], fill, width) + twigs


def tree(rng: Random, foot: int, width: float, fill: str, rim: str) -> str:
    bends = [(rng.uniform(-0.35, 0.35) * width, y) for y in range(-60, foot - 60, 90)]
    left = [(x - width / 2, y) for x, y in bends] + [(-width * 0.6, foot - 30), (-width * 1.9, foot + 14),
                                                     (-width * 1.9, foot + 14)]
    right = [(x + width / 2, y) for x, y in bends] + [(width * 0.6, foot - 30), (width * 1.9, foot + 14),
                                                      (width * 1.9, foot + 14)]
    boughs = "".join(
        bough(rng, bends[index], side * rng.uniform(0.7, 1.1), 40 + width * 0.6, width * 0.3, fill)
        for index, side in ((2, 1), (3, -1)))
    outline: list[Point] = [*left, *right[::-1]]
    return group(blob(outline, rim), at=(2, 0)) + boughs + blob(outline, fill)


def leaves(rng: Random, y: float, size: float, fill: str) -> str:
    return "".join(
        group(path("M0 0Q7-6 18 0Q7 6 0 0Z", fill),
              at=(rng.uniform(-size, size), y + rng.uniform(0, size * 0.6)),
              turn=rng.uniform(20, 160)) for _ in range(9)) + ellipse(0, y - size * 0.2, size, size * 0.6, fill)


def fern(rng: Random, foot: float, fill: str) -> str:
    return "".join(
        group(path(f"M0 0Q-7-{size * 0.6:.0f} 5-{size:.0f}Q4-{size * 0.5:.0f} 0 0Z", fill), at=(0, foot), turn=turn)
        for turn, size in ((turn, rng.uniform(30, 58)) for turn in range(-65, 66, 18)))


def glowcap(rng: Random, foot: float) -> str:
    height = rng.uniform(14, 26)
    return (circle(0, foot - height, 26, "url(#glow)") + line([(0, foot + 8), (1, foot - height)], "#3f8f8c", 2.4) +
            path(f"M-7 {foot - height:.0f}Q1 {foot - height - 13:.0f} 9 {foot - height:.0f}Z", "#74d8c4"))


def wood(rng: Random) -> Layers:
    yield 120, 400, mist(120, 400) + ridge(rng, 275, 24, 400, "#37707a", 4) + spread(
        rng, 34, lambda: pine(rng, 325, rng.uniform(50, 90), "#316872"))
    yield 170, 430, spread(rng, 15, lambda: pine(rng, 385, rng.uniform(110, 205), "#265663")) + ridge(
        rng, 368, 7, 430, "#265663") + mist(330, 430)
    yield 0, 460, (spread(rng, 6, lambda: tree(rng, 415, rng.uniform(12, 20), "#1b424f", "#2d6470")) +
                   ridge(rng, 408, 6, 460, "#1b424f") +
                   spread(rng, 13, lambda: leaves(rng, rng.uniform(10, 46), rng.uniform(30, 46), "#163a47")))
    yield 0, 480, (spread(rng, 3, lambda: tree(rng, 445, rng.uniform(34, 48), "#11303c", "#27596a")) +
                   ridge(rng, 438, 5, 480, "#11303c") +
                   spread(rng, 15, lambda: leaves(rng, rng.uniform(-6, 18), rng.uniform(30, 48), "#0d2833")) +
                   spread(rng, 7, lambda: path(f"M0 0Q12 60 0 {rng.uniform(80, 170):.0f}", "none", "#0d2833", 2)))
    yield 385, 500, spread(rng, 6, lambda: glowcap(rng, 450)) + spread(
        rng, 11, lambda: fern(rng, 462, "#0a212b")) + ridge(rng, 458, 4, 500, "#0a212b")


def spike(rng: Random, root: float, length: float, fill: str) -> str:
    """Negative lengths grow upwards."""
    half = abs(length) * rng.uniform(0.12, 0.2) + 5
    return polygon([(-half, root), (-half * 0.5, root + length * 0.4), (-half * 0.3, root + length * 0.5),
                    (0, root + length), (half * 0.35, root + length * 0.6), (half * 0.55, root + length * 0.25),
                    (half, root)], fill)


def pillar(rng: Random, width: float, foot: int, fill: str, rim: str) -> str:
    rows = [(width * (0.5 + 1.7 * (2 * y / foot - 1)**4) * rng.uniform(0.85, 1.15), y)
            for y in range(-20, foot + 41, foot // 8)]
    outline = rows + [(-half * rng.uniform(0.8, 1.1), y) for half, y in rows[::-1]]
    return group(polygon(outline, rim), at=(2.5, 0)) + polygon(outline, fill)


def crystals(rng: Random, foot: float, size: float, dark: str, light: str) -> str:
    shard = polygon([(-6, 0), (-7, -34), (0, -46), (7, -34), (6, 0)], dark) + polygon([(0, 0), (0, -46), (7, -34),
                                                                                       (6, 0)], light)
    return circle(0, foot - size * 22, size * 58, "url(#glow)") + "".join(
        group(shard, at=(turn * size / 4, foot), turn=turn + rng.uniform(-6, 6), scale=(size * share, size * share))
        for turn, share in ((-34, 0.65), (30, 0.75), (-3, 1)))


def caves(rng: Random) -> Layers:
    yield 90, 410, mist(90, 410) + spread(rng, 18, lambda: spike(rng, 380, -rng.uniform(60, 190), "#43377f")) + ridge(
        rng, 345, 14, 410, "#43377f", 5)
    yield 0, 440, (spread(rng, 5, lambda: pillar(rng, rng.uniform(16, 26), 400, "#342a68", "#4b3f8f")) +
                   ridge(rng, 385, 9, 440, "#342a68", 4) +
                   spread(rng, 17, lambda: spike(rng, 0, rng.uniform(90, 200), "#2e255e")))
    yield 0, 460, (spread(rng, 4, lambda: crystals(rng, 420, rng.uniform(1.2, 2), "#3d5aa6", "#4f7cc2")) +
                   ridge(rng, 414, 7, 460, "#271f52", 4) +
                   spread(rng, 14, lambda: spike(rng, 0, rng.uniform(60, 150), "#221b49")))
    yield 0, 480, (spread(rng, 2, lambda: pillar(rng, rng.uniform(40, 52), 460, "#1b153b", "#3a3078")) +
                   ridge(rng, 442, 6, 480, "#1b153b", 4) + ridge(rng, 26, 8, 0, "#171233", 7) +
                   spread(rng, 12, lambda: spike(rng, 10, rng.uniform(40, 100), "#171233")))
    yield 385, 500, (spread(rng, 4, lambda: crystals(rng, 468, rng.uniform(0.6, 0.9), "#7a45a8", "#a468cf")) +
                     spread(rng, 9, lambda: spike(rng, 475, -rng.uniform(30, 70), "#110d27")) +
                     ridge(rng, 464, 4, 500, "#110d27", 3))


def tower(rng: Random, foot: float, height: float, fill: str) -> str:
    half, top = height * rng.uniform(0.09, 0.13), foot - height
    roof = polygon([(-half - 4, top), (0, top - half * 3), (half + 4, top)], fill)
    merlons = "".join(
        rect(-half - 3 + step * (half + 3) * 0.8, top - 8, (half + 3) * 0.4, 10, fill) for step in range(3))
    crown = roof if rng.random() < 0.5 else merlons + rect(-half - 3, top, 2 * half + 6, 9, fill)
    return (rect(-half, top, 2 * half, height + 20, fill) + crown +
            rect(half - 1, foot - height * 0.4, half * 4, height, fill) +
            rect(-2, top + 22, 4, 10, "#ffcf8a", round_by=2))


def arcade(rng: Random, foot: float, fill: str) -> str:
    top = foot - rng.uniform(130, 190)
    arches = "".join(
        f"H{x + 44}V{top + 52:.0f}Q{x + 44} {top + 22:.0f} {x + 22} {top + 18:.0f}"
        f"Q{x} {top + 22:.0f} {x} {top + 52:.0f}V{foot}"
        for x in (38, -22, -82))
    return path(
        f"M-98 {foot}V{top + 20:.0f}L-84 {top + 6:.0f}L-70 {top:.0f}H40L52 {top + 9:.0f}"
        f"L74 {top + 5:.0f}L98 {top + 34:.0f}V{foot}{arches}Z",
        fill)


def column(rng: Random, foot: float, fill: str, rim: str) -> str:
    top = rng.choice([-20, -20, rng.uniform(150, 260)])
    shaft = [(-17, foot), (-15, top + 14), (-5, top), (3, top + 12), (15, top + 5), (17, foot)]
    ivy = "".join(
        group(path("M0 0Q6-6 14 0Q6 6 0 0Z", fill),
              at=(side * 15, rng.uniform(max(top, 0) + 30, foot)),
              turn=90 - side * rng.uniform(40, 110)) for side in (-1, 1) * 9)
    return group(polygon(shaft, rim), at=(2.5, 0)) + polygon(shaft, fill) + ivy + rect(-25, foot - 22, 50, 40, fill)


def ruins(rng: Random) -> Layers:
    """All of it is paler than the ground in front, or it would look the more solid."""
    clouds = spread(
        rng, 6,
        lambda: ellipse(0, rng.uniform(110, 230), rng.uniform(70, 150), rng.uniform(4, 8), "#f7a58a", opacity=0.3))
    yield 60, 400, mist(60, 400) + clouds + ridge(rng, 315, 26, 400, "#d8908c", 6)
    yield 140, 430, spread(rng, 6, lambda: tower(rng, 375, rng.uniform(80, 165), "#c8828a")) + ridge(
        rng, 368, 9, 430, "#c8828a")
    yield 210, 460, spread(rng, 3, lambda: arcade(rng, 425, "#b87686")) + ridge(rng, 410, 6, 460, "#b87686", 2)
    yield 0, 480, spread(rng, 4, lambda: column(rng, 440, "#a46a80", "#d8988c")) + ridge(rng, 440, 5, 480, "#a46a80", 3)
    yield 395, 500, spread(rng, 10, lambda: fern(rng, 468, "#94607a")) + ridge(rng, 462, 4, 500, "#94607a", 3)


REGIONS = {
    "wood": (wood, shading("mist", ("#4f9496", 0), ("#4f9496", 0.75)) + halo("glow", "#6ff0d0", 0.35)),
    "caves": (caves, shading("mist", ("#6a58b8", 0), ("#6a58b8", 0.8)) + halo("glow", "#8fb4ff", 0.35)),
    "ruins": (ruins, shading("mist", ("#a4547c", 0), ("#e07a78", 0.8), "#ffc98a", "#ffdca0"))
}


def layers_of(region: str) -> list[tuple[tuple[int, int, int, int], str, str]]:
    draw, definitions = REGIONS[region]
    # Software OpenGL shades blocks of four rows, and at 720 pixels 25 units are nine such blocks.
    return [((0, top // 25 * 25, WIDTH, bottom - top // 25 * 25), body, definitions)
            for top, bottom, body in draw(Random(region))]
