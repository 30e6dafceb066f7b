#pragma once

#include <QList>
#include <QPointF>

#include <optional>

namespace tricade {

/// Where a player went on a map, in its cells.
struct RunTrail {
    /// A new one begins wherever they were set back.
    QList<QList<QPointF>> strokes;
    /// Where they fell or were hurt.
    QList<QPointF> falls;

    std::optional<QPointF> end() const {
        return strokes.isEmpty() || strokes.last().isEmpty() ? std::nullopt
                                                             : std::optional(strokes.last().last());
    }
    bool operator==(const RunTrail&) const = default;
};

} // namespace tricade
