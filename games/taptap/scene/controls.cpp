#include "games/taptap/scene/controls.h"

#include "games/engine/user_settings.h"
#include "games/taptap/scene/skin.h"

namespace tricade::taptap {
namespace {

ControlScheme laneScheme() {
    const auto lane = [](const char* id, const QString& label, const std::array<Trigger, 3>& keys,
                         PadButton arrow, PadButton face) {
        const PadButton dancePad = numberedButton(static_cast<int>(arrow));
        return Control{
            id, label, {{keys[0], keys[1], arrow, face, dancePad}, {keys[2], arrow, face, dancePad}}};
    };
    using enum PadButton;
    return {gameId,
            {lane("left", Tr::tr("Left"), {KeyPlace::A, KeyPlace::D, Qt::Key_Left}, Left, West),
             lane("down", Tr::tr("Down"), {KeyPlace::S, KeyPlace::F, Qt::Key_Down}, Down, South),
             lane("up", Tr::tr("Up"), {KeyPlace::W, KeyPlace::J, Qt::Key_Up}, Up, North),
             lane("right", Tr::tr("Right"), {KeyPlace::D, KeyPlace::K, Qt::Key_Right}, Right, East)},
            Bindings::Alone::UsesAllKeys};
}

} // namespace

Bindings& bindings(UserSettings& settings) {
    return settings.bindings(laneScheme);
}

QString laneKeyNames(const Bindings& bindings, int player) {
    QStringList sets;
    for (std::size_t rank = 0;; ++rank) {
        QStringList set;
        for (int lane = 0; lane < padLanes; ++lane) {
            if (const std::vector<Trigger> keys = bindings.keys(lane, player); rank < keys.size())
                set << bindings.nameOf(keys[rank]);
        }
        if (set.isEmpty())
            return sets.join("  ·  ");
        sets << set.join(' ');
    }
}

std::optional<LaneEvent> Controls::key(const KeyInput& input, const std::function<Lane()>& guess) {
    if (!input.pressed)
        return release(input.source());
    const bool isDouble = m_fields.front().laneCount > padLanes;
    const Bindings::Matches matches =
        m_bindings.matches(input, isDouble ? 2 : static_cast<int>(m_fields.size()));
    if (input.repeat || matches.isEmpty())
        return std::nullopt;
    const auto pressOn = [&, side = matches.front().player](int lane) {
        return press(input.source(), isDouble ? 0 : side,
                     static_cast<Lane>(lane + (isDouble ? side * padLanes : 0)));
    };
    if (matches.size() == 1) {
        if (!input.pad &&
            std::ranges::count(m_bindings.triggers(matches.front().control), input.trigger()) > 0)
            m_keySet = matches.front().rank;
        return pressOn(matches.front().control);
    }
    const auto* inSet = std::ranges::find(matches, m_keySet, &Bindings::Match::rank);
    return pressOn(inSet == matches.end() ? static_cast<int>(guess()) : inSet->control);
}

std::optional<LaneEvent> Controls::pointer(const PointerInput& input) {
    const Source source(input.id);
    if (input.phase == PointerInput::Phase::Up || input.phase == PointerInput::Phase::Cancel)
        return release(source);
    const double x = input.position.x();
    const auto field = std::ranges::min_element(
        m_fields, {}, [x](const FieldPlace& each) { return std::abs(x - each.centreX); });
    // A thumb may land wide of the outer lanes; a click beside the field is only for the window's focus.
    if (input.phase != PointerInput::Phase::Down ||
        (!input.touch && std::abs(x - field->centreX) > field->width() / 2))
        return std::nullopt;
    const int lane =
        std::clamp(qRound((x - field->laneX(0)) / (laneWidth * field->size)), 0, field->laneCount - 1);
    return press(source, static_cast<int>(field - m_fields.begin()), static_cast<Lane>(lane));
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
