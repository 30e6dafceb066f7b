#include "games/knight/scene/line_pacer.h"

namespace tricade::knight {
namespace {

/// A press that follows another sooner than this is one of a flurry of swings.
constexpr double quietSeconds = 0.6;
constexpr double holdSeconds = 0.5;

} // namespace

bool LinePacer::takes(const Input& input, const State& state, double now) {
    if (input.button != Button::Attack)
        return false;
    m_heldSince.reset();
    if (!input.pressed)
        return false;
    const bool isCalm = now - std::exchange(m_lastPress, now) >= quietSeconds;
    if (!state.sequence)
        return false;
    m_heldSince = now;
    m_wantsNext = isCalm && state.sequence->age >= ticksIn(quietSeconds);
    return true;
}

LinePacer::Wish LinePacer::wish(const State& state, double now) {
    const bool wantsNext = std::exchange(m_wantsNext, false);
    if (!state.sequence) {
        m_heldSince.reset();
        return Wish::None;
    }
    if (m_heldSince && now - *m_heldSince >= holdSeconds) {
        m_heldSince.reset();
        return Wish::Skip;
    }
    return wantsNext ? Wish::NextLine : Wish::None;
}

} // namespace tricade::knight
