#pragma once

#include "games/engine/draw/raster_cache.h"
#include "games/knight/content/level.h"

#include <QWidget>

class QToolButton;

namespace tricade::knight {

class StopButton;

/// A campaign's levels as stops along a road through their regions. A road too long for the width is
/// shown a page at a time.
class CampaignMap : public QWidget {
    Q_OBJECT
public:
    struct Tally {
        int found = 0;
        int all = 0;
    };

    struct Stop {
        QString title;
        Scenery scenery = builtInScenery(Region::Wood);
        bool won = false;
        /// From 0 for bronze.
        std::optional<int> medal;
        std::optional<Ticks> bestTime;
        Tally gems;
        Tally secrets;
    };

    /// The knight stands at `current`.
    CampaignMap(std::vector<Stop> stops, int current);

    const Stop& stop(int index) const { return m_stops[index]; }
    void setStop(int index, const Stop& stop);

signals:
    /// Its page has been turned to, so it is worth describing in full.
    void stopShown(int index);
    void stopChosen(int index);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    int stopCount() const { return static_cast<int>(m_stops.size()); }
    bool isPaged() const { return m_perPage < stopCount(); }
    int pageEnd() const { return std::min(m_first + m_perPage, stopCount()); }
    QToolButton* addPageButton(const QString& name, const QString& icon, const QString& text, int pages);
    void showPageOf(int stop);
    QPointF placeOf(int stop) const;
    QImage sceneryImage();

    std::vector<Stop> m_stops;
    int m_current;
    /// The page that is showing holds this stop, whatever the width.
    int m_anchor;
    int m_first = 0;
    int m_perPage = 0;
    /// For the stops of the page.
    std::vector<StopButton*> m_buttons;
    QToolButton* m_earlier;
    QToolButton* m_later;
    QImage m_scenery;
};

} // namespace tricade::knight
