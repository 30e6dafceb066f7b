#pragma once

#include "games/engine/game_session.h"
#include "games/taptap/rules/match.h"

namespace tricade::taptap {

/// In percent.
inline constexpr double passMark = 80;
inline constexpr double rateStep = 0.1;

/// A GameSetup with its song loaded: all that a session starts from.
struct SessionSetup {
    /// Null for Classic.
    std::shared_ptr<const Song> song;
    /// Where the song is or would be saved. Its music is looked for from there.
    QString file;
    Options options;
    /// Starts again at the end, until the player ends the game.
    bool loop = false;
    /// Each lap that reaches the pass mark is followed by a faster one, up to the song's own rate.
    bool raisesRate = false;
    /// If the player has never finished a game, it waits, shows the keys and cannot be failed.
    bool welcomesNewcomer = false;
    /// Watched, instead of played.
    std::optional<Replay> replay;
    std::optional<Sequel> sequel;

    /// Throws FileError.
    Match newMatch() const;
    /// "Leaf Fall", or "Classic".
    QString title() const;
    bool isWatched() const { return replay || options.autoplay; }
    /// "Hard 9". The match knows which chart was taken if the options name none.
    QString chartLabel(const Match& match, int player) const;
    /// Needs a song.
    const Chart& chartOf(const Match& match, int player) const;
    /// What sets its scores apart from an ordinary game's: "Practice", "1.5×".
    QStringList specialModes() const;
    /// Those and the rest: "Autoplay · Precision · Mirror".
    QString modeLine() const;
};

/// These throw FileError.
SessionSetup loadSetup(const GameSetup& setup);
SessionSetup loadSetup(const Replay& replay);

SessionFactory sessionFactory(SessionSetup setup);

/// Without its title. The hashes are those of the chart as it is played, and empty for Classic.
ScoreTable scoreTableOf(const QString& stepsHash, const QString& timedHash, const Options& options);
QString scoreKey(const QString& chartHash, const Options& options, int underRules = pointsVersion);

} // namespace tricade::taptap
