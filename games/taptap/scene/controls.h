#pragma once

#include "games/engine/controls/bindings.h"
#include "games/taptap/rules/options.h"
#include "games/taptap/scene/field.h"

#include <functional>
#include <map>

namespace tricade::taptap {

/// The lanes, in order. The first player has the letters and the left field, or the left pad of a double.
Bindings& bindings(UserSettings& settings);
/// "A S W D  ·  D F J K".
QString laneKeyNames(const Bindings& bindings, int player);

/// Turns keys, pads, fingers and the mouse into presses and releases of lanes. The events it gives have no
/// time yet.
class Controls {
public:
    Controls(std::vector<FieldPlace> fields, const Bindings& bindings)
        : m_fields(std::move(fields)), m_bindings(bindings) {}

    /// D is left in DFJK and right in WASD. Until another letter shows which set is in use, `guess` decides.
    std::optional<LaneEvent> key(const KeyInput& input, const std::function<Lane()>& guess);
    std::optional<LaneEvent> pointer(const PointerInput& input);
    bool isDown(int player, Lane lane) const;

private:
    /// A key or button, or a finger's id.
    using Source = std::variant<InputSource, int>;

    LaneEvent press(Source source, int player, Lane lane);
    std::optional<LaneEvent> release(Source source);

    std::vector<FieldPlace> m_fields;
    const Bindings& m_bindings;
    std::optional<int> m_keySet;
    std::map<Source, LaneEvent> m_down;
};

} // namespace tricade::taptap
