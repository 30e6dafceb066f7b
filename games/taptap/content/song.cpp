#include "games/taptap/content/song.h"

#include "games/core/tr.h"
#include "games/taptap/content/simfile/tags.h"

#include <algorithm>
#include <map>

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
    const QString single = displayName(difficulty) + ' ' + QString::number(meter);
    if (!isPlayable())
        return type + ' ' + single;
    return style() == Style::Double ? Tr::tr("Double %1").arg(single) : single;
}

std::optional<std::pair<double, double>> Song::shownTempos(const Chart& chart) const {
    const double low = leadingNumber(displayBpmOf(chart)).value_or(0);
    const double high = leadingNumber(displayBpmOf(chart).section(':', 1)).value_or(low);
    return low > 0 && high > 0 ? std::optional(std::pair(std::min(low, high), std::max(low, high)))
                               : std::nullopt;
}

std::vector<int> Song::playableCharts() const {
    std::vector<int> indexes;
    for (int index = 0; index < std::ssize(charts); ++index) {
        if (charts[index].isPlayable())
            indexes.push_back(index);
    }
    const std::vector<Difficulty> listed = listedDifficulties();
    std::ranges::stable_sort(
        indexes, {}, [&](int i) { return std::tuple(charts[i].style(), listed[i], charts[i].meter); });
    return indexes;
}

std::vector<Difficulty> Song::listedDifficulties() const {
    const auto hardness = [&](std::size_t i) { return std::pair(charts[i].meter, charts[i].notes.size()); };
    std::map<std::pair<QString, Difficulty>, std::size_t> easiest;
    for (std::size_t index = 0; index < charts.size(); ++index) {
        std::size_t& known =
            easiest.try_emplace({charts[index].type, charts[index].difficulty}, index).first->second;
        if (hardness(index) < hardness(known))
            known = index;
    }
    std::vector<Difficulty> listed(charts.size(), Difficulty::Edit);
    for (const auto& [kind, index] : easiest)
        listed[index] = kind.second;
    return listed;
}

QString Song::listedLabel(int chart) const {
    return Chart{
        .type = charts[chart].type, .difficulty = listedDifficulties()[chart], .meter = charts[chart].meter}
        .label();
}

void moveAllTiming(Song& song, double seconds) {
    song.timing.delayBy(seconds);
    for (Chart& chart : song.charts) {
        if (chart.timing)
            chart.timing->delayBy(seconds);
    }
}

} // namespace tricade::taptap
