"""The enemies' art. Each draws one frame at a time from 0 to 1, standing on the origin and facing right."""

from shapes import INK, blob, circle, ellipse, group, halo, limb, line, path, polygon, reach, shading, wave

BONE, EMBER, GLARE = "#efe6cf", "#ff5a3c", "#fff06a"
DEFINITIONS = "".join([
    shading("violet", "#a583f0", "#45288a"), shading("jaw", "#ff5f8f", "#a3184f"), shading("leaf", "#8bdc5a", "#2a8446"),
    shading("dusk", "#7a5c96", "#2c1f45"), shading("shell", "#52e0d0", "#1a6a8c"), shading("toad", "#c5dc52", "#4f8a34"),
    shading("hide", "#b07a52", "#57332a"), shading("flame", "#ffffff", "#6fe3ff", "#3a78ff"), shading("cap", "#ff7a4a", "#b8253c"),
    shading("mist", "#e4ecff", "#8d9be0", ("#5a5fb8", 0.25)), shading("wax", "#f2c25a", "#9c5d26"), shading("iron", "#aab6c4", "#4c566b"),
    shading("bark", "#6a4a78", "#241a38"), halo("blueHalo", "#6fe3ff", 0.16)])


def eye(x, y, radius, colour=GLARE):
    return circle(x, y, radius, colour, INK, 0.9) + circle(x + radius * 0.3, y - radius * 0.3, radius * 0.3, "#fff")


def fly(t):
    def wing(turn, opacity):
        veins = line([(0, 0), (-3, -20)], "#5a86a8", 0.7) + line([(0, 0), (3, -17)], "#5a86a8", 0.7)
        return group(path("M0 0Q-13-14-4-24Q11-24 0 0Z", "#d6f4ff", "#7fb4d4", 0.9, opacity), veins, at=(2, -22), turn=turn)
    legs = "".join(limb([(x, -13), (x - 2, -6), (x + 2 + wave(t, x / 20) * 2, -1.5)], "#4a3a78", 1) for x in (-4, 4, 11))
    stripes = "".join(path(f"M{x}-26Q{x - 4}-17 {x}-8", "none", "#f6c945", 2) for x in (-18, -11))
    return (wing(-12 + 36 * wave(t, 0.1), 0.5) + legs + polygon([(-24, -19), (-30, -14), (-23, -12)], BONE, INK) +
            ellipse(-11, -17, 15, 10.5, "url(#violet)", INK) + stripes + circle(5, -18, 9, "url(#dusk)", INK) +
            limb([(22, -14), (29, -9)], BONE, 1) + circle(17, -19, 8.5, "url(#violet)", INK) + eye(19.5, -20.5, 5.5, EMBER) +
            wing(-40 + 38 * wave(t), 0.7))


def plant(t):
    gape = 36 * min(1, t / 0.6) if t < 0.75 else 36 * max(0, 1 - (t - 0.75) / 0.1)
    sway = wave(t) * 3
    teeth = "".join(polygon([(x, 0), (x + 2.5, 6), (x + 5, 0)], "#fff", INK, 0.6) for x in (9, 15.5, 22, 28))
    jaw = teeth + path("M-4 0Q-3-19 16-18Q33-16 36 0Z", "url(#jaw)", INK) + line([(0, -0.5), (35, -0.5)], "#ffd0de", 2) + \
        "".join(circle(x, y, r, "#ffe6a8") for x, y, r in ((8, -10, 2.6), (18, -12.5, 2), (25, -7, 2.3)))
    leaf = path("M0 0Q6-24 29-22Q23-2 0 0Z", "url(#leaf)", INK) + line([(2, -2), (22, -17)], "#1f6338", 0.9)
    stem = f"M0 0C10-20-24-34 {-9 + sway:.1f}-58"
    sepals = polygon([(2, 0), (-3, -12), (-6, -4), (-14, -5), (-8, 1), (-12, 9), (-4, 6), (0, 13)], "url(#leaf)", INK)
    return (path(stem, "none", INK, 8) + path(stem, "none", "#4fb354", 5.6) + group(leaf, turn=sway) +
            group(leaf, turn=sway, scale=(-1, 0.9)) +
            group(polygon([(0, 0), reach((0, 0), 90 + gape, 24), (16, 0), reach((0, 0), 90 - gape * 0.7, 24)], "#4a0d26"),
                  group(jaw, turn=gape * 0.7, scale=(1, -0.75)), group(jaw, turn=-gape), sepals, at=(-8 + sway, -58), turn=-8 + sway))


