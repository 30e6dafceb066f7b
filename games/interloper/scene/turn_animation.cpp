#include "games/interloper/scene/turn_animation.h"

#include <algorithm>
#include <utility>

namespace tricade::interloper {
namespace {

double eased(double progress) {
    return progress * progress * (3 - 2 * progress);
}

QPointF along(const std::vector<QPoint>& path, double progress) {
    const double steps = eased(progress) * double(path.size() - 1);
    const auto from = static_cast<std::size_t>(steps);
    const QPointF next = path[std::min(from + 1, path.size() - 1)];
    return path[from] + (next - path[from]) * (steps - double(from));
}

} // namespace

void BoardPose::show(const Board& shown) {
    board = &shown;
    playerPlace = shown.player ? shown.player->cell : QPoint();
    blocks.assign(shown.blocks.begin(), shown.blocks.end());
    mobs.clear();
    for (const Mob& mob : shown.mobs)
        mobs.push_back({mob.cell, mob.colour, mob.size, 1, mob.id});
}

TurnAnimation::TurnAnimation(Board before, Board afterShot, Board after, TurnReport report)
    : m_before(std::move(before)), m_afterShot(std::move(afterShot)), m_after(std::move(after)),
      m_report(std::move(report)) {}

double TurnAnimation::lengthOf(Phase phase) const {
    switch (phase) {
    case Phase::Walk: return m_report.path.size() > 1 ? 0.05 + 0.05 * double(m_report.path.size()) : 0;
    case Phase::Shot: return m_report.shots.empty() ? 0 : 0.2;
    case Phase::Mobs: return m_report.mobMoves.empty() ? 0 : 0.32;
    case Phase::Capture: return m_report.captured.empty() && m_report.cancelled.empty() ? 0 : 0.3;
    case Phase::Done: break;
    }
    return 0;
}

std::vector<TurnAnimation::Phase> TurnAnimation::advance(double seconds) {
    std::vector<Phase> begun;
    if (!std::exchange(m_hasBegun, true))
        begun.push_back(m_phase);
    for (m_time += seconds; !isDone() && m_time >= lengthOf(m_phase); begun.push_back(m_phase)) {
        m_time -= lengthOf(m_phase);
        m_phase = static_cast<Phase>(static_cast<int>(m_phase) + 1);
    }
    return begun;
}

void TurnAnimation::poseShot(BoardPose& pose, double progress) const {
    pose.show(m_before);
    pose.board = &m_afterShot;
    pose.blocks.assign(m_afterShot.blocks.begin(), m_afterShot.blocks.end());
    pose.playerPlace = m_afterShot.player->cell;
    for (const Shot& shot : m_report.shots)
        pose.mobs.push_back({pose.playerPlace + QPointF(stepOf(shot.aim)) * eased(progress), shot.colour,
                             shot.size, 0.25 + 0.75 * progress});
}

void TurnAnimation::pose(BoardPose& pose) const {
    if (lengthOf(m_phase) == 0)
        return pose.show(isDone() ? m_after : m_before);
    const double progress = m_time / lengthOf(m_phase);
    if (m_phase == Phase::Walk) {
        pose.show(m_before);
        pose.playerPlace = along(m_report.path, progress);
        if (const QPointF end = m_report.path.back(); m_report.push) {
            const double overlap = std::max(0.0, 1 - (end - pose.playerPlace).manhattanLength());
            *std::ranges::find(pose.blocks, end) += QPointF(stepOf(*m_report.push)) * overlap;
        }
    } else if (m_phase == Phase::Shot) {
        poseShot(pose, progress);
    } else if (m_phase == Phase::Mobs) {
        pose.show(m_afterShot);
        // Moves are listed in the order of the mobs.
        auto move = m_report.mobMoves.begin();
        for (MobPose& mob : pose.mobs) {
            if (move != m_report.mobMoves.end() && move->id == mob.id)
                mob.place = along(move++->path, progress);
        }
    } else {
        pose.show(m_after);
        for (const auto* gone : {&m_report.captured, &m_report.cancelled}) {
            for (const Mob& mob : *gone)
                pose.mobs.push_back({mob.cell, mob.colour, mob.size, 1 - progress * progress, mob.id});
        }
    }
}

} // namespace tricade::interloper
