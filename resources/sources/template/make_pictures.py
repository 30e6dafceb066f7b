#!/usr/bin/env python3
"""Draws the pictures of Pip's Parcel into a folder. The game itself is put together in the editors."""
import math
import random
import sys
from pathlib import Path

from pixels import Canvas, sheet

INK, WHITE, CREAM, GREY = 0x4A2A48, 0xFFFFFF, 0xFFF3D6, 0xC9C2D8
RED, ROSE, YELLOW, ORANGE = 0xE8453C, 0xFF9AA2, 0xFFD23F, 0xF58F29
BLUE, NAVY, SEA, FOAM = 0x3F7FE0, 0x2B4FA8, 0x2FB5D8, 0xC8F4FF
SAND, CLAY, DARK_CLAY, WOOD = 0xFFE09A, 0xE29A5E, 0xC47A4E, 0xA8643C
LIME, LEAF, DARK_LEAF = 0x9BE05A, 0x4DB858, 0x2E8B57
TILE = 16

# The usual 12 x 4 layout of 47 tiles. Bits go clockwise from the top edge.
BLOB = [16, 20, 84, 80, 213, 92, 116, 87, 28, 125, 124, 112, 17, 21, 85, 81, 29, 127, 253, 113, 31, 119, None, 245,
        1, 5, 69, 65, 23, 223, 247, 209, 95, 255, 221, 241, 0, 4, 68, 64, 117, 71, 197, 93, 7, 199, 215, 193]
AROUND = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]


def ground(mask: int | None) -> Canvas:
    tile = Canvas(TILE, TILE)
    if mask is None:
        return tile
    air = [step for bit, step in enumerate(AROUND) if not mask >> bit & 1]

    def gap(place: int, side: int) -> int:
        return place + 1 if side < 0 else TILE - place if side > 0 else 0

    for y in range(TILE):
        for x in range(TILE):
            depths = sorted(max(gap(x, right), gap(y, down)) for right, down in air if not (right and down))
            if len(depths) > 1 and depths[0] + depths[1] <= 3:
                continue
            rim = min((max(gap(x, right), gap(y, down)) for right, down in air), default=TILE)
            if rim == 1 or (len(depths) > 1 and depths[0] + depths[1] == 4):
                colour = INK
            elif (0, -1) in air and y < 6 + (x % 8 in (2, 3, 4)):
                colour = CREAM if y == 1 else SAND
            elif rim == 2 or (x, y) in ((3, 10), (4, 10), (11, 13), (12, 13), (10, 4), (11, 4)):
                colour = DARK_CLAY
            else:
                colour = CLAY
            tile.dot(x, y, colour)
    return tile


def water(phase: int | None) -> Canvas:
    tile = Canvas(TILE, TILE)
    for x in range(TILE):
        top = -2 if phase is None else round(4 + 1.5 * math.sin((x + 4 * phase) * math.pi / 8))
        tile.box(x, top, 1, TILE + 2, SEA)
        tile.box(x, top, 1, 2, FOAM)
    return tile


def hedge(has_top: bool) -> Canvas:
    tile = Canvas(TILE, TILE)
    tile.box(0, 6 if has_top else 0, TILE, TILE, DARK_LEAF)
    for x, y in (4, 5), (12, 4), (4, 12), (12, 12):
        tile.oval(x, y, 4.5, 4, LEAF)
        tile.oval(x - 1, y - 1.5, 2, 1.2, LIME)
    return tile


def palm_crown() -> list[Canvas]:
    crown = Canvas(3 * TILE, TILE)
    crown.box(21, 8, 6, 8, WOOD)
    for reach, rise in (21, 4), (15, 6), (11, 1):
        for side in -1, 1:
            for step in range(reach):
                along = step / reach
                y = 7 - rise * math.sin(along * math.pi) + 6 * along ** 2
                crown.oval(24 + side * step, y, 2, 2.4 - along, DARK_LEAF if rise == 1 else LEAF)
    tiles = [Canvas(TILE, TILE) for _ in range(3)]
    for index, tile in enumerate(tiles):
        tile.paste(crown, -index * TILE, 0)
    return tiles


