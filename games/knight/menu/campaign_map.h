#pragma once

#include "games/engine/draw/raster_cache.h"
#include "games/knight/content/level.h"

#include <QWidget>

class QAbstractButton;

namespace tricade::knight {

/// A campaign's levels as stops along a road through their regions.
class CampaignMap : public QWidget {
    Q_OBJECT
public:
    struct Stop {
        QString title;
        Region region = Region::Wood;
        bool won = false;
        /// From 0 for bronze.
        std::optional<int> medal;
        std::function<void()> start;
    };

    /// The knight stands at `current`.
    CampaignMap(std::vector<Stop> stops, int current);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QPointF placeOf(int stop) const;
    QImage sceneryImage();

    std::vector<Stop> m_stops;
    std::vector<QAbstractButton*> m_buttons;
    int m_current;
    QImage m_scenery;
};

} // namespace tricade::knight
