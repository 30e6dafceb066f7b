#include "editors/chart/drafter.h"

#include "editors/chart/analysis/carry.h"
#include "editors/chart/analysis/meter.h"
#include "editors/chart/dialogs/dialogs.h"
#include "editors/chart/listener.h"
#include "games/core/file_error.h"
#include "games/engine/look/plain_text.h"
#include "games/taptap/solver/feet.h"

namespace tricade::taptap {
namespace {

template <class SomeSong>
auto singleOf(SomeSong& song, Difficulty difficulty) {
    return std::ranges::find_if(song.charts, [&](const Chart& chart) {
        return chart.style() == Style::Single && chart.difficulty == difficulty;
    });
}

bool hasNotesFor(const Song& song, Difficulty difficulty) {
    const auto chart = singleOf(song, difficulty);
    return chart != song.charts.end() && !chart->notes.empty();
}

template <class SomeStyle>
auto sharesOf(SomeStyle& style) {
    return std::array{std::pair{"holds", &style.accents.holds}, std::pair{"jumps", &style.accents.jumps},
                      std::pair{"crossovers", &style.arrows.crossovers},
                      std::pair{"repeats", &style.arrows.repeats}};
}

/// A chart of that difficulty keeps its name, credit and the like.
void putDraft(Song& song, const Chart& draft) {
    const auto same = singleOf(song, draft.difficulty);
    if (same == song.charts.end())
        return song.charts.push_back(draft);
    same->notes = draft.notes;
    same->meter = draft.meter;
    same->timing = draft.timing;
    same->music = draft.music;
}

Notes joined(Notes notes, const Notes& added) {
    placing(notes, added).applyTo(notes);
    return notes;
}

/// `notes` with a part of `written` put in: as it is or turned round, whichever the feet get into and out of
/// most easily.
Notes carried(Notes notes, const Notes& written, const Carry& carry, const Timing& timing, Style style) {
    const TickSpan to = carry.destination();
    const Notes copy = withTicks(shifted(notesIn(written, carry.source), carry.distance),
                                 [&](Ticks tick) { return std::min(tick, to.end - 1); });
    const Notes rest = notesOutside(std::move(notes), to);
    const Notes around = notesIn(rest, {to.start - 2 * ticksPerMeasure, to.end + 2 * ticksPerMeasure});
    std::vector<Notes> turns{copy};
    if (style == Style::Single) {
        for (const std::vector<int>& lanes : {std::vector{3, 2, 1, 0}, {3, 1, 2, 0}, {0, 2, 1, 3}})
            turns.push_back(withLanes(copy, lanes));
    }
    return joined(rest, turns.size() == 1 ? copy : std::ranges::min(turns, {}, [&](const Notes& turn) {
                      return std::ranges::count_if(assignFeet(joined(around, turn), timing),
                                                   &Footfall::doubleStep);
                  }));
}

} // namespace

DraftStyle& Drafter::style() {
    return m_styles[styleIndexOf(m_cursor.chart() ? m_cursor.chart()->difficulty : Difficulty::Medium)];
}

QJsonArray Drafter::changedStyles() const {
    QJsonArray changes;
    for (std::size_t level = 0; level < m_styles.size(); ++level) {
        QJsonObject change;
        if (const auto meter = m_styles[level].meter)
            change["meter"] = *meter;
        const auto shares = sharesOf(m_styles[level]);
        for (std::size_t at = 0; at < shares.size(); ++at) {
            if (const auto [name, share] = shares[at]; *share != *sharesOf(usualStyles[level])[at].second)
                change[name] = *share;
        }
        changes.append(change);
    }
    return changes;
}

void Drafter::restoreStyles(const QJsonArray& changes) {
    for (int level = 0; level < std::min<qsizetype>(changes.size(), std::ssize(m_styles)); ++level) {
        if (const int meter = changes[level]["meter"].toInt(); meter > 0)
            m_styles[level].meter = meter;
        for (const auto& [name, share] : sharesOf(m_styles[level]))
            *share = std::clamp(changes[level][name].toDouble(*share), 0.0, 1.0);
    }
}

void Drafter::fail(const QString& cause) const {
    throw FileError(m_cursor.document().title(), cause);
}

void Drafter::requireSingle() const {
    if (!m_cursor.chart() || m_cursor.chart()->style() != Style::Single)
        fail(tr("only singles can be drafted. Choose one of those first."));
}

bool Drafter::withSound(const QString& label, const std::function<void(const SoundInputs&)>& work) {
    const auto features = m_listener.waitForFeatures(m_dialogParent);
    return features &&
           runInBackground(m_dialogParent, label, [&](WorkProgress&) { work(SoundInputs(*features)); });
}

bool Drafter::withChoreographer(const TimingData& timing,
                                const std::function<void(const Choreographer&)>& work) {
    return withSound(tr("Writing a first draft…"),
                     [&, timing](const SoundInputs& sound) { work(Choreographer(sound, timing)); });
}

std::optional<TempoFinding> Drafter::findTempo() {
    TempoFinding finding;
    const bool finished = withSound(tr("Finding the tempo…"),
                                    [&](const SoundInputs& sound) { finding = taptap::findTempo(sound); });
    return finished ? std::optional(finding) : std::nullopt;
}

void Drafter::draftWholeSong(const TimingData& timing) {
    Song draft;
    if (!withSound(tr("Writing a first draft…"),
                   [&](const SoundInputs& sound) { draft = draftSong(sound, timing, m_seed); }))
        return;
    const bool isFirst = !m_wholeDraft;
    const double seconds = m_cursor.timing().secondsAt(m_cursor.tick());
    m_cursor.document().editSong(tr("Draft from the Music"), [&](Song& song) {
        song.timing = draft.timing;
        song.charts = draft.charts;
        song.details.sampleStart = isFirst ? draft.details.sampleStart : song.details.sampleStart;
    });
    m_wholeDraft = std::move(draft);
    if (!isFirst)
        return m_cursor.moveTo(toTicks(std::round(m_cursor.timing().beatAt(seconds))));
    m_cursor.setChart(static_cast<int>(Difficulty::Medium));
    m_cursor.moveTo(m_cursor.notes().empty() ? 0 : m_cursor.notes().front().tick);
}

bool Drafter::isUntouched() const {
    const Song& song = m_cursor.document().song();
    return m_wholeDraft && song.timing == m_wholeDraft->timing && song.charts == m_wholeDraft->charts;
}

std::optional<TimingData> Drafter::timingToDraftOn() {
    const TimingData timing = m_cursor.timingData();
    // A new song's 120 BPM says nothing about its music.
    const bool isBlank = !(m_cursor.chart() && m_cursor.chart()->timing) && timing.offset == 0 &&
                         timing.bpms == BeatValues{{0, 120}} &&
                         std::ranges::all_of(m_cursor.document().song().charts, [](const Chart& chart) {
                             return chart.isPlayable() && chart.notes.empty();
                         });
    if (!isBlank)
        return timing;
    const auto finding = findTempo();
    return finding ? std::optional(finding->bestTiming().value_or(timing)) : std::nullopt;
}

void Drafter::draftMissingCharts() {
    const Song& song = m_cursor.document().song();
    const Chart model = m_cursor.chart()
                            ? Chart{.music = m_cursor.chart()->music, .timing = m_cursor.chart()->timing}
                            : Chart();
    const std::optional<TimingData> timing = timingToDraftOn();
    std::vector<Chart> drafts;
    if (!timing || !withChoreographer(*timing, [&](const Choreographer& writer) {
            drafts = writer.draftCharts(m_styles, m_seed);
        }))
        return;
    if (drafts.back().notes.empty())
        fail(tr("has no sound on its beats. Find the tempo first."));
    std::erase_if(drafts, [&](const Chart& draft) { return hasNotesFor(song, draft.difficulty); });
    if (drafts.empty())
        fail(tr("already has notes in all five difficulties."));
    m_cursor.document().editSong(tr("Draft the Missing Difficulties"), [&](Song& edited) {
        if (!model.timing)
            edited.timing = *timing;
        for (Chart& draft : drafts) {
            draft.timing = model.timing;
            draft.music = model.music;
            putDraft(edited, draft);
        }
    });
}

void Drafter::draftSelection() {
    requireSingle();
    const TickSpan span = m_cursor.selection().value_or(TickSpan{0, lastTick});
    const Notes kept = notesOutside(m_cursor.notes(), span);
    // Asking again gives other arrows.
    const std::uint64_t seed = ++m_seed;
    const std::optional<TimingData> timing = timingToDraftOn();
    Notes notes;
    if (!timing || !withChoreographer(*timing, [&, wanted = style()](const Choreographer& writer) {
            notes = writer.draft(wanted, seed, span, kept);
        }))
        return;
    if (notes.empty())
        fail(tr("has no sound on its beats here. Is the tempo right?"));
    const bool hasFoundTempo = *timing != m_cursor.timingData();
    if (!hasFoundTempo && (!kept.empty() || (m_cursor.selection() && span.end <= m_cursor.endTick())))
        return m_cursor.replace(tr("Draft Notes"), notesIn(m_cursor.notes(), span), notes);
    m_cursor.document().editSong(tr("Draft Notes"), [&](Song& song) {
        if (hasFoundTempo)
            song.timing = *timing;
        song.charts[m_cursor.chartIndex()].meter = estimateMeter(notes, Timing(*timing));
        song.charts[m_cursor.chartIndex()].notes = notes;
    });
}

QString Drafter::deriveEasierCharts() {
    requireSingle();
    const Chart hard = *m_cursor.chart();
    if (hard.notes.empty() || hard.difficulty == Difficulty::Beginner)
        fail(tr("needs a chart with notes, above Beginner, to derive the easier ones from. Choose that chart "
                "first."));
    std::vector<Chart> derived;
    if (!withChoreographer(m_cursor.timingData(), [&, seed = ++m_seed](const Choreographer& writer) {
            derived = writer.easierCharts(hard, m_styles, seed);
        }))
        return {};
    const Song& song = m_cursor.document().song();
    QStringList taken;
    for (const Chart& chart : derived) {
        if (hasNotesFor(song, chart.difficulty))
            taken << singleOf(song, chart.difficulty)->label();
    }
    const auto answer =
        taken.isEmpty() ? QMessageBox::Yes
                        : ask(m_dialogParent, tr("Replace the notes of %1?").arg(taken.join(", ")),
                              tr("If not, only the missing and empty charts are written."),
                              QMessageBox::Yes | QMessageBox::No | QMessageBox::Cancel, QMessageBox::Cancel);
    if (answer != QMessageBox::Yes)
        std::erase_if(derived, [&](const Chart& chart) { return hasNotesFor(song, chart.difficulty); });
    if (answer == QMessageBox::Cancel || derived.empty())
        return {};
    QStringList written;
    m_cursor.document().editSong(tr("Derive the Easier Charts"), [&](Song& edited) {
        for (const Chart& chart : derived)
            putDraft(edited, chart);
    });
    std::ranges::transform(derived, std::back_inserter(written), &Chart::label);
    return tr("Derived from this chart: %1").arg(written.join(", "));
}

QString Drafter::carryToRepeats() {
    const std::optional<TickSpan> selection = m_cursor.selection();
    Notes notes = m_cursor.notes();
    if (selection ? notesIn(notes, *selection).empty() : notes.empty())
        return tr("There are no notes here to carry. Write some measures first.");
    std::vector<Carry> carries;
    if (!withChoreographer(m_cursor.timingData(), [&](const Choreographer& writer) {
            carries = selection ? carriesOf(notes, *selection, writer.repeats())
                                : carriesIntoGaps(notes, writer.repeats());
        }))
        return {};
    if (carries.empty())
        return selection ? tr("No other place in the music sounds like these measures.")
                         : tr("No empty measure sounds like a written one. Select measures to carry them "
                              "over other notes.");
    if (std::ranges::any_of(carries,
                            [&](const Carry& carry) { return !notesIn(notes, carry.destination()).empty(); }))
        carries = askWhereToCarry(m_dialogParent, m_cursor, carries);
    if (carries.empty())
        return {};
    QStringList places;
    for (const Carry& carry : carries) {
        places << carry.destinationText();
        notes = carried(std::move(notes), m_cursor.notes(), carry, m_cursor.timing(),
                        m_cursor.laneCount() == padLanes ? Style::Single : Style::Double);
    }
    // A repeat that comes just before or after the selection shares a row with it.
    if (selection) {
        const TickSpan source = carries.front().source;
        notes = joined(notesOutside(std::move(notes), source), notesIn(m_cursor.notes(), source));
    }
    m_cursor.replace(tr("Carry to the Repeats"), m_cursor.notes(), notes);
    return tr("Carried to these measures: %1").arg(places.join(", "));
}

} // namespace tricade::taptap
