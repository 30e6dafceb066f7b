#include "games/tilemap/tiled/mapping.h"

namespace tricade::tilemap::tiled {
namespace {

constexpr EnumNames<Shape, 6> shapeElementNames{{{Shape::Ellipse, "ellipse"},
                                                 {Shape::Capsule, "capsule"},
                                                 {Shape::Point, "point"},
                                                 {Shape::Polygon, "polygon"},
                                                 {Shape::Polyline, "polyline"},
                                                 {Shape::Text, "text"}}};

QList<QPointF> pointsFrom(ElementReader& reader) {
    QList<QPointF> points;
    const QString text = reader.text("points").simplified().replace(", ", ",").replace(" ,", ",");
    for (const QString& pair : text.split(' ', Qt::SkipEmptyParts)) {
        const auto x = Property{.value = pair.section(',', 0, 0)}.toNumber();
        const auto y = Property{.value = pair.section(',', 1)}.toNumber();
        if (!x || !y)
            reader.fail(Tr::tr("\"%1\" is not a point").arg(pair));
        points.append({*x, *y});
    }
    return points;
}

/// Whether the element states a shape.
bool readShape(ElementReader& reader, MapObject& object) {
    for (const auto& [shape, name] : shapeElementNames) {
        if (auto element = reader.child(name)) {
            object.shape = shape;
            object.points = object.hasPoints() ? pointsFrom(*element) : QList<QPointF>();
            object.text = QString::fromUtf8(element->content());
            object.shapeExtras = element->rest();
            return true;
        }
    }
    return false;
}

Element shapeElement(const ElementWriter& parent, const MapObject& object) {
    ElementWriter writer = parent.another(nameOf(shapeElementNames, object.shape));
    if (object.hasPoints()) {
        QStringList pairs;
        for (const QPointF& point : object.points)
            pairs << numberText(point.x()) + ',' + numberText(point.y());
        writer.text("points", pairs.join(' '));
    }
    writer.content(object.text.toUtf8());
    writer.extras(object.shapeExtras);
    return writer.finish();
}

bool sameShape(const MapObject& one, const MapObject& other) {
    return one.shape == other.shape && one.points == other.points && one.text == other.text &&
           one.shapeExtras == other.shapeExtras;
}

} // namespace

MapObject objectFrom(ElementReader reader, std::optional<TemplateLink> link) {
    const MapObject base = link && link->original ? *link->original : MapObject();
    MapObject object = base;
    const auto read = [&](const char* attribute, auto& field, auto take) {
        const bool stated = reader.has(attribute);
        const auto inherited = field;
        field = take(attribute, inherited);
        if (link && stated && field == inherited)
            link->restated << attribute;
    };
    const auto number = [&](const char* name, double fallback) { return reader.number(name, fallback); };
    object.id = reader.integer("id", 0, highestId, 0);
    object.position = {reader.number("x"), reader.number("y")};
    read("name", object.name,
         [&](const char* name, const QString& fallback) { return reader.text(name, fallback); });
    object.type = reader.type(object.typeSpelling, base.type);
    read("gid", object.gid,
         [&](const char* name, Gid fallback) { return Gid(reader.integer(name, 0, ~noTile, fallback)); });
    read("width", object.size.rwidth(), number);
    read("height", object.size.rheight(), number);
    read("rotation", object.rotation, number);
    read("opacity", object.opacity, number);
    read("visible", object.visible,
         [&](const char* name, bool fallback) { return reader.flag(name, fallback); });
    if (readShape(reader, object) && link && sameShape(object, base))
        link->restated << "shape";
    object.properties = reader.properties();
    object.templateLink = std::move(link);
    object.extras = reader.rest();
    return object;
}

Element objectElement(const ElementWriter& parent, const MapObject& object) {
    const TemplateLink link = object.templateLink.value_or(TemplateLink());
    const MapObject base = link.original ? *link.original : MapObject();
    const auto inherited = [&](const char* attribute, auto value) {
        return link.restated.contains(attribute) ? std::nullopt : std::optional(value);
    };
    ElementWriter writer = parent.another("object");
    writer.number("id", object.repeatedId.value_or(object.id));
    writer.path("template", link.path);
    writer.text("name", object.name, inherited("name", base.name));
    writer.type(object.type, object.typeSpelling, base.type);
    writer.number("gid", object.gid, inherited("gid", double(base.gid)));
    writer.number("x", object.position.x());
    writer.number("y", object.position.y());
    // Tiled takes an instance's width and height together or not at all.
    const bool resized = link.original && object.size != base.size;
    writer.number("width", object.size.width(),
                  resized ? std::nullopt : inherited("width", base.size.width()));
    writer.number("height", object.size.height(),
                  resized ? std::nullopt : inherited("height", base.size.height()));
    writer.number("rotation", object.rotation, inherited("rotation", base.rotation));
    writer.number("opacity", object.opacity, inherited("opacity", base.opacity));
    writer.flag("visible", object.visible, inherited("visible", base.visible));
    writer.properties(object.properties);
    if (object.shape != Shape::Rectangle && (!sameShape(object, base) || link.restated.contains("shape")))
        writer.add(shapeElement(writer, object));
    writer.extras(object.extras);
    return writer.finish();
}

} // namespace tricade::tilemap::tiled
