"""The props of the campaign's rooms. None has an ink edge or a bright top: those are for what she can stand on.

Each stands on the origin, and is cut off at its size.
"""

import math
from dataclasses import dataclass
from random import Random

from shapes import INK, blob, circle, ellipse, group, halo, limb, line, path, polygon, reach, rect, shading

SHADOW = "#060a10"
DEFINITIONS = "".join([
    halo("warm", "#ffb850", 0.6),
    halo("cool", "#6ff0d0", 0.4),
    halo("rose", "#ff80c0", 0.4),
    halo("icy", "#9cd0ff", 0.45),
    halo("fire", "#ff6a20", 0.7),
    shading("beam", ("#cfe8ff", 0.3), ("#cfe8ff", 0.12), ("#cfe8ff", 0)),
    shading("glass", "#3c4c8c", "#7a5c9c"),
    shading("blaze", "#ff5a20", "#ffc040", "#fff4c0"),
    shading("abyss", (SHADOW, 0), (SHADOW, 0.75), SHADOW),
    shading("fall", ("#bfe4ff", 0.9), ("#6aa4dc", 0.75))
])


@dataclass(frozen=True)
class Prop:
    width: int
    height: int
    drawing: str


def leaf(x: float, y: float, turn: float, size: float, colour: str) -> str:
    return group(path("M0 0Q7-7 20 0Q7 7 0 0Z", colour), at=(x, y), turn=turn, scale=(size, size))


def foliage(rng: Random, x: float, y: float, radius: float, colour: str) -> str:
    rim = "".join(
        leaf(x + math.cos(angle) * radius * 0.85, y + math.sin(angle) * radius * 0.55,
             math.degrees(angle) + rng.uniform(-30, 30), rng.uniform(0.7, 1.1), colour)
        for angle in (rng.uniform(0, 6.3) for _ in range(int(radius / 1.8))))
    return ellipse(x, y, radius, radius * 0.66, colour) + rim


def tree(seed: int, bark: str, dark: str, light: str) -> Prop:
    rng = Random(seed)
    trunk = path("M-34 0Q-12-14-13-60Q-20-130-44-190L-30-196Q-8-160 0-140Q8-180 34-214L44-204Q14-140 14-60Q14-12 38 0Z",
                 bark)
    crowns = [(-58, -205, 44), (52, -222, 48), (0, -250, 56)]
    return Prop(
        256, 320, trunk + line([(-3, -20), (-4, -90), (-16, -140)], SHADOW, 2, 0.3) + "".join(
            foliage(rng, x, y, size, dark) + foliage(rng, x + 8, y - 10, size * 0.6, light) for x, y, size in crowns))


def dead_tree() -> Prop:
    boughs = [[(0, 0), (-6, -70), (8, -130), (0, -180)], [(-5, -70), (-44, -110), (-66, -108)],
              [(6, -120), (44, -150), (68, -144)], [(2, -165), (-26, -184)]]
    moss = "".join(
        path(f"M{x} {y}q-5 24 1 {length}", "none", "#3c5c4c", 3)
        for x, y, length in ((-58, -108, 50), (-44, -110, 32), (46, -150, 60), (60, -146, 36)))
    return Prop(160, 192,
                "".join(line(points, "#26342f", width) for points, width in zip(boughs, (16, 8, 7, 5))) + moss)


def fronds(seed: int, colour: str, size: float, spread: int = 65) -> str:
    rng = Random(seed)
    return "".join(
        group(path(f"M-2 0Q-8-{length * 0.6:.0f} 5-{length:.0f}Q4-{length * 0.5:.0f} 2 0Z", colour), turn=turn)
        for turn, length in ((turn, size * rng.uniform(0.6, 1)) for turn in range(-spread, spread + 1, 13)))


def glowcaps() -> Prop:
    caps = "".join(
        line([(x, 0), (x + 1, -height)], "#3f8f8c", 2.6) +
        path(f"M{x - size} {-height}Q{x + 1} {-height - size * 1.7} {x + size + 2} {-height}Z", "#8cf0d8")
        for x, height, size in ((-12, 11, 5), (0, 24, 9), (13, 15, 6)))
    return Prop(96, 64, circle(0, -20, 44, "url(#cool)") + caps)


