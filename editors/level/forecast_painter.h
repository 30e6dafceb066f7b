#pragma once

#include "editors/level/bot_trial.h"
#include "editors/level/forecast_panel.h"
#include "editors/level/skip_hunt.h"
#include "games/engine/draw/raster_cache.h"

#include <QPainter>

namespace tricade::knight {

/// Draws over a level what the rules, the search and the bots make of it. The painter is in the map's pixels.
class ForecastPainter {
public:
    ForecastPainter(const LevelDocument& document, const PlayerSettings& settings)
        : m_document(document), m_list(settings) {}

    void paintArcs(QPainter& painter, QPointF pointer);
    void paintForecast(QPainter& painter, const ForecastPanel& forecast, const QRectF& visible);
    void paintMarks(QPainter& painter, const SkipHunt& hunt) const;
    void paintTrial(QPainter& painter, const BotTrial& trial) const;

private:
    void paintMoment(QPainter& painter, const Run& run);

    const LevelDocument& m_document;
    RasterCache m_rasters;
    DrawList m_list;
    std::weak_ptr<const Level> m_arcLevel;
    std::optional<ArcFinder> m_arcs;
};

} // namespace tricade::knight
