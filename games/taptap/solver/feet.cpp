#include "games/taptap/solver/feet.h"

#include "games/core/tr.h"
#include "games/taptap/content/song_problems.h"
#include "games/taptap/solver/stance.h"

#include <map>

namespace tricade::taptap {
namespace {

constexpr int unreachable = 1 << 29;

/// A stance this far behind the best is dropped: two double steps lead from the best to any other.
constexpr int hopelessCost = 2 * doubleStepCost + 10;

std::vector<FootRow> footRowsOf(std::span<const Note> notes, const Timing& timing) {
    std::vector<FootRow> rows;
    double previous = -1e9;
    for (const StepRow& row : stepRowsOf(notes, timing))
        rows.push_back(footRowOf(row, row.seconds - std::exchange(previous, row.seconds)));
    return rows;
}

/// From each stance, with each foot: the next stance's index and the cost.
using StepMoves = std::array<std::array<std::pair<int, int>, 2>, Stance::count>;
using KnownMoves = std::map<std::tuple<int, int, unsigned, bool>, StepMoves>;

/// A chart has few kinds of row, so each is worked out once.
const StepMoves& movesFor(const FootRow& row, KnownMoves& known) {
    const auto [entry, isNew] = known.try_emplace({row.lane, row.other, row.held, row.hurried});
    for (int index = 0; isNew && index < Stance::count; ++index) {
        for (int foot = 0; foot < 2; ++foot) {
            const auto [to, cost] = stepped(Stance::at(index), foot, row);
            entry->second[index][foot] = {to.index(), cost};
        }
    }
    return entry->second;
}

} // namespace

std::vector<Footfall> assignFeet(std::span<const Note> notes, const Timing& timing) {
    const std::vector<FootRow> rows = footRowsOf(notes, timing);
    std::vector<std::array<std::uint8_t, Stance::count>> cameFrom(rows.size());
    std::array<int, Stance::count> costs{};
    KnownMoves known;
    costs.fill(unreachable);
    costs[Stance().index()] = 0;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        std::array<int, Stance::count> next{};
        next.fill(unreachable);
        const int least = std::ranges::min(costs);
        const StepMoves& moves = movesFor(rows[row], known);
        for (int index = 0; index < Stance::count; ++index) {
            if (costs[index] > least + hopelessCost)
                continue;
            for (const auto& [to, cost] : moves[index]) {
                if (const int total = costs[index] - least + cost; total < next[to]) {
                    next[to] = total;
                    cameFrom[row][to] = static_cast<std::uint8_t>(index);
                }
            }
        }
        costs = next;
    }
    std::vector<Footfall> falls;
    int index = static_cast<int>(std::ranges::min_element(costs) - costs.begin());
    for (std::size_t at = rows.size(); at-- > 0;) {
        const FootRow& row = rows[at];
        const Stance to = Stance::at(index);
        index = cameFrom[at][index];
        const int foot = row.other < 0 ? to.moved : static_cast<int>(to.lanes[1] == row.lane);
        if (row.other >= 0)
            falls.push_back({row.tick, row.other, static_cast<Foot>(1 - foot)});
        falls.push_back({row.tick, row.lane, static_cast<Foot>(foot),
                         isDoubleStep(Stance::at(index), foot, row),
                         row.other < 0 && row.lane == (foot == 0 ? padLanes - 1 : 0)});
    }
    std::ranges::reverse(falls);
    return falls;
}

Problems findDoubleSteps(const Song& song) {
    constexpr int mostPerChart = 50;
    Problems problems;
    for (const int index : song.playableCharts()) {
        const Chart& chart = song.charts[index];
        if (chart.style() != Style::Single)
            continue;
        int count = 0;
        for (const Footfall& fall : assignFeet(chart.notes, Timing(song.timingOf(chart)))) {
            if (fall.doubleStep && ++count <= mostPerChart)
                problems.push_back(problemAt(Severity::Hint, song, index, fall.lane, fall.tick,
                                             Tr::tr("one foot is forced to take two steps in a row.")));
        }
    }
    return problems;
}

} // namespace tricade::taptap
