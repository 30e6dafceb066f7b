#include "games/taptap/listening/onsets.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace tricade::taptap {
namespace {

using Frames = std::vector<Spectrogram::Frame>;

constexpr int fluxLag = 2;
constexpr double faintestWeight = 0.15;
constexpr int bassBands = 4;
/// Whatever is this far below the loudest band of the song is treated as silence.
constexpr int audibleSteps = static_cast<int>(60 * Spectrogram::stepsPerDecibel);
/// In decibels a band. Steady noise wavers by less.
constexpr double leastRise = 0.55;

/// The mean rise of the bands, in decibels, above the louder of two earlier frames.
std::vector<float> spectralFlux(const Frames& frames) {
    int floor = 0;
    for (const auto& frame : frames)
        floor = std::max(floor, std::ranges::max(frame) - audibleSteps);
    const Spectrogram::Frame silence{};
    std::vector<float> flux(frames.size());
    for (std::size_t i = 0; i < frames.size(); ++i) {
        const auto& near = i >= fluxLag ? frames[i - fluxLag] : silence;
        const auto& far = i >= fluxLag + 2 ? frames[i - fluxLag - 2] : silence;
        int rise = 0;
        for (int band = 0; band < Spectrogram::bandCount; ++band)
            rise += std::max(0, frames[i][band] - std::max<int>(floor, std::max(near[band], far[band])));
        flux[i] = static_cast<float>(rise) / (Spectrogram::bandCount * Spectrogram::stepsPerDecibel);
    }
    return flux;
}

double amplitudeOfStep(std::uint8_t step) {
    static const auto table = [] {
        std::array<double, 256> amplitudes{};
        for (std::size_t i = 0; i < amplitudes.size(); ++i)
            amplitudes[i] = std::pow(10.0, static_cast<double>(i) / Spectrogram::stepsPerDecibel / 20);
        return amplitudes;
    }();
    return table[step];
}

void measureBody(Onset& onset, const Spectrogram& spectrogram, int at) {
    constexpr int fadedSteps = static_cast<int>(8 * Spectrogram::stepsPerDecibel);
    constexpr double longestSustain = 4;
    const Frames& frames = spectrogram.frames;
    const int last = static_cast<int>(frames.size()) - 1;
    const auto& after = frames[std::min(last, at + 3)];
    const auto before = at >= 4 ? frames[at - 4] : Spectrogram::Frame{};
    int loudest = 0;
    double greatest = 0;
    for (int band = 0; band < Spectrogram::bandCount; ++band) {
        const double rise = std::max(0.0, amplitudeOfStep(after[band]) - amplitudeOfStep(before[band]));
        onset.punch += rise;
        onset.bass += band < bassBands ? rise : 0;
        if (rise > greatest) {
            greatest = rise;
            loudest = band;
        }
    }
    const int limit = std::min(last, at + static_cast<int>(longestSustain * spectrogram.framesPerSecond));
    int end = at + 3;
    // Two frames together, because a low note beats against the window.
    while (end < limit &&
           std::max(frames[end][loudest], frames[end + 1][loudest]) > after[loudest] - fadedSteps)
        ++end;
    onset.sustain = (end - at) / spectrogram.framesPerSecond;
}

/// With the roots taken, so that one crash does not outweigh a whole bar.
void scaleToAverage(Onsets& onsets, double Onset::*measure) {
    double sum = 0;
    for (Onset& onset : onsets)
        sum += onset.*measure = std::pow(onset.*measure, 0.75);
    for (Onset& onset : onsets)
        onset.*measure = sum > 0 ? onset.*measure * static_cast<double>(onsets.size()) / sum : 1;
}

} // namespace

Onsets findOnsets(const Spectrogram& spectrogram) {
    const std::vector<float> flux = spectralFlux(spectrogram.frames);
    const int count = static_cast<int>(flux.size());
    const auto around = [&](int at, double seconds) {
        const int reach = std::max(1, static_cast<int>(seconds * spectrogram.framesPerSecond));
        return std::span(flux.begin() + std::max(0, at - reach),
                         flux.begin() + std::min(count, at + reach + 1));
    };
    Onsets onsets;
    for (int at = 0; at + 1 < count; ++at) {
        const float previous = at > 0 ? flux[at - 1] : 0;
        if (flux[at] <= previous || flux[at] < leastRise || flux[at] < std::ranges::max(around(at, 0.03)))
            continue;
        const auto nearby = around(at, 0.12);
        const double usual =
            std::accumulate(nearby.begin(), nearby.end(), 0.0) / static_cast<double>(nearby.size());
        if (flux[at] < 1.4 * usual + leastRise)
            continue;
        // The top of the parabola through three frames.
        const double shift = (flux[at + 1] - previous) / (2 * (2 * flux[at] - previous - flux[at + 1]));
        Onset onset{.seconds = std::max(0.0, spectrogram.secondsOf(at + shift)),
                    .strength = flux[at] - usual};
        measureBody(onset, spectrogram, at);
        onsets.push_back(onset);
    }
    scaleToAverage(onsets, &Onset::strength);
    scaleToAverage(onsets, &Onset::punch);
    // In a rest, hiss alone now and then wavers enough to pass.
    std::erase_if(onsets, [](const Onset& onset) { return onset.weight() < faintestWeight; });
    return onsets;
}

} // namespace tricade::taptap
