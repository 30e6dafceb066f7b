#!/usr/bin/python3
"""Writes Knight's Run's art: each figure's frames with the hit masks baked from them, scenery, props and tiles."""

import creatures
import heroine
import props
import scenery
import tiles
from art_files import ART, CELL, RESOURCES, Animation, png_of, sheet, write_creatures, write_frames, write_masks
from shapes import document, named


def write_heroine() -> None:

    def layer(part: int) -> list[Animation]:
        return [(title, [heroine.assemble(pose(index / frames))[part] for index in range(frames)], ticks, loops)
                for title, (pose, frames, ticks, loops) in heroine.ANIMATIONS.items()]

    write_frames("knight", layer(0), heroine.DEFINITIONS)
    write_masks("knight", (100, 64), layer(1), heroine.DEFINITIONS)
    # The whole of the sword's faint sweep cuts.
    write_masks("sword", (100, 64), [each for each in layer(2) if each[0] == "attack"],
                heroine.DEFINITIONS,
                least_alpha=6)


def write_tiles() -> None:
    drawings = [(f"tile-{index}", drawing) for index, (drawing, _) in enumerate(tiles.all_tiles())]
    svg = sheet([drawings[first:first + tiles.COLUMNS] for first in range(0, len(drawings), tiles.COLUMNS)], "", 32,
                (0, 0))
    (ART / "tiles.svg").write_text(svg)
    (RESOURCES / "builtin/tilesets/knight.png").write_bytes(png_of(svg))
    (RESOURCES / "builtin/tilesets/knight.tsx").write_text(tiles.tileset_text())


def main() -> None:
    write_heroine()
    write_creatures(creatures.CREATURES, creatures.DEFINITIONS)
    write_tiles()
    (ART / "props.svg").write_text(sheet([list(props.PROPS.items())], props.DEFINITIONS, CELL, (120, 230)))
    for region in scenery.REGIONS:
        for index, (view_box, body, definitions) in enumerate(scenery.layers_of(region)):
            (ART / f"scenery/{region}-{index}.svg").write_text(document(view_box, named("layer", body), definitions))


if __name__ == "__main__":
    main()
