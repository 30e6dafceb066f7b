#pragma once

#include "editors/chart/drafter.h"
#include "editors/chart/timing_editor.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QPushButton;

namespace tricade::taptap {

/// The tempos that were found. The chosen one is shown and heard over the chart, and changes nothing until it
/// is used. It is hidden while there is nothing to offer.
class TempoOffers : public QWidget {
    Q_OBJECT
public:
    TempoOffers(ChartCursor& cursor, TimingEditor& timingEditor, Drafter& drafter);

    void offer(const TempoFinding& finding);
    /// Nothing is shown over the chart while another panel covers this.
    void setInSight(bool isInSight);

signals:
    /// The user is done with the list, and wants the keys back.
    void used();

private:
    struct Offer {
        TimingData timing;
        QString name;
        double confidence = 0;
    };

    /// With its beats numbered as the chart's are, where the author has written to those.
    TimingData numberedForTheChart(TimingData timing) const;
    bool isInUse(const TimingData& timing) const;
    QString consequencesOf(const TimingData& timing) const;
    QString music() const { return m_cursor.document().musicFile(m_cursor.chart()); }
    void refresh();
    void use();

    ChartCursor& m_cursor;
    TimingEditor& m_timingEditor;
    Drafter& m_drafter;
    QListWidget* m_list;
    QLabel* m_message;
    QPushButton* m_useButton;
    std::vector<Offer> m_offers;
    /// The file that they were found in.
    QString m_music;
    bool m_isInSight = false;
};

} // namespace tricade::taptap
