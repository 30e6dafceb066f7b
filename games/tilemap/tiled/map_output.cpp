#include "games/core/geometry.h"
#include "games/tilemap/tiled/cell_codec.h"
#include "games/tilemap/tiled/ids.h"
#include "games/tilemap/tiled/mapping.h"
#include "games/tilemap/tiled/syntax.h"

#include <QDir>
#include <QFileInfo>

#include <set>

namespace tricade::tilemap::tiled {
namespace {

/// The chunks that hold a tile, in reading order.
QList<QRect> usedChunks(const CellGrid& cells, QSize chunk) {
    std::set<std::pair<int, int>> places;
    std::optional<std::pair<int, int>> last;
    cells.forEach([&](QPoint cell, Gid) {
        const std::pair place(floorDiv(cell.y(), chunk.height()), floorDiv(cell.x(), chunk.width()));
        if (place != last)
            places.insert(place);
        last = place;
    });
    QList<QRect> areas;
    for (const auto& [row, column] : places)
        areas << QRect({column * chunk.width(), row * chunk.height()}, chunk);
    return areas;
}

void describeCells(ElementWriter& writer, const Map& map, const Layer& layer) {
    QRect area({0, 0}, layer.ownSize.value_or(map.size));
    if (layer.ownSize && !layer.cells.isEmpty())
        area |= layer.cells.bounds() & QRect({0, 0}, map.size);
    writer.number("width", area.width());
    writer.number("height", area.height());

    ElementWriter data = writer.another("data");
    data.text("encoding", layer.encoding == CellEncoding::Csv   ? "csv"
                          : layer.encoding == CellEncoding::Xml ? xmlCellsEncoding
                                                                : "base64");
    data.text("compression", nameOf(compressionNames, layer.encoding), QString());
    const int level = Property{.value = map.extras.value("compressionlevel")}.toInt().value_or(-1);
    if (!map.infinite)
        data.content(encodeCells(layer.cells, area, layer.encoding, level));
    for (const QRect& part : map.infinite ? usedChunks(layer.cells, map.chunkSize) : QList<QRect>()) {
        ElementWriter chunk = writer.another("chunk");
        chunk.number("x", part.x());
        chunk.number("y", part.y());
        chunk.number("width", part.width());
        chunk.number("height", part.height());
        chunk.content(encodeCells(layer.cells, part, layer.encoding, level));
        data.add(chunk.finish());
    }
    writer.add(data.finish());
}

void describeAppearance(ElementWriter& writer, const Appearance& appearance) {
    writer.flag("visible", appearance.visible, true);
    writer.flag("locked", appearance.locked, false);
    writer.number("opacity", appearance.opacity, 1);
    writer.colour("tintcolor", appearance.tint);
    if (!appearance.offset.isNull()) {
        writer.number("offsetx", appearance.offset.x());
        writer.number("offsety", appearance.offset.y());
    }
    writer.number("parallaxx", appearance.parallax.x(), 1);
    writer.number("parallaxy", appearance.parallax.y(), 1);
}

void addLayers(ElementWriter& parent, const Map& map, int first, int end) {
    for (int index = first; index < end; index = map.endOfGroup(index)) {
        const Layer& layer = map.layers[index];
        ElementWriter writer = parent.another(nameOf(layerElementNames, layer.kind));
        writer.number("id", layer.repeatedId.value_or(layer.id));
        writer.text("name", layer.name);
        writer.properties(layer.properties);
        if (layer.kind == LayerKind::Tiles)
            describeCells(writer, map, layer);
        describeAppearance(writer, layer.appearance);
        if (layer.drawsInListOrder)
            writer.text("draworder", "index");
        writer.flag("repeatx", layer.repeatsX, false);
        writer.flag("repeaty", layer.repeatsY, false);
        writer.image(layer.image);
        writer.extras(layer.extras);
        for (const MapObject& object : layer.objects)
            writer.add(objectElement(writer, object));
        addLayers(writer, map, index + 1, map.endOfGroup(index));
        parent.add(writer.finish());
    }
}

Extras extrasSeenFrom(Extras extras, const QDir& folder) {
    Element* settings = extras.child("editorsettings");
    if (Element* last = settings ? settings->child("export") : nullptr;
        last && !last->value("target").isEmpty())
        last->set("target", folder.relativeFilePath(last->value("target")));
    return extras;
}

} // namespace

Element mapToElement(const Map& edited, const QString& file) {
    const Map map = withIdsForSaving(edited);
    const QDir folder = QFileInfo(file).absoluteDir();
    ElementWriter writer("map", folder.path());
    writer.text("version", map.extras.value("version"), QString());
    writer.text("tiledversion", map.extras.value("tiledversion"), QString());
    writer.text("orientation", "orthogonal");
    writer.text("renderorder", nameOf(renderOrderNames, map.renderOrder));
    writer.number("width", map.size.width());
    writer.number("height", map.size.height());
    writer.number("tilewidth", map.tileSize.width());
    writer.number("tileheight", map.tileSize.height());
    writer.flag("infinite", map.infinite);
    if (!map.parallaxOrigin.isNull()) {
        writer.number("parallaxoriginx", map.parallaxOrigin.x());
        writer.number("parallaxoriginy", map.parallaxOrigin.y());
    }
    writer.colour("backgroundcolor", map.background);
    writer.number("nextlayerid", map.nextLayerId);
    writer.number("nextobjectid", map.nextObjectId);
    writer.extras(extrasSeenFrom(map.extras, folder));
    writer.properties(map.properties);
    for (const Tileset& tileset : map.tilesets)
        writer.add(tilesetEntry(writer, tileset));
    addLayers(writer, map, 0, static_cast<int>(map.layers.size()));
    return writer.finish();
}

} // namespace tricade::tilemap::tiled
