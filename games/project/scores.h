#pragma once

#include "games/core/outcome.h"
#include "games/core/replay.h"

#include <QLocale>

namespace tricade {

/// The runs that can be compared with one another.
struct ScoreTable {
    /// The game, a hash of the content, and whichever options change the score.
    QString key;
    /// What the home screen calls it: "Leaf Fall · Hard".
    QString title;
    /// For a count of turns.
    bool lowerIsBetter = false;
    /// Shown after the number: "%" or " turns".
    QString unit;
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
    virtual ~ScoreKeeper() = default;

    /// Where whatever else belongs to the player is kept, such as saved games.
    virtual const QString& folder() const = 0;

    virtual Scores scores(const ScoreTable& table) const = 0;
    virtual std::optional<Replay> bestReplay(const ScoreTable& table) const = 0;
    virtual void record(const ScoreTable& table, double score, Outcome outcome, const Replay& replay) = 0;
};

/// "12,300", "97.25%", or a dash for no score.
inline QString scoreText(std::optional<double> score, const QString& unit = {}) {
    return score ? QLocale().toString(*score, 'f', *score == std::floor(*score) ? 0 : 2) + unit
                 : QString("–");
}

} // namespace tricade
