#pragma once

#include <Qt>

#include <optional>
#include <vector>

namespace tricade {

// clang-format off
/// A key that layouts give different characters, named by what it has on a US keyboard. The values are
/// Linux's key codes, and the settings keep them.
enum class KeyPlace {
    Digit1 = 2, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0, Minus, Equal,
    Q = 16, W, E, R, T, Y, U, I, O, P, LeftBracket, RightBracket,
    A = 30, S, D, F, G, H, J, K, L, Semicolon, Apostrophe, Grave,
    Backslash = 43, Z, X, C, V, B, N, M, Comma, Period, Slash,
    // A US keyboard lacks these: the key left of Z in Europe, and two of Japan's.
    BesideShift = 86, Ro = 89, Yen = 124,
};
// clang-format on

/// In the order of their values.
const std::vector<KeyPlace>& allKeyPlaces();
std::optional<KeyPlace> placeNumbered(int value);

Qt::Key usKeyAt(KeyPlace place);
std::optional<KeyPlace> usPlaceOf(Qt::Key key);

/// True for the digits and signs that the number pad has too.
bool isOnNumberPad(Qt::Key key);

/// What a key counts as in a shortcut that goes by meaning, like Ctrl+Z. That is its own meaning, except in
/// the row of digits, and in a script that has no Latin letters.
Qt::Key shortcutKey(Qt::Key meaning, std::optional<KeyPlace> place);

} // namespace tricade
