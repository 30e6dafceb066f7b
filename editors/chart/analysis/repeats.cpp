#include "editors/chart/analysis/repeats.h"

#include <algorithm>
#include <numeric>

namespace tricade::taptap {
namespace {

/// From this likeness on, charters mostly give two measures of sequenced music the same rhythm.
constexpr double alikeMeasures = 0.8;
/// In such music, this is how like its closest match a typical measure is.
constexpr double sequencedLikeness = 0.85;
/// With more, music that never repeats would seem to.
constexpr double mostLeniency = 0.25;
/// A longer passage is less likely to match by chance, but none of its measures may be something else.
constexpr double alikePassages = 0.72;
constexpr double unlikeMeasures = 0.5;
/// A mix of hours has more, and nobody hears a repeat that far back.
constexpr std::size_t mostMotifs = 400;

/// Appends the values about their mean, scaled so that they make up that share of a likeness.
void appendPart(std::vector<float>& sound, const std::vector<float>& values, float share) {
    const float mean = std::reduce(values.begin(), values.end()) / static_cast<float>(values.size());
    float squares = 1e-6F;
    for (const float value : values)
        squares += (value - mean) * (value - mean);
    for (const float value : values)
        sound.push_back((value - mean) * std::sqrt(share / squares));
}

std::vector<float> soundOfMeasure(const StepGrid& grid, const Chromagram& chromagram, int measure) {
    std::vector<float> levels;
    std::vector<float> rises;
    std::vector<float> notes;
    for (int slot = measure * StepGrid::slotsPerMeasure; slot < (measure + 1) * StepGrid::slotsPerMeasure;
         ++slot) {
        const Ticks tick = StepGrid::tickOf(slot);
        if (tick % (ticksPerBeat / 4) != 0)
            continue;
        std::ranges::copy(grid.soundOf(slot).first(SoundInputs::groupCount), std::back_inserter(levels));
        std::ranges::copy(grid.soundOf(slot).subspan(SoundInputs::firstRise, SoundInputs::groupCount),
                          std::back_inserter(rises));
        const auto frame = std::llround(chromagram.frameAt(grid.secondsOf(slot) + 0.05));
        const bool sounds = frame >= 0 && frame < std::ssize(chromagram.frames);
        for (const auto& part : sounds ? chromagram.frames[frame] : Chromagram::Frame())
            std::ranges::copy(part, std::back_inserter(notes));
    }
    std::vector<float> sound;
    appendPart(sound, levels, 0.25F);
    appendPart(sound, rises, 0.35F);
    appendPart(sound, notes, 0.4F);
    return sound;
}

} // namespace

Repeats::Repeats(const StepGrid& grid, const Chromagram& chromagram) {
    std::vector<int> motifs;
    for (int measure = 0; measure < grid.size() / StepGrid::slotsPerMeasure; ++measure) {
        m_sounds.push_back(soundOfMeasure(grid, chromagram, measure));
        std::pair best{alikeMeasures, measure};
        for (const int motif : std::span(motifs).last(std::min(motifs.size(), mostMotifs)))
            best = std::max(best, {likeness(measure, motif), motif});
        m_firstLike.push_back(best.second);
        if (best.second == measure)
            motifs.push_back(measure);
    }
}

double Repeats::likeness(int measure, int other) const {
    return std::transform_reduce(m_sounds[measure].begin(), m_sounds[measure].end(), m_sounds[other].begin(),
                                 0.0F);
}

double Repeats::leastLikeness() const {
    return alikeMeasures - leniency();
}

double Repeats::leniency() const {
    return std::clamp(sequencedLikeness - typicalBestLikeness(), 0.0, mostLeniency);
}

double Repeats::typicalBestLikeness() const {
    constexpr int mostSamples = 64;
    std::vector<double> bests;
    for (int measure = 0; measure < measureCount(); measure += 1 + measureCount() / mostSamples) {
        double best = 0;
        for (int other = 0; other < measureCount(); ++other)
            best = other == measure ? best : std::max(best, likeness(measure, other));
        if (const bool isSilent = likeness(measure, measure) < unlikeMeasures; !isSilent)
            bests.push_back(best);
    }
    std::ranges::sort(bests);
    return bests.empty() ? 1 : bests[bests.size() / 2];
}

std::vector<int> Repeats::placesLike(int first, int count) const {
    const double allowance = leniency();
    std::vector<std::pair<double, int>> matches;
    for (int start = 0; std::max(start, first) + count <= measureCount(); ++start) {
        double sum = 0;
        int measure = 0;
        for (; measure < count && likeness(first + measure, start + measure) > unlikeMeasures - allowance;
             ++measure)
            sum += likeness(first + measure, start + measure);
        if (measure == count &&
            sum / count >= std::lerp(alikePassages, alikeMeasures, 1.0 / count) - allowance)
            matches.emplace_back(sum, start);
    }
    // In music that repeats every measure all places match, so those in step with the passage go first.
    std::ranges::stable_sort(matches, std::greater(), [&](const auto& match) {
        return match.first / count + ((match.second - first) % count == 0 ? 0.03 : 0);
    });
    std::vector<int> places{first};
    for (const auto& match : matches) {
        if (std::ranges::none_of(places, [&](int place) { return std::abs(place - match.second) < count; }))
            places.push_back(match.second);
    }
    std::erase(places, first);
    std::ranges::sort(places);
    return places;
}

} // namespace tricade::taptap