def reeds() -> Prop:
    heads = "".join(
        path(f"M{x} 0Q{x} -40 {x + lean} {-height}", "none", "#4c7458", 1.8) +
        line([(x + lean, -height), (x + lean * 1.2, -height - 12)], "#7a5438", 5)
        for x, lean, height in ((-12, -6, 58), (0, 3, 78), (12, 8, 50)))
    return Prop(64, 96, fronds(3, "#35584a", 62, 26) + heads)


def fence() -> Prop:
    posts = "".join(
        group(polygon([(-4, 0), (-4, -30), (0, -36), (4, -30), (4, 0)], "#4c3c40"), at=(x, 2), turn=turn)
        for x, turn in ((-36, -6), (-12, 2), (12, -2), (36, 9)))
    return Prop(96, 40,
                line([(-44, -22), (44, -20)], "#3c3038", 4) + line([(-44, -9), (44, -10)], "#3c3038", 4) + posts)


def hanging(seed: int, colour: str, leafy: bool) -> Prop:
    rng = Random(seed)
    parts = ""
    for x in range(-64, 65, 16):
        length = rng.uniform(40, 120) * (1 - abs(x) / 150)
        parts += path(f"M{x} -128q{rng.uniform(-22, 22):.0f} {length / 2:.0f} {rng.uniform(-8, 8):.0f} {length:.0f}",
                      "none", colour, 2 if leafy else rng.uniform(2, 7))
        if leafy:
            parts += "".join(
                leaf(x + rng.uniform(-5, 5), down - 128, rng.uniform(30, 150), rng.uniform(0.8, 1.3), colour)
                for down in range(0,
                                  int(length) - 8, 7))
    return Prop(192, 128, parts)


def lamp(glow: str, flame: str) -> Prop:
    return Prop(
        128, 128,
        circle(0, -64, 64, f"url(#{glow})") + path("M-12-57H12L5-47V-26L0-20L-5-26V-47Z", "#50444c") +
        blob([(-13, -54), (-11, -72), (-5, -80), (-3, -72), (3, -100), (9, -72),
              (13, -54)], flame) + ellipse(0, -62, 3.4, 5, "#fffbe0", opacity=0.6))


def crystals(glow: str, dark: str, light: str) -> Prop:
    shard = (polygon([(-7, 0), (-8, -40), (0, -54), (8, -40), (7, 0)], dark) + polygon([(0, 0), (0, -54), (8, -40),
                                                                                        (7, 0)], light))
    return Prop(
        128, 96,
        circle(0, -32, 62, f"url(#{glow})") + "".join(
            group(shard, at=(turn / 3, 4), turn=turn, scale=(size, size))
            for turn, size in ((-38, 0.6), (32, 0.75), (-4, 1.1))))


def teeth(seed: int, colour: str, hangs: bool) -> Prop:
    rng = Random(seed)
    rocks = "".join(
        blob([(x - 22, 16), (x - 9, -height * 0.4), (x, -height * 1.25), (x + 8, -height * 0.45), (x + 22, 16)], colour)
        for x, height in ((x, rng.uniform(60, 100) - abs(x) * 0.7) for x in range(-56, 57, 28)))
    return Prop(160, 96, group(rocks, at=(0, -96), scale=(1, -1)) if hangs else rocks)


def boulders(seed: int, hangs: bool) -> Prop:
    """Round, so that nobody takes them for spikes."""
    rng = Random(seed)
    rocks = "".join(
        ellipse(x, 6, rng.uniform(24, 32),
                rng.uniform(48, 68) - abs(x) * 0.55, SHADOW) for x in range(-60, 61, 30))
    return Prop(192, 64, group(rocks, at=(0, -64), scale=(1, -1)) if hangs else rocks)


def branching(rng: Random, start: tuple[float, float], degrees: float, length: float, colour: str) -> str:
    end = reach(start, degrees, length)
    twigs = "".join(
        branching(rng, end, degrees + turn * rng.uniform(18, 40), length * 0.72, colour)
        for turn in (-1, 1)) if length > 10 else circle(*end, 2.2, "#ffc0d8")
    return line([start, end], colour, length / 4) + twigs


