#include "editors/chart/analysis/sound_inputs.h"

#include "editors/chart/analysis/pulse.h"

#include <algorithm>
#include <future>
#include <numeric>

namespace tricade::taptap {
namespace {

/// The lowest bands stand alone, because they tell a kick from a bass note.
constexpr std::array<int, SoundInputs::groupCount + 1> groupEdges{0,  1,  2,  3,  5,  7,  10, 13, 16,
                                                                  19, 22, 25, 28, 31, 34, 37, 40};
constexpr float levelUnit = 12 * Spectrogram::stepsPerDecibel;
constexpr int audibleRange = static_cast<int>(65 * Spectrogram::stepsPerDecibel);
constexpr double swellSeconds = 0.06;

using Chroma = Chromagram::Chroma;

Chroma chromaSum(const Chromagram& chromagram, int part, int from, int to) {
    Chroma sum{};
    for (int frame = std::max(0, from); frame < std::min<int>(to, std::ssize(chromagram.frames)); ++frame)
        std::ranges::transform(sum, chromagram.frames[frame][part], sum.begin(), std::plus());
    return sum;
}

/// From 0 for the same notes to 1 for none in common. `faint` keeps near-silence from counting as a change.
float chromaDistance(const Chroma& a, const Chroma& b, float faint) {
    float difference = 0;
    float total = faint;
    for (int note = 0; note < Chromagram::noteCount; ++note) {
        difference += (a[note] - b[note]) * (a[note] - b[note]);
        total += a[note] * a[note] + b[note] * b[note];
    }
    return total > 0 ? std::sqrt(difference / total) : 0;
}

} // namespace

SoundInputs::SoundInputs(const AudioFeatures& features) : m_features(features), m_notes(features.pitches) {
    auto harmony = std::async(std::launch::async, [this] { measureHarmony(); });
    measureBands();
    harmony.get();
}

void SoundInputs::measureBands() {
    const auto& frames = m_features.spectrogram.frames;
    int floor = 0;
    for (const auto& frame : frames)
        floor = std::max(floor, std::ranges::max(frame) - audibleRange);
    m_levels.resize(frames.size());
    m_rises.resize(frames.size());
    const Spectrogram::Frame silence{};
    std::array<double, groupCount> levelSums{};
    double riseSum = 0;
    double audibleFrames = 1e-9;
    for (std::size_t at = 0; at < frames.size(); ++at) {
        const auto& near = at >= 2 ? frames[at - 2] : silence;
        const auto& far = at >= 4 ? frames[at - 4] : silence;
        const bool audible = std::ranges::max(frames[at]) > floor + audibleRange / 3;
        audibleFrames += audible ? 1 : 0;
        for (int group = 0; group < groupCount; ++group) {
            int level = 0;
            int rise = 0;
            for (int band = groupEdges[group]; band < groupEdges[group + 1]; ++band) {
                level += std::max<int>(floor, frames[at][band]);
                rise += std::max(0, frames[at][band] - std::max<int>(floor, std::max(near[band], far[band])));
            }
            const auto bands = static_cast<float>(groupEdges[group + 1] - groupEdges[group]);
            m_levels[at][group] = static_cast<float>(level) / bands;
            m_rises[at][group] = static_cast<float>(rise) / bands;
            levelSums[group] += audible ? m_levels[at][group] : 0;
            riseSum += audible ? m_rises[at][group] : 0;
        }
    }
    const auto riseUnit = static_cast<float>(std::max(1.0, 3 * riseSum / audibleFrames / groupCount));
    for (int group = 0; group < groupCount; ++group) {
        const auto mean = static_cast<float>(levelSums[group] / audibleFrames);
        m_silence[group] = (static_cast<float>(floor) - mean) / levelUnit;
        for (std::size_t at = 0; at < frames.size(); ++at) {
            m_levels[at][group] = (m_levels[at][group] - mean) / levelUnit;
            m_rises[at][group] /= riseUnit;
        }
    }
}

void SoundInputs::measureHarmony() {
    const Chromagram& chromagram = m_features.chromagram;
    const int count = static_cast<int>(chromagram.frames.size());
    m_harmony.resize(count);
    for (int part = 0; part < 2; ++part) {
        const Chroma whole = chromaSum(chromagram, part, 0, count);
        const float usual = std::max(1e-6F, std::accumulate(whole.begin(), whole.end(), 0.0F) /
                                                static_cast<float>(count + 1));
        for (int at = 0; at < count; ++at) {
            float* figure = &m_harmony[at][part * harmonyCount / 2];
            // How much the notes change here, as heard over a tenth of a second up to nearly a second.
            for (const int span : {2, 7, 18}) {
                const float faint = 0.1F * usual * static_cast<float>(span);
                *figure++ =
                    3 * chromaDistance(chromaSum(chromagram, part, at - span, at),
                                       chromaSum(chromagram, part, at + 1, at + 1 + span), faint * faint) -
                    1;
            }
            const Chroma before = chromaSum(chromagram, part, at - 2, at - 1);
            const Chroma after = chromaSum(chromagram, part, at + 2, at + 3);
            float newNotes = 0;
            for (int note = 0; note < Chromagram::noteCount; ++note)
                newNotes += std::max(0.0F, after[note] - before[note]);
            *figure++ = std::log1p(4 * newNotes / usual) - 0.7F;
            *figure = 2 * std::log1p(std::accumulate(after.begin(), after.end(), 0.0F) / usual) - 1.3F;
        }
    }
}

SoundInputs::Groups SoundInputs::meanLevels(double fromSeconds, double toSeconds) const {
    const Spectrogram& spectrogram = m_features.spectrogram;
    const auto first = std::llround(spectrogram.frameAt(fromSeconds));
    const auto count = std::max(1LL, std::llround((toSeconds - fromSeconds) * spectrogram.framesPerSecond));
    Groups mean{};
    for (auto at = first; at < first + count; ++at) {
        const Groups& levels = at >= 0 && at < std::ssize(m_levels) ? m_levels[at] : m_silence;
        for (int group = 0; group < groupCount; ++group)
            mean[group] += levels[group];
    }
    for (float& level : mean)
        level /= static_cast<float>(count);
    return mean;
}

bool SoundInputs::startsAt(double seconds) const {
    constexpr double reach = 0.025;
    if (!onsetsBetween(m_features.onsets, seconds - reach, seconds + reach).empty())
        return true;
    // A voice or a bowed note swells too slowly to be an onset.
    constexpr float leastSwell = 0.2F;
    const Groups before = meanLevels(seconds - 0.01 - swellSeconds, seconds - 0.01);
    const Groups after = meanLevels(seconds + 0.005, seconds + 0.005 + swellSeconds);
    // The narrow bands at the bottom waver by that much in any noise.
    constexpr int firstSteadyGroup = 5;
    return !std::equal(after.begin() + firstSteadyGroup, after.end(), before.begin() + firstSteadyGroup,
                       [](float a, float b) { return a - b < leastSwell; }) &&
           !onsetsBetween(m_features.onsets, seconds - 1, seconds + reach).empty() &&
           !onsetsBetween(m_features.onsets, seconds - reach, seconds + 1).empty();
}

void SoundInputs::describe(double seconds, double reach, std::span<float> inputs) const {
    const Spectrogram& spectrogram = m_features.spectrogram;
    const Groups before = meanLevels(seconds - 0.01 - swellSeconds, seconds - 0.01);
    const Groups after = meanLevels(seconds + 0.005, seconds + 0.005 + swellSeconds);
    Groups rises{};
    float flux = 0;
    for (auto at = std::max(0LL, std::llround(spectrogram.frameAt(seconds - reach)));
         at <= std::llround(spectrogram.frameAt(seconds + reach)) && at < std::ssize(m_rises); ++at) {
        std::ranges::transform(rises, m_rises[at], rises.begin(),
                               [](float a, float b) { return std::max(a, b); });
        flux = std::max(flux, std::accumulate(m_rises[at].begin(), m_rises[at].end(), 0.0F) / groupCount);
    }
    auto next = inputs.begin();
    next = std::ranges::transform(after, next, [](float level) { return std::max(-3.0F, level); }).out;
    next = std::ranges::transform(after, before, next, [](float a, float b) {
               return std::clamp(2 * (a - b), -4.0F, 4.0F);
           }).out;
    next = std::ranges::transform(rises, next, [](float rise) { return std::sqrt(rise) - 0.7F; }).out;
    *next++ = 2 * std::sqrt(flux) - 1.5F;

    const OnsetSpan near = onsetsBetween(m_features.onsets, seconds - reach, seconds + reach);
    const Onset onset =
        near.empty() ? Onset{.seconds = seconds + 1} : std::ranges::max(near, {}, &Onset::weight);
    *next++ = static_cast<float>(std::sqrt(onset.strength));
    *next++ = static_cast<float>(std::sqrt(onset.punch));
    *next++ = static_cast<float>(std::log1p(4 * onset.sustain));
    *next++ = static_cast<float>(std::max(0.0, 1 - std::abs(onset.seconds - seconds) / reach));

    const double frame = m_features.chromagram.frameAt(seconds);
    const bool sounds = frame >= 0 && frame + 1 < static_cast<double>(m_harmony.size());
    for (int figure = 0; figure < harmonyCount; ++figure) {
        const auto at = static_cast<std::size_t>(sounds ? frame : 0);
        *next++ = sounds ? std::lerp(m_harmony[at][figure], m_harmony[at + 1][figure],
                                     static_cast<float>(frame - std::floor(frame)))
                         : -1;
    }
    m_notes.describe(seconds, inputs.subspan(firstOfNotes));
}

} // namespace tricade::taptap
