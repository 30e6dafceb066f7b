"""The one large thing by which each level of the campaign is known."""

from random import Random

from furnishings import SHADOW, Prop, cog, foliage, links
from shapes import blob, circle, ellipse, group, line, path, polygon, reach, rect

LIT = "#ffd98a"


def lit_window(x: float, y: float, width: float, height: float) -> str:
    return (circle(x, y, height * 1.5, "url(#warm)") +
            rect(x - width / 2, y - height / 2, width, height, LIT, round_by=width / 3) +
            path(f"M{x} {y - height / 2}v{height}M{x - width / 2} {y}h{width}", "none", "#4a3030", 2))


def courses(left: float, right: float, top: int, bottom: int, step: int) -> str:
    rng = Random(top)
    return "".join(
        line([(x, y), (min(right, x + rng.uniform(14, 40)), y)], SHADOW, 1.6, 0.3) for y in range(top, bottom, step)
        for x in (rng.uniform(left, right - 16) for _ in range(3)))


def lantern_tower() -> Prop:
    tower = (polygon([(34, 0), (52, -250), (108, -250),
                      (126, 0)], "#484a68") + courses(50, 110, -240, 0, 16) + rect(38, -260, 84, 12, "#34344c"))
    lantern = (circle(80, -296, 88, "url(#warm)") + polygon([(56, -260), (48, -326), (112, -326),
                                                             (104, -260)], "#ffe6a0") + blob([(66, -262), (68, -296),
                                                                                              (82, -326), (92, -292),
                                                                                              (94, -262)], "#ff9a30") +
               path("M56-260L48-326M104-260L112-326M80-260V-326", "none", "#34344c", 4) +
               polygon([(36, -324), (80, -364), (124, -324)], "#34344c") + circle(80, -370, 7, "none", "#34344c", 3))
    cottage = (rect(-160, -104, 200, 104, "#5c5068") + path("M-160-52H40M-110-104V0M-20-104V0", "none", "#382c3c", 5) +
               rect(-128, -206, 24, 60, "#484a68") +
               path("M-184-96Q-160-186-60-192Q40-186 60-96Q-60-108-184-96Z", "#75603f") +
               "".join(line([(x * 0.7 - 18, -166), (x, -108)], SHADOW, 1.6, 0.25)
                       for x in range(-160, 50, 17)) + path("M-84 0V-52Q-64-76-44-52V0Z", "#2c2030") +
               lit_window(-135, -60, 24, 28) + lit_window(10, -60, 24, 28))
    return Prop(384, 384, tower + lit_window(80, -170, 14, 24) + cottage + lantern)


def owls_oak() -> Prop:
    rng = Random(4)
    bark = "#4a3434"
    trunk = path(
        "M-190 0Q-96-20-92-110Q-84-200-130-250Q-180-290-250-296L-246-326Q-150-330-84-284Q-70-350-90-420H-20"
        "Q0-360 10-330Q40-390 70-420H126Q84-340 80-280Q150-330 246-322L248-292Q160-284 112-230Q86-170 96-100"
        "Q104-20 200 0Z", bark)
    furrows = "".join(
        path(f"M{x * 1.5} -8Q{x * 0.7} -130 {x} -270", "none", SHADOW, 3, 0.28) for x in range(-66, 70, 22))
    hollow = (circle(0, -180, 120, "url(#warm)") + ellipse(0, -180, 50, 60, "#2c1c20") +
              ellipse(0, -178, 40, 50, "#f0b060") + "".join(
                  rect(x, -172 - height, 8, height + 24, colour)
                  for x, height, colour in ((-26, 8, "#8c3c3c"), (-16, 16, "#3c5c6c"), (-6, 10, "#5c6c3c"),
                                            (12, 4, "#fff0d0"))) + ellipse(16, -184, 3, 6, "#fff") +
              path("M-36-150Q0-112 36-150Z", "#2c1c20"))
    crown = "".join(
        foliage(rng, x, y, size, "#5c4428") + foliage(rng, x + 10, y - 10, size * 0.6, "#86602c")
        for x, y, size in ((-200, -330, 56), (200, -330, 56), (-110, -390, 70), (110, -390, 70), (0, -400, 60)))
    lamps = "".join(
        line([(x, -290), (x, y)], "#2c1c20", 1.6) + circle(x, y, 30, "url(#warm)") + circle(x, y, 7, LIT)
        for x, y in ((-200, -240), (-160, -214), (176, -226), (222, -254)))
    return Prop(576, 464, trunk + furrows + hollow + crown + lamps)


