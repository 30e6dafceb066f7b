#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace tricade::interloper {

inline constexpr int cellsInWord = 64;

/// A set of cells of a small board, by their places in reading order.
template <std::size_t Words>
class CellBits {
public:
    static constexpr int capacity = Words * cellsInWord;

    static constexpr CellBits of(int index) {
        CellBits bits;
        bits.m_words[index / cellsInWord] = std::uint64_t{1} << static_cast<unsigned>(index % cellsInWord);
        return bits;
    }

    constexpr bool isEmpty() const { return (m_words.front() | m_words.back()) == 0; }
    /// It must not be empty.
    constexpr int first() const {
        return Words == 1 || m_words.front() != 0 ? std::countr_zero(m_words.front())
                                                  : cellsInWord + std::countr_zero(m_words.back());
    }

    constexpr CellBits operator|(CellBits other) const {
        return fromWords([&](std::size_t word) { return m_words[word] | other.m_words[word]; });
    }
    constexpr CellBits operator&(CellBits other) const {
        return fromWords([&](std::size_t word) { return m_words[word] & other.m_words[word]; });
    }
    constexpr CellBits operator-(CellBits other) const {
        return fromWords([&](std::size_t word) { return m_words[word] & ~other.m_words[word]; });
    }
    constexpr CellBits& operator|=(CellBits other) { return *this = *this | other; }
    constexpr CellBits& operator-=(CellBits other) { return *this = *this - other; }

    /// Each cell moved by from 1 to 63 places.
    constexpr CellBits later(unsigned places) const {
        return fromWords([&](std::size_t word) {
            return m_words[word] << places | (word == 0 ? 0 : m_words.front() >> (cellsInWord - places));
        });
    }
    constexpr CellBits earlier(unsigned places) const {
        return fromWords([&](std::size_t word) {
            return m_words[word] >> places |
                   (word + 1 == Words ? 0 : m_words.back() << (cellsInWord - places));
        });
    }

private:
    static_assert(Words == 1 || Words == 2);

    template <class Word>
    static constexpr CellBits fromWords(Word word) {
        CellBits bits;
        bits.m_words.front() = word(0);
        bits.m_words.back() = word(Words - 1);
        return bits;
    }

    std::array<std::uint64_t, Words> m_words{};
};

} // namespace tricade::interloper
