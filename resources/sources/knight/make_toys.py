#!/usr/bin/python3
"""Writes the pictures of Knight's Run's toys. Each stands on the origin."""

from pathlib import Path

from shapes import INK, circle, document, group, limb, line, named, path, polygon, rect, shading

CELL = 80
DEFINITIONS = "".join([
    shading("steel", "#aebdc8", "#56657a"), shading("frost", "#e9fbff", "#7cc4e8"),
    shading("timber", "#c58d55", "#8a5a32"), shading("rose", "#ff9be6", "#b8449e"),
    shading("orb", "#fffbe0", "#7dffe6"), shading("clay", "#c9a486", "#8d6a58")])
WIRE, LIT, GLARE = "#ff7ae0", "#7dffe6", "#f6f451"
KEY_COLOURS = {"red": "#ff5a5a", "green": "#58e07a", "blue": "#5aa8ff"}


def emblem(name: str, x: float, y: float, size: float, fill: str, edge: str | None = None) -> str:
    """Each colour has a shape too, for those who cannot tell them apart."""
    corners = {"red": [(0, -1.15), (1.15, 0.9), (-1.15, 0.9)],
               "green": [(-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)],
               "blue": [(0, -1.2), (1.2, 0), (0, 1.2), (-1.2, 0)]}[name]
    return polygon([(x + across * size, y + down * size) for across, down in corners], fill, edge)


def key(name: str) -> str:
    colour = KEY_COLOURS[name]
    return (limb([(-3, -16), (13, -16), (13, -10)], colour, 2.6) + limb([(7, -15), (7, -11)], colour, 2.2) +
            emblem(name, -8, -16, 7, colour, INK) + emblem(name, -8, -15.6, 2.4, INK))


def lock(name: str) -> str:
    return (path("M-6-17V-22A6 6 0 0 1 6-22V-17", "none", "#d7dfe8", 2.6) +
            rect(-10, -18, 20, 17, KEY_COLOURS[name], INK, 3) + emblem(name, 0, -9.5, 4.2, INK))


def orb(sign: str) -> str:
    return circle(0, -16, 14, "url(#orb)", INK, 1.4) + path(sign, "none", "#17304a", 2.6)


def button(height: float, colour: str) -> str:
    return rect(-9, -4 - height, 18, height + 2, colour, INK, 3) + rect(-14, -4.6, 28, 4, "url(#steel)", INK, 1)


def plate(height: float, colour: str) -> str:
    return (rect(-11, -height, 4, height, "#3a4358") + rect(7, -height, 4, height, "#3a4358") +
            rect(-15.4, -height - 3.6, 30.8, 3.6, colour, INK, 1))


def lever(side: int, colour: str) -> str:
    return (limb([(0, -5), (side * 9, -24)], "#d7dfe8", 2.4) + circle(side * 9, -25, 4.6, colour, INK) +
            path("M-11-0.6A11 11 0 0 1 11-0.6Z", "url(#steel)", INK))


def square(fill: str) -> str:
    return rect(-15.4, -31.4, 30.8, 30.8, fill, INK, 2)


def badge(colour: str, sign: str) -> str:
    """For what only the editor shows."""
    return rect(-14, -30, 28, 28, "#102a35", colour, 6) + path(sign, "none", colour, 2.4)