def spider(t):
    legs = ""
    for side in (-1, 1):
        for index, (knee, foot) in enumerate((((44, -104), (38, -138)), ((52, -78), (58, -108)), ((54, -56), (56, -20)), ((36, -38), (24, -3)))):
            flex = wave(t, index * 0.27 + (side > 0) * 0.5) * 4
            bones = [(side * 10, -60 + index * 4), (side * (knee[0] + flex * 0.5), knee[1] + flex), (side * (foot[0] - abs(flex)), foot[1] - abs(flex))]
            legs += limb(bones[:2], "#6a4f8c", 5) + limb(bones[1:], "#8666ab", 3) + circle(*bones[1], 3, "#ff8a2a", INK, 0.8)
    nip = wave(2 * t) * 1.5
    fangs = "".join(path(f"M{s * 10}-36Q{s * 13}-24 {s * (4 + nip):.1f}-16L{s * 3}-34Z", BONE, INK) for s in (-1, 1))
    eyes = "".join(eye(s * x, y, r, EMBER) for s in (-1, 1) for x, y, r in ((6, -42, 4.6), (14, -49, 2.7), (5, -53, 2.2)))
    mark = polygon([(-11, -122), (11, -122), (2.5, -104), (10, -86), (-10, -86), (-2.5, -104)], "#ff8a2a", INK)
    return (legs + path("M0-143Q33-132 31-98Q28-68 0-64Q-28-68-31-98Q-33-132 0-143Z", "url(#dusk)", INK, 1.6) + mark +
            path("M-22-112Q-20-128-8-134", "none", "#c3a8e6", 2, 0.6) + fangs + ellipse(0, -51, 21, 19, "url(#dusk)", INK, 1.6) + eyes)


def beetle(t):
    legs = "".join(limb([(x, -9), (x + 3 + wave(t, i / 3) * 3, -6), (x + wave(t, i / 3) * 5, -1.5)], "#2d4660", 1.6) for i, x in enumerate((-16, -5, 7)))
    return legs + group(
        path("M17-15Q27-17 24-31Q20-22 13-21Z", BONE, INK), circle(15, -13, 7.5, "#2d4660", INK), eye(18, -14, 2.6),
        path("M-25-8Q-25-31-5-31Q13-30 12-8Z", "url(#shell)", INK), path("M2-30Q7-20 5-8M-24-13H11", "none", "#12465e"),
        path("M-19-19Q-16-27-7-27", "none", "#e0fffa", 1.8, 0.8), at=(0, wave(2 * t) * 0.6))


def toad(t, leaps=False):
    haunch = limb([(-12, -14), (-21, -8), (-25, 0)], "#6fa53c", 5) if leaps else ellipse(-13, -9, 11, 8, "#6fa53c", INK) + limb([(-14, -2), (-2, -2)], "#8fbf48", 2.5)
    warts = "".join(circle(x, y, r, "#ff9a3a") for x, y, r in ((-12, -24, 2), (-4, -28, 1.6), (-5, -20, 1.8), (-17, -17, 1.4)))
    return group(ellipse(13, -13, 10 + wave(t) * 1.5, 8 + wave(t) * 1.5, "#f6efb4", INK),
                 path("M-23-6Q-24-30 4-33Q24-34 25-21Q10-17 6-4Z", "url(#toad)", INK), warts, path("M25-21Q15-18 8-22", "none", INK),
                 circle(11, -33, 6, "#a5cb4a", INK), eye(12, -33.5, 4), line([(10.5, -33.5), (14.5, -33.5)], INK, 1.4),
                 limb([(5, -14), (7, -3), (13, -2)], "#8fbf48", 3), haunch, turn=-16 if leaps else 0)


