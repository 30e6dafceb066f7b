#!/usr/bin/python3
"""Writes Knight's Run's art: each figure's frames with the hit masks baked from them, scenery, props and tiles."""

import base64
import json
import subprocess
from pathlib import Path

import numpy as np

import creatures
import heroine
import props
import scenery
import tiles
from shapes import document, group, named

RESOURCES = Path(__file__).resolve().parents[2]
ART = RESOURCES / "art/knight"
CELL, FEET = 240, (120, 200)


def png_of(svg):
    return subprocess.run(["rsvg-convert"], input=svg.encode(), capture_output=True, check=True).stdout


def sheet(rows, definitions, cell=CELL, feet=FEET):
    """Rows of (id, drawing), laid out in a grid. The game draws each by its id, wherever it lies."""
    body = "\n".join(group(named(name, drawing), at=(column * cell + feet[0], row * cell + feet[1]))
                     for row, frames in enumerate(rows) for column, (name, drawing) in enumerate(frames))
    return document((0, 0, max(map(len, rows)) * cell, len(rows) * cell), body, definitions)


def masks_of(drawings, definitions, least_alpha):
    png = png_of(sheet([[(f"f{index}", drawing) for index, drawing in enumerate(drawings)]], definitions))
    raw = subprocess.run(["ffmpeg", "-i", "-", "-f", "rawvideo", "-pix_fmt", "rgba", "-"], input=png, capture_output=True, check=True).stdout
    solid = np.frombuffer(raw, np.uint8).reshape(CELL, -1, 4)[:, :, 3] >= least_alpha
    for frame in np.hsplit(solid, len(drawings)):
        rows, columns = np.flatnonzero(frame.any(axis=1)), np.flatnonzero(frame.any(axis=0))
        cut = frame[rows[0]:rows[-1] + 1, columns[0]:columns[-1] + 1]
        yield f"{columns[0] - FEET[0]} {rows[0] - FEET[1]} {cut.shape[1]} {cut.shape[0]} {base64.b64encode(np.packbits(cut)).decode()}"


def write_masks(name, size, animations, definitions, least_alpha=128):
    """Animations are (name, drawings, ticks a frame, loops)."""
    described = [{"name": title, "ticks_per_frame": ticks, "loops": loops, "masks": list(masks_of(drawings, definitions, least_alpha))}
                 for title, drawings, ticks, loops in animations]
    (ART / f"figures/{name}.json").write_text(json.dumps({"frame_width": size[0], "frame_height": size[1], "animations": described}, indent=1) + "\n")


def write_frames(name, animations, definitions):
    rows = [[(f"{title}-{index}", drawing) for index, drawing in enumerate(drawings)] for title, drawings, _, _ in animations]
    (ART / f"figures/{name}.svg").write_text(sheet(rows, definitions))


def write_heroine():
    def layer(part):
        return [(title, [heroine.assemble(pose(index / frames))[part] for index in range(frames)], ticks, loops)
                for title, (pose, frames, ticks, loops) in heroine.ANIMATIONS.items()]
    write_frames("knight", layer(0), heroine.DEFINITIONS)
    write_masks("knight", (100, 64), layer(1), heroine.DEFINITIONS)
    # The whole of the sword's faint sweep cuts.
    write_masks("sword", (100, 64), [each for each in layer(2) if each[0] == "attack"], heroine.DEFINITIONS, least_alpha=6)


def write_creatures():
    for name, (size, moves) in creatures.CREATURES.items():
        animations = [(title, [draw(index / frames) for index in range(frames)], ticks, True) for title, (draw, frames, ticks) in moves.items()]
        write_frames(name, animations, creatures.DEFINITIONS)
        write_masks(name, size, animations, creatures.DEFINITIONS)


def write_tiles():
    drawings = [(f"tile-{index}", drawing) for index, (drawing, _) in enumerate(tiles.all_tiles())]
    svg = sheet([drawings[first:first + tiles.COLUMNS] for first in range(0, len(drawings), tiles.COLUMNS)], "", 32, (0, 0))
    (ART / "tiles.svg").write_text(svg)
    (RESOURCES / "builtin/tilesets/knight.png").write_bytes(png_of(svg))
    (RESOURCES / "builtin/tilesets/knight.tsx").write_text(tiles.tileset_text())


def main():
    write_heroine()
    write_creatures()
    write_tiles()
    (ART / "props.svg").write_text(sheet([list(props.PROPS.items())], props.DEFINITIONS, CELL, (120, 230)))
    for region in scenery.REGIONS:
        for index, (view_box, body, definitions) in enumerate(scenery.layers_of(region)):
            (ART / f"scenery/{region}-{index}.svg").write_text(document(view_box, named("layer", body), definitions))


if __name__ == "__main__":
    main()
