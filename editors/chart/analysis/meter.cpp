#include "editors/chart/analysis/meter.h"

#include <algorithm>

namespace tricade::taptap {

int estimateMeter(const Notes& notes, const Timing& timing) {
    constexpr double burstSeconds = 10;
    constexpr double meterPerStepASecond = 1.5;
    std::vector<double> times;
    for (const Note& note : notes) {
        if (isStep(note.type) && timing.isJudged(note.tick))
            times.push_back(timing.secondsAt(note.tick));
    }
    if (times.empty())
        return 1;
    std::size_t burst = 0;
    for (std::size_t first = 0, last = 0; last < times.size(); ++last) {
        while (times[last] - times[first] >= burstSeconds)
            ++first;
        burst = std::max(burst, last - first + 1);
    }
    const double overall =
        static_cast<double>(times.size()) / std::max(burstSeconds, times.back() - times.front());
    const double rate = (overall + static_cast<double>(burst) / burstSeconds) / 2;
    return std::clamp(static_cast<int>(std::lround(meterPerStepASecond * rate)), 1, 999);
}

} // namespace tricade::taptap
