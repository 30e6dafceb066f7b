// What the window costs while nothing happens.
#include "app/window/main_window.h"
#include "games/engine/screen/game_screen.h"
#include "tests/bench/bench.h"
#include "tests/support/catalog.h"

#include <QFile>
#include <QOpenGLWidget>

#include <ctime>

namespace tricade::bench {
namespace {

using namespace std::chrono_literals;

/// Of one core, over all threads.
double percentBusy() {
    runEventsFor(3s);
    const std::clock_t start = std::clock();
    runEventsFor(5s);
    return 100.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / 5;
}

double residentMebibytes() {
    QFile status("/proc/self/statm");
    return status.open(QIODevice::ReadOnly) ? status.readAll().split(' ').value(1).toDouble() / 256
                                            : std::nan("");
}

QString builtInFile(const GameModule& game) {
    return game.fileTypes.front()->filesIn(Project::builtIn()).first();
}

void idleProcessor(benchmark::State& bench) {
    while (bench.KeepRunning()) {
        {
            QWidget empty;
            empty.show();
            bench.counters["empty_window_%"] = percentBusy();
        }
        MainWindow window;
        window.show();
        window.showHome();
        bench.counters["home_%"] = percentBusy();
        for (const GameModule& game : test::catalog().games()) {
            const std::string name = game.id.toStdString();
            window.showPage(game.createMenu(window));
            // The list of songs plays a few bars of the chosen one, once.
            runEventsFor(1s);
            if (window.audio().isMusicPlaying())
                bench.counters["song_preview_%"] = percentBusy();
            while (window.audio().isMusicPlaying())
                runEventsFor(1s);
            bench.counters[name + "_menu_%"] = percentBusy();
            window.play([&] { return game.play({}); });
            runEventsFor(500ms);
            window.gameScreen().pause();
            bench.counters[name + "_paused_%"] = percentBusy();
            window.edit(builtInFile(game));
            bench.counters[name + "_editor_%"] = percentBusy();
        }
    }
}
BENCHMARK(idleProcessor)->Iterations(1)->Unit(benchmark::kSecond);

/// This and the next are only true of a process that runs nothing else, as in scripts/bench.
void residentMemoryOfAnEmptyView(benchmark::State& bench) {
    while (bench.KeepRunning()) {
        QOpenGLWidget empty;
        empty.resize(1280, 720);
        empty.show();
        runEventsFor(1s);
        bench.counters["MiB"] = residentMebibytes();
    }
}
BENCHMARK(residentMemoryOfAnEmptyView)->Iterations(1)->Unit(benchmark::kSecond);

/// With three editors open.
void residentMemory(benchmark::State& bench) {
    while (bench.KeepRunning()) {
        MainWindow window;
        window.show();
        window.showHome();
        for (const GameModule& game : test::catalog().games()) {
            runEventsFor(500ms);
            window.edit(builtInFile(game));
        }
        runEventsFor(2s);
        for (const GameModule& game : test::catalog().games()) {
            window.play([&] { return game.play({}); });
            runEventsFor(3s);
            bench.counters[game.id.toStdString() + "_MiB"] = residentMebibytes();
        }
    }
}
BENCHMARK(residentMemory)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace tricade::bench