def boar(t, pace=0.3, dazed=False):
    def legs(offset, colour):
        return "".join(limb([(x, -18), (x + wave(t, offset + x / 60) * 11 * pace, -4 - max(0, wave(t, offset + x / 60 + 0.25)) * 5 * pace)], colour, 6) for x in (-24, 10))
    mane = polygon([(-30, -38)] + [(-28 + i * 5, -42 - i * 0.5 - 7 * (i % 2)) for i in range(10)] + [(18, -36)], "#3a2233", INK)
    look = line([(2, -7), (8, -2)], INK, 1.4) + line([(2, -2), (8, -7)], INK, 1.4) if dazed else eye(5, -4, 2.8, EMBER) + line([(1, -9), (9, -6)], INK, 1.6)
    face = (path("M-8-15Q8-16 21 1L22 11Q2 18-9 11Z", "url(#iron)", INK) + ellipse(22, 6, 3, 5.5, "#e59a90", INK) + look +
            polygon([(-6, -12), (-9, -23), (2, -14)], "#6b4031", INK) + path("M10 12Q23 11 23-7Q18 4 9 6Z", BONE, INK))
    stars = "".join(circle(20 + wave(t, i / 3) * 13, -52 + wave(t, i / 3 + 0.25) * 3, 2, GLARE) for i in range(3)) if dazed else ""
    return legs(0.5, "#46291f") + group(
        path("M-36-30Q-44-34-40-40", "none", "#b07a52", 2), mane, path("M-38-26Q-38-44-6-44Q22-46 22-24Q20-10-8-11Q-38-10-38-26Z", "url(#hide)", INK),
        group(face, at=(17, -27), turn=18 if dazed else pace * 8), at=(0, wave(2 * t) * 1.5 * pace)) + legs(0, "#6b4031") + stars


def bat_head():
    ears = "".join(polygon([(s * 2, -5), (s * 8, -15), (s * 7.5, -1)], "#8a5aa8", INK) for s in (-1, 1))
    fangs = "".join(polygon([(s * 1, 4), (s * 2.3, 8.5), (s * 3.6, 4)], "#fff") for s in (-1, 1))
    return ears + circle(0, 0, 7.5, "url(#violet)", INK) + eye(-3, -1, 2.2) + eye(3.5, -1, 2.2) + fangs


def bat(t):
    wing = path("M0-2L12-13L27-5Q22-2 22 5Q17 1 13 8Q8 3 0 8Z", "url(#jaw)", INK) + path("M12-13L13 8M12-13L22 5", "none", "#5e1238", 0.9)
    wings = "".join(group(group(wing, turn=wave(t) * 36), at=(s * 2, -19), scale=(s, 1)) for s in (-1, 1))
    return wings + ellipse(0, -13, 6.5, 10, "url(#dusk)", INK) + group(bat_head(), at=(1, -23 + wave(t, 0.5)))


def roosting_bat(t):
    return group(limb([(-2, 0), (-2, 6)], "#8a5aa8", 1), limb([(2, 0), (2, 6)], "#8a5aa8", 1), group(bat_head(), at=(0, 25), turn=180),
                 path("M0 3Q13 6 10 24L0 18L-10 24Q-13 6 0 3Z", "url(#jaw)", INK), line([(0, 4), (0, 18)], INK, 0.9), at=(0, -40), turn=wave(t) * 4)


def wisp(t):
    def flame(size, fill):
        return blob([(-17 * size, -8), (0, 4 * size - 4), (17 * size, -8), (15 * size, -24 * size), (9 * size + wave(t, 0.3) * 3, -38 * size),
                     (5, -27 * size), (wave(t) * 6, -54 * size), (-6, -27 * size), (-12 * size + wave(t, 0.6) * 3, -38 * size), (-16 * size, -22 * size)], fill)
    return circle(0, -18, 30, "url(#blueHalo)") + flame(1, "url(#flame)") + flame(0.66, "#f2ffff") + \
        "".join(ellipse(x, -15, 2, 3.4, "#173a8a") for x in (-4.5, 4.5))


