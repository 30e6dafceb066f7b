"""A small canvas for pixel art."""
from __future__ import annotations

import struct
import zlib
from pathlib import Path


class Canvas:
    """Colours are 0xRRGGBB. A pixel that was never drawn is clear."""

    def __init__(self, width: int, height: int, wraps: bool = False) -> None:
        self.width = width
        self.height = height
        self.wraps = wraps
        self.pixels: dict[tuple[int, int], int] = {}

    def dot(self, x: int, y: int, colour: int) -> None:
        if self.wraps:
            x %= self.width
        if 0 <= x < self.width and 0 <= y < self.height:
            self.pixels[x, y] = colour

    def box(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        for row in range(y, y + height):
            for column in range(x, x + width):
                self.dot(column, row, colour)

    def oval(self, x: float, y: float, across: float, down: float, colour: int) -> None:
        """About its centre, with two radii."""
        for row in range(int(y - down) - 1, int(y + down) + 1):
            for column in range(int(x - across) - 1, int(x + across) + 1):
                if ((column + 0.5 - x) / across) ** 2 + ((row + 0.5 - y) / down) ** 2 <= 1:
                    self.dot(column, row, colour)

    def line(self, x: int, y: int, to_x: int, to_y: int, colour: int, thickness: int = 1) -> None:
        steps = max(abs(to_x - x), abs(to_y - y), 1)
        for step in range(steps + 1):
            self.box(round(x + (to_x - x) * step / steps), round(y + (to_y - y) * step / steps),
                     thickness, thickness, colour)

    def paste(self, other: Canvas, x: int, y: int, scale: int = 1) -> None:
        for (column, row), colour in other.pixels.items():
            self.box(x + column * scale, y + row * scale, scale, scale, colour)

    def outlined(self, colour: int) -> Canvas:
        result = Canvas(self.width, self.height)
        for x, y in self.pixels:
            result.box(x - 1, y, 3, 1, colour)
            result.box(x, y - 1, 1, 3, colour)
        result.paste(self, 0, 0)
        return result

    def save(self, path: Path) -> None:
        def chunk(kind: bytes, body: bytes) -> bytes:
            return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

        def pixel(x: int, y: int) -> bytes:
            return struct.pack(">I", self.pixels[x, y] << 8 | 0xFF if (x, y) in self.pixels else 0)

        rows = b"".join(b"\0" + b"".join(pixel(x, y) for x in range(self.width)) for y in range(self.height))
        header = struct.pack(">IIBBBBB", self.width, self.height, 8, 6, 0, 0, 0)
        path.write_bytes(b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows, 9))
                         + chunk(b"IEND", b""))


def sheet(frames: list[Canvas], columns: int = 0) -> Canvas:
    """In one row, unless `columns` says otherwise."""
    columns = columns or len(frames)
    width, height = frames[0].width, frames[0].height
    result = Canvas(columns * width, -(-len(frames) // columns) * height)
    for index, frame in enumerate(frames):
        result.paste(frame, index % columns * width, index // columns * height)
    return result
