#include "editors/chart/analysis/draft.h"

#include "editors/chart/analysis/meter.h"
#include "editors/chart/analysis/pulse.h"
#include "games/core/random.h"

#include <algorithm>
#include <map>
#include <set>

namespace tricade::taptap {
namespace {

struct DraftStyle {
    /// At most, over the time in which anything sounds.
    double stepsPerSecond;
    /// At most, of the beats there are, so that sparse music still has five different charts.
    double shareOfBeats;
    double leastGapSeconds;
    /// How much more a beat counts than a half beat, and that than a quarter.
    double beatBias;
    double jumpShare;
};

constexpr std::array<DraftStyle, 5> draftStyles{{{0.9, 0.25, 0.55, 3, 0},
                                                 {1.7, 0.42, 0.28, 2.5, 0.03},
                                                 {2.8, 0.62, 0.19, 2, 0.05},
                                                 {4.7, 0.85, 0.115, 1.15, 0.07},
                                                 {6.2, 1, 0.07, 1.1, 0.1}}};

/// Nobody can react to an arrow that is due as the song starts.
constexpr double leadInSeconds = 1;

std::vector<Beat> chooseBeats(std::vector<Beat> beats, const DraftStyle& style) {
    std::erase_if(beats, [](const Beat& beat) { return beat.seconds < leadInSeconds; });
    double soundingSeconds = 1;
    for (std::size_t i = 1; i < beats.size(); ++i)
        soundingSeconds += std::min(1.0, beats[i].seconds - beats[i - 1].seconds);
    const double wanted = std::min(style.stepsPerSecond * soundingSeconds,
                                   style.shareOfBeats * static_cast<double>(beats.size()));
    // Against their surroundings, so that a quiet verse is thinned but not emptied.
    std::map<Ticks, double> merits;
    for (const Beat& beat : beats) {
        const auto from = std::ranges::lower_bound(beats, beat.seconds - 2, {}, &Beat::seconds);
        const auto to = std::ranges::upper_bound(beats, beat.seconds + 2, {}, &Beat::seconds);
        const double heaviest = std::ranges::max_element(from, to, {}, &Beat::weight)->weight;
        const int level =
            beat.tick % ticksPerBeat == 0 ? 2 : static_cast<int>(beat.tick % (ticksPerBeat / 2) == 0);
        merits.try_emplace(beat.echoOf,
                           beat.weight / std::pow(heaviest, 0.7) * std::pow(style.beatBias, level));
    }
    std::ranges::stable_sort(beats, std::greater(), [&](const Beat& beat) { return merits[beat.echoOf]; });
    std::set<double> taken;
    std::vector<Beat> chosen;
    for (const Beat& beat : beats) {
        // A beat and its repeats are taken together.
        if (!chosen.empty() && static_cast<double>(chosen.size()) >= wanted &&
            beat.echoOf != chosen.back().echoOf)
            break;
        const auto near = taken.upper_bound(beat.seconds - style.leastGapSeconds);
        if (near == taken.end() || *near >= beat.seconds + style.leastGapSeconds) {
            taken.insert(beat.seconds);
            chosen.push_back(beat);
        }
    }
    std::ranges::sort(chosen, {}, &Beat::tick);
    return chosen;
}

/// The heaviest beats that have room before and after them.
std::set<Ticks> chooseJumps(const std::vector<Beat>& beats, const DraftStyle& style) {
    const double room = std::max(0.2, 1.5 * style.leastGapSeconds);
    std::vector<Beat> accents;
    for (std::size_t i = 1; i + 1 < beats.size(); ++i) {
        if (beats[i].seconds - beats[i - 1].seconds >= room &&
            beats[i + 1].seconds - beats[i].seconds >= room &&
            beats[i].weight > 0.55 * (beats[i - 1].weight + beats[i + 1].weight))
            accents.push_back(beats[i]);
    }
    std::ranges::stable_sort(accents, std::greater(), &Beat::weight);
    accents.resize(std::min(accents.size(),
                            static_cast<std::size_t>(style.jumpShare * static_cast<double>(beats.size()))));
    std::set<Ticks> jumps;
    for (const Beat& accent : accents)
        jumps.insert(accent.tick);
    return jumps;
}

/// Chooses arrows. Each foot keeps to its own side, down and up.
class Dancer {
public:
    explicit Dancer(std::uint64_t seed) : m_random(seed) {}

