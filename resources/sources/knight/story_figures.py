"""The campaign's characters, its first two bosses and its stepping stone, drawn as creatures.py draws the rest."""

from functools import partial

from art_files import Creature
from shapes import INK, blob, circle, ellipse, group, halo, limb, line, path, polygon, reach, shading, wave

BONE, GOLD = "#efe6cf", "#f6c945"
DEFINITIONS = "".join([
    shading("plumage", "#c9a078", "#7a5640"),
    shading("warts", "#b884d8", "#54388c"),
    shading("armour", "#c2ccd8", "#4c566b"),
    shading("fur", "#8c6458", "#402c30"),
    shading("gown", "#8a64a0", "#44305c"),
    halo("belly", "#fff06a", 0.9),
    halo("down", "#e8fff0", 0.3)
])


def owl(time: float) -> str:
    blinks = time > 0.9
    eyes = "".join(
        circle(x, -31, 8, BONE, INK, 0.8) +
        (line([(x - 4, -31), (x + 4, -31)], INK, 1.5) if blinks else circle(x + 1, -31, 5, "#ffb030") +
         circle(x + 1.6, -31, 2.9, INK) + circle(x + 2.6, -32.4, 1, "#fff")) for x in (-6, 9))
    speckles = "".join(
        path(f"M{x} {y}l2 2.4l2-2.4", "none", "#7a5640", 1) for x, y in ((-3, -17), (4, -17), (0, -11), (7, -11)))
    return "".join(limb([(x, -4), (x + 1, 0)], GOLD, 2) for x in (-4, 6)) + group(
        path("M-15-34L-17-48L-6-42Q2-45 9-42L19-48L18-34Q22-8 2-3Q-19-6-15-34Z", "url(#plumage)", INK),
        ellipse(4, -14, 10, 9.5, "#f0dcb8"),
        speckles,
        path("M-14-24Q-2-18-9-3Q-22-8-14-24Z", "#6a4836", INK),
        eyes,
        polygon([(-0.5, -27), (4.5, -27), (2.4, -20)], GOLD, INK, 0.8),
        scale=(1, 1 + wave(time) * 0.02))


def small_king(time: float) -> str:
    crown = polygon([(-12, 0), (-14, -15), (-6, -7), (0, -18), (6, -7), (14, -15), (12, 0)], GOLD, INK)
    return group(path("M-7-26Q-16-10-14 0H13Q14-12 7-26Z", "url(#gown)", INK),
                 path("M-9-27H9L11-20Q0-16-11-20Z", "#d04058", INK),
                 circle(0, -34, 9.5, "#f4d4b4", INK),
                 circle(1.5, -33, 1.4, INK),
                 circle(6.5, -33, 1.4, INK),
                 path("M2-29q2 1.6 4 0", "none", INK, 0.9),
                 group(crown, at=(-2, -38), turn=-14),
                 scale=(1, 1 + wave(time) * 0.02))


def puffball(time: float) -> str:
    tufts = "".join(
        line([(0, -22), reach((0, -22), turn + wave(time) * 4, 18)], "#c8f0dc", 1.2) +
        circle(*reach((0, -22), turn + wave(time) * 4, 18), 3.8, "#f4fff8") for turn in range(0, 360, 24))
    return (circle(0, -22, 30, "url(#down)") + tufts + circle(0, -22, 10.5, "#9be07a", INK) +
            "".join(path(f"M{x} -23q2 2.4 4 0", "none", INK, 1.2) for x in (-6, 2)))