def sunken_knight() -> Prop:
    stone, dark = "#4c6464", "#1c2c30"
    helm = (
        path("M-100 20V-130Q-98-232 0-236Q98-232 100-130V20Z", stone) +
        path("M0-236Q98-232 100-130V20H40Q60-150 0-236Z", SHADOW, opacity=0.2) +
        path("M-84-136H84V-112H12V-30H-12V-112H-84Z", dark) + line([(-98, -158), (98, -158)], dark, 3) +
        "".join(circle(x, -124, 30, "url(#cool)") + ellipse(x, -124, 9, 5, "#9cffe0") for x in (-46, 46)) +
        "".join(circle(x, y, 3.4, dark) for x in (-66, -46, 46, 66) for y in (-80, -58)) + path(
            "M-92-170Q-80-236 0-240Q60-240 84-192Q60-204 50-176"
            "Q36-212 10-196Q-10-216-30-184Q-44-204-60-150Q-70-190-92-170Z",
            "#3c7c54"))
    sword = (polygon([(-20, 30), (-20, -250), (20, -250), (20, 30)], "#607878") +
             line([(0, 30), (0, -240)], dark, 3, 0.5) + rect(-70, -272, 140, 22, stone, round_by=10) +
             rect(-11, -340, 22, 70, "#3c5050") + circle(0, -348, 19, stone) + "".join(
                 path(f"M{x} -252q-6 30 0 {length}", "none", "#3c7c54", 4)
                 for x, length in ((-58, 70), (-42, 40), (50, 90))))
    return Prop(448, 384, group(helm, at=(-70, 0), turn=-11) + group(sword, at=(110, 0), turn=7))


def mill() -> Prop:
    house = (
        rect(-200, -220, 220, 220, "#604450") + rect(-200, -80, 220, 80, "#4c3c50") + courses(-196, 16, -70, 0, 14) +
        path("M-200-150H20M-200-80H20M-130-220V-80M-50-220V-80M-200-150L-130-80M20-150L-50-80", "none", "#34222e", 6) +
        polygon([(-222, -214), (-90, -350), (42, -214)], "#8a3c38") + courses(-150, -30, -280, -216, 12) +
        lit_window(-90, -250, 26, 26) + lit_window(-90, -184, 30, 34) + lit_window(-164, -184, 22, 30))
    hub, wood = (84.0, -128.0), "#84583c"
    wheel = (
        "".join(line([hub, reach(hub, turn, 112)], wood, 7) for turn in range(10, 370, 45)) +
        "".join(line([reach(hub, turn, 92), reach(hub, turn + 5, 132)], "#6c4634", 11) for turn in range(0, 360, 20)) +
        circle(*hub, 112, "none", wood, 9) + circle(*hub, 88, "none", wood, 6) + circle(*hub, 18, "#44343c", wood, 5))
    race = line([(224, -286),
                 (110, -274)], "#6c4634", 16) + path("M224-294L112-282Q70-272 70-236", "none", "#8cc4e8", 7, 0.8)
    return Prop(448, 352, house + wheel + race)


def bucket() -> Prop:
    staves = "".join(
        polygon([(x, -200), (x + 36, -200), ((x + 36) * 0.8, -20), (x * 0.8, -20)], colour)
        for x, colour in zip(range(-108, 100, 36), ["#66503f", "#594436"] * 3))
    hoops = "".join(
        path(f"M{-half} {y}Q0 {y + 22} {half} {y}", "none", "#56607c", 11) for half, y in ((102, -172), (88, -56)))
    pail = (path("M-106-198Q0-400 106-198", "none", "#56607c", 8) + staves + ellipse(0, -20, 86, 12, "#594436") +
            hoops + ellipse(0, -200, 108, 20, "#3c2e2c") + ellipse(0, -198, 96, 14, "#5c9cd0") +
            ellipse(14, -198, 22, 6, "#f0fbff") + circle(14, -200, 80, "url(#icy)"))
    return Prop(
        320, 448,
        polygon([(-50, -448), (40, -448), (160, 0), (-160, 0)], "url(#beam)") +
        group(links(170, "#56607c", 1.8), at=(0, -286)) + group(pail, at=(-14, -4), turn=3))


