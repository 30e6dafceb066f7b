#include "games/taptap/rules/chart_stats.h"

#include <bit>

namespace tricade::taptap {
namespace {

QString breakdownOf(const std::vector<int>& stream, bool isShort) {
    QString text;
    int run = 0;
    for (std::size_t index = 0; index < stream.size(); ++index) {
        ++run;
        const bool isLast = index + 1 == stream.size();
        const int rest = isLast ? 0 : stream[index + 1] - stream[index] - 1;
        if (rest > 0 || isLast)
            text += QString::number(std::exchange(run, 0));
        if (rest > 0 && isShort)
            text += rest <= 4 ? "-" : rest < 32 ? "/" : "|";
        else if (rest > 0)
            text += rest == 1 ? QString("-") : QString(" (%1) ").arg(rest);
    }
    return text;
}

int handsIn(const TimedChart& chart) {
    std::vector<std::size_t> next(chart.lanes.size());
    std::vector<Ticks> heldUntil(chart.lanes.size(), -1);
    int hands = 0;
    for (const Row& row : chart.rows) {
        int down = 0;
        for (int lane = 0; lane < chart.laneCount(); ++lane) {
            const std::vector<TimedNote>& notes = chart.lanes[lane];
            for (; next[lane] < notes.size() && notes[next[lane]].tick <= row.tick; ++next[lane]) {
                if (const TimedNote& note = notes[next[lane]]; note.isArrow())
                    heldUntil[lane] = std::max(note.tick, note.endTick - 1);
            }
            down += heldUntil[lane] >= row.tick ? 1 : 0;
        }
        hands += down >= 3 ? 1 : 0;
    }
    return hands;
}

} // namespace

std::vector<int> streamMeasuresOf(const TimedChart& chart) {
    std::vector<int> stream;
    int measure = -1;
    int rows = 0;
    for (const Row& row : chart.rows) {
        rows =
            std::exchange(measure, row.tick / ticksPerMeasure) == row.tick / ticksPerMeasure ? rows + 1 : 1;
        if (rows == streamRows)
            stream.push_back(measure);
    }
    return stream;
}

ChartStats statsOf(const TimedChart& chart) {
    constexpr int longestBreakdown = 56;
    const std::vector<int> stream = streamMeasuresOf(chart);
    ChartStats stats{.steps = static_cast<int>(chart.rows.size()),
                     .hands = handsIn(chart),
                     .mines = chart.mines,
                     .streamMeasures = static_cast<int>(stream.size())};
    for (const Row& row : chart.rows)
        stats.jumps += std::popcount(row.lanes) > 1 ? 1 : 0;
    for (const std::vector<TimedNote>& lane : chart.lanes) {
        for (const TimedNote& note : lane)
            stats.rolls += note.judged && note.type == NoteType::Roll ? 1 : 0;
    }
    stats.holds = chart.holds - stats.rolls;
    if (!chart.rows.empty())
        stats.measures =
            chart.rows.back().tick / ticksPerMeasure - chart.rows.front().tick / ticksPerMeasure + 1;
    for (const bool isShort : {true, false}) {
        if (const QString text = breakdownOf(stream, isShort); text.size() <= longestBreakdown)
            stats.breakdown = text;
    }
    return stats;
}

} // namespace tricade::taptap
