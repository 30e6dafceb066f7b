#include "editors/chart/analysis/prominence.h"

#include "editors/chart/analysis/sound_inputs.h"

#include <numeric>

namespace tricade::taptap {
namespace {

/// The mean of some inputs that lie next to each other.
struct Cue {
    int first = 0;
    int count = 1;
};

constexpr int notes = SoundInputs::firstOfNotes;
/// The level, three figures of the onset, and new notes in the middle registers.
constexpr std::array<Cue, 8> cues{{{0, SoundInputs::groupCount},
                                   {SoundInputs::firstOfOnset},
                                   {SoundInputs::firstOfOnset + 1},
                                   {SoundInputs::firstOfOnset + 2},
                                   {notes + NoteInputs::Rise + 1, 3},
                                   {notes + NoteInputs::NewTones + 1, 3},
                                   {notes + NoteInputs::NewLongTones + 1, 3},
                                   {notes + NoteInputs::NoteRise}}};
static_assert(prominenceWidth == 3 * cues.size());

/// Each value's mean with those up to `reach` strides before and after it.
std::vector<double> movingMeans(const std::vector<double>& values, int reach, int stride = 1) {
    const int count = static_cast<int>(values.size());
    std::vector<double> sums(count + stride);
    for (int at = 0; at < count; ++at)
        sums[at + stride] = sums[at] + values[at];
    std::vector<double> means(count);
    for (int at = 0; at < count; ++at) {
        const int before = std::min(reach, at / stride);
        const int after = std::min(reach, (count - 1 - at) / stride);
        means[at] = (sums[at + (after + 1) * stride] - sums[at - before * stride]) / (before + after + 1);
    }
    return means;
}

} // namespace

Sequence prominenceOf(const Sequence& sounds, int slotsPerBeat) {
    const int count = sounds.length();
    Sequence prominence{prominenceWidth,
                        std::vector<float>(static_cast<std::size_t>(count) * prominenceWidth)};
    for (std::size_t index = 0; index < cues.size(); ++index) {
        std::vector<double> values(count);
        std::vector<double> squares(count);
        for (int slot = 0; slot < count; ++slot) {
            const auto inputs = sounds[slot].subspan(cues[index].first, cues[index].count);
            values[slot] = std::reduce(inputs.begin(), inputs.end(), 0.0) / cues[index].count;
            squares[slot] = values[slot] * values[slot];
        }
        const std::vector<double> near = movingMeans(values, 4 * slotsPerBeat);
        const std::vector<double> nearSquares = movingMeans(squares, 4 * slotsPerBeat);
        const std::vector<double> pattern = movingMeans(values, 4, slotsPerBeat);
        const std::vector<double> passage = movingMeans(values, 16 * slotsPerBeat);
        for (int slot = 0; slot < count; ++slot) {
            const double spread = std::sqrt(std::max(0.0, nearSquares[slot] - near[slot] * near[slot]));
            const std::span<float> figures = prominence[slot].subspan(3 * index);
            figures[0] = static_cast<float>(0.7 * (values[slot] - near[slot]) / (spread + 0.15));
            figures[1] = static_cast<float>(1.5 * (values[slot] - pattern[slot]));
            figures[2] = static_cast<float>(2 * passage[slot]);
        }
    }
    return prominence;
}

} // namespace tricade::taptap
