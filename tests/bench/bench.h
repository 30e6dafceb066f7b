#pragma once

#include "games/core/time.h"
#include "games/engine/screen/game_screen.h"
#include "games/engine/screen/stage.h"

#include <QEventLoop>
#include <QTimer>

#include <benchmark/benchmark.h>

#include <algorithm>
#include <vector>

namespace tricade::bench {

/// The value that this share of the values do not exceed; not a number if there are none.
inline double percentile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values.empty() ? std::nan("")
                          : values[std::llround(share * static_cast<double>(values.size() - 1))];
}

inline void runEventsFor(std::chrono::milliseconds time) {
    QEventLoop loop;
    QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Counts the frames that a game screen shows.
class FrameCounter : public QObject {
public:
    explicit FrameCounter(const GameScreen& screen) {
        connect(screen.findChild<Stage*>(), &Stage::framePresented, this, [this] { ++m_frames; });
    }

    double perSecond() const { return m_frames / toSeconds(steadyNow() - m_start); }

private:
    Instant m_start = steadyNow();
    int m_frames = 0;
};

} // namespace tricade::bench
