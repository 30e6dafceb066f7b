// How the cost of work on a whole project grows with its files.
#include "games/project/file_users.h"
#include "games/project/renamer.h"
#include "games/tilemap/map_file.h"
#include "tests/bench/bench.h"
#include "tests/support/catalog.h"
#include "tests/support/program.h"

#include <QTemporaryDir>

namespace tricade::bench {
namespace {

constexpr int fewLevels = 100;
constexpr int manyLevels = 1000;

/// Copies of a campaign level that share one tileset, and as many enemies of the project's own.
struct CrowdedProject {
    explicit CrowdedProject(int levels) {
        Project::openOrCreate(root(), "Crowd");
        tilemap::writeMap(tilemap::readMap(":/builtin/levels/03 Toad Marsh.tmx"), root() + "/levels/0.tmx");
        const QByteArray level = readFile(root() + "/levels/0.tmx");
        const QByteArray enemy = readFile(":/builtin/enemies/beetle.json");
        for (int number = 0; number < levels; ++number) {
            writeFile(root() + QString("/levels/%1.tmx").arg(number), level);
            writeFile(root() + QString("/enemies/beetle %1.json").arg(number), enemy);
        }
    }

    QString root() const { return folder.filePath("project"); }

    QTemporaryDir folder;
};

/// The median of three runs at each size, each on a fresh project.
void compareSizes(benchmark::State& state, const std::function<bool(const CrowdedProject&)>& work) {
    const auto secondsAt = [&](int levels) {
        std::vector<double> seconds;
        for (int run = 0; run < 3; ++run) {
            const CrowdedProject project(levels);
            const Instant start = steadyNow();
            if (!work(project))
                state.SkipWithError("The work failed");
            seconds.push_back(toSeconds(steadyNow() - start));
        }
        return percentile(seconds, 0.5);
    };
    while (state.KeepRunning()) {
        const double few = secondsAt(fewLevels);
        const double many = secondsAt(manyLevels);
        state.counters["s_at_100"] = few;
        state.counters["s_at_1000"] = many;
        state.counters["ratio"] = many / few;
    }
}

void projectCheck(benchmark::State& state) {
    compareSizes(state, [](const CrowdedProject& project) {
        return test::runProgram(project.root(), {"check", "."}).code == 0;
    });
}

void projectPack(benchmark::State& state) {
    compareSizes(state, [](const CrowdedProject& project) {
        return test::runProgram(project.root(), {"pack", ".", "../out.zip"}).code == 0;
    });
}

void projectRenameTileset(benchmark::State& state) {
    compareSizes(state, [](const CrowdedProject& project) {
        const FileTypes& types = test::catalog().types();
        const QString from = project.root() + "/tilesets/knight.tsx";
        const Rename done = Renamer(types, project.folder.filePath("profile"))
                                .rename(from, project.root() + "/tilesets/wood.tsx", usersOf(types, from));
        return done.rewrites.size() >= fewLevels;
    });
}

BENCHMARK(projectCheck)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(projectPack)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(projectRenameTileset)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace tricade::bench