def leviathan() -> Prop:
    bone = "#7c9ca4"
    spine = [(x, -232 + (x + 20)**2 / 620) for x in range(-110, 300, 26)]
    ribs = "".join(
        path(f"M{x} {y:.0f}Q{x + 62} {y * 0.5:.0f} {x + 12} {y * 0.06:.0f}", "none", bone, 10 - index * 0.6)
        for index, (x, y) in enumerate(spine[:11:2] + spine[11:12]))
    vertebrae = "".join(
        rect(x - 10, y - 10, 20, 20, bone, round_by=6) + line([(x, y), (x + 6, y - 26)], bone, 5) for x, y in spine)
    fangs = "".join(polygon([(x, -128), (x + 7, -104), (x + 14, -128)], bone) for x in range(-296, -190, 20))
    skull = (path("M-312-126Q-300-196-190-236Q-110-256-104-180Q-110-120-160-122Z", bone) + fangs +
             path("M-126-130Q-150-50-296-30L-294-12Q-110-24-108-140Z", bone) + ellipse(-164, -182, 22, 18, "#12303c") +
             circle(-164, -182, 60, "url(#cool)") + circle(-164, -182, 7, "#9cffe0"))
    fish = "".join(
        circle(x, y, 22, "url(#rose)") + ellipse(x, y, 7, 3.4, "#ffc0e0") +
        polygon([(x + 5, y), (x + 13, y - 4), (x + 13, y + 4)], "#ffc0e0")
        for x, y in ((-40, -120), (10, -84), (70, -136), (116, -96)))
    return Prop(640, 272, ribs + vertebrae + skull + fish)


def frozen_fall() -> Prop:
    rng = Random(3)
    ropes = "".join(
        blob([(x - 22, -470), (x + 22, -470), (x * 1.2 + 24, -200), (x * 1.5 + 4, end), (x * 1.2 - 24, -200)],
             colour,
             opacity=0.85)
        for x, end, colour in ((x, rng.uniform(-150, 30), rng.choice(["#5c8cc8", "#78a8dc", "#4c78b4"]))
                               for x in (-96, 96, -64, 64, -32, 32, 0)))
    glints = "".join(
        line([(x, y), (x * 1.06, y + rng.uniform(30, 90))], "#e4f4ff", 2.4, 0.6)
        for x, y in ((rng.uniform(-100, 100), rng.uniform(-430, -170)) for _ in range(20)))
    salmon = group(path("M-46 0Q0-30 36-2L58-18V18L36 2Q0 26-46 0Z", "#e88c7c", opacity=0.85),
                   circle(-30, -3, 3, "#203050"),
                   at=(6, -230),
                   turn=64)
    foam = "".join(circle(x, 0, rng.uniform(34, 62) - abs(x) / 8, "#86b0dc") for x in range(-150, 151, 50))
    return Prop(
        384, 448,
        circle(0, -220, 190, "url(#icy)") + path("M-100-448H100L130 0H-130Z", "url(#fall)", opacity=0.5) + ropes +
        salmon + glints + foam)


def furnace() -> Prop:
    iron, band = "#443438", "#5c4644"
    pipes = "".join(
        path(f"M{side * 110} -170H{side * 170}Q{side * 196} -170 {side * 196} -200V-416", "none", iron, 30) +
        rect(side * 196 - 21, -300, 42, 14, band) for side in (-1, 1))
    body = (rect(-40, -416, 80, 130, iron) + path("M-150 0Q-170-180-110-260Q0-350 110-260Q170-180 150 0Z", iron) +
            path("M-146-170Q0-196 146-170M-152-24H152", "none", band, 14) +
            "".join(circle(x, -24, 3, SHADOW) for x in range(-135, 140, 30)))
    face = (circle(0, -90, 170, "url(#fire)") +
            path("M-92-42Q-92-146 0-146Q92-146 92-42Z", "url(#blaze)", "#241418", 8) +
            "".join(line([(x, -44), (x, -142 + abs(x) / 3)], "#241418", 9) for x in (-60, -20, 20, 60)) + "".join(
                polygon([(side * 26, -216), (side * 84, -246), (side * 78, -210)], "#ffa030", "#241418", 5)
                for side in (-1, 1)))
    return Prop(448, 416, pipes + body + face)


def aqueduct() -> Prop:
    stone = "#565a88"

    def arcade(left: int, right: int, foot: int, height: int, span: int) -> str:
        arches = "".join(
            f"H{x + span - 14}V{foot - height + span * 0.7}a{span / 2 - 14} {span / 2 - 14} 0 0 0 {28 - span} 0V{foot}"
            for x in range(right - span, left - 1, -span))
        return (path(f"M{left} {foot}V{foot - height}H{right - 20}l12 14l8 20V{foot}{arches}Z", stone) +
                rect(left, foot - height, right - left - 20, 7, "#6c70a0"))

    water = path("M-300-372H70Q150-372 164-260Q176-120 176 0H214Q214-150 196-290Q176-384 70-384H-300Z", "url(#fall)")
    spray = "".join(circle(x, -4, size, "#cfe8ff", opacity=0.5) for x, size in ((166, 22), (196, 30), (226, 20)))
    ivy = "".join(
        foliage(Random(x), x, y, 20, "#2c5c58") for x, y in ((-200, -238), (-30, -236), (104, -230), (-120, -356)))
    return Prop(608, 384, arcade(-300, 150, 0, 240, 150) + arcade(-300, 100, -240, 132, 80) + ivy + water + spray)


