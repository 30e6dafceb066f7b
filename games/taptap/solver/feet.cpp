#include "games/taptap/solver/feet.h"

#include "games/core/tr.h"

#include <map>

namespace tricade::taptap {
namespace {

/// With this long between two steps, either foot has time for the second.
constexpr double leisureSeconds = 0.5;
constexpr int unreachable = 1 << 29;
constexpr int doubleStepCost = 60;
/// A stance this far behind the best is dropped: two double steps lead from the best to any other.
constexpr int hopelessCost = 2 * doubleStepCost + 10;

struct StepRow {
    Ticks tick = 0;
    int lane = 0;
    /// The second lane of a jump, or -1.
    int other = -1;
    /// A bit for each lane that is still held.
    unsigned held = 0;
    bool hurried = false;
};

/// Where the feet are, and which moved last.
struct Stance {
    static constexpr int count = padLanes * padLanes * 3;
    static constexpr int both = 2;

    std::array<int, 2> lanes{0, 3};
    int moved = both;

    static Stance at(int index) { return {{index / 12, index / 3 % padLanes}, index % 3}; }
    int index() const { return lanes[0] * 12 + lanes[1] * 3 + moved; }
    bool isCrossed() const { return lanes[0] == 3 || lanes[1] == 0; }
    bool isBackwards() const { return lanes[0] == 3 && lanes[1] == 0; }
};

std::vector<StepRow> stepRowsOf(std::span<const Note> notes, const Timing& timing) {
    std::vector<StepRow> rows;
    std::array<Ticks, padLanes> heldUntil{-1, -1, -1, -1};
    double previous = -1e9;
    for (const Note& note : notes) {
        if (!isStep(note.type) || !isPlayed(note) || !timing.isJudged(note.tick))
            continue;
        if (rows.empty() || rows.back().tick != note.tick) {
            const double seconds = timing.secondsAt(note.tick);
            rows.push_back(
                {note.tick, note.lane, -1, 0, seconds - std::exchange(previous, seconds) < leisureSeconds});
            for (unsigned lane = 0; lane < padLanes; ++lane)
                rows.back().held |= heldUntil[lane] >= note.tick ? 1U << lane : 0;
        } else if (rows.back().other < 0) {
            rows.back().other = note.lane;
        }
        heldUntil[note.lane] = note.end.value_or(-1);
    }
    return rows;
}

bool isPinned(const Stance& stance, int foot, const StepRow& row) {
    return (row.held & 1U << static_cast<unsigned>(stance.lanes[foot])) != 0;
}

bool isDoubleStep(const Stance& from, int foot, const StepRow& row) {
    return row.other < 0 && row.hurried && from.moved == foot && from.lanes[foot] != row.lane &&
           !isPinned(from, 1 - foot, row);
}

/// The stance after `foot` takes the row's first arrow, and what that costs.
std::pair<Stance, int> stepped(const Stance& from, int foot, const StepRow& row) {
    Stance to = from;
    to.lanes[foot] = row.lane;
    to.moved = row.other < 0 ? foot : Stance::both;
    if (row.other >= 0)
        to.lanes[1 - foot] = row.other;
    int cost = to.isCrossed() ? 3 : 0;
    const bool spins = row.other < 0 && from.isCrossed() && to.isCrossed() && from.lanes != to.lanes;
    if (to.isBackwards() || spins)
        cost += 4 * doubleStepCost;
    if (row.other >= 0)
        return {to, cost};
    if (to.lanes[0] == to.lanes[1])
        cost += from.moved == 1 - foot ? doubleStepCost / 2 : 8;
    if (isPinned(from, foot, row))
        cost += 8 * doubleStepCost;
    if (from.moved == foot && from.lanes[foot] != row.lane)
        cost += isDoubleStep(from, foot, row) ? doubleStepCost : 2;
    return {to, cost};
}

/// From each stance, with each foot: the next stance's index and the cost.
using StepMoves = std::array<std::array<std::pair<int, int>, 2>, Stance::count>;
using KnownMoves = std::map<std::tuple<int, int, unsigned, bool>, StepMoves>;

/// A chart has few kinds of row, so each is worked out once.
const StepMoves& movesFor(const StepRow& row, KnownMoves& known) {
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
    const std::vector<StepRow> rows = stepRowsOf(notes, timing);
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
        const StepRow& row = rows[at];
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
                problems.push_back({Severity::Hint,
                                    Tr::tr("%1, beat %2: one foot is forced to take two steps in a row.")
                                        .arg(chart.label(), QString::number(toBeats(fall.tick), 'g', 8)),
                                    QPointF(fall.lane, toBeats(fall.tick)), index});
        }
    }
    return problems;
}

} // namespace tricade::taptap
