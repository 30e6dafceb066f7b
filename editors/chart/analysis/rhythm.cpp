#include "editors/chart/analysis/rhythm.h"

#include "editors/chart/analysis/step_model.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace tricade::taptap {
namespace {

constexpr double shortestHoldSeconds = 0.17;
constexpr double leastRoomForAJump = 0.17;

/// The indexes of the best `count` that have a merit at all.
std::vector<std::size_t> bestOf(const std::vector<std::optional<double>>& merits, double count) {
    std::vector<std::size_t> best;
    for (std::size_t index = 0; index < merits.size(); ++index) {
        if (merits[index])
            best.push_back(index);
    }
    std::ranges::stable_sort(best, std::greater(), [&](std::size_t index) { return merits[index]; });
    best.resize(std::min(best.size(), static_cast<std::size_t>(std::lround(count))));
    return best;
}

/// On a half beat if there is room for that, and else on a quarter, in time for the foot to come up.
std::optional<Ticks> holdEndOf(const RowChance& chance, Ticks nextRow, const Timing& timing) {
    for (const Ticks grid : {ticksPerBeat / 2, ticksPerBeat / 4}) {
        const Ticks end = std::min(chance.holdLimit, (nextRow - ticksPerBeat / 4) / grid * grid);
        if (end > chance.tick && timing.secondsAt(end) - chance.seconds >= shortestHoldSeconds)
            return end;
    }
    return std::nullopt;
}

} // namespace

RowChances chancesOn(const StepGrid& grid, const Repeats& repeats, const Sequence& odds) {
    const auto motifOf = [&](int slot) {
        return repeats.firstLike(slot / StepGrid::slotsPerMeasure) * StepGrid::slotsPerMeasure +
               slot % StepGrid::slotsPerMeasure;
    };
    struct Sums {
        double count = 0;
        double step = 0;
        double hold = 0;
        double jump = 0;
    };
    std::vector<Sums> motifs(grid.size());
    for (int slot = 0; slot < grid.size(); ++slot) {
        Sums& sums = motifs[motifOf(slot)];
        sums = {sums.count + 1, sums.step + probabilityOf(odds[slot][StepModel::Step]),
                sums.hold + odds[slot][StepModel::Hold], sums.jump + odds[slot][StepModel::Jump]};
    }
    RowChances chances;
    for (int slot = 0; slot < grid.size(); ++slot) {
        const Sums& sums = motifs[motifOf(slot)];
        const Ticks tick = StepGrid::tickOf(slot);
        chances.push_back({tick, grid.secondsOf(slot), StepGrid::tickOf(motifOf(slot)),
                           sums.step / sums.count, sums.hold / sums.count, sums.jump / sums.count,
                           tick + ticksPerMeasure});
    }
    return chances;
}

RowChances likeliestOf(RowChances chances, const RowQuota& quota, const std::vector<StepRow>& neighbours) {
    std::erase_if(chances, [](const RowChance& chance) { return chance.probability < leastProbability; });
    std::ranges::stable_sort(chances, std::greater(), &RowChance::probability);
    std::set<double> taken;
    for (const StepRow& row : neighbours)
        taken.insert(row.seconds);
    RowChances chosen;
    std::map<Ticks, double> repeats;
    for (const RowChance& chance : chances)
        ++repeats[chance.motif];
    for (const RowChance& chance : chances) {
        const auto count = static_cast<double>(chosen.size());
        const bool isAnother = !chosen.empty() && chance.motif != chosen.back().motif;
        if (count + 1 > quota.most.value_or(count + 1) ||
            (isAnother && count + repeats[chance.motif] / 2 > quota.wanted))
            break;
        const auto near = taken.upper_bound(chance.seconds - quota.leastGapSeconds);
        if (near == taken.end() || *near >= chance.seconds + quota.leastGapSeconds) {
            taken.insert(chance.seconds);
            chosen.push_back(chance);
        }
    }
    std::ranges::sort(chosen, {}, &RowChance::tick);
    return chosen;
}

std::vector<PlannedRow> planRows(const RowChances& chosen, const std::vector<StepRow>& neighbours,
                                 const AccentStyle& style, const Habits& habits, const Timing& timing) {
    std::vector<PlannedRow> rows;
    for (const RowChance& chance : chosen)
        rows.push_back(
            {.row = {chance.tick, chance.seconds}, .motif = chance.motif, .wantedLanes = chance.wantedLanes});
    for (const StepRow& row : neighbours)
        rows.push_back({.row = row, .isJump = row.isJump()});
    std::ranges::sort(rows, {}, [](const PlannedRow& planned) { return planned.row.tick; });

    std::vector<std::optional<double>> holds(rows.size());
    std::vector<std::optional<double>> jumps(rows.size());
    std::vector<std::optional<Ticks>> ends(rows.size());
    auto chance = chosen.begin();
    for (std::size_t at = 0; at < rows.size(); ++at) {
        const StepRow& row = rows[at].row;
        if (row.lanes != 0)
            continue;
        const StepRow next = at + 1 < rows.size() ? rows[at + 1].row : StepRow{lastTick, 1e9};
        const double room =
            std::min(next.seconds - row.seconds, at > 0 ? row.seconds - rows[at - 1].row.seconds : 1e9);
        ends[at] = holdEndOf(*chance, next.tick, timing);
        if (ends[at] && chance->holdOdds)
            holds[at] = *chance->holdOdds + habits.holdOdds(next.seconds - row.seconds);
        if (room >= leastRoomForAJump && chance->jumpOdds)
            jumps[at] = *chance->jumpOdds + habits.jumpOdds(room);
        ++chance;
    }
    const std::vector<std::size_t> jumped = bestOf(jumps, style.jumps * static_cast<double>(chosen.size()));
    std::vector<std::optional<double>> heldJumps(rows.size());
    for (const std::size_t at : jumped) {
        rows[at].isJump = true;
        heldJumps[at] = std::exchange(holds[at], std::nullopt);
    }
    for (const std::size_t at : bestOf(heldJumps, style.heldJumps * static_cast<double>(jumped.size())))
        holds[at] = heldJumps[at];
    for (const std::size_t at : bestOf(holds, style.holds * static_cast<double>(chosen.size())))
        rows[at].row.holdEnd = ends[at];
    return rows;
}

} // namespace tricade::taptap
