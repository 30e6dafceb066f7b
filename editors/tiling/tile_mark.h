#pragma once

#include "games/core/tr.h"
#include "games/tilemap/map_report.h"

#include <QColor>
#include <QPainter>
#include <QPen>
#include <QPolygonF>
#include <QRectF>
#include <QString>
#include <QTransform>

namespace tricade::tiling {

/// A property that a game reads from tiles, with how it is shown over them: "solid", "slope-up", "red".
struct TileMark {
    QString property;
    QString value;
    QString label;
    QColor colour;
    /// In a tile of side 1.
    QPolygonF shape = QRectF(0, 0, 1, 1);

    /// Tints and outlines its shape within `area`.
    void paint(QPainter& painter, const QRectF& area) const {
        QPen outline(colour, 1.5);
        outline.setCosmetic(true);
        painter.setPen(outline);
        painter.setBrush(QColor(colour.red(), colour.green(), colour.blue(), 110));
        const QRectF inner =
            area.adjusted(area.width() / 24, area.height() / 24, -area.width() / 24, -area.height() / 24);
        painter.drawPolygon(QTransform(inner.width(), 0, 0, inner.height(), inner.x(), inner.y()).map(shape));
    }
};

inline TileMark solidMark() {
    return {tilemap::collisionProperty, tilemap::solidCollision, Tr::tr("Solid"), QColor(0xFF, 0x4F, 0x6E)};
}

} // namespace tricade::tiling