def kelp() -> Prop:
    return Prop(
        64, 160, "".join(
            path(f"M{x} 0" + "".join(f"q{side * 13} -14 0 -28"
                                     for side in (1, -1, 1, -1, 1)[:count]), "none", colour, 6)
            for x, count, colour in ((-12, 4, "#1c5c5c"), (4, 5, "#267468"), (16, 3, "#1c5c5c"))))


def timbering() -> Prop:
    wood = "#46302a"
    return Prop(
        192, 256,
        rect(-84, -256, 14, 256, wood) + rect(70, -256, 14, 256, wood) + rect(-96, -226, 192, 14, wood) +
        line([(-74, -170), (-30, -216)], wood, 9) + line([(74, -170),
                                                          (30, -216)], wood, 9) + circle(0, -180, 60, "url(#warm)") +
        line([(0, -212), (0, -188)], "#2a2024", 2) + rect(-5, -190, 10, 15, "#ffd890", round_by=3))


def cart() -> Prop:
    ore = "".join(circle(x, -46, 10, colour) for x, colour in ((-18, "#5c4440"), (16, "#5c4440"), (0, "#a86438")))
    return Prop(
        96, 64, ore + polygon([(-36, -46), (36, -46), (28, -12), (-28, -12)], "#40363e") +
        rect(-39, -48, 78, 6, "#50444c") + "".join(circle(x, -9, 9, "#2c242c", "#50444c", 2.4) for x in (-18, 18)))


def links(height: int, colour: str, size: float = 1) -> str:
    return "".join(
        ellipse(0, -y * size, 5 * size, 9 * size, "none", colour, 3 * size) +
        line([(0, (-y - 6) * size), (0, (-y - 18) * size)], colour, 3.4 * size)
        for y in range(10, int(height / size), 24))


def column(height: int, is_broken: bool) -> Prop:
    stone = "#33324a"
    top = (polygon([(-19, 14 - height), (-8, -height), (2, 12 - height), (19, 4 - height), (19, 30 - height),
                    (-19, 30 - height)], stone) if is_broken else rect(-30, -height, 60, 12, stone) +
           rect(-24, 12 - height, 48, 20, stone, round_by=6))
    flutes = "".join(line([(x, -22), (x, 36 - height)], SHADOW, 2.4, 0.22) for x in (-10, 0, 10))
    return Prop(64, height,
                top + rect(-19, 28 - height, 38, height - 28, stone) + flutes + rect(-28, -16, 56, 16, stone))


def window() -> Prop:
    arch = "M-30-6V-100Q-28-134 0-152Q28-134 30-100V-6Z"
    return Prop(
        96, 160,
        path(arch, "url(#glass)", "#100c1c", 7) + circle(12, -112, 1.4, "#fff") + circle(-16, -74, 1.1, "#fff") +
        path("M0-150V-6M-30-52H30M-30-98Q-15-122 0-98Q15-122 30-98", "none", "#100c1c", 3.4))


def banner() -> Prop:
    rays = "".join(
        line([reach((0, -84), turn, 13), reach((0, -84), turn, 18)], "#b08a4c", 2) for turn in range(0, 360, 45))
    return Prop(
        64, 128,
        polygon([(-23, -122), (23, -122), (23, -22), (10, -34), (2, -6), (-9, -30), (-23, -16)], "#5c1c38") +
        circle(0, -84, 9, "#140c18", "#b08a4c", 2) + rays + line([(-29, -122), (29, -122)], "#4c4038", 4))


def cog(x: float, y: float, radius: float, colour: str) -> str:
    count = int(radius / 5)
    cogs = "".join(
        group(rect(-5, -radius - 8, 10, 14, colour, round_by=2), at=(x, y), turn=index * 360 / count)
        for index in range(count))
    spokes = "".join(
        line([(x, y), reach((x, y), turn + radius, radius * 0.85)], colour, radius / 7) for turn in range(0, 360, 72))
    return cogs + circle(x, y, radius * 0.88, "none", colour, radius / 4) + spokes + circle(x, y, radius / 4.5, colour)


