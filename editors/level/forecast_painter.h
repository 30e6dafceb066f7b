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
    /// The designer's marks too.
    void paintFindings(QPainter& painter, const SkipHunt& hunt, const BotTrial& trial);

private:
    void paintMarks(QPainter& painter, const SkipHunt& hunt);
    void paintTrial(QPainter& painter, const BotTrial& trial);
    /// As large on the screen at any zoom, standing on that point of the level or else above those in its
    /// way.
    void paintLabel(QPainter& painter, QPointF at, const QString& text, const QColor& colour);
    void paintMoment(QPainter& painter, const Run& run);

    const LevelDocument& m_document;
    /// On the screen, in this repaint.
    std::vector<QRectF> m_labels;
    RasterCache m_rasters;
    DrawList m_list;
    std::weak_ptr<const Level> m_arcLevel;
    std::optional<ArcFinder> m_arcs;
};

} // namespace tricade::knight
