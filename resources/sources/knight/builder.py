"""Lays out a level from left to right, and writes it as a Tiled map.

A stretch (flat, gap, spikes, slope) adds columns. What is placed after it is measured in cells from that stretch's
first column, and upwards from its floor.
"""

import math
import random
from xml.sax.saxutils import escape, quoteattr

from tiles import EAST, NORTH, PALETTES, PER_REGION, SOUTH, SPECIAL, WEST

SIZES = {"start": (1, 2), "checkpoint": (1, 3), "exit": (2, 3), "door": (1, 3)}


def properties_text(properties, indent):
    def one(name, value):
        kind = "object" if name.endswith("target") else {bool: "bool", int: "int", float: "float"}.get(type(value))
        if "\n" in str(value):
            return f'<property name="{name}">{escape(value)}</property>'
        typed = f' type="{kind}"' if kind else ""
        return f'<property name="{name}"{typed} value={quoteattr(str(value).lower() if kind == "bool" else str(value))}/>'
    lines = "".join(f"{indent} {one(name, value)}\n" for name, value in sorted(properties.items()))
    return f"{indent}<properties>\n{lines}{indent}</properties>\n" if properties else ""


class Level:
    def __init__(self, title, region, height=22, floor=4, roof=None, **settings):
        self.title, self.region, self.height, self.floor, self.roof, self.settings = title, region, height, floor, roof, settings
        self.width, self.anchor, self.cells, self.objects = 0, (0, floor), {}, []

    def _columns(self, count, depth):
        self.anchor = (self.width, self.floor)
        for x in range(self.width, self.width + count):
            overhead = range(self.floor + self.roof + (x // 5 % 3 == 1), self.height) if self.roof else []
            self.cells.update({(x, y): "solid" for y in [*range(depth), *overhead]})
        self.width += count
        return self

    def _put(self, kind, dx, up, across=1, high=1):
        self.cells.update({(self.anchor[0] + dx + x, self.anchor[1] + up + y): kind for x in range(across) for y in range(high)})
        return self

    def flat(self, count, rise=0):
        self.floor += rise
        return self._columns(count, self.floor)

    def gap(self, count):
        return self._columns(count, 0)

    def spikes(self, count):
        return self._columns(count, self.floor - 1)._put("spikes", 0, -1, count)

    def slope(self, rise):
        for _ in range(abs(rise)):
            self.flat(1, min(0, rise // abs(rise)))._put("slope-up" if rise > 0 else "slope-down", 0, 0)
            self.floor += rise > 0
        return self

    def under(self, roof):
        self.roof = roof
        return self

    def ledge(self, dx, up, across):
        return self._put("one-way", dx, up - 1, across)

    def crumble(self, dx, up, across):
        return self._put("crumbling", dx, up - 1, across)

    def block(self, dx, up, across, high=1):
        return self._put("solid", dx, up, across, high)

    def wall(self, dx, up, across=1):
        """From that height to the top of the level."""
        return self.block(dx, up, across, self.height - self.anchor[1] - up)

    def ladder(self, dx, up, high):
        return self._put("ladder", dx, up, 1, high)

    def spring(self, dx, up=0):
        return self._put("spring", dx, up)

    def thorns(self, dx, up, across):
        return self._put("spikes", dx, up, across)

    def thing(self, kind, dx, up=0, size=None, route=None, **properties):
        """`route` lists further points of a path, as (dx, up)."""
        x, y = (self.anchor[0] + dx) * 32, (self.height - self.anchor[1] - up) * 32
        width, height = (side * 32 for side in size or SIZES.get(kind, (1, 1)))
        if route:
            points = " ".join(f"{(px - dx) * 32:g},{(up - py) * 32:g}" for px, py in [(dx, up), *route])
            self.objects.append((kind, f'x="{x:g}" y="{y:g}"', properties, f'   <polyline points="{points}"/>\n'))
        else:
            self.objects.append((kind, f'x="{x:g}" y="{y - height:g}" width="{width:g}" height="{height:g}"', properties, ""))
        return self

    @property
    def last(self):
        """The id of the newest object, to wire something to."""
        return len(self.objects)

    def enemy(self, name, dx, up=0, **properties):
        return self.thing("enemy", dx, up, enemy=name, **properties)

    def platform(self, dx, up, *route, width=3, speed=70):
        return self.thing("platform", dx, up, route=route, width=width, speed=speed)

    def gems(self, dx, up, count, arch=0, step=(1.5, 0)):
        for index in range(count):
            lift = round(arch * math.sin(math.pi * index / max(1, count - 1)) * 4) / 4
            self.thing("gem", dx + index * step[0], up + index * step[1] + lift)
        return self

    def sign(self, dx, text, up=0):
        return self.thing("sign", dx, up, text=text)

    def checkpoint(self, dx, up=0):
        return self.thing("checkpoint", dx, up)

    def gate(self, dx, **properties):
        """A door with a wall above it."""
        return self.wall(dx, 3).thing("door", dx, **properties)

    def sequence(self, dx, *steps, **properties):
        return self.thing("sequence", dx, size=(2, 8), steps="\n".join(steps), **properties)

    def _tile(self, x, y, rng):
        def joins(dx, dy):
            return not (0 <= x + dx < self.width and 0 <= y + dy < self.height) or self.cells.get((x + dx, y + dy), "").startswith(("solid", "slope"))
        first, kind = 1 + list(PALETTES).index(self.region) * PER_REGION, self.cells.get((x, y))
        if kind == "solid":
            return first + NORTH * joins(0, 1) + EAST * joins(1, 0) + SOUTH * joins(0, -1) + WEST * joins(-1, 0)
        if kind is None and self.cells.get((x, y - 1)) == "solid" and rng.random() < 0.16:
            kind = "tuft"
        return first + 16 + SPECIAL.index(kind) if kind else 0

    def text(self):
        rng = random.Random(self.title)
        settings = {"game": "knight", "title": self.title, "region": self.region, **self.settings}
        gems = sum(kind == "gem" for kind, *_ in self.objects)
        if gems and "gold" not in settings:
            settings.update(bronze=gems // 2, silver=gems * 4 // 5, gold=gems + 5)
        rows = ",\n".join(",".join(str(self._tile(x, y, rng)) for x in range(self.width)) for y in reversed(range(self.height)))
        objects = ""
        for number, (kind, place, properties, shape) in enumerate(self.objects, 1):
            inside = properties_text(properties, "   ") + shape
            objects += f'  <object id="{number}" type="{kind}" {place}' + (f">\n{inside}  </object>\n" if inside else "/>\n")
        size = f'width="{self.width}" height="{self.height}"'
        return (f'<?xml version="1.0" encoding="UTF-8"?>\n<map version="1.8" orientation="orthogonal" renderorder="right-down" {size} '
                f'tilewidth="32" tileheight="32" infinite="0" nextlayerid="3" nextobjectid="{len(self.objects) + 1}">\n'
                f'{properties_text(settings, " ")} <tileset firstgid="1" source="../tilesets/knight.tsx"/>\n'
                f' <layer id="1" name="Ground" {size}>\n  <data encoding="csv">\n{rows}\n</data>\n </layer>\n'
                f' <objectgroup id="2" name="Things">\n{objects} </objectgroup>\n</map>\n')
