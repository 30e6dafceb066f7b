#include "editors/chart/analysis/step_grid.h"

#include <algorithm>

namespace tricade::taptap {
namespace {

constexpr double slotReachSeconds = 0.022;
/// Three hours at 300 BPM. Only an absurd tempo comes near it.
constexpr int mostGridBeats = 54'000;
constexpr int firstOfPlace = SoundInputs::width + prominenceWidth;

} // namespace

StepGrid::StepGrid(const SoundInputs& sound, const Timing& timing) {
    const double beats = std::clamp<double>(timing.beatAt(sound.features().seconds), 0, mostGridBeats);
    m_seconds.resize(static_cast<std::size_t>(std::ceil(beats / 4)) * slotsPerMeasure);
    m_inputs.values.resize(m_seconds.size() * width);
    for (int slot = 0; slot < size(); ++slot) {
        m_seconds[slot] = timing.secondsAt(tickOf(slot));
        const std::span<float> inputs = m_inputs[slot];
        sound.describe(m_seconds[slot], slotReachSeconds, inputs);
        inputs[firstOfPlace + slot % slotsPerBeat] = 1;
        inputs[firstOfPlace + slotsPerBeat + slot / slotsPerBeat % 4] = 1;
        inputs.back() =
            static_cast<float>(std::log2(std::clamp(timing.bpmAt(tickOf(slot)), 50.0, 400.0) / 150));
    }
    const Sequence prominence = prominenceOf(m_inputs, slotsPerBeat);
    for (int slot = 0; slot < size(); ++slot)
        std::ranges::copy(prominence[slot], m_inputs[slot].begin() + SoundInputs::width);
}

int StepGrid::slotNear(Ticks tick) {
    int slot = tick / ticksPerBeat * slotsPerBeat;
    while (std::abs(tickOf(slot + 1) - tick) < std::abs(tickOf(slot) - tick))
        ++slot;
    return slot;
}

} // namespace tricade::taptap
