#pragma once

#include "editors/chart/chart_painter.h"

// The music, as it is shown under and beside the lanes.
namespace tricade::taptap {

void paintWaveform(QPainter& painter, const ChartGeometry& geometry, const Waveform& waveform, bool isBright);
/// Low sounds are at the left.
void paintSpectrogram(QPainter& painter, const ChartGeometry& geometry, const Spectrogram& spectrogram);
void paintOnsets(QPainter& painter, const ChartGeometry& geometry, const Onsets& onsets);

} // namespace tricade::taptap