def toadstool(t, puffs=False):
    squash = 1 + wave(t, 0.25) * (0.13 if puffs else 0.03)
    spots = "".join(ellipse(x, y, r, r * 0.75, "#fff0d0") for x, y, r in ((-13, -38, 4), (0, -45, 4.5), (13, -37, 3.5), (1, -35, 2.4)))
    return group(path("M-12-1Q-7-16-9-30H9Q7-16 12-1Z", BONE, INK), eye(-1, -20, 2.4, EMBER), eye(6, -20, 2.2, EMBER),
                 line([(-4, -25), (2, -22.5), (8, -25)], INK, 1.3), ellipse(3, -11, 3, 3 if puffs else 1, INK),
                 path("M-5-49L-4-55H4L5-49Z", "#b8253c", INK), path("M-23-29Q-22-51 0-51Q22-51 23-29Q0-24-23-29Z", "url(#cap)", INK), spots,
                 scale=(1 / squash, squash))


def shade(t):
    hem = [(14 - i * 6.2 + wave(t, i * 0.2) * 3, -2 - 13 * (i % 2) + wave(t, i * 0.3) * 2) for i in range(7)]
    return (blob([(-14, -50), (-2, -64), (17, -57), (19, -30)] + hem + [(-17, -28)], "url(#mist)", "#c9d4ff", 0.8) +
            path("M-3-46Q6-56 15-46Q15-33 7-32Q-2-34-3-46Z", "#14122e") + ellipse(4, -44, 1.8, 2.8, "#7dffe6") + ellipse(11, -44, 1.6, 2.6, "#7dffe6") +
            line([(4, -27), (15, -24 + wave(t) * 2), (22, -27 + wave(t) * 3)], "#e4ecff", 3.4))


def hive(t):
    rings = "".join(ellipse(0, y, rx, 8.5, "url(#wax)", INK) for y, rx in ((-9, 12), (-18, 21), (-28, 26), (-39, 24), (-49, 17)))
    return group(limb([(0, -68), (0, -54)], "#6b4226", 3), rings, ellipse(3, -25, 8, 9, "#2a1410", INK), circle(0, -26, 1.6, EMBER),
                 circle(6, -26, 1.6, EMBER), scale=(1 + wave(t) * 0.035, 1))


def sentry(t, pace=0, aims=False):
    legs = "".join(limb([(0, -26), (wave(t, o) * 7 * pace + 2 + o * 6 - 2, -14), (wave(t, o) * 9 * pace + o * 10 - 4, -2), (wave(t, o) * 9 * pace + o * 10 + 1, -2)], BONE, 2.6) for o in (0.5, 0))
    ribs = limb([(-1, -50), (-1, -27)], BONE, 2) + "".join(limb([(-7 + i, -46 + i * 5), (6 - i, -46 + i * 5)], BONE, 1.8) for i in range(3))
    skull = (circle(1, -58, 8, BONE, INK) + path("M1-53H8V-48H1Z", BONE, INK) + circle(5, -57.5, 2.6, INK) + circle(5.4, -57.5, 1.3, EMBER) +
             path("M-10-60Q-8-70 1-71Q10-70 12-60Z", "url(#iron)", INK))
    staff = group(limb([(0, 14), (0, -18)], "#7a5236", 1.8), circle(0, -20, 3.5 + (wave(t) + 1 if aims else 0), "#ff8a2a", INK), at=(-6, -46), turn=72 if aims else -14)
    guard = path("M10-50Q16-53 21-50V-14Q16-6 10-14Z", "url(#iron)", INK) + line([(15.5, -46), (15.5, -16)], "#f6c945", 1.6) + line([(12, -36), (19, -36)], "#f6c945", 1.6)
    return path("M-6-50Q-18-36-16-18L-10-23L-4-20Z", "#8e1c3a", INK) + legs + ribs + staff + skull + guard


