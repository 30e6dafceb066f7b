// When a key counts as pressed on Windows, against when it was sent, while the window's thread is busy.
#include "games/engine/platform/keyboard.h"
#include "games/engine/screen/input_reader.h"
#include "tests/bench/bench.h"
#include "tests/support/windows_keys.h"

#include <QKeyEvent>
#include <QThread>

#include <thread>

namespace tricade::bench {
namespace {

using namespace std::chrono_literals;

class PressWatcher : public QWidget {
public:
    std::vector<Instant> counted;
    std::vector<Instant> arrived;

protected:
    void keyPressEvent(QKeyEvent* event) override {
        arrived.push_back(steadyNow());
        counted.push_back(m_reader.readKey(*event, arrived.back()).value().time);
    }

private:
    InputReader m_reader;
};

void pressError(benchmark::State& state) {
    constexpr std::size_t presses = 200;
    const auto stamper = stampInputWhenItHappens();
    PressWatcher window;
    window.show();
    window.activateWindow();
    runEventsFor(1s);
    QTimer frames;
    QObject::connect(&frames, &QTimer::timeout, [&] { QThread::msleep(state.range(0)); });
    frames.start(0);
    std::vector<Instant> sent;
    for ([[maybe_unused]] auto iteration : state) {
        const std::jthread player([&] {
            while (sent.size() < presses) {
                sent.push_back(steadyNow());
                for (const bool isPress : {true, false}) {
                    test::sendScanCode(test::leftArrowScanCode, true, isPress);
                    QThread::msleep(23);
                }
            }
        });
        for (const Instant start = steadyNow(); window.counted.size() < presses && steadyNow() - start < 30s;)
            runEventsFor(200ms);
    }
    if (window.counted.size() != presses)
        return state.SkipWithError("Some presses never arrived");
    for (const auto& [name, times] : {std::pair{"error", window.counted}, {"arrival", window.arrived}}) {
        std::vector<double> errors(presses);
        std::ranges::transform(times, sent, errors.begin(),
                               [](Instant a, Instant b) { return std::abs(toMillis(a - b)); });
        state.counters[std::string(name) + "_median_ms"] = percentile(errors, 0.5);
        state.counters[std::string(name) + "_p99_ms"] = percentile(errors, 0.99);
    }
}

BENCHMARK(pressError)->ArgName("frame_ms")->Arg(16)->Arg(100)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace tricade::bench
