"""SVG Tiny shapes as strings."""

import math
from collections.abc import Iterable, Sequence
from typing import Any

Point = tuple[float, float]

INK = "#0b1218"


def num(value: float) -> str:
    return f"{round(value, 1):g}"


def points_of(points: Iterable[Point]) -> str:
    return " ".join(f"{num(x)} {num(y)}" for x, y in points)


def paint(fill: str = "none", stroke: str | None = None, width: float = 1.2, opacity: float = 1) -> str:
    text = f'fill="{fill}"'
    if stroke:
        text += f' stroke="{stroke}" stroke-width="{num(width)}"'
    if opacity != 1:
        text += f' fill-opacity="{opacity:.2f}" stroke-opacity="{opacity:.2f}"'
    return text


def path(data: str, *style: Any, **more: Any) -> str:
    return f'<path d="{data}" {paint(*style, **more)}/>'


def polygon(points: Iterable[Point], *style: Any, **more: Any) -> str:
    return path(f"M{points_of(points)}Z", *style, **more)


def blob(points: list[Point], *style: Any, **more: Any) -> str:
    """A closed curve that rounds off every corner of the polygon."""
    pairs = list(zip(points, points[1:] + points[:1]))
    middles = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in pairs]
    curves = "".join(f"Q{points_of([point, middle])}" for point, middle in zip(points, middles))
    return path(f"M{points_of(middles[-1:])}{curves}Z", *style, **more)


def ellipse(x: float, y: float, rx: float, ry: float, *style: Any, **more: Any) -> str:
    return f'<ellipse cx="{num(x)}" cy="{num(y)}" rx="{num(rx)}" ry="{num(ry)}" {paint(*style, **more)}/>'


def circle(x: float, y: float, radius: float, *style: Any, **more: Any) -> str:
    return ellipse(x, y, radius, radius, *style, **more)


def rect(x: float, y: float, width: float, height: float, fill: str, stroke: str | None = None, round_by: float = 0,
         opacity: float = 1) -> str:
    return (f'<rect x="{num(x)}" y="{num(y)}" width="{num(width)}" height="{num(height)}" rx="{num(round_by)}" '
            f'{paint(fill, stroke, opacity=opacity)}/>')


def line(points: Iterable[Point], colour: str, width: float, opacity: float = 1) -> str:
    return path(f"M{points_of(points)}", "none", colour, width, opacity)


def limb(points: Sequence[Point], colour: str, width: float) -> str:
    """A thick line with an ink edge."""
    return line(points, INK, width + 2) + line(points, colour, width)


def group(*parts: str, at: Point = (0, 0), turn: float = 0, scale: Point = (1, 1)) -> str:
    transform = f"translate({points_of([at])})" if at != (0, 0) else ""
    transform += f" rotate({num(turn)})" if turn else ""
    transform += f" scale({scale[0]:.2f} {scale[1]:.2f})" if scale != (1, 1) else ""
    body = "".join(parts)
    return f'<g transform="{transform.strip()}">{body}</g>' if transform else body


def named(name: str, body: str) -> str:
    return f'<g id="{name}" stroke-linecap="round" stroke-linejoin="round">{body}</g>'


def stops_of(stops: Iterable[tuple[float, str, float]]) -> str:
    return "".join(f'<stop offset="{at}" stop-color="{colour}" stop-opacity="{alpha}"/>' for at, colour, alpha in stops)


def shading(name: str, *colours: str | tuple[str, float]) -> str:
    """Top to bottom of whatever it fills. A colour may be a pair with its opacity."""
    stops = [(round(index / (len(colours) - 1), 2), *(colour if isinstance(colour, tuple) else (colour, 1)))
             for index, colour in enumerate(colours)]
    return f'<linearGradient id="{name}" x1="0" y1="0" x2="0" y2="1">{stops_of(stops)}</linearGradient>'


def halo(name: str, colour: str, strength: float = 0.7) -> str:
    stops = [(0, colour, strength), (0.4, colour, round(strength * 0.35, 2)), (1, colour, 0)]
    return f'<radialGradient id="{name}" cx="0.5" cy="0.5" r="0.5">{stops_of(stops)}</radialGradient>'


def document(view_box: Sequence[float], body: str, definitions: str = "") -> str:
    return (f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{" ".join(map(num, view_box))}" '
            f'width="{num(view_box[2])}" height="{num(view_box[3])}">\n<defs>{definitions}</defs>\n{body}\n</svg>\n')


def reach(start: Point, degrees: float, length: float) -> Point:
    """0 degrees hangs straight down, and 90 points right."""
    return start[0] + length * math.sin(math.radians(degrees)), start[1] + length * math.cos(math.radians(degrees))


def wave(time: float, offset: float = 0) -> float:
    """One whole swing as time goes from 0 to 1."""
    return math.sin(2 * math.pi * (time + offset))
