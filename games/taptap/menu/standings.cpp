#include "games/taptap/menu/standings.h"
#include "games/core/built_in_text.h"

namespace tricade::taptap {
namespace {

Standing bestOf(const Standing& one, const Standing& other) {
    const auto rank = [](const Standing& each) {
        return std::tuple(each.isWon, !each.grade.isEmpty(), each.score);
    };
    Standing best = rank(other) > rank(one) ? other : one;
    best.lamp = std::max(one.lamp, other.lamp);
    return best;
}

} // namespace

void Standings::reload() {
    m_byTable.clear();
    add(m_scores.runsOfGame(gameId, INT_MAX));
}

void Standings::catchUp() {
    // More than anyone restarts a song without coming back to the list.
    constexpr int newest = 200;
    add(m_scores.runsOfGame(gameId, newest));
}

void Standings::add(const std::vector<ScoreKeeper::Run>& runs) {
    for (const ScoreKeeper::Run& run : runs) {
        Standing standing{lampOf(run.result), gradeOf(run.result), run.score, run.outcome == Outcome::Won};
        // A run has no result if its replay was already gone when results were added to the database.
        if (run.result.isEmpty() && standing.isWon)
            standing = {Lamp::Cleared, run.table.unit == ScoreUnit::Percent ? gradeFor(run.score) : QString(),
                        run.score, true};
        m_byTable[run.table.key] = bestOf(m_byTable.value(run.table.key), standing);
        for (const QString& hash : run.table.key.section('/', 1, 1).split('+'))
            m_lastPlayed[hash][run.table.title] =
                std::max(m_lastPlayed[hash].value(run.table.title), run.playedAt);
    }
}

Standing Standings::in(const ScoreTable& table) const {
    return bestOf(m_byTable.value(table.key), m_byTable.value(table.formerKey));
}

bool Standings::hasScores(const SongEntry& song) const {
    return std::ranges::any_of(song.charts, [this](const ChartSummary& chart) {
        return m_lastPlayed.contains(chart.stepsHash) || m_lastPlayed.contains(chart.hash);
    });
}

QDateTime Standings::lastPlayed(const SongEntry& song) const {
    QDateTime last;
    for (const ChartSummary& chart : song.charts) {
        for (const QString* hash : {&chart.stepsHash, &chart.hash}) {
            const QMap<QString, QDateTime> tables = m_lastPlayed.value(*hash);
            for (auto table = tables.begin(); table != tables.end(); ++table) {
                if ((table.key() + " · ").startsWith(shownText(song.bareTitle) + " · "))
                    last = std::max(last, *table);
            }
        }
    }
    return last;
}

} // namespace tricade::taptap
