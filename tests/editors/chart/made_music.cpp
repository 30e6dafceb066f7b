#include "tests/editors/chart/made_music.h"

#include "games/core/random.h"
#include "tests/audio/test_sounds.h"

#include <sndfile.h>

#include <numbers>

namespace tricade::taptap::test {

std::vector<double> MadeMusic::writeTo(const QString& path) const {
    constexpr int rate = 44'100;

    Random random(7);
    const auto hiss = [&] { return 2 * random.fraction() - 1; };
    const auto sine = [](double cycles) { return std::sin(2 * std::numbers::pi * cycles); };
    std::vector<float> samples(static_cast<std::size_t>(seconds * rate));
    for (float& sample : samples)
        sample = static_cast<float>(noise * hiss());
    std::vector<double> starts;
    double start = firstBeat;
    for (std::size_t half = 0; start < seconds - 1; ++half) {
        const char voice = figure[half % figure.size()];
        if (voice != '.' && (start < rest.first || start >= rest.second)) {
            starts.push_back(start);
            for (int i = 0; i < rate * 8 / 10; ++i) {
                const double t = 1.0 * i / rate;
                const double value =
                    voice == 'K'   ? 0.5 * sine(55 * t + 2 * (1 - std::exp(-60 * t))) * std::exp(-22 * t)
                    : voice == 'S' ? 0.2 * (hiss() + sine(190 * t)) * std::exp(-30 * t)
                    : voice == 't' ? 0.4 * sine(1000 * t) * std::exp(-80 * t)
                    : voice == 'T' ? 0.9 * sine(1500 * t) * std::exp(-80 * t)
                    : voice == 'h' ? 0.12 * hiss() * std::exp(-70 * t)
                                   : 0.2 * (sine(220 * t) + sine(660 * t) / 3) * std::min(1.0, (0.8 - t) * 8);
                samples[static_cast<std::size_t>(start * rate) + i] += static_cast<float>(value);
            }
        }
        start += 60 / (bpmAt ? bpmAt(start) : bpm) * (half % 2 == 0 ? swing : 1 - swing);
    }
    tricade::test::writeSound(
        path, SF_FORMAT_WAV | SF_FORMAT_PCM_16, rate, 1, seconds,
        [&](std::int64_t frame, int) { return samples[std::min<std::size_t>(frame, samples.size() - 1)]; });
    return starts;
}

} // namespace tricade::taptap::test
