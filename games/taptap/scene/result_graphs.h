#pragma once

#include "games/taptap/scene/results.h"

class QPainter;

// The plots of the results. Each fills its area with a plate, a heading and the plot.
namespace tricade::taptap {

/// Each arrow's error along the song, over the chart's density, with the life as a line.
void paintTimeline(QPainter& painter, const QRectF& area, const Performance& performance);
void paintHistogram(QPainter& painter, const QRectF& area, const Performance& performance);
/// Each lane's mean error and misses.
void paintLaneErrors(QPainter& painter, const QRectF& area, const Performance& performance);
void paintHistory(QPainter& painter, const QRectF& area, const Results::Player& player);

inline constexpr QColor resultsPlate{10, 24, 36, 222};

} // namespace tricade::taptap
