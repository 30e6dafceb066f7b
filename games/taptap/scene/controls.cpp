#include "games/taptap/scene/controls.h"

#include "games/taptap/scene/skin.h"

namespace tricade::taptap {
namespace {

using KeySet = std::array<Qt::Key, laneCount>;
constexpr KeySet arrowKeys{Qt::Key_Left, Qt::Key_Down, Qt::Key_Up, Qt::Key_Right};
constexpr KeySet wasdKeys{Qt::Key_A, Qt::Key_S, Qt::Key_W, Qt::Key_D};
constexpr KeySet dfjkKeys{Qt::Key_D, Qt::Key_F, Qt::Key_J, Qt::Key_K};

std::optional<Lane> laneIn(const KeySet& keys, Qt::Key key) {
    const auto* found = std::ranges::find(keys, key);
    return found == keys.end() ? std::nullopt : std::optional(static_cast<Lane>(found - keys.begin()));
}

} // namespace

bool Controls::isLaneKey(Qt::Key key) {
    return laneIn(arrowKeys, key) || laneIn(wasdKeys, key) || laneIn(dfjkKeys, key);
}

std::optional<LaneEvent> Controls::key(const KeyInput& input, const std::function<Lane()>& guess) {
    const Source source{true, input.key};
    if (input.repeat || !isLaneKey(input.key))
        return std::nullopt;
    if (!input.pressed)
        return release(source);
    if (const auto lane = laneIn(arrowKeys, input.key))
        return press(source, static_cast<int>(m_fieldXs.size()) - 1, *lane);
    if (input.key == Qt::Key_D)
        return press(source, 0, m_laneOfD ? *m_laneOfD : guess());
    const auto wasdLane = laneIn(wasdKeys, input.key);
    m_laneOfD = wasdLane ? Lane::Right : Lane::Left;
    return press(source, 0, wasdLane ? *wasdLane : *laneIn(dfjkKeys, input.key));
}

std::optional<LaneEvent> Controls::pointer(const PointerInput& input) {
    const Source source{false, input.id};
    if (input.phase == PointerInput::Phase::Up || input.phase == PointerInput::Phase::Cancel)
        return release(source);
    const double x = input.position.x();
    const auto field =
        std::ranges::min_element(m_fieldXs, {}, [x](double centre) { return std::abs(x - centre); });
    // A thumb may land wide of the outer lanes; a click beside the field is only for the window's focus.
    if (input.phase != PointerInput::Phase::Down || (!input.touch && std::abs(x - *field) > fieldWidth / 2))
        return std::nullopt;
    const int lane =
        std::clamp(static_cast<int>(std::floor((x - *field + fieldWidth / 2) / laneWidth)), 0, laneCount - 1);
    return press(source, static_cast<int>(field - m_fieldXs.begin()), static_cast<Lane>(lane));
}

bool Controls::isDown(int player, Lane lane) const {
    return std::ranges::any_of(
        m_down, [&](const auto& down) { return down.second.player == player && down.second.button == lane; });
}

LaneEvent Controls::press(Source source, int player, Lane lane) {
    return m_down[source] = {.button = lane, .player = player};
}

std::optional<LaneEvent> Controls::release(Source source) {
    const auto down = m_down.extract(source);
    if (!down || isDown(down.mapped().player, down.mapped().button))
        return std::nullopt;
    return LaneEvent{.button = down.mapped().button, .pressed = false, .player = down.mapped().player};
}

} // namespace tricade::taptap
