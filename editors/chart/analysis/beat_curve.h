#pragma once

#include "editors/chart/analysis/pulse.h"
#include "editors/chart/analysis/sound_inputs.h"

namespace tricade::taptap {

/// How much each moment of the music sounds like a beat, and like the first beat of a measure.
class BeatCurve {
public:
    static constexpr double framesPerSecond = 50;
    /// What the beat network is told.
    static Sequence inputsOf(const SoundInputs& sound);

    BeatCurve(const SoundInputs& sound, const Network& network);

    double seconds() const { return m_logOdds.length() / framesPerSecond; }
    /// The log-odds that a beat falls at that time.
    double beatAt(double seconds) const { return outputAt(0, seconds); }
    /// The log-odds that a beat at that time starts a measure.
    double downbeatAt(double seconds) const { return outputAt(1, seconds); }

    /// Where the curve peaks, moved onto an onset if one is close by. Each weighs its probability.
    const Onsets& peaks() const { return m_peaks; }
    /// From 0 to 1: the F-measure of a timing's beats against the peaks.
    double agreementWith(const Timing& timing) const;
    /// Which of a timing's first four beats starts a measure.
    int firstDownbeatOf(const Timing& timing, OnsetSpan onsets) const;

private:
    /// Those during the music, by their numbers.
    std::vector<std::pair<int, double>> beatsOf(const Timing& timing) const;
    double outputAt(int output, double seconds) const;

    Sequence m_logOdds;
    Onsets m_peaks;
};

} // namespace tricade::taptap
