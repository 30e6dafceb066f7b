#include "games/knight/solver/solver.h"
#include "games/tilemap/map_file.h"
#include "tests/bench/bench.h"
#include "tests/knight/sketch.h"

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

} // namespace
} // namespace tricade::knight
