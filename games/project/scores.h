#pragma once

#include "games/core/outcome.h"
#include "games/core/replay.h"
#include "games/core/tr.h"

#include <QDateTime>
#include <QLocale>

#include <algorithm>
#include <cmath>

namespace tricade {

enum class ScoreUnit { None, Percent, Turns, Rows };

/// The runs that can be compared with one another.
struct ScoreTable {
    /// The game, a hash of the content, and whichever options change the score.
    QString key;
    /// What the home screen calls it: "Leaf Fall · Hard".
    QString title;
    /// For a count of turns.
    bool lowerIsBetter = false;
    ScoreUnit unit = ScoreUnit::None;
    /// The key that an earlier version gave the same table, if that was another.
    QString formerKey;
};

/// Keeps apart the scores made under different versions of a game's rules. Keys for the first version have no
/// mark, since that is how they have always been stored.
inline QString keyUnderRules(const QString& key, int rulesVersion) {
    return rulesVersion == 1 ? key : key + "/rules-" + QString::number(rulesVersion);
}

struct Scores {
    std::optional<double> last;
    std::optional<double> best;
};

/// The player's record. The app's profile keeps it.
class ScoreKeeper {
public:
    struct Run {
        ScoreTable table;
        QString game;
        double score = 0;
        Outcome outcome = Outcome::Lost;
        QDateTime playedAt;
        QString replayPath;
        /// That of its replay.
        QJsonObject result;
    };

    virtual ~ScoreKeeper() = default;

    /// Where whatever else belongs to the player is kept, such as saved games.
    virtual const QString& folder() const = 0;

    virtual Scores scores(const ScoreTable& table) const = 0;
    // Newest first.
    virtual std::vector<Run> runs(const ScoreTable& table, int most) const = 0;
    virtual std::vector<Run> runsOfGame(const QString& game, int most) const = 0;
    virtual std::optional<Replay> bestReplay(const ScoreTable& table) const = 0;
    virtual void record(const ScoreTable& table, double score, Outcome outcome, const Replay& replay) = 0;
};

/// "12,300", "97.25%", "1 turn", or a dash for no score.
inline QString scoreText(std::optional<double> score, ScoreUnit unit = ScoreUnit::None) {
    if (!score)
        return "–";
    const auto count = static_cast<int>(std::clamp(*score, 0.0, 1e9));
    if (unit == ScoreUnit::Turns)
        return Tr::tr("%n turn(s)", nullptr, count);
    if (unit == ScoreUnit::Rows)
        return Tr::tr("%n row(s)", nullptr, count);
    return QLocale().toString(*score, 'f', *score == std::floor(*score) ? 0 : 2) +
           (unit == ScoreUnit::Percent ? "%" : "");
}

} // namespace tricade
