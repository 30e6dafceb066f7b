#include "games/engine/controls/pad_setup.h"

#include <algorithm>

namespace tricade {

std::vector<PadButton> PadSetup::buttonsOf(Step step) {
    switch (step) {
    case Step::Left: return {PadButton::Left};
    case Step::Down: return {PadButton::Down};
    case Step::Up: return {PadButton::Up};
    case Step::Right: return {PadButton::Right};
    case Step::LeftAndRight: return {PadButton::Left, PadButton::Right};
    case Step::UpAndDown: return {PadButton::Up, PadButton::Down};
    case Step::Start: return {PadButton::Start};
    case Step::Select: return {PadButton::Select};
    case Step::Done: break;
    }
    return {};
}

std::optional<PadPart> PadSetup::take(const PadMotion& motion) {
    if (m_step <= Step::Right && motion.kind == PadPart::Kind::Axis &&
        std::abs(motion.value) < PadReader::axisPresses)
        m_restValues[motion.number].push_back(motion.value);
    for (const auto& [trigger, pressed] : m_reader.read(motion)) {
        const auto part = std::get<PadPart>(trigger);
        if (pressed && (!m_held || part.kind < m_held->kind))
            m_held = part;
    }
    if (asksForPair())
        watchPair(motion);
    if (!m_held || m_reader.isDown(*m_held))
        return std::nullopt;
    const PadPart part = *m_held;
    m_held.reset();
    finishStep(part);
    return part;
}

bool PadSetup::awaitsRelease() const {
    return asksForPair() ? m_sawBoth : m_held && !nameOf(*m_held);
}

std::optional<PadButton> PadSetup::nameOf(PadPart part) const {
    const auto found =
        std::ranges::find_if(m_mat.parts, [&](const auto& named) { return named.second == part; });
    return found == m_mat.parts.end() ? std::nullopt : std::optional(found->first);
}

std::pair<PadPart, PadPart> PadSetup::pairAskedFor() const {
    const std::vector<PadButton> arrows = buttonsOf(m_step);
    return {m_mat.parts.at(arrows.front()), m_mat.parts.at(arrows.back())};
}

/// Some adapters report 127 of 255 for neither arrow, and 128 for both.
bool PadSetup::meansBoth(const PadMotion& motion) const {
    // The axis came back to rest after each of its arrows, and a stick would have passed other values on the
    // way.
    const auto found = m_restValues.find(motion.number);
    if (found == m_restValues.end() || found->second.size() < 2)
        return false;
    const std::vector<int>& rests = found->second;
    return rests.back() == rests[rests.size() - 2] && motion.value != rests.back();
}

void PadSetup::watchPair(const PadMotion& motion) {
    const auto [one, other] = pairAskedFor();
    if (motion.kind != one.kind || motion.number != one.number)
        return;
    bool isAtRest = !m_reader.isDown(one) && !m_reader.isDown(other);
    if (m_reader.isDown(one) && m_reader.isDown(other))
        m_sawBoth = true;
    if (one.kind == PadPart::Kind::Axis && isAtRest && !m_sawBoth && meansBoth(motion)) {
        m_mat.bothValues[one.number] = motion.value;
        m_sawBoth = true;
        isAtRest = false;
    }
    if (m_sawBoth && isAtRest) {
        m_held.reset();
        advance();
    }
}

void PadSetup::finishStep(PadPart part) {
    const std::optional<PadButton> name = nameOf(part);
    const std::vector<PadButton> asked = buttonsOf(m_step);
    if (asked.empty())
        return;
    if (canSkip() && name && isArrow(*name) && std::ranges::count(asked, *name) == 0) {
        skip();
    } else if (!asksForPair()) {
        m_wasRepeated = name.has_value();
        if (name)
            return;
        m_mat.parts[asked.front()] = part;
        advance();
    }
}

void PadSetup::skip() {
    if (!canSkip())
        return;
    if (asksForPair() && !m_sawBoth)
        m_failed.insert(m_step);
    advance();
}

void PadSetup::advance() {
    m_sawBoth = m_wasRepeated = false;
    m_step = static_cast<Step>(static_cast<int>(m_step) + 1);
    if (!asksForPair())
        return;
    const auto [one, other] = pairAskedFor();
    if (one.kind != other.kind || one.number != other.number)
        advance();
}

} // namespace tricade