def weathercock() -> Prop:
    gold, shade = "#c8a04c", "#8c6a38"
    tail = "".join(
        path(f"M-30-10Q{-60 - step * 14} {-130 + step * 24} {-110 - step * 8} {-70 + step * 30}", "none", colour, 13)
        for step, colour in enumerate([gold, shade, gold, shade]))
    cock = (tail + path("M-46-20Q-10-6 16-40Q22-92 50-92Q70-90 66-66Q84-10 44 22Q0 46-46-20Z", gold) +
            path("M-20-8Q20-22 40-4Q14 30-20-8Z", shade) + polygon([(66, -80), (88, -72), (66, -66)], "#e8c870") +
            path("M34-88Q26-114 44-102Q50-122 58-102Q74-112 66-84ZM62-64Q78-44 60-46Z", "#c04848") +
            path("M48-77q6 5 12 0", "none", SHADOW, 2) + path("M8 28V56M26 26L14 56", "none", shade, 5))
    vane = line([(-120, -216), (120, -216)], shade, 6) + polygon([(146, -216), (114, -230), (114, -202)], gold) + path(
        "M-120-216l-20-14M-120-216l-20 14M-102-216l-20-14M-102-216l-20 14", "none", gold, 5)
    turret = (rect(-70, -90, 140, 90, "#4c4654") + courses(-66, 66, -80, 0, 14) +
              line([(0, -150), (0, -216)], shade, 7) + path("M-92-86Q-24-110 0-176Q24-110 92-86Z", "#3c6468") +
              circle(0, -184, 11, gold) + lit_window(0, -46, 20, 34))
    return Prop(320, 400, turret + vane + group(cock, at=(-10, -274)))


def clock() -> Prop:
    hub, brass = (0.0, -200.0), "#8c7438"
    hours = "".join(
        line([reach(hub, turn, 116 if turn %
                    90 else 104), reach(hub, turn, 136)], "#34403c", 5 if turn % 90 else 10)
        for turn in range(0, 360, 30))
    # A minute before six, and so before sunrise.
    hands = line([hub, reach(hub, 1, 78)], "#1c2424", 12) + line([hub, reach(hub, 186, 122)], "#1c2424", 7) + circle(
        *hub, 13, brass)
    return Prop(
        512, 400,
        cog(-170, -90, 72, "#4a4830") + cog(176, -290, 62, "#4a4830") + cog(160, -70, 48, "#34402f") +
        circle(*hub, 198, "url(#cool)") + circle(*hub, 152, "#9cbca8", brass, 18) +
        circle(*hub, 92, "none", "#7c9c8c", 3) + path("M-56-236a22 22 0 1 0 22 30a17 17 0 0 1-22-30Z", "#e4f4e0") +
        circle(48, -214, 17, "#6c8474") + hours + hands)


def throne() -> Prop:
    hub, gold = (0.0, -250.0), "#8c6c3c"
    rays = "".join(
        polygon([reach(hub, turn - 7, 96),
                 reach(hub, turn, 148 if turn % 60 else 166),
                 reach(hub, turn + 7, 96)], gold) for turn in range(0, 360, 30))
    seat = (polygon([(-52, -50), (-58, -190), (-34, -160), (-20, -214), (0, -176), (20, -214), (34, -160), (58, -190),
                     (52, -50)], "#382848") + rect(-32, -150, 64, 80, "#6c1c38", round_by=14) +
            rect(-72, -92, 24, 56, "#44325a", round_by=8) + rect(48, -92, 24, 56, "#44325a", round_by=8) +
            rect(-56, -72, 112, 34, "#44325a") + rect(-110, -38, 220, 19, "#30243e") +
            rect(-160, -19, 320, 19, "#2a2038"))
    chains = "".join(group(links(150, "#4c4058"), at=reach(hub, side * 118, 96), turn=side * 62) for side in (-1, 1))
    return Prop(480, 416, chains + rays + circle(*hub, 94, "none", gold, 11) + seat)


def all_landmarks() -> dict[str, Prop]:
    return {
        "lantern-tower": lantern_tower(),
        "owls-oak": owls_oak(),
        "sunken-knight": sunken_knight(),
        "mill": mill(),
        "bucket": bucket(),
        "leviathan": leviathan(),
        "frozen-fall": frozen_fall(),
        "furnace": furnace(),
        "aqueduct": aqueduct(),
        "weathercock": weathercock(),
        "clock": clock(),
        "throne": throne()
    }
