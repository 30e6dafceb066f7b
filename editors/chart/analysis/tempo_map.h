#pragma once

#include "editors/chart/analysis/pulse.h"

namespace tricade::taptap {

/// A straight line through weighted points, by least squares.
class LineFit {
public:
    void add(double x, double y, double weight = 1);
    double slope() const;
    /// Of the best line with that slope.
    double intercept(double slope) const { return m_weight > 0 ? (m_y - slope * m_x) / m_weight : 0; }

private:
    double m_weight = 0;
    double m_x = 0;
    double m_y = 0;
    double m_xx = 0;
    double m_xy = 0;
};

/// Tracks the beat as it strays up to two fifths from `bpm`, and joins the beats into steady stretches.
/// Nothing if there is only one, or if they are too short to be music.
std::optional<TimingData> followTempo(OnsetSpan onsets, double bpm);

} // namespace tricade::taptap
