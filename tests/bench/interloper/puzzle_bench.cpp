// Interloper's search, explanations and generator, by the clock.
#include "games/core/files.h"
#include "games/interloper/content/board_text.h"
#include "games/interloper/content/content.h"
#include "games/interloper/content/folders.h"
#include "games/interloper/generator/daily_puzzle.h"
#include "games/interloper/generator/puzzle_generator.h"
#include "games/interloper/solver/explanation.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

namespace tricade::bench {
namespace {

using namespace interloper;

template <class Work>
double clockSecondsOf(Work work) {
    const Instant start = steadyNow();
    work();
    return toSeconds(steadyNow() - start);
}

void reportTimes(benchmark::State& state, std::vector<double> seconds) {
    std::ranges::sort(seconds);
    state.counters["median_s"] = seconds[seconds.size() / 2];
    state.counters["slowest_s"] = seconds.back();
}

/// The positions that one program's `solve` has tried, and the time that it took beyond starting and reading.
struct SearchCost {
    double positions = 0;
    double seconds = 0;

    void add(const QString& program, const QString& map) {
        const auto leastTime = [&](const QString& allowed, double* tried) {
            double least = 1e9;
            for (int run = 0; run < 5; ++run) {
                QProcess process;
                least = std::min(least, clockSecondsOf([&] {
                                     process.start(program, {"solve", map, "--seconds", allowed});
                                     process.waitForFinished(-1);
                                 }));
                *tried = QJsonDocument::fromJson(process.readAllStandardOutput())["positions"].toDouble();
            }
            return least;
        };
        double tried = 0;
        seconds -= leastTime("0", &tried);
        seconds += leastTime("60", &tried);
        positions += tried;
    }
};

/// Against the program that TRICADE_BASELINE names, on the built-in maps that have no blocks or devices.
void searchRate(benchmark::State& state) {
    const QString baseline = qEnvironmentVariable("TRICADE_BASELINE");
    if (baseline.isEmpty())
        return state.SkipWithError("TRICADE_BASELINE names no program to compare with.");
    const QTemporaryDir folder;
    const QString map = folder.filePath("map.board");
    SearchCost ours;
    SearchCost theirs;
    for ([[maybe_unused]] auto run : state) {
        for (const QString& path : mapsIn(Project::builtIn())) {
            Puzzle puzzle = puzzleFor({path});
            if (!puzzle.board.devices.empty() || !puzzle.board.blocks.empty())
                continue;
            puzzle.intent = {};
            writeFile(map, boardText(puzzle).toUtf8());
            theirs.add(baseline, map);
            ours.add(QCoreApplication::applicationDirPath() + "/tricade", map);
            ++state.counters["maps"];
        }
    }
    state.counters["ours_a_second"] = ours.positions / ours.seconds;
    state.counters["baseline_a_second"] = theirs.positions / theirs.seconds;
    state.counters["ratio"] = ours.positions / ours.seconds / (theirs.positions / theirs.seconds);
    state.counters["times_as_soon"] = theirs.seconds / ours.seconds;
}

void explainBuiltInMaps(benchmark::State& state) {
    std::vector<double> seconds;
    for ([[maybe_unused]] auto run : state) {
        for (const QString& path : mapsIn(Project::builtIn())) {
            const Puzzle puzzle = puzzleFor({path});
            seconds.push_back(clockSecondsOf([&] {
                const Explanation found =
                    explain(puzzle, static_cast<int>(solve(startGame(puzzle)).moves.size()));
                if (!found.needs || !found.unused || !found.firstMoves)
                    state.SkipWithError("A map was not explained.");
            }));
        }
    }
    reportTimes(state, seconds);
}

/// As `generate --par 7 --needs capture --seconds 10`, with the seeds from 1 to 100.
void generateParSeven(benchmark::State& state) {
    std::vector<double> seconds;
    for ([[maybe_unused]] auto run : state) {
        for (std::uint64_t seed = 1; seed <= 100; ++seed) {
            const Instant deadline = steadyNow() + std::chrono::seconds(10);
            seconds.push_back(clockSecondsOf([&] {
                if (generatePuzzle({.par = 7, .needs = {"capture"}, .seed = seed},
                                   [&] { return steadyNow() < deadline; }))
                    ++state.counters["found"];
            }));
        }
    }
    reportTimes(state, seconds);
}

void generateDailyPuzzles(benchmark::State& state) {
    std::vector<double> seconds;
    for ([[maybe_unused]] auto run : state) {
        for (QDate date(2027, 1, 1); date.year() == 2027; date = date.addDays(1))
            seconds.push_back(clockSecondsOf([&] { dailyPuzzle(date); }));
    }
    reportTimes(state, seconds);
}

/// How long after its 2 s a request that cannot be met is given up.
void generateTheImpossible(benchmark::State& state) {
    for ([[maybe_unused]] auto run : state) {
        const Instant deadline = steadyNow() + std::chrono::seconds(2);
        if (generatePuzzle({.size = {3, 2}, .par = 30}, [&] { return steadyNow() < deadline; }))
            state.SkipWithError("It was met.");
        state.counters["late_ms"] = toMillis(steadyNow() - deadline);
    }
}

BENCHMARK(searchRate)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(explainBuiltInMaps)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(generateParSeven)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(generateDailyPuzzles)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(generateTheImpossible)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace tricade::bench
