#pragma once

#include "games/engine/input.h"

#include <QRectF>

#include <algorithm>
#include <optional>
#include <vector>

class QEvent;
class QKeyEvent;

namespace tricade {

/// Turns Qt's events into game input, dated by when they happened rather than when they arrived.
class InputReader {
public:
    /// Nothing for the release half of a key repeat.
    std::optional<KeyInput> readKey(const QKeyEvent& event, Instant arrival);
    /// Empty unless it is a mouse or touch event. `view` is where the view lies in the widget.
    std::vector<PointerInput> readPointers(const QEvent& event, const QRectF& view, QSizeF viewSize,
                                           Instant arrival);

    /// `stamp` is the window system's time in milliseconds; 0 if it gave none.
    Instant eventTime(quint64 stamp, Instant arrival);

private:
    /// Devices may stamp by different clocks, but what arrives later did not happen earlier.
    Instant inOrder(Instant time) { return m_latest = std::max(m_latest, time); }

    Instant m_latest;
    /// The steady clock's reading when the window system's was zero. An event cannot arrive before it
    /// happens, so the least of the estimates is the best.
    std::optional<Instant> m_stampOrigin;
    Instant m_lastArrival;
};

} // namespace tricade
