"""The knight: her parts, and a pose of them for each frame. She stands on the origin and faces right."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from shapes import INK, Point, blob, circle, ellipse, group, limb, line, path, points_of, polygon, reach, shading, wave

STEEL, DARK_STEEL, GOLD, SKIN, HAIR = "#c9dbe6", "#71879b", "#f6c945", "#ffd9b8", "#ff8a2a"
DEFINITIONS = (
    shading("plate", "#f4fbff", "#8fa8bd")
    + shading("cape", "#e8404a", "#8e1c3a")
    + shading("tabard", "#3f8fd6", "#23508f")
    + shading("hair", "#ffb43a", "#f0621a")
)
THIGH, SHIN, ARM, BLADE = 11, 10, 8.5, 36

Angles = tuple[float, float]


@dataclass
class Pose:
    """Limbs are pairs of angles: 0 hangs down, 90 points ahead."""

    near_leg: Angles = (12, -4)
    far_leg: Angles = (-10, -16)
    sword_arm: Angles = (-18, 40)
    blade: float = 112
    shield_arm: Angles = (40, 85)
    lean: float = 0
    nod: float = 0
    lift: float = 0
    wind: float = 8
    flutter: float = 0
    eyes_shut: bool = False
    on_ground: bool = True
    slash: tuple[float, float, float] | None = None


def joints(start: Point, angles: Angles, lengths: tuple[float, float]) -> list[Point]:
    middle = reach(start, angles[0], lengths[0])
    return [start, middle, reach(middle, angles[1], lengths[1])]


def leg(hip: Point, angles: Angles, colour: str) -> str:
    bones = joints(hip, angles, (THIGH, SHIN))
    boot = path("M-3-4H2.5Q3-1 6.5 0.5V2.5H-3Z", colour, INK)
    return (
        limb(bones, "#3a4358", 4.4)
        + limb(bones[1:], colour, 4.2)
        + circle(*bones[1], 2.7, colour, INK, 0.9)
        + group(boot, at=bones[2], turn=-min(angles[1], 15) * 0.6)
    )


def streamer(root: Point, angle: float, length: float, widths: tuple[float, ...], flutter: float, fill: str) -> str:
    """Hair or cloth that trails from a root and ripples."""
    spine, point = [], root
    for index, width in enumerate(widths):
        heading = -angle * min(1, 0.55 + index * 0.2) + wave(flutter, -index * 0.22) * (5 + angle * 0.2)
        spine.append((point, heading, width))
        point = reach(point, heading, length / (len(widths) - 1))
    sides = [[reach(at, heading + side, width) for at, heading, width in spine] for side in (90, -90)]
    return blob(sides[0] + sides[0][-1:] + sides[1][-1:] + sides[1][::-1], fill, INK)


def head(eyes_shut: bool) -> str:
    eye = (
        line([(3, 0.5), (6.5, 1)], INK, 1.2)
        if eyes_shut
        else ellipse(4.6, 0.6, 1.3, 2, "#17304a") + circle(5, -0.2, 0.55, "#fff")
    )
    return (
        circle(0.5, 0, 8.2, SKIN, INK)
        + eye
        + ellipse(3.4, 4, 1.9, 1.1, "#ff9d8a", opacity=0.7)
        + path("M0-5Q4-1 9-3.5L7-7Z", HAIR)
        + path("M-8.5 5Q-11-10 0-10.5Q8.5-10.5 9.5-4Q4-6-0.5-4Q0 3-1.5 7.5Q-6 8-8.5 5Z", "url(#plate)", INK)
        + line([(-8.5, -2.5), (-1, -5.2), (8, -5)], GOLD, 1.4)
        + path("M-2-5L-10-12L-7.5-6L-11-5.5L-6-2Z", "#fff", INK, 0.8)
    )


def torso() -> str:
    return (
        path("M-6-1L-8.5 7.5Q0 10.5 8.5 7.5L6-1Z", "url(#tabard)", INK)
        + line([(-7.5, 6.6), (0, 8.2), (7.5, 6.6)], GOLD, 1)
        + path("M-5.5 0Q-7.5-10-5-17H4Q9.5-11 5.5 0Z", "url(#plate)", INK)
        + line([(-5.5, -0.8), (5.5, -0.8)], "#6b4226", 2.4)
        + circle(2.5, -0.8, 1.5, GOLD)
    )


def shield() -> str:
    return (
        path("M-6.5-9Q0-11 6.5-9Q7.5 4 0 11Q-7.5 4-6.5-9Z", GOLD, INK)
        + path("M-4.7-7.5Q0-9 4.7-7.5Q5.3 3 0 8.5Q-5.3 3-4.7-7.5Z", "url(#tabard)")
        + path("M0-6Q4.5-1 0 4.5Q-4.5-1 0-6Z", HAIR)
    )


def sword() -> str:
    return (
        polygon([(-1.9, 3), (1.9, 3), (1.7, BLADE - 5), (0, BLADE), (-1.7, BLADE - 5)], "#f2fbff", INK, 0.9)
        + line([(0, 4), (0, BLADE - 6)], "#9db8cc", 0.8)
        + limb([(-4.5, 3), (4.5, 3)], GOLD, 1.4)
        + circle(0, -4, 1.7, GOLD, INK, 0.8)
    )


def slash(start: float, end: float, strength: float) -> str:
    centre, radius = (4, -35), 62
    outer = [reach(centre, start + (end - start) * step / 12, radius) for step in range(13)]
    inner = [reach(centre, start + (end - start) * step / 12, radius - 1.6 * step) for step in range(13)]
    return polygon([centre] + outer, "#bfefff", opacity=0.14 * strength + 0.04) + path(
        f"M{points_of(outer + inner[::-1])}Z", "#eaffff", opacity=0.8 * strength
    )


def assemble(pose: Pose) -> tuple[str, str, str]:
    """The whole picture, the part that can be hurt, and the part that cuts."""
    lowest = max(joints((0, 0), angles, (THIGH, SHIN))[2][1] for angles in (pose.near_leg, pose.far_leg))
    hip = (-pose.lean * 0.13, (-lowest - 3 if pose.on_ground else -23) - pose.lift)
    shoulder, skull = reach(hip, 180 - pose.lean, 14), reach(hip, 180 - pose.lean, 25)
    sword_arm, shield_arm = (joints(shoulder, angles, (ARM, ARM)) for angles in (pose.sword_arm, pose.shield_arm))
    body = (
        leg(hip, pose.far_leg, DARK_STEEL)
        + leg(hip, pose.near_leg, STEEL)
        + group(torso(), at=hip, turn=pose.lean)
        + group(head(pose.eyes_shut), at=skull, turn=pose.nod + pose.lean * 0.25)
    )
    blade = group(sword(), at=sword_arm[2], turn=-pose.blade)
    arc = slash(*pose.slash) if pose.slash else ""
    behind = (
        streamer(
            (shoulder[0] - 3, shoulder[1] - 2), pose.wind + 12, 28, (3, 5, 6.5, 7.5, 7), pose.flutter, "url(#cape)"
        )
        + streamer(
            (skull[0] - 7, skull[1] - 5), pose.wind + 34, 22, (2, 4.6, 4.2, 2.6, 0.3), pose.flutter + 0.2, "url(#hair)"
        )
        + limb(shield_arm, DARK_STEEL, 3.6)
        + group(shield(), at=shield_arm[2], turn=pose.lean * 0.3)
    )
    arm = (
        limb(sword_arm, STEEL, 3.6)
        + circle(*sword_arm[2], 2.4, DARK_STEEL, INK, 0.9)
        + ellipse(*shoulder, 4.4, 3.8, "url(#plate)", INK)
    )
    return arc + behind + body + blade + arm, body, arc + blade


def idle(t: float) -> Pose:
    return Pose(
        lean=2 + wave(t),
        nod=wave(t, 0.1) * 2,
        sword_arm=(-18 + wave(t) * 3, 40),
        blade=70 + wave(t, 0.1) * 3,
        flutter=t,
    )


def run(t: float) -> Pose:
    def stride(phase: float) -> Angles:
        thigh = 12 + 48 * wave(phase)
        return thigh, thigh - 48 - 42 * wave(phase, 0.33)

    return Pose(
        stride(t),
        stride(t + 0.5),
        (-35 - 22 * wave(t), 10 - 22 * wave(t)),
        -88 - 8 * wave(t),
        (48 + 16 * wave(t), 105),
        14,
        lift=1.5 + 1.5 * wave(2 * t, 0.9),
        wind=58,
        flutter=2 * t,
    )


def jump(t: float) -> Pose:
    return Pose((75, -10 - 12 * t), (-8, -35), (-55, -25), -60, (75, 130), 6, -8, wind=16, flutter=t, on_ground=False)


def fall(t: float) -> Pose:
    return Pose(
        (38, 2), (-18, -50), (-85, -110 + wave(t) * 5), -125, (85, 110), -2, 8, wind=108, flutter=t, on_ground=False
    )


def crouch(t: float) -> Pose:
    return Pose((105, -25), (35, -100), (10, 70), 100, (75, 125), 55 + wave(t), -12, lift=2.5, wind=62, flutter=t)


def dash(t: float) -> Pose:
    return Pose((52, -12), (-48, -88), (-70, -80), -96, (95, 110), 38, -12, lift=3, wind=86, flutter=t)


def hurt(t: float) -> Pose:
    return Pose(
        (48, 18), (10, -22), (-70, -120), -150, (110, 150), -20 - 6 * t, -16, wind=-25, flutter=t, eyes_shut=True
    )


def climb(t: float) -> Pose:
    return Pose(
        (58 + 30 * wave(t), -8),
        (58 - 30 * wave(t), -8),
        (130 - 25 * wave(t), 165),
        -25,
        (120 + 25 * wave(t), 160),
        2,
        -10,
        flutter=t,
        on_ground=False,
    )


def slide(t: float) -> Pose:
    return Pose((62, 8), (20, -12), (-40, -20), -50, (128, 160), -8, -6, wind=140, flutter=t, on_ground=False)


def thrust(t: float) -> Pose:
    return Pose(
        (88, -38),
        (62, -64),
        (18, 2),
        0,
        (70, 130),
        26,
        14,
        lift=-7 * min(1, 0.5 + t),
        wind=150,
        flutter=t,
        on_ground=False,
    )


def attack(t: float) -> Pose:
    frame = round(t * 12)
    angle = (205, 165, 115, 62, 56, 66, 82, 90, 90, 90, 84, 74)[frame]
    arc = {
        1: (200, 150, 0.8),
        2: (196, 105, 1),
        3: (186, 57, 1),
        4: (172, 56, 0.9),
        5: (158, 56, 0.65),
        6: (145, 56, 0.45),
        7: (132, 56, 0.3),
        8: (120, 56, 0.18),
        9: (110, 56, 0.08),
    }.get(frame)
    pose = Pose(
        (42, -2),
        (-30, -44),
        (angle - 8, angle),
        angle,
        (-30, 20),
        (-6, 6, 18, 24, 24, 22, 22, 22, 22, 20, 14, 6)[frame],
        wind=46,
        flutter=t,
        slash=arc,
    )
    return replace(pose, sword_arm=(30, 70)) if frame == 11 else pose


# Name: pose, frames, ticks a frame, whether it loops.
ANIMATIONS: dict[str, tuple[Callable[[float], Pose], int, int, bool]] = {
    "idle": (idle, 12, 14, True),
    "run": (run, 12, 5, True),
    "jump": (jump, 4, 7, False),
    "fall": (fall, 6, 6, True),
    "crouch": (crouch, 6, 20, True),
    "dash": (dash, 4, 4, True),
    "hurt": (hurt, 4, 7, False),
    "climb": (climb, 8, 7, True),
    "attack": (attack, 12, 3, False),
    "slide": (slide, 4, 6, True),
    "thrust": (thrust, 4, 4, False),
}
