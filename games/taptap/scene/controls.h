#pragma once

#include "games/engine/input.h"
#include "games/taptap/rules/options.h"

#include <functional>
#include <map>

namespace tricade::taptap {

/// Turns keys, fingers and the mouse into presses and releases of lanes. The events it gives have no time
/// yet.
class Controls {
public:
    /// Each player's field is centred on one of `fieldXs`. With two, the first has the letters.
    explicit Controls(std::vector<double> fieldXs) : m_fieldXs(std::move(fieldXs)) {}

    static bool isLaneKey(Qt::Key key);
    /// D is left in DFJK and right in WASD. Until another letter shows which set is in use, `guess` decides.
    std::optional<LaneEvent> key(const KeyInput& input, const std::function<Lane()>& guess);
    std::optional<LaneEvent> pointer(const PointerInput& input);
    bool isDown(int player, Lane lane) const;

private:
    /// A key's code, or a finger's id.
    using Source = std::pair<bool, int>;

    LaneEvent press(Source source, int player, Lane lane);
    std::optional<LaneEvent> release(Source source);

    std::vector<double> m_fieldXs;
    std::optional<Lane> m_laneOfD;
    std::map<Source, LaneEvent> m_down;
};

} // namespace tricade::taptap
