#pragma once

#include "editors/chart/analysis/prominence.h"
#include "editors/chart/analysis/sound_inputs.h"
#include "games/taptap/content/timing.h"

namespace tricade::taptap {

/// The places at which a draft may step: the sixteenths and triplets of each beat, to the end of the music.
class StepGrid {
public:
    static constexpr std::array<Ticks, 6> ticksInBeat{0, 12, 16, 24, 32, 36};
    static constexpr int slotsPerBeat = ticksInBeat.size();
    static constexpr int slotsPerMeasure = 4 * slotsPerBeat;
    /// The sound, its prominence, the place in the beat, the beat of the measure, and the tempo.
    static constexpr int width = SoundInputs::width + prominenceWidth + slotsPerBeat + 4 + 1;

    StepGrid(const SoundInputs& sound, const Timing& timing);

    int size() const { return static_cast<int>(m_seconds.size()); }
    static Ticks tickOf(int slot) {
        return slot / slotsPerBeat * ticksPerBeat + ticksInBeat[slot % slotsPerBeat];
    }
    static int slotNear(Ticks tick);
    double secondsOf(int slot) const { return m_seconds[slot]; }
    std::span<const float> soundOf(int slot) const { return m_inputs[slot].first(SoundInputs::width); }

    /// What the step model is told.
    const Sequence& inputs() const { return m_inputs; }

private:
    std::vector<double> m_seconds;
    Sequence m_inputs{width};
};

} // namespace tricade::taptap
