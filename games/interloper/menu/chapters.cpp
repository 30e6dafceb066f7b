#include "games/interloper/menu/chapters.h"

#include "games/core/built_in_text.h"
#include "games/interloper/content/content.h"
#include "games/interloper/content/saved_games.h"
#include "games/interloper/menu/board_play.h"
#include "games/interloper/scene/ending.h"
#include "games/project/profile.h"

namespace tricade::interloper {

std::vector<MapChapter> builtInChapters(const ScoreKeeper& scores) {
    std::vector<MapChapter> chapters;
    for (const Chapter& listed : Project::builtIn().manifest().chapters) {
        MapChapter chapter{shownText(listed.title)};
        for (const GameStage& stage : listed.stages) {
            if (!isBoardText(stage.file))
                continue;
            const GameSetup setup{stage.file};
            const auto best = bestWinOn(puzzleFor(setup), setup, scores);
            chapter.maps << stage.file;
            chapter.stars += best ? best->stars : 0;
            if (!best && chapter.firstUnwon.isEmpty())
                chapter.firstUnwon = stage.file;
        }
        if (!chapter.maps.isEmpty())
            chapters.push_back(chapter);
    }
    return chapters;
}

SessionFactory continueChapters(Shell& shell) {
    const std::vector<MapChapter> chapters = builtInChapters(shell.profile());
    const auto chapter =
        std::ranges::find_if(chapters, [](const MapChapter& each) { return !each.firstUnwon.isEmpty(); });
    if (chapter == chapters.end())
        return playBoard({});
    QStringList troubles;
    const QString hash = puzzleHash(puzzleFor({chapter->firstUnwon}));
    for (const Replay& saved : SavedGames(shell.profile().folder()).load(troubles)) {
        if (saved.setup.content == chapter->firstUnwon && saved.contentHash == hash)
            return resumeBoard(saved);
    }
    for (const QString& trouble : troubles)
        emit shell.profile().trouble(trouble);
    return playBoard({.content = chapter->firstUnwon});
}

} // namespace tricade::interloper