def tileset() -> Canvas:
    plank, urchin, ladder, spring, crate, grass, flower, trunk, fence, floor = (Canvas(TILE, TILE) for _ in range(10))
    plank.box(0, 0, TILE, 7, INK)
    plank.box(0, 1, 15, 4, WOOD)
    plank.box(0, 1, 15, 1, CLAY)
    for x, y in (1, 13), (2, 7), (5, 4), (8, 3), (11, 4), (14, 7), (14, 13):
        urchin.line(8, 13, x, y, INK)
    urchin.oval(8, 13, 5, 4.5, 0x7A3E9D)
    urchin.oval(6.5, 11.5, 1.5, 1, ROSE)
    for x, y, width, height in (2, 0, 2, 16), (12, 0, 2, 16), (2, 3, 12, 2), (2, 11, 12, 2):
        ladder.box(x, y, width, height, WOOD)
    spring.oval(8, 10, 7, 6, RED)
    spring.oval(8, 10, 2.5, 6, WHITE)
    crate.box(0, 0, TILE, TILE, INK)
    crate.box(1, 1, 14, 14, CLAY)
    crate.box(7, 1, 2, 14, CREAM)
    crate.box(1, 7, 14, 2, CREAM)
    for x, lean, top in (2, -2, 7), (5, 0, 3), (8, 2, 6), (11, -1, 8), (13, 2, 4):
        grass.line(x, 15, x + lean, top, LEAF if lean else LIME, 2)
    flower.line(7, 15, 8, 7, DARK_LEAF)
    flower.oval(8.5, 5.5, 3.5, 3.5, ROSE)
    flower.oval(8.5, 5.5, 1.5, 1.5, YELLOW)
    trunk.box(5, 0, 6, TILE, WOOD)
    for y in 2, 7, 12:
        trunk.box(5, y, 5, 1, CLAY)
    for x, y, width, height in (2, 4, 3, 12), (10, 4, 3, 12), (0, 8, 16, 2):
        fence.box(x, y, width, height, CREAM)
    floor.box(0, 0, TILE, TILE, 0xEBCB8B)
    floor.box(0, 0, 15, 15, SAND)
    props = [plank, urchin, ladder, spring.outlined(INK), crate, floor, *map(water, [0, 1, 2, 3, None]),
             Canvas(TILE, TILE), *palm_crown(), trunk, grass, flower, fence, hedge(True), hedge(False)]
    return sheet([*map(ground, BLOB), *props], 12)


def pip(stride: int = 0, bob: int = 0, hand: tuple[int, int] = (15, 23), tuck: int = 0, hurt: bool = False) -> Canvas:
    """A mouse in a post cap, facing right."""
    frame = Canvas(32, 32)
    frame.line(11, 25, 5, 22 + bob, ROSE)
    frame.line(5, 22 + bob, 4, 18 + bob, ROSE)
    for swing, colour in (-stride, NAVY), (stride, BLUE):
        frame.line(15, 25, 15 + swing, 29 - tuck, colour, 2)
        frame.box(14 + swing, 29 - tuck, 5, 2, RED)
    frame.oval(16, 21.5 + bob, 5.5, 5.5, BLUE)
    frame.box(8, 18 + bob, 6, 6, CLAY)
    frame.box(8, 20 + bob, 6, 1, CREAM)
    frame.oval(10, 7 + bob, 4.5, 4.5, GREY)
    frame.oval(10, 7 + bob, 2.5, 2.5, ROSE)
    frame.oval(17, 12 + bob, 6, 5.5, GREY)
    frame.oval(22, 14 + bob, 4, 2.5, WHITE)
    frame.box(25, 12 + bob, 2, 2, RED)
    frame.box(14, 4 + bob, 8, 4, RED)
    frame.box(14, 7 + bob, 11, 1, INK)
    frame.dot(19, 5 + bob, YELLOW)
    frame.box(19, 10 + bob + hurt, 2, 1 if hurt else 3, INK)
    frame.line(16, 20 + bob, hand[0], hand[1] + bob, NAVY, 2)
    frame.box(hand[0], hand[1] + bob, 3, 2, WHITE)
    if hand[0] > 20:
        frame.line(hand[0] + 1, hand[1] + bob, 28, 2 * hand[1] - 21, YELLOW, 3)
    return frame.outlined(INK)


def pip_sheet() -> Canvas:
    """Standing 0-1, running 2-5, jumping 6, falling 7, swinging 8-10, hurt 11."""
    return sheet([pip(), pip(bob=1),
                  pip(5, 0, (12, 21)), pip(1, 1), pip(-5, 0, (20, 20)), pip(-1, 1),
                  pip(4, -1, (20, 18), 2), pip(-3, 0, (20, 17), 1),
                  pip(3, 0, (21, 15)), pip(4, 1, (23, 20)), pip(4, 1, (22, 23)), pip(-4, 0, (20, 18), 1, True)], 6)


