// Plants errors in the offsets of published songs, and counts how many the sync check recovers.
#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/taptap/content/simfile/simfile.h"
#include "games/taptap/listening/audio_features.h"
#include "games/taptap/listening/sync_check.h"
#include "tests/bench/bench.h"

namespace tricade::bench {
namespace {

using namespace taptap;

/// With its steps that much earlier.
Song planted(Song song, int millis) {
    moveAllTiming(song, -millis / 1000.0);
    return song;
}

/// TRICADE_CHARTED_SONGS names a list of simfiles and their music: a line for each, with a tab between.
void syncOnChartedSongs(benchmark::State& state) {
    const QString list = qEnvironmentVariable("TRICADE_CHARTED_SONGS");
    if (!isFile(list))
        return state.SkipWithError("TRICADE_CHARTED_SONGS names no list of songs.");
    while (state.KeepRunning()) {
        std::vector<double> ownErrors;
        for (const QString& line : QString::fromUtf8(readFile(list)).split('\n', Qt::SkipEmptyParts)) {
            const Song song = readSong(line.section('\t', 0, 0));
            const Onsets onsets = listenTo(line.section('\t', 1, 1), {})->onsets;
            // Published songs are not in perfect sync, so the planted error comes on top of their own.
            const std::optional<Micros> own = checkSync(song, onsets).error;
            if (own)
                ownErrors.push_back(std::abs(toMillis(*own)));
            int recovered = 0;
            constexpr std::array errors{-60, -47, -33, -21, -9, -5, 6, 13, 26, 38, 51, 60};
            for (const int millis : errors) {
                const auto found = checkSync(planted(song, millis), onsets).error;
                const bool isRight = found && own && std::abs(toMillis(*found - *own) - millis) <= 4;
                recovered += isRight ? 1 : 0;
                state.counters[isRight ? "right" : !found ? "cannot_tell" : own ? "wrong" : "unchecked"] += 1;
            }
            state.counters["songs"] += 1;
            state.counters["songs_always_right"] += recovered == std::ssize(errors) ? 1 : 0;
        }
        state.counters["median_own_ms"] = percentile(ownErrors, 0.5);
    }
}

BENCHMARK(syncOnChartedSongs)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace tricade::bench
