#pragma once

#include "games/project/scores.h"
#include "games/taptap/menu/song_entry.h"
#include "games/taptap/rules/performance.h"

#include <QHash>

namespace tricade::taptap {

/// The best that a player has done in one score table. The grade and the lamp may be from different games.
struct Standing {
    Lamp lamp = Lamp::None;
    QString grade;
    /// Of the game that the grade is from.
    double score = 0;
    bool isWon = false;
};

/// The player's standing on every chart, in memory, so that a list can show it without asking the profile.
class Standings {
public:
    explicit Standings(const ScoreKeeper& scores) : m_scores(scores) { reload(); }

    void reload();
    /// Takes in the games since then.
    void catchUp();

    Standing in(const ScoreTable& table) const;
    /// Whether any of its charts has a score, which may be from another song with the same steps.
    bool hasScores(const SongEntry& song) const;
    /// When this very song was last finished; invalid if never.
    QDateTime lastPlayed(const SongEntry& song) const;

private:
    void add(const std::vector<ScoreKeeper::Run>& runs);

    const ScoreKeeper& m_scores;
    QHash<QString, Standing> m_byTable;
    /// By either of a chart's hashes, and then by the table's title.
    QHash<QString, QMap<QString, QDateTime>> m_lastPlayed;
};

} // namespace tricade::taptap
