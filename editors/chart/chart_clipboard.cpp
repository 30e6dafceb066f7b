#include "editors/chart/chart_clipboard.h"

#include "editors/chart/timing_edit.h"
#include "games/core/file_error.h"
#include "games/taptap/content/simfile/note_text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QRegularExpression>

namespace tricade::taptap {
namespace {

/// Everything is counted from its first row.
struct Clip {
    Notes notes;
    Ticks length = 1;
    LaneRange lanes;
    TimingData events;
};

/// Within this program the clipboard hands back the very object, and with it what the text cannot say.
struct ClipData : QMimeData {
    Clip clip;
};

std::optional<Clip> clipOnTheClipboard(const QString& name) {
    static const QRegularExpression notRows(R"([^0-9MLFK\[\],;\s])");
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (const auto* ours = dynamic_cast<const ClipData*>(data))
        return ours->clip;
    if (!data || data->text().contains(notRows))
        return std::nullopt;
    Clip clip{parseNotes(data->text().remove(';'), mostLanes, name)};
    for (const Note& note : clip.notes)
        clip.length = std::max(clip.length, note.lastTick() + 1);
    return clip.notes.empty() ? std::nullopt : std::optional(clip);
}

} // namespace

void ChartClipboard::copy() const {
    const TickSpan span = m_cursor.target();
    const LaneRange lanes = m_cursor.selectedLanes();
    const bool isWholeRows = lanes.first == 0 && lanes.last == m_cursor.laneCount() - 1;
    Clip clip{shifted(m_cursor.selectedNotes(), -span.start), span.end - span.start, lanes};
    if (copiesTiming && isWholeRows && m_cursor.selection())
        clip.events = eventsIn(m_cursor.timingData(), span);
    if (clip.notes.empty() && clip.events == TimingData())
        return;
    auto data = std::make_unique<ClipData>();
    data->setText(formatNotes(clip.notes, m_cursor.laneCount(), {}, "\n").trimmed());
    data->clip = std::move(clip);
    QGuiApplication::clipboard()->setMimeData(data.release());
}

bool ChartClipboard::put(bool replaces) const {
    const std::optional<Clip> clip = clipOnTheClipboard(tr("The clipboard"));
    if (!clip || !m_cursor.chart())
        return false;
    if (std::ranges::any_of(clip->notes,
                            [this](const Note& note) { return note.lane >= m_cursor.laneCount(); }))
        throw FileError(tr("The clipboard"), tr("has notes for a second pad, and this chart is a single."));
    const Ticks start = m_cursor.tick();
    const TickSpan span{start, std::min(lastTick, start + clip->length)};
    m_cursor.select(span.start, span.end - 1, clip->lanes);
    const QString text = replaces ? tr("Paste Notes") : tr("Merge Notes");
    const Notes old = replaces ? m_cursor.selectedNotes() : Notes();
    TimingData timing = m_cursor.timingData();
    if (replaces)
        pasteEvents(timing, clip->events, span);
    if (timing == m_cursor.timingData()) {
        m_cursor.replace(text, old, shifted(clip->notes, start));
        return false;
    }
    SongDocument& document = m_cursor.document();
    document.undoStack().beginMacro(text);
    m_cursor.replace(text, old, shifted(clip->notes, start));
    document.editOutline(text,
                         [&](Song& song) { song.timingOf(song.charts[m_cursor.chartIndex()]) = timing; });
    document.undoStack().endMacro();
    return true;
}

} // namespace tricade::taptap