def glutton(time: float, pose: str = "sit") -> str:
    swell = wave(time) * 2 + (8 if pose == "spit" else 0)
    haunch = (limb([(-30, -34), (-54, -18),
                    (-60, 0)], "#6c4ca4", 12) if pose == "leap" else ellipse(-34, -22, 26, 20, "#6c4ca4", INK) +
              limb([(-36, -4), (-6, -4)], "#9470c4", 6))
    gaze = (path("M22-88l12 10M34-88l-12 10", "none", INK, 2.4) if pose == "dazed" else
            circle(30, -83, 8, "#fff06a", INK) + line([(26, -83), (35, -83)], INK, 3) + line([(18, -94),
                                                                                              (40, -88)], INK, 3))
    mouth = (path("M62-58Q40-56 22-54Q40-30 60-40Z", "#5c1030", INK) if pose == "spit" else path(
        "M62-54Q40-46 20-54", "none", INK, 2))
    tongue = path("M44-50Q66-46 62-22Q52-20 50-36Z", "#ff7a9c", INK) if pose == "dazed" else ""
    flies = "".join(
        circle(30 + wave(time, index / 5) * 16, -26 + wave(time, index / 3 + 0.25) * 10, 2, "#fff")
        for index in range(5))
    warts = "".join(
        circle(x, y, size, "#ff9a3a", INK, 0.8)
        for x, y, size in ((-34, -58, 5), (-14, -70, 4), (-16, -52, 4.4), (-46, -42, 3), (2, -62, 3)))
    return group(ellipse(28, -30, 30 + swell, 26 + swell, "#f0d860", INK),
                 circle(30, -26, 28, "url(#belly)"),
                 flies,
                 path("M-58-14Q-62-76 8-82Q60-86 62-54Q24-50 12-10Z", "url(#warts)", INK, 1.8),
                 warts,
                 mouth,
                 tongue,
                 circle(28, -82, 13, "#b884d8", INK),
                 gaze,
                 limb([(10, -36), (14, -6), (30, -4)], "#9470c4", 7),
                 haunch,
                 turn={
                     "leap": -14,
                     "dazed": 6
                 }.get(pose, 0),
                 scale=(1.04, 0.86) if pose == "dazed" else (1, 1))


def borer(time: float, pace: float = 0.2, pose: str = "") -> str:

    def paws(offset: float, colour: str) -> str:
        return "".join(limb([(x, -18), (x + wave(time, offset + x / 90) * 14 * pace, -5)], colour, 9) for x in (-44, 4))

    thread = "".join(
        line([(x, -(56 - x) * 0.42), (x + 5, (51 - x) * 0.42)], "#39415a", 2)
        for x in (8 + (step + time * (pace > 0.5) % 1) * 11 for step in range(4)))
    drill = polygon([(4, -22), (58, 0),
                     (4, 22)], "url(#armour)", INK, 1.6) + thread + path("M-4-25H7V25H-4Z", GOLD, INK)
    gaze = path("M-18-14l9 9M-9-14l-9 9", "none", BONE, 2) if pose == "dazed" else circle(
        -13, -10, 6, "#ff5a3c", GOLD, 2.4)
    spines = "".join(
        group(polygon([(-7, 4), (-7, -14), (0, -24), (7, -14), (7,
                                                                4)], "#ffb060" if pose == "shake" else "#c878d0", INK),
              at=(x, y),
              turn=x + 20,
              scale=(size, size)) for x, y, size in ((-56, -42, 0.7), (-38, -54, 0.9), (-18, -57, 0.75)))
    stars = "".join(
        circle(16 + wave(time, index / 3) * 20, -68 + wave(time, index / 3 + 0.25) * 4, 3, "#fff06a")
        for index in range(3)) if pose == "dazed" else ""
    return paws(0.5, "#a06c68") + group(spines,
                                        blob([(-76, -8), (-68, -60), (-10, -68), (30, -50),
                                              (30, -8)], "url(#fur)", INK, 1.8),
                                        group(gaze, drill, at=(20, -32), turn=16 if pose == "dazed" else 0),
                                        at=(wave(2 * time) * 2 *
                                            (pose == "shake"), wave(2 * time) * 2 * pace)) + paws(0, "#e0a098") + stars


FIGURES: dict[str, Creature] = {
    "owl": ((40, 48), {
        "perch": (owl, 12, 24)
    }),
    "small-king": ((30, 56), {
        "stand": (small_king, 6, 24)
    }),
    "puffball": ((44, 44), {
        "float": (puffball, 6, 20)
    }),
    "glutton": ((120, 96), {
        "sit": (glutton, 6, 14),
        "leap": (partial(glutton, pose="leap"), 1, 10),
        "spit": (partial(glutton, pose="spit"), 4, 8),
        "dazed": (partial(glutton, pose="dazed"), 4, 16)
    }),
    "borer": ((152, 76), {
        "plod": (borer, 6, 12),
        "run": (partial(borer, pace=1), 4, 4),
        "shake": (partial(borer, pace=0, pose="shake"), 4, 5),
        "dazed": (partial(borer, pace=0, pose="dazed"), 4, 14)
    })
}
