#pragma once

#include <cstdint>

namespace tricade {

/// Division that rounds down, also below zero: the cell that holds a position.
template <class Integer>
constexpr Integer floorDiv(Integer value, Integer divisor) {
    const Integer quotient = value / divisor;
    return value % divisor != 0 && (value < 0) != (divisor < 0) ? quotient - 1 : quotient;
}

/// The remainder of floorDiv: never negative for a positive divisor.
template <class Integer>
constexpr Integer floorMod(Integer value, Integer divisor) {
    return value - floorDiv(value, divisor) * divisor;
}

template <class Number>
constexpr int signOf(Number value) {
    return static_cast<int>(value > 0) - static_cast<int>(value < 0);
}

/// A position or movement in whole numbers; y points down.
struct Vec {
    std::int64_t x = 0;
    std::int64_t y = 0;

    constexpr Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
    constexpr Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
    bool operator==(const Vec&) const = default;
};

/// A rectangle that holds its left and top edges but not its right and bottom ones.
struct Box {
    std::int64_t left = 0;
    std::int64_t top = 0;
    std::int64_t right = 0;
    std::int64_t bottom = 0;

    constexpr bool overlaps(const Box& other) const {
        return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
    }
    constexpr Box moved(Vec by) const { return {left + by.x, top + by.y, right + by.x, bottom + by.y}; }
    bool operator==(const Box&) const = default;
};

} // namespace tricade
