#pragma once

#include <algorithm>

namespace tricade::taptap {

/// A straight line through weighted points, by least squares.
class LineFit {
public:
    void add(double x, double y, double weight = 1) {
        m_weight += weight;
        m_x += weight * x;
        m_y += weight * y;
        m_xx += weight * x * x;
        m_xy += weight * x * y;
        m_yy += weight * y * y;
    }

    double slope() const {
        const double spread = m_weight * m_xx - m_x * m_x;
        return spread > 1e-6 ? (m_weight * m_xy - m_x * m_y) / spread : 0;
    }

    /// Of the best line with that slope.
    double intercept(double slope) const { return m_weight > 0 ? (m_y - slope * m_x) / m_weight : 0; }
    double at(double x) const { return intercept(slope()) + slope() * x; }
    /// The weighted sum of the squares of the points' distances from the line.
    double error() const { return std::max(0.0, m_yy - intercept(slope()) * m_y - slope() * m_xy); }
    /// The same for the line through the origin with that slope.
    double errorOf(double slope) const { return m_yy - 2 * slope * m_xy + slope * slope * m_xx; }

private:
    double m_weight = 0;
    double m_x = 0;
    double m_y = 0;
    double m_xx = 0;
    double m_xy = 0;
    double m_yy = 0;
};

} // namespace tricade::taptap
