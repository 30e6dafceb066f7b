#pragma once

#include "games/core/geometry.h"
#include "games/core/time.h"

namespace tricade::knight {

/// Steps of the rules.
using Ticks = int;
inline constexpr Ticks ticksPerSecond = 120;

/// A 1,200th of a unit, so that any whole speed in units a second is a whole length a tick.
using Length = std::int64_t;
inline constexpr Length unit = 1200;

inline constexpr int cellUnits = 32;
inline constexpr Length cellSide = cellUnits * unit;
inline constexpr Length viewHeight = 500 * unit;
inline constexpr Length viewWidth = viewHeight * 16 / 9;

constexpr Length perSecond(std::int64_t units) {
    return units * unit / ticksPerSecond;
}

constexpr Length perSecondSquared(std::int64_t units) {
    return units * unit / ticksPerSecond / ticksPerSecond;
}

constexpr double toUnits(Length length) {
    return static_cast<double>(length) / unit;
}

inline Length fromUnits(double units) {
    return std::llround(units * unit);
}

inline Ticks ticksIn(double seconds) {
    return static_cast<Ticks>(std::lround(seconds * ticksPerSecond));
}

/// The tick during which that time falls.
constexpr Ticks tickAt(Micros time) {
    return static_cast<Ticks>(floorDiv<std::int64_t>(time.count() * ticksPerSecond, 1'000'000));
}

/// The first microsecond of a tick.
constexpr Micros timeOf(Ticks tick) {
    return Micros((std::int64_t{tick} * 1'000'000 + ticksPerSecond - 1) / ticksPerSecond);
}

constexpr int cellAt(Length position) {
    return static_cast<int>(floorDiv(position, cellSide));
}

/// Square roots are exact in IEEE arithmetic, so this is the same everywhere. For vectors of up to a
/// million units.
inline Length lengthOf(Vec vector) {
    return static_cast<Length>(std::sqrt(static_cast<double>(vector.x * vector.x + vector.y * vector.y)));
}

/// `amplitude` times the sine of `phase / period` of a turn, by Bhaskara's ratio: a library's sine may differ
/// between machines.
constexpr Length sine(std::int64_t phase, std::int64_t period, Length amplitude) {
    constexpr std::int64_t half = 4096;
    const std::int64_t angle = floorMod(phase, period) * 2 * half / period;
    const std::int64_t arch = angle % half * (half - angle % half);
    return (angle < half ? 1 : -1) * amplitude * 16 * arch / (5 * half * half - 4 * arch);
}

constexpr Length cosine(std::int64_t phase, std::int64_t period, Length amplitude) {
    return sine(4 * phase + period, 4 * period, amplitude);
}

/// Of that size, standing on `feet`.
constexpr Box boxOn(Vec feet, Vec size) {
    return {feet.x - size.x / 2, feet.y - size.y, feet.x + size.x / 2, feet.y};
}

constexpr Vec feetOf(const Box& box) {
    return {(box.left + box.right) / 2, box.bottom};
}

constexpr Vec centreOf(const Box& box) {
    return {(box.left + box.right) / 2, (box.top + box.bottom) / 2};
}

constexpr bool contains(const Box& box, Vec point) {
    return box.overlaps({point.x, point.y, point.x + 1, point.y + 1});
}

constexpr Box grown(const Box& box, Length by) {
    return {box.left - by, box.top - by, box.right + by, box.bottom + by};
}

} // namespace tricade::knight
