#pragma once

#include "games/engine/controls/bindings.h"
#include "games/taptap/rules/options.h"

#include <functional>
#include <map>

namespace tricade::taptap {

/// The lanes, in order. The first player has the letters and the left field.
Bindings& bindings(UserSettings& settings);
/// "A S W D  ·  D F J K".
QString laneKeyNames(const Bindings& bindings, int player);

/// Turns keys, pads, fingers and the mouse into presses and releases of lanes. The events it gives have no
/// time yet.
class Controls {
public:
    /// Each player's field is centred on one of `fieldXs`.
    Controls(std::vector<double> fieldXs, const Bindings& bindings)
        : m_fieldXs(std::move(fieldXs)), m_bindings(bindings) {}

    /// D is left in DFJK and right in WASD. Until another letter shows which set is in use, `guess` decides.
    std::optional<LaneEvent> key(const KeyInput& input, const std::function<Lane()>& guess);
    std::optional<LaneEvent> pointer(const PointerInput& input);
    bool isDown(int player, Lane lane) const;

private:
    /// A key or button, or a finger's id.
    using Source = std::variant<InputSource, int>;

    LaneEvent press(Source source, int player, Lane lane);
    std::optional<LaneEvent> release(Source source);

    std::vector<double> m_fieldXs;
    const Bindings& m_bindings;
    std::optional<int> m_keySet;
    std::map<Source, LaneEvent> m_down;
};

} // namespace tricade::taptap