def toys() -> dict[str, str]:
    corners = "".join(path(f"M{15 * x} {-16 + 8 * y}V{-16 + 15 * y}H{8 * x}", "none", WIRE, 2, 0.75)
                      for x in (-1, 1) for y in (-1, 1))
    return {
        **{f"key-{name}": key(name) for name in KEY_COLOURS},
        **{f"lock-{name}": lock(name) for name in KEY_COLOURS},
        "wall-jump": orb("M-7-24V-8M-3-11L6-20M0-21H7V-14"),
        "down-thrust": orb("M0-25V-8M-5-21H5M-4-12L0-7L4-12"),
        "eight-way-dash": orb("M0-25V-7M-9-16H9M-6-22L6-10M6-22L-6-10"),
        "double-jump": orb("M-6-17L0-23L6-17M-6-9L0-15L6-9"),
        "button-off": button(8, WIRE), "button-on": button(2, LIT),
        "plate-off": plate(5, WIRE), "plate-on": plate(0.6, LIT),
        "lever-off": lever(-1, WIRE), "lever-on": lever(1, LIT),
        "block": square("url(#rose)") + polygon([(0, -25), (9, -16), (0, -7), (-9, -16)], "#6e2160", "#ffd0f4"),
        "no-block": corners,
        "breakable": (square("url(#clay)") + rect(-14, -30, 28, 2, "#f2e0c8") +
                      path("M-3-31L1-22L-6-16L-2-9L-7-1M1-22L9-19L15-23M-6-16L-15-18M-2-9L8-7L11-1M9-19L8-7",
                           "none", "#3d2a25", 1.5)),
        "crate": (square("url(#timber)") + rect(-11, -27, 22, 22, "#7a4e2b", "#4a2e1c") +
                  limb([(-10, -6), (10, -26)], "#c58d55", 3.4) +
                  "".join(circle(x, y, 0.9, INK) for x in (-13, 13) for y in (-29, -3))),
        "belt": (rect(-16, -32, 32, 32, "#1c2430") + rect(-16, -26, 32, 22, "#3a4358") +
                 rect(-16, -32, 32, 2.4, "#8794a8") + circle(0, -14, 7.5, "url(#steel)", INK) +
                 circle(0, -14, 2, INK)),
        "belt-arrow": path("M-3-9L2-5L-3-1", "none", "#f6f451", 2.4),
        "ice": (rect(-16, -32, 32, 32, "url(#frost)") + rect(-16, -32, 32, 2.6, "#fff") +
                rect(-16, -2, 32, 2, "#4f97c4") + line([(-10, -12), (0, -24)], "#fff", 2, 0.8) +
                line([(-2, -11), (4, -18)], "#fff", 1.2, 0.7)),
        "gust": path("M-13-5H13M8-9L13-5L8-1", "none", "#e1f5ff", 1.6),
        "updraught": path("M0-1V-27M-4-22L0-27L4-22", "none", "#e1f5ff", 1.6),
        "warn-leap": circle(0, -20, 19, GLARE, INK, 2) + path("M-11-11Q-4-42 9-13M2-15L9-12L12-20", "none", INK, 3.2),
        "warn-charge": (circle(0, -20, 19, GLARE, INK, 2) +
                        path("M-11-28L-3-20L-11-12M1-28L9-20L1-12", "none", INK, 3.6)),
        "warn-shots": (circle(0, -20, 19, GLARE, INK, 2) +
                       "".join(circle(x, y, 4.4, "#ff5a3c", INK) for x, y in ((-8, -15), (0, -28), (8, -15)))),
        "gate": badge(WIRE, "M-9-21H-4M-9-11H-4M-4-24H1A8 8 0 0 1 1-8H-4Z"),
        "wind": badge("#d8f4ff", "M-9-20H4A3 3 0 1 0 1-23M-9-15H9M-9-10H3A3 3 0 1 1 0-7"),
        "water": badge("#6fd0ff", "M-9-20Q-4.5-25 0-20T9-20M-9-12Q-4.5-17 0-12T9-12"),
        "secret": badge("#f6f451", "M-5-20A5 5 0 1 1 2-16Q0-15 0-12M0-7V-6.8"),
        "room": badge("#e6f0ee", "M-9-22H3V-10H-9ZM3-16L9-21V-11Z"),
        "character": badge("#9be07a", "M0-17A4 4 0 1 1 0.1-17M-8-6Q-8-14 0-14Q8-14 8-6"),
        "waypoint": badge("#58e07a", "M-5-6V-26L8-21L-5-16"),
        "pit": badge("#ff6a7a", "M-10-23H-7V-8M10-23H7V-8M0-24V-10M-3-14L0-10L3-14")}


def main() -> None:
    pictures = toys()
    body = "\n".join(group(named(name, drawing), at=(column * CELL + CELL / 2, CELL - 20))
                     for column, (name, drawing) in enumerate(pictures.items()))
    svg = document((0, 0, len(pictures) * CELL, CELL), body, DEFINITIONS)
    (Path(__file__).resolve().parents[2] / "art/knight/toys.svg").write_text(svg)


if __name__ == "__main__":
    main()
