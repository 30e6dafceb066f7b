#include "editors/chart/note_edit.h"

#include <algorithm>
#include <array>

namespace tricade::taptap {

void NoteEdit::applyTo(Notes& notes) const {
    auto next = removed.begin();
    std::erase_if(notes, [&](const Note& note) {
        const bool goes = next != removed.end() && note == *next;
        next += goes ? 1 : 0;
        return goes;
    });
    const auto firstAdded = notes.insert(notes.end(), added.begin(), added.end());
    std::inplace_merge(notes.begin(), firstAdded, notes.end(), comesBefore);
}

NoteEdit placing(const Notes& notes, Notes added) {
    std::erase_if(added, [](const Note& note) { return note.tick < 0 || note.lastTick() >= lastTick; });
    std::ranges::stable_sort(added, comesBefore);
    // Each lane's new notes as spans, merged where they overlap so that they can be searched.
    std::array<std::vector<TickSpan>, mostLanes> taken;
    for (const Note& note : added) {
        auto& spans = taken[note.lane];
        if (spans.empty() || spans.back().end <= note.tick)
            spans.push_back({note.tick});
        spans.back().end = std::max(spans.back().end, note.lastTick() + 1);
    }
    NoteEdit edit{.added = std::move(added)};
    std::ranges::copy_if(notes, std::back_inserter(edit.removed), [&](const Note& note) {
        const auto span = std::ranges::upper_bound(taken[note.lane], note.tick, {}, &TickSpan::end);
        return span != taken[note.lane].end() && span->start <= note.lastTick();
    });
    return edit;
}

std::optional<Note> noteAt(const Notes& notes, int lane, Ticks tick) {
    const auto after = std::make_reverse_iterator(std::ranges::upper_bound(notes, tick, {}, &Note::tick));
    const auto note = std::find_if(after, notes.rend(),
                                   [&](const Note& n) { return n.lane == lane && n.lastTick() >= tick; });
    return note == notes.rend() ? std::nullopt : std::optional(*note);
}

Notes notesIn(const Notes& notes, TickSpan span) {
    return {std::ranges::lower_bound(notes, span.start, {}, &Note::tick),
            std::ranges::lower_bound(notes, span.end, {}, &Note::tick)};
}

Notes notesOutside(Notes notes, TickSpan span) {
    std::erase_if(notes, [&](const Note& note) { return span.contains(note.tick); });
    return notes;
}

Notes withLanes(Notes notes, const std::vector<int>& lanes) {
    for (Note& note : notes)
        note.lane = lanes[note.lane];
    std::ranges::stable_sort(notes, comesBefore);
    return notes;
}

Notes withTicksInserted(Notes notes, Ticks at, Ticks length) {
    // A hold that ends in what is taken out now ends just before it, where no later note can land.
    return withTicks(notesOutside(std::move(notes), {at, at - length}),
                     [&](Ticks tick) { return tick < at ? tick : std::max(at - 1, tick + length); });
}

Notes shifted(Notes notes, Ticks by) {
    for (Note& note : notes) {
        note.tick += by;
        if (note.end)
            *note.end += by;
    }
    return notes;
}

Notes withTicks(Notes notes, const std::function<Ticks(Ticks)>& move) {
    std::vector<Ticks> takenUntil(mostLanes, -1);
    Notes moved;
    for (Note& note : notes) {
        note.tick = move(note.tick);
        if (note.end)
            note.end = move(*note.end);
        if (note.end && *note.end <= note.tick)
            note = {note.tick, note.lane, NoteType::Tap, std::nullopt, note.keysound};
        if (note.tick > takenUntil[note.lane] && note.lastTick() < lastTick) {
            takenUntil[note.lane] = note.lastTick();
            moved.push_back(note);
        }
    }
    std::ranges::stable_sort(moved, comesBefore);
    return moved;
}

} // namespace tricade::taptap