def crab(step: int) -> Canvas:
    frame = Canvas(28, 20)
    for side in -1, 1:
        for leg in range(2):
            frame.line(14 + side * 4, 15, 14 + side * (6 + 3 * leg) - (step + leg) % 2, 18, ORANGE)
        frame.line(14 + side * 6, 12, 14 + side * 9, 9, RED)
        frame.oval(14 + side * 10, 6.5 + (step // 2 == (side > 0)), 2.8, 3.2, RED)
        frame.box(13 + side * 3, 5, 2, 5, WHITE)
        frame.box(14 + side * 3, 6, 1, 2, INK)
    frame.oval(14, 13, 7.5, 4.2, RED)
    frame.box(12, 13, 4, 1, INK)
    return frame.outlined(INK)


def letter(half_width: int) -> Canvas:
    frame = Canvas(TILE, 12)
    frame.box(8 - half_width, 1, 2 * half_width, 10, WHITE)
    frame.line(8 - half_width, 2, 7, 6, GREY)
    frame.line(7 + half_width, 2, 8, 6, GREY)
    frame.box(7, 5, 2, 2, RED)
    return frame.outlined(INK)


def flag(colour: int) -> Canvas:
    frame = Canvas(24, 32)
    frame.box(11, 1, 2, 31, CREAM)
    for row in range(9):
        frame.box(13, 2 + row, 10 - 2 * abs(row - 4), 1, colour)
    return frame.outlined(INK)


def things() -> dict[str, Canvas]:
    postbox, sign, raft = Canvas(24, 36), Canvas(20, 20), Canvas(TILE, 8)
    postbox.oval(12, 8, 9, 6, RED)
    for x, y, width, height, colour in ((4, 8, 16, 24, RED), (3, 31, 18, 5, NAVY), (7, 11, 10, 2, INK),
                                        (8, 17, 8, 7, CREAM), (5, 9, 1, 20, ROSE)):
        postbox.box(x, y, width, height, colour)
    for x, y, width, height, colour in ((9, 10, 2, 10, WOOD), (1, 1, 18, 11, CREAM), (4, 4, 12, 1, WOOD),
                                        (4, 7, 8, 1, WOOD)):
        sign.box(x, y, width, height, colour)
    for x, y, width, height, colour in (0, 0, 16, 8, INK), (0, 1, 8, 6, RED), (8, 1, 8, 6, WHITE):
        raft.box(x, y, width, height, colour)
    return {"letter": sheet([letter(half) for half in (7, 5, 2, 5)]), "postbox": postbox.outlined(INK),
            "sign": sign.outlined(INK), "raft": raft, "flag": flag(GREY), "flag-up": flag(YELLOW)}


def scenery() -> dict[str, Canvas]:
    chance = random.Random(7)
    sky, clouds, sea, town = Canvas(8, 250), Canvas(480, 90, True), Canvas(480, 130, True), Canvas(480, 120, True)
    for band, colour in enumerate([0x6CC4F5, 0x80CEF7, 0x98D9F8, 0xB4E4F7, 0xD3EEF2, 0xF2F3E2]):
        sky.box(0, band * 27, 8, 250, colour)
    for x, y in (50, 30), (190, 62), (300, 22), (410, 55):
        for colour, drop in (0xDDEEFB, 3), (WHITE, 0):
            for offset, size in (-22, 7), (-9, 12), (8, 10), (22, 6):
                clouds.oval(x + offset, y + drop - size / 2, size * 1.4, size, colour)
    for x, across, down in (70, 60, 20), (130, 40, 11), (350, 45, 14):
        sea.oval(x, 32, across, down, 0x9CCFD6)
    sea.box(0, 30, 480, 100, 0x6FCBE6)
    for _ in range(70):
        sea.box(chance.randrange(480), chance.randrange(33, 128), chance.randrange(4, 14), 1, 0xA9E4F2)
    for x in range(480):
        town.box(x, round(72 + 8 * math.sin(x * math.pi / 120)), 1, 120, 0xF7E6C0)
    for x, colour in (20, 0xF9C5C9), (52, 0xFBE9A8), (84, 0xBFE6D0), (270, 0xCBD3F7), (302, 0xF9C5C9):
        town.box(x, 58, 24, 26, colour)
        town.box(x + 8, 68, 8, 16, CREAM)
        for row in range(10):
            town.box(x + 11 - row * 3 // 2, 49 + row, 2 + row * 3 // 2 * 2, 1, 0xE9A58F)
    for row in range(56):
        town.box(185 - row // 14, 14 + row, 10 + row // 14 * 2, 1, 0xF3A9A4 if row // 10 % 2 else WHITE)
    town.box(186, 7, 8, 7, 0xFBE9A8)
    town.box(184, 4, 12, 3, 0xE9A58F)
    return {"sky": sky, "clouds": clouds, "sea": sea, "town": town}


def cover() -> Canvas:
    picture, behind = Canvas(320, 180), scenery()
    for x in range(0, 320, 8):
        picture.paste(behind["sky"], x, -40)
    for name, x, y in ("clouds", 0, -4), ("sea", 0, 66), ("town", 0, 56):
        picture.paste(behind[name], x, y)
    for x in range(0, 320, 2 * TILE):
        picture.paste(ground(124), x, 152, 2)
    for art, x, y in ((pip(5, 0, (12, 21)), 156, 88), (crab(0), 218, 113), (things()["postbox"], 272, 80),
                      (letter(7), 212, 56), (letter(5), 248, 40)):
        picture.paste(art, x, y, 2)
    large = Canvas(1280, 720)
    large.paste(picture, 0, 0, 4)
    return large


if __name__ == "__main__":
    pictures = {"beach": tileset(), "pip": pip_sheet(), "crab": sheet([crab(step) for step in range(4)]),
                "cover": cover(), **things(), **scenery()}
    for title, canvas in pictures.items():
        canvas.save(Path(sys.argv[1]) / f"{title}.png")
