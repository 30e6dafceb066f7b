#include "editors/chart/analysis/note_inputs.h"

#include <Eigen/Core>

#include <algorithm>
#include <deque>

namespace tricade::taptap {
namespace {

constexpr int pitchCount = PitchSpectrogram::pitchCount;
constexpr std::array<int, NoteInputs::registerCount + 1> registerEdges{0, 12, 24, 36, 48, pitchCount};
/// A tune lies between about 150 and 1200 Hz.
constexpr int lowestTunePitch = 6;
constexpr int tunePitchCount = 36;
/// In frames, from a moment to the middles of the short and the long spans on either side of it.
constexpr int shortStep = 2;
constexpr int longStep = 4;
constexpr int longSpan = 5;

using Levels = Eigen::Array<float, pitchCount, 1>;
using Figures = std::array<float, NoteInputs::width>;

/// The sound of a few frames together.
struct Span {
    explicit Span(const Levels& mean) : levels(mean) {
        constexpr int reach = 3;
        Eigen::Array<float, pitchCount + 2 * reach, 1> padded;
        padded << mean.head<reach>().reverse(), mean, mean.tail<reach>().reverse();
        Levels around = Levels::Zero();
        for (int first = 0; first <= 2 * reach; ++first)
            around += padded.segment<pitchCount>(first);
        tones = (mean - around / (2 * reach + 1)).max(0);
        // The first four harmonics, in semitones above the note.
        for (const auto& [above, weight] : {std::pair{0, 1.0F}, {12, 0.8F}, {19, 0.7F}, {24, 0.6F}})
            notes += weight * tones.segment<tunePitchCount>(lowestTunePitch + above);
        notes.maxCoeff(&tune);
    }

    Levels levels;
    Levels tones;
    Eigen::Array<float, tunePitchCount, 1> notes = decltype(notes)::Zero();
    int tune = 0;
};

float usualLevelOf(const PitchSpectrogram& pitches) {
    std::vector<float> means;
    std::ranges::transform(pitches.frames, std::back_inserter(means),
                           [](const auto& frame) { return Levels::Map(frame.data()).mean(); });
    const auto usual = means.begin() + std::ssize(means) * 7 / 10;
    std::ranges::nth_element(means, usual);
    // Bare clicks leave most frames silent.
    return std::max({*usual, 0.02F * std::ranges::max(means), 1e-9F});
}

Figures changeBetween(const Span& longBefore, const Span& before, const Span& after, const Span& longAfter) {
    // A note that only wavers, as a voice does, is not a new one.
    Levels wavering = before.levels;
    wavering.head<pitchCount - 1>() =
        wavering.head<pitchCount - 1>().max(before.levels.tail<pitchCount - 1>());
    wavering.tail<pitchCount - 1>() =
        wavering.tail<pitchCount - 1>().max(before.levels.head<pitchCount - 1>());
    Figures figures{};
    const auto byRegister = [&](NoteInputs::Figure first, const Levels& values) {
        for (int part = 0; part < NoteInputs::registerCount; ++part)
            figures[first + part] =
                values.segment(registerEdges[part], registerEdges[part + 1] - registerEdges[part]).mean();
    };
    byRegister(NoteInputs::Rise, (after.levels - wavering).max(0));
    byRegister(NoteInputs::NewTones, (after.tones - before.tones).max(0).square());
    byRegister(NoteInputs::NewLongTones, (longAfter.tones - longBefore.tones).max(0).square());
    byRegister(NoteInputs::EndedTones, (before.tones - after.tones).max(0).square());
    byRegister(NoteInputs::Tones, longAfter.tones);
    const float level = longAfter.notes[longAfter.tune];
    figures[NoteInputs::TuneLevel] = level;
    figures[NoteInputs::TuneRise] = level - longBefore.notes[longAfter.tune];
    if (longAfter.tune % 12 != longBefore.tune % 12)
        figures[NoteInputs::TuneChange] = std::min(level, longBefore.notes[longBefore.tune]);
    figures[NoteInputs::LongNoteRise] = (longAfter.notes - longBefore.notes).maxCoeff();
    figures[NoteInputs::NoteRise] = (after.notes - before.notes).maxCoeff();
    return figures;
}

/// To about 0, give or take 0.5, over the song.
void scaleToSong(std::vector<Figures>& frames) {
    const auto meanOf = [&](int first, int count) {
        double sum = 0;
        for (const Figures& figures : frames)
            sum += Eigen::ArrayXf::Map(&figures[first], count).mean();
        return static_cast<float>(1e-6 + sum / static_cast<double>(frames.size()));
    };
    for (int first = 0; first < NoteInputs::TuneLevel; first += NoteInputs::registerCount) {
        const float mean = meanOf(first, NoteInputs::registerCount);
        for (Figures& figures : frames) {
            auto values = Eigen::Array<float, NoteInputs::registerCount, 1>::Map(&figures[first]);
            values = ((values / mean).sqrt() - 0.85F).min(3) * (first == NoteInputs::Tones ? 2 : 1);
        }
    }
    const float tune = meanOf(NoteInputs::TuneLevel, 1);
    for (Figures& figures : frames) {
        for (int figure = NoteInputs::TuneLevel; figure < NoteInputs::width; ++figure)
            figures[figure] =
                std::min(3.0F, 2 * figures[figure] / tune - (figure == NoteInputs::TuneLevel ? 2 : 1));
    }
}

} // namespace

NoteInputs::NoteInputs(const PitchSpectrogram& pitches) : m_pitches(pitches) {
    if (pitches.frames.empty())
        return;
    const float gain = 4 / usualLevelOf(pitches);
    // Only the spans around one frame are kept, since a mix may last for hours.
    constexpr int keptSpans = 2 * longStep + 1;
    std::deque<Levels> levels(longSpan, Levels::Zero());
    std::deque<Span> shortSpans(keptSpans, Span(Levels::Zero()));
    std::deque<Span> longSpans = shortSpans;
    const auto shift = [](auto& kept, const auto& next) {
        kept.pop_front();
        kept.push_back(next);
    };
    constexpr std::size_t delay = longStep + longSpan / 2;
    for (std::size_t frame = 0; frame < pitches.frames.size() + delay; ++frame) {
        shift(levels, frame < pitches.frames.size()
                          ? Levels((1 + gain * Levels::Map(pitches.frames[frame].data())).log())
                          : Levels::Zero());
        const Levels middle = levels[1] + levels[2] + levels[3];
        shift(shortSpans, Span(middle / 3));
        shift(longSpans, Span((levels[0] + middle + levels[4]) / longSpan));
        if (frame >= delay)
            m_figures.push_back(changeBetween(longSpans.front(), shortSpans[longStep - shortStep],
                                              shortSpans[longStep + shortStep], longSpans.back()));
    }
    scaleToSong(m_figures);
}

void NoteInputs::describe(double seconds, std::span<float> inputs) const {
    const double frame = m_pitches.frameAt(seconds);
    const bool sounds = frame >= 0 && frame + 1 < static_cast<double>(m_figures.size());
    const auto at = static_cast<std::size_t>(sounds ? frame : 0);
    const auto part = static_cast<float>(frame - std::floor(frame));
    for (int figure = 0; figure < width; ++figure)
        inputs[figure] = sounds ? m_figures[at][figure] * (1 - part) + m_figures[at + 1][figure] * part : -1;
}

} // namespace tricade::taptap
