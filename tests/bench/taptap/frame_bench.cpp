// Our own work for one frame, in the middle of a short chart and of a very long one.
#include "games/engine/user_settings.h"
#include "games/taptap/scene/controls.h"
#include "games/taptap/scene/dance_floor.h"
#include "games/taptap/scene/match_view.h"
#include "tests/bench/bench.h"
#include "tests/bench/taptap/long_song.h"

namespace tricade::bench {
namespace {

using namespace taptap;

constexpr int framesInStretch = 1200;
constexpr Micros frameLength{16'667};

/// Each iteration is the same 20 s of autoplay, which ends a few seconds before the chart does.
void frameWork(benchmark::State& state) {
    const SessionSetup song =
        longSong(static_cast<int>(state.range(0)), {.scoring = Scoring::Precision, .autoplay = true});
    DrawList list;
    UserSettings settings;
    const Preferences preferences;
    for ([[maybe_unused]] auto iteration : state) {
        Match match = song.newMatch();
        MatchView view(song, match, preferences, bindings(settings));
        const std::vector<LaneEvent> inputs = inputsOf({}, match);
        auto input = inputs.begin();
        Micros now = match.chart(0).end - (framesInStretch + 400) * frameLength;
        const auto advance = [&] {
            for (; input != inputs.end() && input->time <= now; ++input)
                match.apply(*input);
            match.advanceTo(now);
        };
        advance();
        const Instant start = steadyNow();
        for (int frame = 0; frame < framesInStretch; ++frame) {
            now += frameLength;
            advance();
            list.begin(stageSize);
            view.draw(list, {.now = now});
        }
        state.SetIterationTime(toSeconds(steadyNow() - start) / framesInStretch);
    }
    state.counters["sprites"] = static_cast<double>(list.sprites().size());
}

BENCHMARK(frameWork)->ArgName("notes")->Arg(500)->Arg(100'000)->Iterations(30)->UseManualTime()->Unit(
    benchmark::kMicrosecond);

} // namespace
} // namespace tricade::bench
