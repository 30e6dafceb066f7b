#include "editors/chart/chart_editor.h"
#include "games/engine/audio/audio.h"
#include "tests/audio/test_sounds.h"
#include "tests/bench/bench.h"
#include "tests/support/store_rig.h"

#include <QCoreApplication>
#include <QTemporaryDir>

#include <sndfile.h>

#include <ctime>

namespace tricade::bench {
namespace {

using namespace taptap;

constexpr int songSeconds = 7200;
constexpr int noteCount = 100'000;

/// Two hours of sixteenths at 210 BPM, over as many of ticking.
Song marathon(const QString& music) {
    test::writeSound(
        music, SF_FORMAT_WAV | SF_FORMAT_PCM_U8, 22'050, 1, songSeconds, [](std::int64_t frame, int) {
            return static_cast<float>(frame % 50 - 25) / (30 + static_cast<float>(frame % 6300) / 20);
        });
    Song song{.details = {.music = music}, .timing = {.bpms = {{0, 210}}}, .charts = {{}}};
    for (int index = 0; index < noteCount; ++index)
        song.charts[0].notes.push_back({index * 12, index % padLanes});
    return song;
}

/// This thread's processor time, which other programs on a busy machine do not add to.
double millisOf(const std::function<void()>& work) {
    const auto now = [] {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
    };
    const double start = now();
    work();
    return now() - start;
}

/// Each step is timed until the canvas has been painted into an image.
void chartEditing(benchmark::State& state) {
    const QTemporaryDir folder;
    Audio audio;
    UserSettings settings;
    test::StoreRig rig;
    const EditorContext context{audio, settings, rig.store};
    ChartEditor editor(
        std::make_shared<SongDocument>(marathon(folder.filePath("long.wav")), folder.filePath("long.ssc")),
        context);
    editor.resize(1060, 620);
    editor.show();
    ChartCursor& cursor = editor.chartCursor();
    QCoreApplication::processEvents();
    QImage image(editor.canvas().size(), QImage::Format_RGB32);
    const auto report = [&](const std::string& name, const std::function<void()>& step) {
        std::vector<double> times(200);
        for (double& time : times)
            time = millisOf([&] {
                step();
                editor.canvas().render(&image);
            });
        state.counters[name + "_median_ms"] = percentile(times, 0.5);
        state.counters[name + "_p95_ms"] = percentile(times, 0.95);
    };
    for ([[maybe_unused]] const auto iteration : state) {
        cursor.moveTo(noteCount * 6);
        report("scroll_while_listening", [&] { cursor.step(1); });
        state.counters["still_listening"] = editor.listener().progress() ? 1 : 0;
        while (editor.listener().progress())
            runEventsFor(std::chrono::milliseconds(50));
        report("scroll", [&] { cursor.step(1); });
        report("edit", [&] { cursor.stroke(1, cursor.tick(), cursor.tick()); });
        state.counters["problem_list_ms"] =
            millisOf([&] { benchmark::DoNotOptimize(editor.document().problems()); });
    }
}

BENCHMARK(chartEditing)->Iterations(1)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace tricade::bench
