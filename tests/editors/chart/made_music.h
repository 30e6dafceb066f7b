#pragma once

#include <QString>

#include <functional>
#include <vector>

namespace tricade::taptap::test {

/// A band of synthetic drums and bass that plays a syncopated figure.
struct MadeMusic {
    double bpm = 120;
    double firstBeat = 0.25;
    double seconds = 40;
    /// Where the off-beat falls, as a share of the beat.
    double swing = 0.5;
    /// The peak of the hiss under it all.
    double noise = 0;
    /// No sound starts between these times.
    std::pair<double, double> rest{};
    /// Replaces `bpm`, given the time.
    std::function<double(double)> bpmAt;

    /// In half beats: kick, snare, hi-hat, a long bass note, a metronome's tick or its accent, or nothing.
    std::string_view figure = "K.ShKhS.KhSB...h";

    /// Writes a WAV file, and gives the times at which its sounds start.
    std::vector<double> writeTo(const QString& path) const;
};

} // namespace tricade::taptap::test
