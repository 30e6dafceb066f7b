#include "games/knight/bots/playtest.h"
#include "games/knight/solver/solver.h"
#include "games/tilemap/map_file.h"
#include "tests/bench/bench.h"
#include "tests/knight/toy_levels.h"

#include <QDir>

namespace tricade::knight {
namespace {

/// The label has each level's seconds. The baseline is the time that the rules alone take to play the run
/// that was found.
void solveLevels(benchmark::State& bench) {
    QMap<QString, std::shared_ptr<const Level>> levels{{"ambush", ambushSketch("beetle", 1, 1).level()},
                                                       {"waves", ambushSketch("toad", 3, 2).level()}};
    for (const QFileInfo& file : QDir(":/builtin/levels").entryInfoList({"[0-9]*.tmx"}))
        levels[file.baseName().left(2)] =
            loadLevel(tilemap::readMap(file.filePath()), file.filePath(), EnemyLibrary(file.filePath()))
                .level;
    for (ToyLevel& toy : toyLevels())
        levels[toy.name] = toy.sketch.level();
    while (bench.KeepRunning()) {
        QStringList label;
        std::chrono::duration<double> searching{};
        std::chrono::duration<double> playing{};
        for (const auto& [name, level] : levels.asKeyValueRange()) {
            const Instant start = steadyNow();
            const Solution solution =
                solve(*level, {.keepGoing = [&] { return toSeconds(steadyNow() - start) < 30; }});
            const Instant found = steadyNow();
            Run run(level, solution.script);
            run.advanceTo(solution.ticks);
            playing += steadyNow() - found;
            searching += found - start;
            bench.counters["won"] += run.state().outcome == Outcome::Won ? 1 : 0;
            label << QString("%1: %2").arg(name).arg(toSeconds(found - start), 0, 'f', 2);
        }
        bench.counters["levels"] = static_cast<double>(levels.size());
        bench.counters["times_playing"] = searching / playing;
        bench.SetLabel(label.join(", ").toStdString());
    }
}
BENCHMARK(solveLevels)->Iterations(1)->Unit(benchmark::kSecond);

/// 300 runs of a two-minute level. The baseline is the time that one core takes to play as long by the rules
/// alone.
void playtestMarathon(benchmark::State& bench) {
    const auto level = marathonSketch().level();
    const Solution solution = solve(*level, {});
    while (bench.KeepRunning()) {
        const Instant start = steadyNow();
        std::optional<Instant> firstRun;
        const PlaytestReport report = playtest(*level, {.onProgress = [&](const PlaytestReport&) {
            firstRun = firstRun.value_or(steadyNow());
        }});
        const Instant tested = steadyNow();
        bench.PauseTiming();
        constexpr int replays = 20;
        for (int replay = 0; replay < replays; ++replay)
            Run(level, solution.script).advanceTo(solution.ticks);
        const double secondsATick = toSeconds(steadyNow() - tested) / replays / solution.ticks;
        bench.ResumeTiming();
        const Ticks median = report.players[1].median().value_or(0);
        bench.counters["runs"] = report.runs();
        bench.counters["level_seconds"] = toSeconds(timeOf(median));
        bench.counters["first_run_seconds"] = toSeconds(firstRun.value_or(tested) - start);
        bench.counters["times_playing"] = toSeconds(tested - start) / (secondsATick * median * report.runs());
    }
}
BENCHMARK(playtestMarathon)->Iterations(3)->UseRealTime()->Unit(benchmark::kSecond);

} // namespace
} // namespace tricade::knight
