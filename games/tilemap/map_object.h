#pragma once

#include "games/tilemap/tileset.h"

#include <QRectF>
#include <QStringList>

#include <memory>

namespace tricade::tilemap {

enum class Shape { Rectangle, Ellipse, Capsule, Point, Polygon, Polyline, Text };

struct MapObject;

/// The template that an object is an instance of.
struct TemplateLink {
    /// Absolute.
    QString path;
    /// The template's object, with its gid in the map's terms. Empty if the file could not be read.
    std::shared_ptr<const MapObject> original;
    QString failure;
    /// Attributes that the instance states although they equal the template's.
    QStringList restated;

    bool operator==(const TemplateLink& other) const {
        return path == other.path && restated == other.restated;
    }
};

/// An instance of a template has the template's values in every field but `properties`.
struct MapObject {
    int id = 0;
    QString name;
    QString type;
    /// In pixels. The top left of a shape; for a tile object see Map::boundsOf.
    QPointF position;
    QSizeF size{0, 0};
    /// Degrees clockwise about `position`.
    double rotation = 0;
    Gid gid = noTile;
    bool visible = true;
    Shape shape = Shape::Rectangle;
    /// Of a polygon or polyline, from `position`.
    QList<QPointF> points;
    QString text;
    /// Only its own; see Map::propertiesOf.
    Properties properties;

    std::optional<TemplateLink> templateLink;
    TypeSpelling typeSpelling = TypeSpelling::Type;
    /// The font, colour and alignment of a text.
    Extras shapeExtras;
    Extras extras;
    /// Multiplies its layer's.
    double opacity = 1;
    /// Its id in the file, if an earlier object has that too. `id` is then a stand-in; see tiled/ids.h.
    std::optional<int> repeatedId;

    bool hasPoints() const { return shape == Shape::Polygon || shape == Shape::Polyline; }
    /// Turns a point of the unrotated object to where it is on the map, and back.
    QPointF rotated(QPointF point) const;
    QPointF unrotated(QPointF point) const;
    /// The upright box around a rectangle of the unrotated object, once that is turned.
    QRectF rotatedBounds(const QRectF& rectangle) const;

    bool operator==(const MapObject&) const = default;
};

} // namespace tricade::tilemap
