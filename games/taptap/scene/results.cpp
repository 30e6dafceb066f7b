#include "games/taptap/scene/results.h"

#include "games/core/tr.h"
#include "games/taptap/content/song_folder.h"
#include "games/taptap/scene/skin.h"

namespace tricade::taptap {

QString headlineOf(const Match& match) {
    if (match.playerCount() > 1) {
        const double lead = shownScore(match, 0) - shownScore(match, 1);
        return lead == 0  ? Tr::tr("A Draw")
               : lead > 0 ? Tr::tr("The Left Player Wins")
                          : Tr::tr("The Right Player Wins");
    }
    if (match.outcome() != Outcome::Won)
        return match.outcome() == Outcome::Lost ? Tr::tr("Game Over") : Tr::tr("Game Ended");
    if (match.options().until)
        return Tr::tr("Practice Ended");
    const QJsonObject result = match.result();
    return (lampOf(result) >= Lamp::FullCombo ? Tr::tr("Full Combo! Grade %1")
            : ranOutOfLife(match.rules(0))    ? Tr::tr("Finished with Grade %1")
                                              : Tr::tr("Cleared with Grade %1"))
        .arg(gradeOf(result));
}

Results resultsOf(const SessionSetup& setup, const Match& match, const ScoreKeeper* scores,
                  const Scores& before) {
    constexpr int longestHistory = 30;
    Results results{.headline = headlineOf(match),
                    .title = setup.title(),
                    .artist = setup.song ? setup.song->details.artist : QString(),
                    .modes = setup.modeLine(),
                    .banner =
                        setup.song ? findBanner(*setup.song, setup.file).value_or(QString()) : QString(),
                    .playedAt = QDateTime::currentDateTime(),
                    .isScored = scores != nullptr};
    for (int index = 0; index < match.playerCount(); ++index) {
        Results::Player player{Performance(match, index), setup.chartLabel(match, index),
                               setup.song ? colorOf(setup.chartOf(match, index).difficulty) : theme::amber};
        if (match.playerCount() > 1)
            player.chart.prepend(Tr::tr("P%1", "a player's number").arg(index + 1) + " · ");
        if (scores) {
            const ScoreTable table =
                match.isClassic()
                    ? scoreTableOf({}, {}, setup.options)
                    : scoreTableOf(match.chart(index).stepsHash(), match.chart(index).hash(), setup.options);
            for (const ScoreKeeper::Run& run : scores->runs(table, longestHistory))
                player.history.insert(player.history.begin(), run.score);
            // Two players have a table together, so each is set beside what was scored alone.
            if (match.playerCount() > 1)
                player.history.push_back(player.performance.score);
            player.best = match.playerCount() > 1 ? scores->scores(table).best : before.best;
        }
        results.players.push_back(std::move(player));
    }
    return results;
}

} // namespace tricade::taptap
