#pragma once

#include <bit>
#include <cstdint>

namespace tricade::interloper {

/// A set of cells of a small board, by their places in reading order.
class CellBits {
public:
    static constexpr int capacity = 128;
    static constexpr int wordBits = 64;

    constexpr CellBits() = default;
    static constexpr CellBits of(int index) {
        const auto place = static_cast<unsigned>(index);
        return {std::uint64_t(index < wordBits) << (place % wordBits), std::uint64_t(index >= wordBits)
                                                                           << (place % wordBits)};
    }

    constexpr bool isEmpty() const { return (m_low | m_high) == 0; }
    /// It must not be empty.
    constexpr int first() const {
        return m_low != 0 ? std::countr_zero(m_low) : wordBits + std::countr_zero(m_high);
    }

    constexpr CellBits operator|(CellBits other) const {
        return {m_low | other.m_low, m_high | other.m_high};
    }
    constexpr CellBits operator&(CellBits other) const {
        return {m_low & other.m_low, m_high & other.m_high};
    }
    constexpr CellBits operator-(CellBits other) const {
        return {m_low & ~other.m_low, m_high & ~other.m_high};
    }
    constexpr CellBits& operator|=(CellBits other) { return *this = *this | other; }
    constexpr CellBits& operator-=(CellBits other) { return *this = *this - other; }

    /// Each cell moved by from 1 to 63 places.
    constexpr CellBits later(unsigned places) const {
        return {m_low << places, m_high << places | m_low >> (wordBits - places)};
    }
    constexpr CellBits earlier(unsigned places) const {
        return {m_low >> places | m_high << (wordBits - places), m_high >> places};
    }

private:
    constexpr CellBits(std::uint64_t low, std::uint64_t high) : m_low(low), m_high(high) {}

    std::uint64_t m_low = 0;
    std::uint64_t m_high = 0;
};

} // namespace tricade::interloper
