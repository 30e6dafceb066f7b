"""Writes figures' frames, with the hit masks baked from them."""

import base64
import json
import subprocess
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np

from shapes import Point, document, group, named

RESOURCES = Path(__file__).resolve().parents[2]
ART = RESOURCES / "art/knight"
CELL, FEET = 240, (120, 200)
# Its name, its drawings, the ticks of a frame, and whether it loops.
Animation = tuple[str, list[str], int, bool]
# A frame size, and for each animation what draws it, its frames and the ticks of each.
Creature = tuple[tuple[int, int], Mapping[str, tuple[Callable[[float], str], int, int]]]


def png_of(svg: str, zoom: int = 1) -> bytes:
    return subprocess.run(["rsvg-convert", "--zoom", str(zoom)], input=svg.encode(), capture_output=True,
                          check=True).stdout


def sheet(rows: Sequence[Sequence[tuple[str, str]]], definitions: str, cell: int = CELL, feet: Point = FEET) -> str:
    """Rows of (id, drawing), laid out in a grid. The game draws each by its id, wherever it lies."""
    body = "\n".join(
        group(named(name, drawing), at=(column * cell + feet[0], row * cell + feet[1]))
        for row, frames in enumerate(rows) for column, (name, drawing) in enumerate(frames))
    return document((0, 0, max(map(len, rows)) * cell, len(rows) * cell), body, definitions)


def masks_of(drawings: list[str], definitions: str, least_alpha: int) -> Iterator[str]:
    png = png_of(sheet([[(f"f{index}", drawing) for index, drawing in enumerate(drawings)]], definitions))
    raw = subprocess.run(["ffmpeg", "-i", "-", "-f", "rawvideo", "-pix_fmt", "rgba", "-"],
                         input=png,
                         capture_output=True,
                         check=True).stdout
    solid = np.frombuffer(raw, np.uint8).reshape(CELL, -1, 4)[:, :, 3] >= least_alpha
    for frame in np.hsplit(solid, len(drawings)):
        rows, columns = np.flatnonzero(frame.any(axis=1)), np.flatnonzero(frame.any(axis=0))
        cut = frame[rows[0]:rows[-1] + 1, columns[0]:columns[-1] + 1]
        bits = base64.b64encode(np.packbits(cut).tobytes()).decode()
        yield f"{columns[0] - FEET[0]} {rows[0] - FEET[1]} {cut.shape[1]} {cut.shape[0]} {bits}"


def write_masks(name: str,
                size: tuple[int, int],
                animations: list[Animation],
                definitions: str,
                least_alpha: int = 128) -> None:
    described = [{
        "name": title,
        "ticks_per_frame": ticks,
        "loops": loops,
        "masks": list(masks_of(drawings, definitions, least_alpha))
    } for title, drawings, ticks, loops in animations]
    (ART / f"figures/{name}.json").write_text(
        json.dumps({
            "frame_width": size[0],
            "frame_height": size[1],
            "animations": described
        }, indent=1) + "\n")


def write_frames(name: str, animations: list[Animation], definitions: str) -> None:
    rows = [[(f"{title}-{index}", drawing) for index, drawing in enumerate(drawings)]
            for title, drawings, _, _ in animations]
    (ART / f"figures/{name}.svg").write_text(sheet(rows, definitions))


def write_creatures(creatures: Mapping[str, Creature], definitions: str) -> None:
    for name, (size, moves) in creatures.items():
        animations = [(title, [draw(index / frames) for index in range(frames)], ticks, True)
                      for title, (draw, frames, ticks) in moves.items()]
        write_frames(name, animations, definitions)
        write_masks(name, size, animations, definitions)
