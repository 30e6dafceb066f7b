#include "editors/chart/drafter.h"

#include "editors/chart/analysis/draft.h"
#include "editors/chart/listener.h"
#include "editors/chart/timing_panel.h"
#include "games/core/file_error.h"
#include "games/engine/menu/background_work.h"

namespace tricade::taptap {
namespace {

/// Fills the empty charts and adds the missing ones. A chart with notes is never touched.
int addDrafts(Song& song, const std::vector<Chart>& drafts) {
    int added = 0;
    for (const Chart& draft : drafts) {
        const auto same = std::ranges::find_if(song.charts, [&](const Chart& chart) {
            return chart.style() == Style::Single && chart.difficulty == draft.difficulty;
        });
        if (same == song.charts.end()) {
            song.charts.push_back(draft);
            ++added;
        } else if (same->notes.empty() && !same->timing) {
            same->notes = draft.notes;
            same->meter = draft.meter;
            ++added;
        }
    }
    return added;
}

} // namespace

bool Drafter::draftWholeSong() {
    const auto features = m_listener.waitForFeatures(m_dialogParent);
    TempoFinding finding;
    std::optional<Song> draft;
    if (!features || !runInBackground(m_dialogParent, tr("Writing a first draft…"), [&](WorkProgress&) {
            finding = findTempo(features->onsets);
            if (const auto timing = finding.bestTiming())
                draft = draftSong(*features, *timing, m_seed);
        }))
        return false;
    m_timingPanel.offer(finding, true);
    if (!draft)
        return true;
    m_cursor.document().editSong(tr("Draft from the Music"), [&](Song& song) {
        song.timing = draft->timing;
        song.charts = draft->charts;
        song.details.sampleStart = draft->details.sampleStart;
    });
    m_cursor.setChart(static_cast<int>(Difficulty::Medium));
    m_cursor.moveTo(m_cursor.notes().empty() ? 0 : m_cursor.notes().front().tick);
    return true;
}

void Drafter::draftMissingCharts() {
    // A new song's 120 BPM says nothing about its music.
    if (const Song& song = m_cursor.document().song();
        song.timing.offset == 0 && song.timing.bpms.size() == 1 && song.timing.bpms.front().value == 120 &&
        std::ranges::all_of(song.charts, [](const Chart& chart) { return chart.notes.empty(); }))
        m_timingPanel.findTempo();
    const auto features = m_listener.waitForFeatures(m_dialogParent);
    const Timing timing(m_cursor.document().song().timing);
    std::vector<Chart> drafts;
    if (!features || !runInBackground(m_dialogParent, tr("Writing a first draft…"), [&](WorkProgress&) {
            drafts = draftCharts(*features, timing, m_seed);
        }))
        return;
    if (drafts.back().notes.empty())
        throw FileError(m_cursor.document().title(), tr("has no sound on its beats. Find the tempo first."));
    m_cursor.document().editSong(tr("Draft the Missing Difficulties"), [&](Song& song) {
        if (addDrafts(song, drafts) == 0)
            throw FileError(m_cursor.document().title(), tr("already has notes in all five difficulties."));
    });
}

void Drafter::draftSelection() {
    if (m_cursor.laneCount() > padLanes)
        throw FileError(m_cursor.document().title(), tr("is on a double, and only singles can be drafted."));
    const auto features = m_cursor.chart() ? m_listener.waitForFeatures(m_dialogParent) : nullptr;
    if (!features)
        return;
    const Timing timing = m_cursor.timing();
    const Difficulty difficulty = m_cursor.chart()->difficulty;
    // Asking again gives other arrows.
    const std::uint64_t seed = ++m_seed;
    Notes notes;
    if (!runInBackground(m_dialogParent, tr("Writing a first draft…"), [&](WorkProgress&) {
            notes = draftNotes(rhythmOf(*features, timing), timing, difficulty, seed);
        }))
        return;
    const TickSpan span = m_cursor.selection().value_or(TickSpan{0, lastTick});
    notes = withTicks(notesIn(notes, span), [&](Ticks tick) { return std::min(tick, span.end - 1); });
    if (notes.empty())
        throw FileError(m_cursor.document().title(),
                        tr("has no sound on its beats here. Is the tempo right?"));
    m_cursor.replace(tr("Draft Notes"), notesIn(m_cursor.notes(), span), notes);
}

} // namespace tricade::taptap
