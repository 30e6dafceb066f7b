#pragma once

#include "editors/chart/analysis/network.h"
#include "editors/chart/analysis/note_inputs.h"
#include "games/taptap/listening/audio_features.h"

namespace tricade::taptap {

/// What the networks are told about the music at a moment. Every figure is relative to the whole song, so
/// that neither its volume, its tone nor its key matters. A change here needs the models fitted again.
class SoundInputs {
public:
    static constexpr int groupCount = 16;
    static constexpr int harmonyCount = 10;
    /// For each group of bands its level, the swell of that and its sharpest rise; then five figures about
    /// the onset; then the harmony; then the notes.
    static constexpr int firstRise = 2 * groupCount;
    static constexpr int firstOfOnset = 3 * groupCount;
    static constexpr int firstOfNotes = firstOfOnset + 5 + harmonyCount;
    static constexpr int width = firstOfNotes + NoteInputs::width;

    /// The features must outlive it.
    explicit SoundInputs(const AudioFeatures& features);

    const AudioFeatures& features() const { return m_features; }
    /// Sounds that start within `reach` seconds count as being at that moment.
    void describe(double seconds, double reach, std::span<float> inputs) const;

    /// Whether anything at all starts to sound then, however softly.
    bool startsAt(double seconds) const;

private:
    using Groups = std::array<float, groupCount>;

    void measureBands();
    void measureHarmony();
    Groups meanLevels(double fromSeconds, double toSeconds) const;

    const AudioFeatures& m_features;
    NoteInputs m_notes;
    /// For each frame of the spectrogram.
    std::vector<Groups> m_levels;
    std::vector<Groups> m_rises;
    Groups m_silence{};
    /// For each frame of the chromagram.
    std::vector<std::array<float, harmonyCount>> m_harmony;
};

} // namespace tricade::taptap