    /// A repeated beat gets the arrow it had before, mirrored if the other foot is due.
    int step(Ticks motif) {
        const int foot = std::exchange(m_due, 1 - m_due);
        int lane = -1;
        if (const auto before = m_steps.find(motif); before != m_steps.end())
            lane = before->second.foot == foot ? before->second.lane : padLanes - 1 - before->second.lane;
        if (lane < 0 || lane == m_lanes[1 - foot])
            lane = freeLane(foot);
        m_steps.try_emplace(motif, Step{foot, lane});
        return m_lanes[foot] = lane;
    }

    std::array<int, 2> jump(Ticks motif) {
        constexpr std::array<std::array<int, 2>, 6> shapes{{{0, 3}, {0, 3}, {0, 1}, {0, 2}, {1, 3}, {2, 3}}};
        return m_lanes = m_jumps.try_emplace(motif, shapes[m_random.below(shapes.size())]).first->second;
    }

private:
    struct Step {
        int foot;
        int lane;
    };

    int freeLane(int foot) {
        const int side = foot == 0 ? 0 : padLanes - 1;
        while (true) {
            const int lane = std::array{side, side, side, 1, 1, 2, 2}[m_random.below(7)];
            if (lane != m_lanes[1 - foot] && (lane != m_lanes[foot] || m_random.percent(30)))
                return lane;
        }
    }

    Random m_random;
    std::array<int, 2> m_lanes{0, padLanes - 1};
    int m_due = 0;
    std::map<Ticks, Step> m_steps;
    std::map<Ticks, std::array<int, 2>> m_jumps;
};

/// A sound that rings on is held, until shortly before the next step.
std::optional<Ticks> holdEnd(const Beat& beat, double nextSeconds, const Timing& timing) {
    constexpr double shortestHold = 0.35;
    constexpr Ticks grid = ticksPerBeat / 4;
    const Ticks end =
        toTicks(timing.beatAt(std::min(beat.seconds + beat.sustain, nextSeconds - 0.13))) / grid * grid;
    return end > beat.tick && timing.secondsAt(end) - beat.seconds >= shortestHold ? std::optional(end)
                                                                                   : std::nullopt;
}

/// Where the busiest stretch of that length starts.
double liveliestMoment(const AudioFeatures& features, double seconds) {
    std::pair best{0.0, 0.0};
    for (const Onset& start : features.onsets) {
        double punch = 0;
        for (const Onset& onset : onsetsBetween(features.onsets, start.seconds, start.seconds + seconds))
            punch += onset.punch;
        best = std::max(best, {punch, start.seconds});
    }
    return std::max(0.0, std::floor(best.second * 100) / 100);
}

} // namespace

Notes draftNotes(const std::vector<Beat>& rhythm, const Timing& timing, Difficulty difficulty,
                 std::uint64_t seed) {
    const auto level = std::min(static_cast<std::size_t>(difficulty), draftStyles.size() - 1);
    const std::vector<Beat> beats = chooseBeats(rhythm, draftStyles[level]);
    const std::set<Ticks> jumps = chooseJumps(beats, draftStyles[level]);
    Dancer dancer(Random(seed).next() + level);
    Notes notes;
    for (std::size_t i = 0; i < beats.size(); ++i) {
        const Beat& beat = beats[i];
        const auto end = holdEnd(beat, i + 1 < beats.size() ? beats[i + 1].seconds : 1e9, timing);
        const NoteType type = end ? NoteType::Hold : NoteType::Tap;
        if (jumps.contains(beat.tick)) {
            for (const int lane : dancer.jump(beat.echoOf))
                notes.push_back({beat.tick, lane, type, end});
        } else {
            notes.push_back({beat.tick, dancer.step(beat.echoOf), type, end});
        }
    }
    return notes;
}

std::vector<Chart> draftCharts(const AudioFeatures& features, const Timing& timing, std::uint64_t seed) {
    const std::vector<Beat> rhythm = rhythmOf(features, timing);
    std::vector<Chart> charts;
    for (std::size_t level = 0; level < draftStyles.size(); ++level) {
        Chart chart{.difficulty = static_cast<Difficulty>(level)};
        chart.notes = draftNotes(rhythm, timing, chart.difficulty, seed);
        chart.meter = estimateMeter(chart.notes, timing);
        charts.push_back(std::move(chart));
    }
    return charts;
}

Song draftSong(const AudioFeatures& features, const TimingData& timing, std::uint64_t seed) {
    constexpr double previewSeconds = 12;
    return {.details = {.origin = ownOrigin,
                        .sampleStart = liveliestMoment(features, previewSeconds),
                        .sampleLength = previewSeconds},
            .timing = timing,
            .charts = draftCharts(features, Timing(timing), seed)};
}

} // namespace tricade::taptap
