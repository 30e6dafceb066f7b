#pragma once

#include "editors/chart/panels/tempo_offers.h"
#include "editors/chart/transport.h"
#include "games/engine/menu/inspector.h"

class QLabel;

namespace tricade::taptap {

/// Finds the tempo, takes it from taps, and edits the timing at the cursor.
class TimingPanel : public Inspector {
    Q_OBJECT
public:
    TimingPanel(ChartCursor& cursor, TimingEditor& timingEditor, const Transport& transport,
                Drafter& drafter);

    /// Lists what it finds, and applies nothing. Throws FileError.
    void findTempo();
    TempoOffers& offers() const { return *m_offers; }
    /// The tempo is set when the taps stop.
    void tap();

private:
    void addTempoFields();
    void addOwnTimingFields();
    void addEventFields();
    void addLength(const QString& label, const Range& range, BeatValues TimingData::*member);
    void edit(const QString& label, const std::function<void(TimingData&)>& change);

    void finishTapping();

    ChartCursor& m_cursor;
    TimingEditor& m_timingEditor;
    Drafter& m_drafter;
    const Transport& m_transport;
    QLabel* m_message;
    TempoOffers* m_offers;
    std::vector<double> m_taps;
    QTimer m_tapTimer;
};

} // namespace tricade::taptap
