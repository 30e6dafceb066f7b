#include "games/engine/controls/key_place.h"

#include <QChar>

#include <array>
#include <string_view>

namespace tricade {
namespace {

struct KeyRow {
    KeyPlace first;
    /// Qt's code for such a key is its character.
    std::string_view characters;
};

constexpr std::array usKeyRows{KeyRow{KeyPlace::Digit1, "1234567890-="},
                               KeyRow{KeyPlace::Q, "QWERTYUIOP[]"},
                               KeyRow{KeyPlace::A, "ASDFGHJKL;'`"},
                               KeyRow{KeyPlace::Backslash, "\\ZXCVBNM,./"},
                               KeyRow{KeyPlace::BesideShift, "<"},
                               KeyRow{KeyPlace::Ro, "_"},
                               KeyRow{KeyPlace::Yen, "|"}};

} // namespace

const std::vector<KeyPlace>& allKeyPlaces() {
    static const std::vector<KeyPlace> all = [] {
        std::vector<KeyPlace> places;
        for (int value = 0; value <= static_cast<int>(KeyPlace::Yen); ++value) {
            if (const auto place = placeNumbered(value))
                places.push_back(*place);
        }
        return places;
    }();
    return all;
}

std::optional<KeyPlace> placeNumbered(int value) {
    const auto place = static_cast<KeyPlace>(value);
    return usKeyAt(place) == Qt::Key_unknown ? std::nullopt : std::optional(place);
}

Qt::Key usKeyAt(KeyPlace place) {
    for (const auto& [first, characters] : usKeyRows) {
        const qint64 column = static_cast<qint64>(place) - static_cast<qint64>(first);
        if (column >= 0 && column < std::ssize(characters))
            return static_cast<Qt::Key>(characters[column]);
    }
    return Qt::Key_unknown;
}

std::optional<KeyPlace> usPlaceOf(Qt::Key key) {
    for (const auto& [first, characters] : usKeyRows) {
        for (int column = 0; column < std::ssize(characters); ++column) {
            if (characters[column] == key)
                return static_cast<KeyPlace>(static_cast<int>(first) + column);
        }
    }
    return std::nullopt;
}

bool isOnNumberPad(Qt::Key key) {
    return key >= Qt::Key_Asterisk && key <= Qt::Key_9;
}

Qt::Key shortcutKey(Qt::Key meaning, std::optional<KeyPlace> place) {
    if (!place)
        return meaning;
    const auto character = static_cast<char32_t>(meaning);
    const bool isOtherScript =
        character <= QChar::LastValidCodePoint && QChar::script(character) > QChar::Script_Latin;
    return isOtherScript || *place <= KeyPlace::Digit0 ? usKeyAt(*place) : meaning;
}

} // namespace tricade
