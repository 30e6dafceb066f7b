// How long the Levels and Maps pages take to open on a project of many files.
#include "app/window/main_window.h"
#include "games/core/files.h"
#include "games/interloper/content/folders.h"
#include "games/interloper/menu/board_menu.h"
#include "games/knight/content/folders.h"
#include "games/knight/content/level_schema.h"
#include "games/knight/menu/knight_menu.h"
#include "tests/bench/bench.h"

#include <QDir>

namespace tricade::bench {
namespace {

using namespace std::chrono_literals;

/// Fills the folder with copies of the model.
QStringList writeCopies(const QString& folder, const QByteArray& model, const QString& extension, int count) {
    QDir(folder).removeRecursively();
    QDir().mkpath(folder);
    QStringList paths;
    for (int index = 0; index < count; ++index) {
        paths << QString("%1/%2.%3").arg(folder).arg(index, 4, 10, QChar('0')).arg(extension);
        if (QFile file(paths.last()); file.open(QIODevice::WriteOnly))
            file.write(model);
    }
    return paths;
}

/// From the press of the home screen's button until the page has been painted.
void timeOpening(benchmark::State& state, MainWindow& window, QWidget* (*createMenu)(Shell&)) {
    window.setGeometry(0, 0, 1280, 720);
    window.show();
    std::vector<double> millis;
    for ([[maybe_unused]] auto iteration : state) {
        window.showHome();
        runEventsFor(300ms);
        const Instant start = steadyNow();
        window.showPage(createMenu(window));
        QCoreApplication::sendPostedEvents();
        window.repaint();
        const Instant shown = steadyNow();
        state.SetIterationTime(toSeconds(shown - start));
        millis.push_back(toMillis(shown - start));
    }
    state.counters["median_ms"] = percentile(millis, 0.5);
    state.counters["worst_ms"] = percentile(millis, 1);
}

void levelsPage(benchmark::State& state) {
    MainWindow window;
    const QByteArray model =
        readFile(":/builtin/levels/03 Toad Marsh.tmx").replace("../tilesets/", ":/builtin/tilesets/");
    const Project project = window.project();
    Chapter chapter;
    for (const QString& level :
         writeCopies(project.folder(knight::levelsFolder), model, "tmx", static_cast<int>(state.range())))
        chapter.stages << GameStage{level};
    project.editManifest([&](Manifest& game) { game.chapters = {chapter}; });
    timeOpening(state, window, knight::createMenu);
}

void mapsPage(benchmark::State& state) {
    MainWindow window;
    writeCopies(window.project().folder(interloper::mapsFolder), readFile(":/builtin/maps/19 The Moat.board"),
                "board", static_cast<int>(state.range()));
    timeOpening(state, window, interloper::createMenu);
}

BENCHMARK(levelsPage)->Arg(100)->Arg(1000)->Iterations(5)->UseManualTime()->Unit(benchmark::kMillisecond);
BENCHMARK(mapsPage)->Arg(100)->Arg(1000)->Iterations(5)->UseManualTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace tricade::bench
