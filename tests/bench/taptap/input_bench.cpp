// How far the time at which a press is judged lies from when it happened.
#include "games/engine/audio/audio.h"
#include "games/engine/screen/game_screen.h"
#include "games/engine/user_settings.h"
#include "games/taptap/scene/session.h"
#include "tests/bench/bench.h"
#include "tests/bench/taptap/key_sender.h"
#include "tests/bench/taptap/long_song.h"

#include <QKeyEvent>
#include <QThread>
#include <QWindow>

namespace tricade::bench {
namespace {

using namespace std::chrono_literals;

constexpr int presses = 300;
/// A press is only measured if the X server took it within this, so that its true time is known.
constexpr Micros longestSend = 400us;

/// Notes when each press reaches the window: the baseline is a game that judges by that.
class ArrivalLog : public QObject {
public:
    std::vector<Instant> times;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::KeyPress)
            times.push_back(steadyNow());
        return false;
    }
};

void inputError(benchmark::State& state) {
    Audio audio;
    UserSettings settings;
    GameScreen screen(audio, settings, nullptr);
    // Small, so that software OpenGL can reach the higher frame rates.
    screen.resize(256, 144);
    screen.show();
    screen.activateWindow();
    screen.setFrameInterval(fromSeconds(1.0 / state.range(0)));
    screen.play(
        taptap::sessionFactory(longSong(2000, {.scoring = taptap::Scoring::Precision, .noFail = true})));
    const auto& session = dynamic_cast<taptap::Session&>(*screen.session());
    ArrivalLog arrivals;
    screen.windowHandle()->installEventFilter(&arrivals);
    QTimer staller;
    QObject::connect(&staller, &QTimer::timeout, [&] { QThread::msleep(state.range(1)); });
    staller.start(500ms);
    runEventsFor(2s);

    struct Press {
        Instant instant;
        Micros songTime;
        bool known;
    };
    std::vector<Press> sent;
    const FrameCounter frames(screen);
    for ([[maybe_unused]] auto iteration : state) {
        const std::unique_ptr<QThread> sender(QThread::create([&] {
            sendKeys(presses, [&](Instant before, Instant after) {
                const Instant middle = before + (after - before) / 2;
                sent.push_back({middle, session.timeAt(middle), after - before <= longestSend});
            });
        }));
        sender->start();
        while (!sender->isFinished())
            runEventsFor(300ms);
        runEventsFor(300ms);
    }

    std::vector<taptap::LaneEvent> judged = session.match().inputs();
    std::erase_if(judged, [](const auto& input) { return !input.pressed; });
    if (judged.size() != sent.size() || arrivals.times.size() != sent.size())
        return state.SkipWithError("some presses were lost");
    std::vector<double> errors;
    std::vector<double> baseline;
    for (std::size_t press = 0; press < sent.size(); ++press) {
        if (!sent[press].known)
            continue;
        errors.push_back(std::abs(toMillis(judged[press].time - sent[press].songTime)));
        baseline.push_back(toMillis(arrivals.times[press] - sent[press].instant));
    }
    state.counters["fps"] = frames.perSecond();
    state.counters["presses"] = static_cast<double>(errors.size());
    state.counters["median_ms"] = percentile(errors, 0.5);
    state.counters["p99_ms"] = percentile(errors, 0.99);
    state.counters["worst_ms"] = percentile(errors, 1);
    state.counters["by_arrival_worst_ms"] = percentile(baseline, 1);
}

BENCHMARK(inputError)
    ->ArgNames({"fps", "stall_ms"})
    ->Args({15, 0})
    ->Args({60, 0})
    ->Args({240, 0})
    ->Args({60, 200})
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

} // namespace
} // namespace tricade::bench
