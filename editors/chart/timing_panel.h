#pragma once

#include "editors/chart/analysis/tempo.h"
#include "editors/chart/listener.h"
#include "editors/chart/transport.h"
#include "games/engine/menu/inspector.h"

class QComboBox;
class QLabel;

namespace tricade::taptap {

/// Finds the tempo, takes it from taps, and edits the timing at the cursor.
class TimingPanel : public Inspector {
    Q_OBJECT
public:
    TimingPanel(ChartCursor& cursor, const Transport& transport, Listener& listener);

    /// Applies the best tempo, and lists the others. Throws FileError.
    void findTempo();
    /// Lists what was found, without applying it. `drafted` says that the notes were written to the music,
    /// and so must keep their times whichever is chosen.
    void offer(const TempoFinding& finding, bool drafted);
    /// The tempo is set when the taps stop.
    void tap();

private:
    void addTempoFields();
    void addEventFields();
    void addLength(const QString& label, const Range& range, BeatValues TimingData::*member);
    void edit(const QString& label, const std::function<void(TimingData&)>& change);
    void applyOffer(int index);
    void finishTapping();

    ChartCursor& m_cursor;
    Listener& m_listener;
    const Transport& m_transport;
    QLabel* m_message;
    QComboBox* m_offerBox;
    std::vector<TimingData> m_offers;
    bool m_drafted = false;
    std::vector<double> m_taps;
    QTimer m_tapTimer;
};

} // namespace tricade::taptap