def flowers() -> Prop:
    rng = Random(5)
    blooms = "".join(
        line([(x, 0), (x + 2, -height)], "#4c9a5c", 1.6) +
        "".join(circle(*reach((x + 2, -height), turn, 4), 3, colour)
                for turn in range(0, 360, 72)) + circle(x + 2, -height, 2.2, "#ffb030")
        for x, height, colour in ((x, rng.uniform(12, 36), rng.choice(["#fff4e0", "#ffd0dc", "#ffe070"]))
                                  for x in range(-38, 39, 15)))
    return Prop(96, 48, blooms)


def bramble() -> Prop:
    """A breakable block's picture, so it alone has ink."""
    coils = [[(-15, -2), (-4, -14), (12, -18), (14, -31)], [(14, -1), (6, -12), (-12, -19), (-13, -31)],
             [(-15, -12), (-2, -27), (15, -9)], [(0, -1), (-3, -16), (2, -31)]]
    return Prop(
        32, 32,
        rect(-16, -32, 32, 32, "#2a1430", round_by=5) + "".join(limb(coil, "#c060a0", 2.8) for coil in coils) +
        "".join(leaf(x, y, turn, 0.45, "#8cdc6c") for x, y, turn in ((-4, -14, 200), (6, -12, 20), (-2, -27, -10))))


def all_furnishings() -> dict[str, Prop]:
    return {
        "tree":
        tree(1, "#2c2c40", "#173c40", "#21544c"),
        "autumn-tree":
        tree(2, "#38242e", "#5c2c30", "#84402e"),
        "dead-tree":
        dead_tree(),
        "fern":
        Prop(96, 56, fronds(1, "#246050", 50)),
        "glowcaps":
        glowcaps(),
        "reeds":
        reeds(),
        "bush":
        Prop(128, 64,
             foliage(Random(2), 0, -12, 42, "#1c4844") + foliage(Random(3), 10, -14, 24, "#27604e")),
        "fence":
        fence(),
        "roots":
        hanging(1, "#3a2a32", False),
        "vines":
        hanging(4, "#285044", True),
        "near-leaves":
        hanging(2, SHADOW, True),
        "near-grass":
        Prop(192, 104, fronds(2, SHADOW, 88)),
        "near-rocks":
        boulders(1, False),
        "near-overhang":
        boulders(2, True),
        "abyss":
        Prop(64, 96, rect(-32, -96, 64, 96, "url(#abyss)")),
        "beam":
        Prop(192, 384, polygon([(-90, -384), (-40, -384), (96, 0), (-20, 0)], "url(#beam)")),
        "torch":
        lamp("warm", "#d8803c"),
        "ghost-torch":
        lamp("cool", "#7dffe6"),
        "blue-crystals":
        crystals("icy", "#4870b8", "#7cacf0"),
        "rose-crystals":
        crystals("rose", "#8848a0", "#c878d0"),
        "stalagmites":
        teeth(3, "#262c4c", False),
        "stalactites":
        teeth(4, "#262c4c", True),
        "icicles":
        teeth(5, "#2a4070", True),
        "coral":
        Prop(128, 96, branching(Random(2), (0, 0), 180, 28, "#a04c7c")),
        "kelp":
        kelp(),
        "timbering":
        timbering(),
        "cart":
        cart(),
        "chain":
        Prop(32, 192, links(192, "#343a50")),
        "column":
        column(256, False),
        "broken-column":
        column(128, True),
        "window":
        window(),
        "banner":
        banner(),
        "cogs":
        Prop(224, 192,
             cog(-34, -106, 64, "#34402f") + cog(62, -50, 36, "#4a4830")),
        "flowers":
        flowers(),
        "bramble":
        bramble(),
        "perch":
        Prop(
            48, 64,
            limb([(0, 0), (0, -60)], "#6b4a38", 4) + line([(-18, -61),
                                                           (18, -61)], INK, 6) + line([(-18, -61),
                                                                                       (18, -61)], "#6b4a38", 4))
    }
