#include "editors/chart/analysis/beat_curve.h"

#include <algorithm>
#include <numeric>

namespace tricade::taptap {

Sequence BeatCurve::inputsOf(const SoundInputs& sound) {
    const int length = static_cast<int>(sound.features().seconds * framesPerSecond) + 2;
    Sequence inputs{SoundInputs::width,
                    std::vector<float>(static_cast<std::size_t>(length) * SoundInputs::width)};
    for (int frame = 0; frame < length; ++frame)
        sound.describe(frame / framesPerSecond, 0.6 / framesPerSecond, inputs[frame]);
    return inputs;
}

BeatCurve::BeatCurve(const SoundInputs& sound, const Network& network)
    : m_logOdds(network.run(inputsOf(sound))) {
    constexpr double faintestPeak = 0.05;
    constexpr double onsetReach = 0.025;
    for (int frame = 1; frame + 1 < m_logOdds.length(); ++frame) {
        const double before = m_logOdds[frame - 1][0];
        const double here = m_logOdds[frame][0];
        const double after = m_logOdds[frame + 1][0];
        if (here <= before || here < after || probabilityOf(here) < faintestPeak)
            continue;
        // The top of the parabola through three frames.
        const double top = (frame + (after - before) / (2 * (2 * here - before - after))) / framesPerSecond;
        const OnsetSpan near = onsetsBetween(sound.features().onsets, top - onsetReach, top + onsetReach);
        m_peaks.push_back({near.empty() ? top : std::ranges::max(near, {}, &Onset::weight).seconds,
                           probabilityOf(here), probabilityOf(here)});
    }
    std::ranges::sort(m_peaks, {}, &Onset::seconds);
}

std::vector<std::pair<int, double>> BeatCurve::beatsOf(const Timing& timing) const {
    std::vector<std::pair<int, double>> beats;
    for (int beat = static_cast<int>(std::ceil(timing.beatAt(0)));
         timing.secondsAt(beat * ticksPerBeat) < seconds(); ++beat)
        beats.emplace_back(beat, timing.secondsAt(beat * ticksPerBeat));
    return beats;
}

double BeatCurve::agreementWith(const Timing& timing) const {
    constexpr double blur = 0.02;
    double met = 0;
    double total = 1e-9;
    for (const Onset& peak : m_peaks)
        total += peak.weight();
    for (const auto& [beat, at] : beatsOf(timing)) {
        double best = 0;
        for (const Onset& peak : onsetsBetween(m_peaks, at - 3 * blur, at + 3 * blur))
            best = std::max(best, peak.weight() * std::exp(-0.5 * std::pow((peak.seconds - at) / blur, 2)));
        met += best;
        // A beat in a long rest is neither right nor wrong.
        total += onsetsBetween(m_peaks, at - 1, at + 1).empty() ? 0 : 1;
    }
    return 2 * met / total;
}

int BeatCurve::firstDownbeatOf(const Timing& timing, OnsetSpan onsets) const {
    using ByBeat = std::array<double, 4>;
    ByBeat votes{};
    ByBeat punch{};
    ByBeat bass{};
    const auto beats = beatsOf(timing);
    for (const auto& [beat, at] : beats) {
        const int place = (beat % 4 + 4) % 4;
        votes[place] +=
            4 * probabilityOf(beatAt(at)) * probabilityOf(downbeatAt(at)) / static_cast<double>(beats.size());
        for (const Onset& onset : onsetsBetween(onsets, at - 0.025, at + 0.025)) {
            punch[place] += onset.punch;
            bass[place] += onset.bass;
        }
    }
    // A bare drum machine or a metronome means little to the network, but has its kick or its accent on the
    // one.
    const auto leadOf = [](ByBeat values, int place) {
        const double own = std::exchange(values[place], 0);
        return own > 0 ? std::max(0.0, 0.85 - std::ranges::max(values) / own) : 0;
    };
    const double allBass = std::reduce(bass.begin(), bass.end(), 1e-9);
    for (int place = 0; place < 4; ++place)
        votes[place] += 3 * leadOf(punch, place) + 0.5 * bass[place] / allBass;
    return static_cast<int>(std::ranges::max_element(votes) - votes.begin());
}

double BeatCurve::outputAt(int output, double seconds) const {
    const double frame = std::clamp(seconds * framesPerSecond, 0.0, m_logOdds.length() - 1.001);
    const int before = static_cast<int>(frame);
    return std::lerp<double>(m_logOdds[before][output], m_logOdds[before + 1][output], frame - before);
}

} // namespace tricade::taptap
