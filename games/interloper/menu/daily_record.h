#pragma once

#include "games/interloper/scene/ending.h"

#include <QDate>

namespace tricade::interloper {

/// The daily puzzles that a player has met. Each is kept in the profile as a board, so that it is scored,
/// saved and replayed as any map is, whatever a later generator makes of its date.
class DailyRecord {
public:
    explicit DailyRecord(const ScoreKeeper& scores) : m_scores(scores) {}

    /// Makes the board if it is not there yet, and gives its path. Safe on any thread. Throws FileError.
    static QString prepare(const QString& profileFolder, QDate date);
    /// Nothing for a map that is no daily puzzle.
    std::optional<QDate> dateOf(const QString& path) const;

    std::optional<BestWin> winOn(QDate date) const;
    /// The days in a row that have been won, up to `today`, or up to the day before while it is still open.
    int streak(QDate today) const;
    /// A line to show to friends, which gives nothing away. Empty until that day is won.
    QString resultLine(QDate date) const;
    /// The streak and a button that copies that line, under `picture`, which may be null.
    QWidget* createResult(QDate date, QWidget* picture = nullptr) const;

private:
    const ScoreKeeper& m_scores;
};

} // namespace tricade::interloper
