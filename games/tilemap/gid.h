#pragma once

#include <cstdint>

namespace tricade::tilemap {

/// A cell as Tiled stores it: a tile's number across all of a map's tilesets, under four flag bits.
using Gid = std::uint32_t;

inline constexpr Gid noTile = 0;
inline constexpr Gid flippedHorizontally = 0x80000000U;
inline constexpr Gid flippedVertically = 0x40000000U;
/// Swaps x and y, before the other two flips.
inline constexpr Gid flippedDiagonally = 0x20000000U;
inline constexpr Gid allFlags = 0xF0000000U;

constexpr Gid withoutFlags(Gid gid) {
    return gid & ~allFlags;
}

constexpr Gid flagsOf(Gid gid) {
    return gid & allFlags;
}

/// The same tile after a quarter turn to the right.
constexpr Gid turnedClockwise(Gid gid) {
    Gid turned = (gid & ~(flippedHorizontally | flippedVertically)) ^ flippedDiagonally;
    if ((gid & flippedVertically) == 0)
        turned |= flippedHorizontally;
    if ((gid & flippedHorizontally) != 0)
        turned |= flippedVertically;
    return turned;
}

} // namespace tricade::tilemap
