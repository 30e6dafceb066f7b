#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <optional>
#include <vector>

namespace tricade::taptap {

/// A position or length in a chart. Every snap from a 4th to a 192nd is a whole number of them.
using Ticks = std::int32_t;
inline constexpr Ticks ticksPerBeat = 48;
inline constexpr Ticks ticksPerMeasure = 4 * ticksPerBeat;
inline constexpr int mostMeasures = 1'000'000;
inline constexpr Ticks lastTick = mostMeasures * ticksPerMeasure;

/// The grids that notes are written on, in notes to the measure, from the coarsest.
inline constexpr std::array snaps{4, 8, 12, 16, 24, 32, 48, 64, 192};

/// On how many pads a chart is danced.
enum class Style { Single, Double };
/// Left, down, up and right. A second pad's lanes follow the first's.
inline constexpr int padLanes = 4;
inline constexpr int mostLanes = 2 * padLanes;

constexpr int laneCountOf(Style style) {
    return style == Style::Single ? padLanes : mostLanes;
}

constexpr double toBeats(Ticks ticks) {
    return static_cast<double>(ticks) / ticksPerBeat;
}

inline Ticks toTicks(double beats) {
    return static_cast<Ticks>(std::lround(std::fmax(-lastTick, std::fmin(beats * ticksPerBeat, lastTick))));
}

/// Each value is the note's letter in a simfile. A letter we do not know is kept as it is, and never played.
enum class NoteType : char16_t {
    Tap = '1',
    Hold = '2',
    /// An end with no head.
    LooseEnd = '3',
    Roll = '4',
    Mine = 'M',
    Lift = 'L',
    Fake = 'F',
    Keysound = 'K',
};

constexpr bool isLong(NoteType type) {
    return type == NoteType::Hold || type == NoteType::Roll;
}

/// What a foot steps on: a tap, or the head of a hold or roll.
constexpr bool isStep(NoteType type) {
    return type == NoteType::Tap || isLong(type);
}

struct Note {
    Ticks tick = 0;
    int lane = 0;
    NoteType type = NoteType::Tap;
    /// Where a hold or roll ends. One with no end is not played.
    std::optional<Ticks> end;
    /// An index into the song's KEYSOUNDS.
    std::optional<int> keysound;

    Ticks lastTick() const { return end.value_or(tick); }
    bool operator==(const Note&) const = default;
};

/// False for what a game leaves out altogether.
constexpr bool isPlayed(const Note& note) {
    if (isLong(note.type))
        return note.end.has_value();
    return note.type == NoteType::Tap || note.type == NoteType::Mine || note.type == NoteType::Lift ||
           note.type == NoteType::Fake;
}

/// In the order of `comesBefore`.
using Notes = std::vector<Note>;

constexpr bool comesBefore(const Note& a, const Note& b) {
    return a.tick != b.tick ? a.tick < b.tick : a.lane < b.lane;
}

/// For each note, whether it is a hold or roll with another note inside it. StepMania leaves those out.
std::vector<bool> interruptedHolds(const Notes& notes);

/// The coarsest of the `snaps` that a tick lies on.
constexpr int divisionOf(Ticks tick) {
    for (const int division : snaps) {
        if (tick % (ticksPerMeasure / division) == 0)
            return division;
    }
    return ticksPerMeasure;
}

} // namespace tricade::taptap
