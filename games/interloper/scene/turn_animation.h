#pragma once

#include "games/interloper/rules/turn_report.h"

#include <QPointF>

namespace tricade::interloper {

struct MobPose {
    /// In cells.
    QPointF place;
    Colour colour = Colour::Red;
    int size = 1;
    double scale = 1;
    int id = 0;
};

/// One instant of the board, as it is drawn.
struct BoardPose {
    /// Supplies the tiles, and what the player holds.
    const Board* board = nullptr;
    QPointF playerPlace;
    std::vector<MobPose> mobs;
    std::vector<QPointF> blocks;

    /// With everything at rest. It reuses the memory of its list.
    void show(const Board& shown);
};

/// Plays a turn that the rules have already decided, a phase at a time.
class TurnAnimation {
public:
    enum class Phase { Walk, Shot, Mobs, Capture, Done };

    /// `afterShot` is the board between the shot and the mobs' moves.
    TurnAnimation(Board before, Board afterShot, Board after, TurnReport report);

    const TurnReport& report() const { return m_report; }
    bool isDone() const { return m_phase == Phase::Done; }

    /// Returns the phases that have begun since the last call, for their sounds and sparks.
    std::vector<Phase> advance(double seconds);
    void pose(BoardPose& pose) const;

private:
    double lengthOf(Phase phase) const;
    void poseShot(BoardPose& pose, double progress) const;

    Board m_before;
    Board m_afterShot;
    Board m_after;
    TurnReport m_report;
    Phase m_phase = Phase::Walk;
    double m_time = 0;
    bool m_hasBegun = false;
};

} // namespace tricade::interloper
