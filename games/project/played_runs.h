#pragma once

#include "games/core/outcome.h"
#include "games/core/run_trail.h"
#include "games/project/project.h"

namespace tricade {

inline constexpr JsonFormat runsFormat{"tricade-runs", 1};
inline constexpr auto runsFileExtension = "tcruns";
/// Where a project keeps the runs that players have sent.
inline constexpr auto feedbackFolder = "feedback";

inline constexpr qint64 largestRuns = 32 * mebibyte;
inline constexpr int mostRuns = 1000;
inline constexpr int mostTrailPoints = 2000;

/// One try at a stage of a game.
struct PlayedRun {
    /// The stage's file, from the top of the game.
    QString stage;
    /// `Playing` if the player gave up.
    Outcome outcome = Outcome::Playing;
    RunTrail trail;

    bool operator==(const PlayedRun&) const = default;
};

/// One player's tries at one game, oldest first.
struct PlayedRuns {
    QString gameId;
    QString gameTitle;
    QString player;
    QList<PlayedRun> runs;

    /// Thins its trail, and drops the oldest run, as far as the limits need.
    void add(PlayedRun run);
    bool operator==(const PlayedRuns&) const = default;
};

/// "Won 1 · Lost 2 · Gave up 1"
QString describeRuns(const QList<PlayedRun>& runs);

// These throw FileError.
PlayedRuns parseRuns(QByteArrayView bytes, const QString& path);
QByteArray serializeRuns(const PlayedRuns& runs);
/// A file that a player sends, or the JSON that is in one.
PlayedRuns readRuns(const QString& path);
void writeRunsToSend(const PlayedRuns& runs, const QString& path);

/// Puts them into the project's feedback, in place of fewer runs that the same player sent before. Gives the
/// file.
QString keepFeedback(const Project& project, const PlayedRuns& runs);
/// All the runs in the feedback of the project around a level or map that were played on it. Files that
/// cannot be read are passed over.
QList<PlayedRun> feedbackOn(const QString& stage);

} // namespace tricade
