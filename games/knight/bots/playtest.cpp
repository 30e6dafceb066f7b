#include "games/knight/bots/playtest.h"

#include <QtConcurrentMap>

#include <mutex>
#include <numeric>

namespace tricade::knight {
namespace {

/// Each learns on its own, so their number is fixed and not that of the cores.
constexpr int lanes = 4;
/// What these teach need not be learnt again in each lane.
constexpr int warmUpRuns = 2;
/// In cells.
constexpr int radiusOfASpot = 3;

std::vector<TimedJump> withoutRepeats(const std::vector<TimedJump>& jumps) {
    std::vector<TimedJump> kept;
    for (TimedJump jump : jumps) {
        jump.window = std::min(jump.window, longestWindow);
        if (std::ranges::none_of(kept, [&](const TimedJump& other) {
                return lengthOf(other.takeOff - jump.takeOff) < cellSide;
            }))
            kept.push_back(jump);
    }
    return kept;
}

void count(PlaytestReport& report, Skill skill, const BotRun& run) {
    PlaytestReport::Player& player = report.players[static_cast<std::size_t>(skill)];
    ++player.runs;
    player.failures += static_cast<int>(run.failures.size());
    if (run.won)
        player.wins.insert(std::ranges::upper_bound(player.wins, run.ticks), run.ticks);
    for (const Vec feet : run.failures) {
        const QPoint cell = cellOfFeet(feet);
        ++report.failures[{cell.x(), cell.y()}];
    }
}

} // namespace

Limits limitsOf(Skill skill) {
    switch (skill) {
    case Skill::Novice: return {noviceErrorMillis, ticksIn(0.4)};
    case Skill::Average: return {35, ticksIn(0.28)};
    case Skill::Expert: break;
    }
    return {18, ticksIn(0.2)};
}

std::optional<Ticks> PlaytestReport::Player::median() const {
    if (wins.empty())
        return std::nullopt;
    return (wins[(wins.size() - 1) / 2] + wins[wins.size() / 2]) / 2;
}

int PlaytestReport::runs() const {
    int total = 0;
    for (const Player& player : players)
        total += player.runs;
    return total;
}

std::vector<HardSpot> PlaytestReport::hardSpots() const {
    std::vector<HardSpot> cells;
    cells.reserve(failures.size());
    for (const auto& [cell, times] : failures)
        cells.push_back({{cell.first, cell.second}, times});
    std::ranges::stable_sort(cells, std::greater<>(), &HardSpot::failures);
    std::vector<HardSpot> spots;
    for (const HardSpot& cell : cells) {
        const auto near = std::ranges::find_if(spots, [&](const HardSpot& spot) {
            const QPoint gap = spot.cell - cell.cell;
            return std::max(std::abs(gap.x()), std::abs(gap.y())) <= radiusOfASpot;
        });
        if (near == spots.end())
            spots.push_back(cell);
        else
            near->failures += cell.failures;
    }
    std::ranges::stable_sort(spots, std::greater<>(), &HardSpot::failures);
    return spots;
}

PlaytestReport playtest(const Level& level, const PlaytestOptions& options) {
    const Imagination imagination(level);
    Pathfinder taught(level, imagination, options.keepGoing);
    PlaytestReport report{.knowsAWin = taught.knowsAWin() || level.settings.goal == Goal::Survive};
    if (level.settings.goal != Goal::Survive)
        report.jumps = withoutRepeats(
            playAsBot(level, imagination, taught, {0, limitsOf(Skill::Expert).reaction}, 1).jumps);

    std::mutex mutex;
    const auto playRun = [&](Pathfinder& pathfinder, int run) {
        for (const auto& [skill, name] : skillNames) {
            if (!options.keepGoing())
                return;
            const std::uint64_t seed =
                hashOfAll({static_cast<std::int64_t>(options.seed), run, static_cast<int>(skill)});
            const BotRun played = playAsBot(level, imagination, pathfinder, limitsOf(skill), seed);
            const std::scoped_lock lock(mutex);
            // One that was cut short would pass for a bot that gave up.
            if (!options.keepGoing())
                return;
            count(report, skill, played);
            if (options.onProgress)
                options.onProgress(report);
        }
    };
    for (int run = 0; run < std::min(options.runs, warmUpRuns); ++run)
        playRun(taught, run);
    std::array<int, lanes> firstRuns{};
    std::iota(firstRuns.begin(), firstRuns.end(), warmUpRuns);
    // A pool of its own, so that the window's other work does not wait for these.
    QThreadPool pool;
    QtConcurrent::blockingMap(&pool, firstRuns, [&](int first) {
        Pathfinder own = taught;
        for (int run = first; run < options.runs; run += lanes)
            playRun(own, run);
    });
    return report;
}

} // namespace tricade::knight