def king(t, stoop=0, arms=20, spent=False):
    antler = "".join(limb(points, BONE, width) for points, width in (
        ([(6, -12), (20, -22), (30, -36), (31, -46)], 3.6), ([(18, -21), (14, -38)], 2.6), ([(26, -30), (42, -33), (46, -41)], 2.6), ([(20, -22), (35, -20)], 2.2)))
    glow = "#40506a" if spent else "#7dffe6"
    head = (antler + group(antler, scale=(-1, 1)) + path("M-14-10Q0-20 14-10Q15 4 8 12L5 25H-3L-7 12Q-15 4-14-10Z", BONE, INK, 1.5) +
            "".join(polygon([(s * 3 + 1, 3), (s * 11 + 1, -4), (s * 9 + 1, 5)], glow, INK) for s in (-1, 1)) + line([(0, 17), (0, 21)], INK, 1.2) +
            polygon([(-12, -11), (-13, -23), (-6, -17), (0, -27), (6, -17), (13, -23), (12, -11)], "#f6c945", INK))

    def arm(side):
        elbow = reach((side * 24, -84), side * (arms + 12) + wave(t, side / 4) * 5, 24)
        hand = reach(elbow, side * arms * 1.2 + 12, 22)
        claws = "".join(limb([hand, reach(hand, side * arms * 1.2 + 12 + spread, 13)], BONE, 1.8) for spread in (-35, 0, 35))
        return claws + limb([(side * 22, -84), elbow, hand], "#57406b", 6)
    hem = [(44 - i * 8.8 + wave(t, i * 0.17) * 3, -1 - 13 * (i % 2)) for i in range(11)]
    heart = polygon([(0, -76), (9, -60), (0, -42), (-9, -60)], "#ff8a2a" if spent else "#2c1f45", INK) + circle(0, -60, 3.5 + wave(t), GLARE if spent else glow)
    mantle = polygon([(-20, -102), (20, -102)] + [(36 - i * 9, -78 - 9 * (i % 2) + (4 - abs(i - 4)) * 1.5) for i in range(9)], "url(#cap)", INK)
    return (polygon([(-18 + stoop, -96 + stoop * 0.6), (18 + stoop, -96 + stoop * 0.6), (32, -46)] + hem + [(-32, -46)], "url(#bark)", INK, 1.6) +
            path("M-20-60Q-16-36-26-14M20-60Q16-36 24-14M-2-36L2-12", "none", "#17102a", 1.6) +
            group(arm(-1), heart, mantle, arm(1), group(head, at=(2, -110 + wave(t) * 1.5), turn=stoop * 0.8), at=(stoop * 0.7, stoop * 0.7)))


# Name: frame size, and for each animation its drawing, frames and ticks a frame.
CREATURES = {
    "fly": ((60, 44), {"fly": (fly, 6, 3)}),
    "plant": ((60, 87), {"snap": (plant, 16, 7)}),
    "spider": ((120, 144), {"climb": (spider, 10, 9)}),
    "beetle": ((52, 32), {"walk": (beetle, 8, 7)}),
    "toad": ((52, 40), {"sit": (toad, 6, 14), "leap": (lambda t: toad(t, True), 1, 10)}),
    "boar": ((84, 54), {"walk": (boar, 8, 10), "run": (lambda t: boar(t, 1), 6, 5), "dazed": (lambda t: boar(t, 0, True), 6, 10)}),
    "bat": ((56, 40), {"fly": (bat, 8, 5), "roost": (roosting_bat, 6, 22)}),
    "wisp": ((36, 44), {"burn": (wisp, 8, 8)}),
    "toadstool": ((48, 56), {"sway": (toadstool, 8, 14), "puff": (lambda t: toadstool(t, True), 8, 9)}),
    "shade": ((46, 60), {"drift": (shade, 10, 10)}),
    "hive": ((54, 68), {"hum": (hive, 6, 8)}),
    "sentry": ((44, 72), {"stand": (sentry, 1, 10), "march": (lambda t: sentry(t, 1), 8, 10), "aim": (lambda t: sentry(t, 0, True), 4, 6)}),
    "king": ((104, 156), {"loom": (king, 8, 12), "rush": (lambda t: king(t, 18, 50), 4, 6), "cast": (lambda t: king(t, -4, 105), 4, 8),
                          "spent": (lambda t: king(t, 26, 4, True), 4, 20)})}
