"""Things, effects and the display's pictures. Each stands on the origin."""

from shapes import INK, blob, circle, ellipse, group, halo, limb, line, path, polygon, reach, rect, shading

DEFINITIONS = "".join([shading("blood", "#ff7a7a", "#d01f45"), shading("gold", "#f6f451", "#ff8a2a"), shading("stone", "#9fb0b8", "#4e5f6e"),
                       shading("daylight", "#fffbe0", "#ffc95a"), halo("moonHalo", "#cfeef0", 0.5), halo("sunHalo", "#ffe6b0", 0.9)])
HEART = "M0-3C-18-14-12-29-4-25Q-1-24 0-20Q1-24 4-25C12-29 18-14 0-3Z"
TIMBER = "#a06f45"


def lantern(glass):
    return (limb([(-7, -2), (-7, -84), (9, -84)], "#56657a", 3) + path("M-14 0L-11-9H-3L0 0Z", "url(#stone)", INK) + line([(8, -84), (8, -76)], "#9fb0b8", 1.4) +
            polygon([(1, -71), (15, -71), (13, -55), (3, -55)], glass, INK) + polygon([(-1, -71), (8, -78), (17, -71)], "#56657a", INK) + rect(2, -55, 12, 3, "#56657a", INK))


def gateway():
    stones = "".join(group(rect(-7, -6, 14, 12, "url(#stone)", INK, 2), at=reach((0, -62), angle, 27), turn=-angle) for angle in range(90, 271, 30))
    posts = "".join(rect(x, y, 12, 14, "url(#stone)", INK, 2) for x in (-33, 21) for y in (-56, -42, -28, -14))
    return path("M-23 0V-62A23 23 0 0 1 23-62V0Z", "url(#daylight)") + path("M-14 0Q6-14-2-26Q14-14 16 0Z", "#fff", opacity=0.7) + posts + stones


def portcullis():
    bars = "".join(limb([(x, -94), (x, -8)], "#8794a8", 3) + polygon([(x - 3, -9), (x, 0), (x + 3, -9)], "#c9d4e0", INK, 0.8) for x in (-11, 0, 11))
    return bars + "".join(rect(-15, y, 30, 6, "#56657a", INK, 1) for y in (-95, -68, -26))


PROPS = {
    "heart": path(HEART, "url(#blood)", INK, 1.4) + ellipse(-6, -20, 2.6, 1.8, "#fff", opacity=0.8),
    "no-heart": path(HEART, "#0b1218", "#6d8790", 1.4, 0.7),
    "gem": (polygon([(-10, -19), (-5, -26), (5, -26), (10, -19), (0, -5)], "#ffb52e", INK) + polygon([(-10, -19), (-5, -26), (5, -26), (10, -19)], "#fff06a") +
            polygon([(-4, -19), (4, -19), (0, -6)], "#ffd84a") + polygon([(-4, -19), (0, -26), (4, -19)], "#fffbe0")),
    "key": (limb([(-3, -16), (13, -16), (13, -10)], "#f6c945", 2.6) + limb([(7, -15), (7, -11)], "#f6c945", 2.2) +
            circle(-8, -16, 6.5, "url(#gold)", INK) + circle(-8, -16, 2.4, INK)),
    "checkpoint": lantern("#2a4150"),
    "checkpoint-lit": lantern("url(#daylight)"),
    "exit": gateway(),
    "door": portcullis(),
    "lock": path("M-5-14V-19A5 5 0 0 1 5-19V-14", "none", "#d7dfe8", 2.4) + rect(-8, -15, 16, 14, "url(#gold)", INK, 3) + path("M0-11V-5", "none", INK, 2.4),
    "sign": (limb([(0, -1.5), (0, -14)], "#6b4226", 3) + path("M-14-31H14L15-22L13-12H-14L-15-20Z", TIMBER, INK) +
             path("M-9-25H9M-9-21H5M-9-17H8", "none", "#4a2e1c", 1.2)),
    "platform": (path("M-15.4-15.4H15.4V-7L9-1H-9L-15.4-7Z", "url(#stone)", INK) + rect(-15, -15, 30, 2.4, "#e4f4f4") +
                 polygon([(0, -11), (3.5, -7), (0, -3), (-3.5, -7)], "#7dffe6")),
    "spawner": circle(0, -16, 14, "#45288a", "#c3a8e6", 1.6) + path("M0-16Q4-19 0-22Q-8-22-7-14Q-3-5 6-10Q13-17 7-25", "none", "#e9dcff", 2),
    "trigger": polygon([(4, -31), (-9, -13), (-1, -13), (-4, -1), (9, -19), (1, -19)], "url(#gold)", INK),
    "sequence": path("M-14-29H14V-10H-1L-9-2V-10H-14Z", "#e4ecff", INK) + "".join(circle(x, -19.5, 2, "#23508f") for x in (-7, 0, 7)),
    "shot": circle(0, -7, 7, "#ff5a3c", "#ffe0a0", 1.2) + circle(0, -7, 3.6, "#fffbe0"),
    "puff": blob([(-17, -10), (-19, -24), (-8, -25), (-4, -36), (7, -28), (19, -27), (14, -15), (17, -2), (3, -4), (-9, 2)], "#fff"),
    "spark": polygon([(0, -20), (2, -12), (10, -10), (2, -8), (0, 0), (-2, -8), (-10, -10), (-2, -12)], "#fff"),
    "medal": (polygon([(-12, -52), (-3, -52), (5, -30), (-4, -28)], "#9fb0b8", INK) + polygon([(12, -52), (3, -52), (-5, -30), (4, -28)], "#c9d4e0", INK) +
              circle(0, -17, 16, "#f4f4f4", INK) + circle(0, -17, 12, "none", "#9a9a9a") + path("M0-26Q8-17 0-8Q-8-17 0-26Z", "#9a9a9a")),
    "moon": (circle(0, -110, 110, "url(#moonHalo)") + circle(0, -110, 34, "#eef8ee") +
             "".join(circle(x, y - 110, r, "#cfe2dc") for x, y, r in ((-11, -9, 7), (10, 8, 9), (12, -15, 4), (-10, 16, 4)))),
    "sun": circle(0, -110, 110, "url(#sunHalo)") + circle(0, -110, 30, "#fff6d8")}
