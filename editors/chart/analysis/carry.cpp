#include "editors/chart/analysis/carry.h"

namespace tricade::taptap {
namespace {

/// A last row that lies on a measure's line is where the phrase lands, and does not bring in that measure.
int lastMeasureOf(TickSpan span) {
    return std::max(span.start, span.end - 2) / ticksPerMeasure;
}

} // namespace

QString Carry::destinationText() const {
    const int first = destination().start / ticksPerMeasure;
    const int last = lastMeasureOf(destination());
    return last > first ? QString("%1–%2").arg(first).arg(last) : QString::number(first);
}

std::vector<Carry> carriesOf(const Notes& notes, TickSpan selection, const Repeats& repeats) {
    const int first = selection.start / ticksPerMeasure;
    // An empty last row would only erase the start of what follows each place.
    const bool endsOnANote = std::ranges::binary_search(notes, selection.end - 1, {}, &Note::tick);
    const TickSpan source{selection.start, endsOnANote ? selection.end : selection.end - 1};
    std::vector<Carry> carries;
    for (const int place : repeats.placesLike(first, lastMeasureOf(selection) - first + 1))
        carries.push_back({source, (place - first) * ticksPerMeasure});
    return carries;
}

std::vector<Carry> carriesIntoGaps(const Notes& notes, const Repeats& repeats) {
    // Going on with a passage keeps its patterns whole, so that needs less of a likeness than starting one.
    constexpr double bonusForGoingOn = 0.1;
    std::vector<bool> isWritten(repeats.measureCount());
    for (const Note& note : notes) {
        for (int measure = note.tick / ticksPerMeasure;
             measure <= note.lastTick() / ticksPerMeasure && measure < repeats.measureCount(); ++measure)
            isWritten[measure] = true;
    }
    const double leastLikeness = repeats.leastLikeness();
    std::vector<Carry> carries;
    for (int empty = 0; empty < repeats.measureCount(); ++empty) {
        const bool followsOne =
            !carries.empty() && carries.back().destination().end == empty * ticksPerMeasure;
        const int next = followsOne ? carries.back().source.end / ticksPerMeasure : -1;
        std::pair best{leastLikeness, -1};
        for (int written = 0; written < repeats.measureCount() && !isWritten[empty]; ++written) {
            if (isWritten[written])
                best = std::max(
                    best,
                    {repeats.likeness(empty, written) + (written == next ? bonusForGoingOn : 0), written});
        }
        if (best.second >= 0 && best.second == next)
            carries.back().source.end += ticksPerMeasure;
        else if (best.second >= 0)
            carries.push_back({{best.second * ticksPerMeasure, (best.second + 1) * ticksPerMeasure},
                               (empty - best.second) * ticksPerMeasure});
    }
    return carries;
}

} // namespace tricade::taptap
