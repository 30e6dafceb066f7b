#pragma once

#include "games/taptap/listening/pitch_spectrogram.h"

#include <span>

namespace tricade::taptap {

/// What the networks are told about the notes that start and end at a moment. Charters follow the tune, and a
/// sung or bowed note may bring no onset.
class NoteInputs {
public:
    /// Each register is about an octave.
    static constexpr int registerCount = 5;
    /// The first five are given for each register. A tone is what stands above the semitones around it.
    enum Figure {
        Rise = 0,
        NewTones = registerCount,
        NewLongTones = 2 * registerCount,
        EndedTones = 3 * registerCount,
        Tones = 4 * registerCount,
        /// The tune is the note whose harmonics are the strongest tones.
        TuneLevel = 5 * registerCount,
        TuneRise,
        TuneChange,
        LongNoteRise,
        NoteRise
    };
    static constexpr int width = NoteRise + 1;

    /// The spectrogram must outlive it.
    explicit NoteInputs(const PitchSpectrogram& pitches);

    void describe(double seconds, std::span<float> inputs) const;

private:
    const PitchSpectrogram& m_pitches;
    std::vector<std::array<float, width>> m_figures;
};

} // namespace tricade::taptap
