// What keeping a recovery copy of the largest documents takes from the window's thread.
#include "editors/chart/song_document.h"
#include "editors/common/store/recovery.h"
#include "editors/tiling/map_document.h"
#include "games/core/files.h"
#include "games/project/user_folders.h"
#include "tests/bench/bench.h"
#include "tests/bench/tiles/large_map.h"

#include <QTemporaryDir>

namespace tricade::bench {
namespace {

/// The baseline makes and writes the same copy on the window's thread.
void measureRecovery(benchmark::State& state, Document& document, const std::function<void(int)>& edit) {
    const Instant start = steadyNow();
    writeFile(document.path(), document.serializer(document.path())());
    const double baseline = toMillis(steadyNow() - start);

    Recovery recovery(profileFolder());
    recovery.follow(document, "bench");
    std::vector<double> waits;
    for ([[maybe_unused]] auto run : state) {
        for (int step = 0; step < 1000; ++step) {
            if (step % 100 == 0)
                edit(step);
            constexpr std::chrono::milliseconds tick(5);
            const Instant before = steadyNow();
            runEventsFor(tick);
            waits.push_back(toMillis(steadyNow() - before - tick));
        }
    }
    recovery.forget(document);
    state.counters["baseline_ms"] = baseline;
    state.counters["longest_stall_ms"] = percentile(waits, 1);
    state.counters["ratio"] = percentile(waits, 1) / baseline;
}

void recoveryOfAMap(benchmark::State& state) {
    const QTemporaryDir folder;
    tiling::MapDocument document(folder.filePath("large.tmx"),
                                 largeMap(folder.path(), 4096, tilemap::CellEncoding::Csv), nullptr);
    measureRecovery(state, document, [&](int step) {
        document.edit("Erase", [step](tilemap::Map& map) { map.layers[0].cells.set({step, 0}, 0); });
    });
}

void recoveryOfASong(benchmark::State& state) {
    const QTemporaryDir folder;
    taptap::Song song{.timing = {.bpms = {{0, 210}}}, .charts = {{}}};
    for (int index = 0; index < 1'000'000; ++index)
        song.charts[0].notes.push_back({index * 12, index % taptap::padLanes});
    taptap::SongDocument document(song, folder.filePath("long.ssc"));
    measureRecovery(state, document, [&](int step) {
        document.editOutline("Retitle", [step](taptap::Song& all) { all.details.title.setNum(step); });
    });
}

BENCHMARK(recoveryOfAMap)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(recoveryOfASong)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace tricade::bench
