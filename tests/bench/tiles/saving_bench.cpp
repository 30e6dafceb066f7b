// Saving a 2048 × 2048 map in the real workspace: for how long at a stretch the window's thread is busy.
#include "editors/common/workspace.h"
#include "editors/level/module.h"
#include "editors/map/module.h"
#include "editors/tiling/map_editor.h"
#include "editors/tiling/module.h"
#include "games/core/random.h"
#include "games/engine/audio/audio.h"
#include "games/tilemap/map_edits.h"
#include "tests/bench/bench.h"
#include "tests/bench/tiles/thread_time.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QThread>

namespace tricade::bench {
namespace {

using namespace tiling;

constexpr int side = 2048;

void fillWithRandomTiles(Map& map) {
    resize(map, {side, side}, {});
    Random random(1);
    Layer& layer = *std::ranges::find(map.layers, LayerKind::Tiles, &Layer::kind);
    std::vector<Gid> row(side);
    for (int y = 0; y < side; ++y) {
        for (Gid& gid : row)
            gid = random.between(1, 8);
        layer.cells.writeRow({0, y}, row);
    }
}

struct Stretch {
    double millis = 0;
    double threadMillis = 0;
};

/// The longest turn of the event loop, from the command until a second after the file is written.
Stretch longestStretchOfSave(Workspace& workspace) {
    Stretch longest;
    const auto measure = [&](const std::function<void()>& turn) {
        const Instant start = steadyNow();
        const double threadStart = threadMillis();
        turn();
        longest = {std::max(longest.millis, toMillis(steadyNow() - start)),
                   std::max(longest.threadMillis, threadMillis() - threadStart)};
    };
    measure([&] { workspace.saveActions().startSave(workspace.currentEditor()->document()); });
    for (Instant busy = steadyNow(); steadyNow() - busy < std::chrono::seconds(1); QThread::msleep(1)) {
        measure([] { QApplication::processEvents(); });
        if (!workspace.documents().saves().isEmpty())
            busy = steadyNow();
    }
    return longest;
}

/// The first save is that of a new map, and also copies its built-in tilesets into the project. The later
/// ones also write a tileset that has been edited.
void saveLargeMap(benchmark::State& state, EditorKind (*makeKind)()) {
    const QTemporaryDir folder;
    const QTemporaryDir profile;
    const std::vector kinds{makeKind(), tilesetEditorKind()};
    const FileTypes types({kinds[0].type, kinds[1].type});
    Audio audio;
    UserSettings settings;
    Workspace workspace(kinds, {audio, settings, types, profile.path(),
                                [&] { return Project::openOrCreate(folder.path(), "Bench"); }});
    workspace.resize(1280, 720);
    workspace.setVisible(true);
    MapDocument& document = dynamic_cast<MapEditor&>(*workspace.create(kinds[0].id())).mapDocument();
    document.edit("Fill", fillWithRandomTiles);
    // What an edit sets going is not the save's.
    constexpr std::chrono::seconds settling(3);
    runEventsFor(settling);
    const Stretch first = longestStretchOfSave(workspace);
    Stretch later;
    for ([[maybe_unused]] auto run : state) {
        document.editWithTilesets("Edit", [](Map& map) {
            map.layers[0].cells.set({0, 0}, map.layers[0].cells.at({0, 0}) % 8 + 1);
            editTile(map, 1, [](Tile& tile) { ++tile.probability; });
        });
        runEventsFor(settling);
        const Stretch save = longestStretchOfSave(workspace);
        later = {std::max(later.millis, save.millis), std::max(later.threadMillis, save.threadMillis)};
    }
    if (workspace.hasUnsavedWork())
        state.SkipWithError("The map was not saved");
    state.counters["first_ms"] = first.millis;
    state.counters["first_thread_ms"] = first.threadMillis;
    state.counters["later_ms"] = later.millis;
    state.counters["later_thread_ms"] = later.threadMillis;
}

BENCHMARK_CAPTURE(saveLargeMap, level, knight::levelEditorKind)->Iterations(3)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(saveLargeMap, board, interloper::boardEditorKind)->Iterations(3)->Unit(benchmark::kSecond);

} // namespace
} // namespace tricade::bench
