// Steps in the real editor on a 2048 × 2048 map: from the event until the canvas has been painted.
#include "editors/tiling/map_editor.h"
#include "tests/bench/bench.h"
#include "tests/bench/tiles/large_map.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScrollBar>
#include <QTemporaryDir>

#include <malloc.h>

#include <map>

namespace tricade::bench {
namespace {

using namespace tiling;

class LargeMapEditor : public MapEditor {
public:
    explicit LargeMapEditor(Map map)
        : MapEditor(std::make_unique<MapDocument>("large.tmx", std::move(map), nullptr), "bench") {
        // The room that the workspace leaves it in a window of 1280 × 720.
        resize(1090, 630);
        show();
        runEventsFor(std::chrono::milliseconds(100));
    }

    SessionFactory createTest(TestFrom /*from*/) override { return {}; }

    void send(QEvent::Type type, QPointF at) const {
        QMouseEvent event(type, at, at, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          Qt::LeftButton, {});
        QApplication::sendEvent(canvas().viewport(), &event);
    }

    void click(QPointF at) const {
        send(QEvent::MouseButtonPress, at);
        send(QEvent::MouseButtonRelease, at);
    }

    /// Into an image, so that the time the X server takes to show it is left out.
    double millisFor(const std::function<void()>& step) {
        if (m_frame.isNull())
            m_frame = QImage(canvas().viewport()->size(), QImage::Format_RGB32);
        const Instant start = steadyNow();
        step();
        canvas().viewport()->render(&m_frame);
        return toMillis(steadyNow() - start);
    }

private:
    QImage m_frame;
};

Map benchMap() {
    static const QTemporaryDir folder;
    static const Map map = [] {
        Map made = largeMap(folder.path(), 2048, CellEncoding::Csv);
        made.properties.setText("game", "bench");
        return made;
    }();
    return map;
}

/// The argument is a cell's size on screen, in quarters of a pixel: at 1 the whole map is in view.
void steps(benchmark::State& state) {
    LargeMapEditor editor(benchMap());
    editor.canvas().setZoom(double(state.range(0)) / 4 / 32);
    constexpr int count = 100;
    std::map<std::string, std::vector<double>> millis;
    for ([[maybe_unused]] auto run : state) {
        for (int step = 0; step < count; ++step) {
            const QPointF at(200 + 4 * step, 100 + step * 37 % 400);
            editor.state().setStamp(Stamp::of(
                editor.map().layers[0].cells.at(cellAt(editor.canvas().toMap(at), {32, 32})) % 256 + 1));
            millis["brush"].push_back(editor.millisFor([&] { editor.click(at); }));
            millis["undo"].push_back(editor.millisFor([&] { editor.document().undoStack().undo(); }));
            QScrollBar* bar =
                step % 2 == 0 ? editor.canvas().verticalScrollBar() : editor.canvas().horizontalScrollBar();
            millis["scroll"].push_back(
                editor.millisFor([&] { bar->setValue(bar->value() + (step % 4 < 2 ? 72 : -72)); }));
            millis["redraw"].push_back(editor.millisFor([&] { editor.canvas().redraw(); }));
        }
    }
    for (const auto& [name, values] : millis) {
        state.counters[name + "_ms"] = percentile(values, 0.5);
        state.counters[name + "_p95"] = percentile(values, 0.95);
    }
}

void fillAll(benchmark::State& state) {
    Map map = benchMap();
    map.layers[0].cells.transform([](Gid) { return 1; });
    LargeMapEditor editor(map);
    editor.state().setStamp(Stamp::of(2));
    editor.chooseTool("fill");
    for ([[maybe_unused]] auto run : state) {
        state.SetIterationTime(
            editor.millisFor([&] { editor.click(editor.canvas().viewport()->rect().center()); }) / 1000);
        if (editor.map().layers[0].cells.differences(map.layers[0].cells).size() != 64 * 64)
            state.SkipWithError("The fill missed some cells");
        editor.document().undoStack().undo();
    }
}

void undoMemory(benchmark::State& state) {
    MapDocument document("large.tmx", benchMap(), nullptr);
    Random random(1);
    const std::size_t before = mallinfo2().uordblks;
    for ([[maybe_unused]] auto run : state)
        document.edit("Paint", [&](Map& map) {
            map.layers[0].cells.set({random.below(2048), random.below(2048)}, 300);
        });
    state.counters["KiB_a_step"] =
        double(mallinfo2().uordblks - before) / 1024 / document.undoStack().count();
    state.counters["KiB_of_cells"] = 2048.0 * 2048 * sizeof(Gid) / 1024;
}

BENCHMARK(steps)
    ->ArgsProduct({{1, 4, 16, 48, 56, 64, 128, 1024}})
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(fillAll)->Iterations(5)->UseManualTime()->Unit(benchmark::kMillisecond);
BENCHMARK(undoMemory)->Iterations(1000)->Unit(benchmark::kMicrosecond);

} // namespace
} // namespace tricade::bench
