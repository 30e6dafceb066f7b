#pragma once

#include "games/engine/game_session.h"
#include "games/taptap/rules/match.h"

namespace tricade::taptap {

/// A GameSetup with its song loaded: all that a session starts from.
struct SessionSetup {
    /// Null for Classic.
    std::shared_ptr<const Song> song;
    /// Where the song is or would be saved. Its music is looked for from there.
    QString file;
    Options options;
    /// Starts again at the end, until the player ends the game.
    bool loop = false;
    /// Watched, instead of played.
    std::optional<Replay> replay;

    /// Throws FileError.
    Match newMatch() const;
    /// "Leaf Fall", or "Classic".
    QString title() const;
    bool isWatched() const { return replay || options.autoplay; }
    /// "Hard 9". The match knows which chart was taken if the options name none.
    QString chartLabel(const Match& match, int player) const;
    /// What sets it apart from an ordinary game: "Practice", "1.5×".
    QStringList specialModes() const;
};

/// These throw FileError.
SessionSetup loadSetup(const GameSetup& setup);
SessionSetup loadSetup(const Replay& replay);

SessionFactory sessionFactory(SessionSetup setup);

/// `chartHash` is that of the chart as it is played; it is empty for Classic.
QString scoreKey(const QString& chartHash, const Options& options, int underRules = pointsVersion);

} // namespace tricade::taptap
