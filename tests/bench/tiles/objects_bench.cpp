// Work on objects in the real level editor. The argument is how many the level has.
#include "editors/level/level_editor.h"
#include "games/engine/audio/audio.h"
#include "games/tilemap/map_file.h"
#include "tests/bench/bench.h"
#include "tests/bench/tiles/thread_time.h"
#include "tests/support/store_rig.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QTemporaryDir>

#include <malloc.h>

namespace tricade::bench {
namespace {

using namespace tiling;

/// Gems, with an enemy for every tenth, three cells apart in 100 rows.
Map crowdedLevel(int objects) {
    Map map = readMap(":/art/knight/new-level.tmx");
    map.size = {objects / 100 * 3, 3 * 100};
    for (int index = 0; index < objects; ++index) {
        const QPoint cell(index / 100 * 3, index % 100 * 3);
        map.addObject(map.layers.last().id,
                      {.type = index % 10 == 9 ? "enemy" : "gem", .position = cell * 32, .size = {32, 32}});
    }
    return map;
}

struct CrowdedEditor {
    explicit CrowdedEditor(int objects)
        : editor(std::make_unique<knight::LevelDocument>(folder.filePath("crowd.tmx"), crowdedLevel(objects),
                                                         folder.filePath("crowd.tmx"), &rig.store),
                 context) {
        // The room that the workspace leaves it in a window of 1280 × 720.
        editor.resize(1090, 630);
        editor.show();
        editor.chooseTool(tools::selectObjects);
        editor.canvas().setZoom(1);
        editor.canvas().centreOn({400, 240});
        editor.document().problems();
        runEventsFor(std::chrono::milliseconds(300));
    }

    void send(QEvent::Type type, QPoint cell) const {
        const QPointF at = editor.canvas().centreOfCell(cell);
        QMouseEvent event(type, at, at, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          Qt::LeftButton, {});
        QApplication::sendEvent(editor.canvas().viewport(), &event);
    }

    void press(Qt::Key key) const {
        QKeyEvent event(QEvent::KeyPress, key, {});
        QApplication::sendEvent(&editor.canvas(), &event);
    }

    void trigger(const QKeySequence& shortcut) const {
        for (QAction* action : editor.actions()) {
            if (action->shortcut() == shortcut)
                action->trigger();
        }
    }

    /// Until the window has been painted, and with the problems that the workspace asks for after an edit.
    double millisFor(const std::function<void()>& step) const {
        const Instant start = steadyNow();
        step();
        editor.document().problems();
        QApplication::processEvents();
        QApplication::processEvents();
        return toMillis(steadyNow() - start);
    }

    QTemporaryDir folder;
    Audio audio;
    UserSettings settings;
    test::StoreRig rig;
    EditorContext context{audio, settings, rig.store};
    knight::LevelEditor editor;
};

/// A drag of one gem, a step each 50 ms. `thread_ms` also has what the window's thread does between the
/// steps, such as taking over a rebuilt level.
void moveOneObject(benchmark::State& state) {
    const CrowdedEditor crowd(int(state.range()));
    crowd.send(QEvent::MouseButtonPress, {9, 6});
    runEventsFor(std::chrono::milliseconds(300));
    constexpr int steps = 100;
    std::vector<double> millis;
    const double threadBefore = threadMillis();
    for ([[maybe_unused]] auto run : state) {
        for (int step = 0; step < steps; ++step) {
            millis.push_back(crowd.millisFor([&] { crowd.send(QEvent::MouseMove, {10 + step % 2, 7}); }));
            runEventsFor(std::chrono::milliseconds(50));
        }
    }
    if (crowd.editor.map().object(crowd.editor.state().selectedObjects().at(0))->position !=
        QPoint(11, 7) * 32)
        state.SkipWithError("The gem did not move");
    state.counters["thread_ms"] = (threadMillis() - threadBefore) / steps;
    state.counters["step_ms"] = percentile(millis, 0.5);
    state.counters["step_p95"] = percentile(millis, 0.95);
}

/// Each press of an arrow key is a step of its own in the history.
void moveUndoMemory(benchmark::State& state) {
    const CrowdedEditor crowd(int(state.range()));
    const auto heap = [] { return double(mallinfo2().uordblks + mallinfo2().hblkhd); };
    crowd.editor.state().selectObjects({int(state.range()) / 2});
    const double before = heap();
    for ([[maybe_unused]] auto run : state)
        crowd.press(Qt::Key_Right);
    state.counters["KiB_a_step"] = (heap() - before) / 1024 / crowd.editor.document().undoStack().count();
}

void commandsOnAllObjects(benchmark::State& state) {
    CrowdedEditor crowd(int(state.range()));
    knight::LevelEditor& editor = crowd.editor;
    const auto measure = [&](const char* name, const std::function<void()>& command) {
        state.counters[name] = crowd.millisFor(command);
    };
    const auto count = [&] { return editor.map().layers.last().objects.size(); };
    const qsizetype atFirst = count();
    for ([[maybe_unused]] auto run : state) {
        measure("select_ms", [&] { editor.selectAll(); });
        measure("duplicate_ms", [&] { crowd.trigger(Qt::CTRL | Qt::Key_J); });
        if (count() != 2 * atFirst)
            state.SkipWithError("The objects were not duplicated");
        measure("move_ms", [&] { crowd.press(Qt::Key_Down); });
        measure("reorder_ms", [&] { crowd.trigger(Qt::Key_End); });
        measure("copy_ms", [&] { editor.copy(); });
        measure("delete_ms", [&] { editor.deleteSelection(); });
        measure("paste_ms", [&] { editor.paste(); });
    }
}

BENCHMARK(moveOneObject)->Arg(10'000)->Arg(100'000)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(moveUndoMemory)->Arg(10'000)->Arg(100'000)->Iterations(1000)->Unit(benchmark::kMicrosecond);
BENCHMARK(commandsOnAllObjects)->Arg(10'000)->Arg(100'000)->Iterations(1)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace tricade::bench
