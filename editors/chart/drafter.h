#pragma once

#include "editors/chart/analysis/draft.h"
#include "editors/chart/analysis/tempo.h"

#include <QCoreApplication>
#include <QJsonArray>

class QWidget;

namespace tricade::taptap {

class ChartCursor;
class Listener;

/// Writes drafts from the song's music. Each waits for the music to be analysed, and may throw FileError.
class Drafter {
    Q_DECLARE_TR_FUNCTIONS(tricade::taptap::Drafter)
public:
    Drafter(ChartCursor& cursor, Listener& listener, QWidget* dialogParent)
        : m_cursor(cursor), m_listener(listener), m_dialogParent(dialogParent) {}

    /// What the author asks of drafts for the difficulty of the cursor's chart.
    DraftStyle& style();
    /// What the author has changed in the styles, to be taken up after a restart.
    QJsonArray changedStyles() const;
    void restoreStyles(const QJsonArray& changes);

    /// Nothing if the user cancels.
    std::optional<TempoFinding> findTempo();
    /// Replaces the timing and every chart.
    void draftWholeSong(const TimingData& timing);
    /// Whether the charts and their timing are still just what draftWholeSong() wrote.
    bool isUntouched() const;

    void draftMissingCharts();
    /// The whole chart if nothing is selected.
    void draftSelection();
    /// From the cursor's chart. It asks before it replaces notes. Gives a sentence on what came of it, or
    /// nothing if the user cancels.
    QString deriveEasierCharts();
    /// The selected measures go to wherever their music comes again. With no selection, the empty measures
    /// are filled from written ones. Gives a sentence on what came of it, or nothing if the user cancels.
    QString carryToRepeats();

private:
    /// Runs it on another thread. False if the user cancels.
    bool withSound(const QString& label, const std::function<void(const SoundInputs&)>& work);
    bool withChoreographer(const TimingData& timing, const std::function<void(const Choreographer&)>& work);
    /// The cursor's, or the one that is found if the song is still blank. Nothing if the user cancels.
    std::optional<TimingData> timingToDraftOn();
    void requireSingle() const;
    [[noreturn]] void fail(const QString& cause) const;

    ChartCursor& m_cursor;
    Listener& m_listener;
    QWidget* m_dialogParent;
    DraftStyles m_styles = usualStyles;
    std::uint64_t m_seed = 1;
    std::optional<Song> m_wholeDraft;
};

} // namespace tricade::taptap
