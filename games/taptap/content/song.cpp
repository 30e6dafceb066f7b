#include "games/taptap/content/song.h"

#include "games/core/tr.h"

#include <algorithm>

namespace tricade::taptap {

QString displayName(Difficulty difficulty) {
    switch (difficulty) {
    case Difficulty::Beginner: return Tr::tr("Beginner");
    case Difficulty::Easy: return Tr::tr("Easy");
    case Difficulty::Medium: return Tr::tr("Medium");
    case Difficulty::Hard: return Tr::tr("Hard");
    case Difficulty::Challenge: return Tr::tr("Challenge");
    case Difficulty::Edit: break;
    }
    return Tr::tr("Edit", "a chart's difficulty");
}

Ticks Chart::endTick() const {
    Ticks end = 0;
    for (const Note& note : notes)
        end = std::max(end, note.lastTick());
    return end;
}

QString Chart::label() const {
    return displayName(difficulty) + ' ' + QString::number(meter);
}

std::vector<int> Song::playableCharts() const {
    std::vector<int> indexes;
    for (int index = 0; index < std::ssize(charts); ++index) {
        if (charts[index].isPlayable())
            indexes.push_back(index);
    }
    std::ranges::stable_sort(indexes, {},
                             [&](int i) { return std::pair(charts[i].difficulty, charts[i].meter); });
    return indexes;
}

} // namespace tricade::taptap
