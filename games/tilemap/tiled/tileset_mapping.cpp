#include "games/core/file_error.h"
#include "games/tilemap/image_files.h"
#include "games/tilemap/map_file.h"
#include "games/tilemap/tiled/mapping.h"

#include <QFileInfo>
#include <QSet>

#include <climits>

namespace tricade::tilemap::tiled {
namespace {

constexpr int largestPixels = 1 << 20;
constexpr int highestTileId = (1 << 24) - 1;

constexpr EnumNames<WangKind, 3> wangKindNames{
    {{WangKind::Corner, "corner"}, {WangKind::Edge, "edge"}, {WangKind::Mixed, "mixed"}}};

/// Only an order that the ids themselves do not give is worth keeping.
QList<int> unusualOrder(const QList<int>& listed) {
    QList<int> order;
    QSet<int> seen;
    for (const int id : listed) {
        if (!seen.contains(id))
            order << id;
        seen << id;
    }
    return std::ranges::is_sorted(order) ? QList<int>() : order;
}

/// Those that were read keep their order, and new ones follow.
template <class Value>
QList<int> idsInOrder(const QMap<int, Value>& tiles, QList<int> order) {
    order.removeIf([&](int id) { return !tiles.contains(id); });
    const QSet<int> listed(order.cbegin(), order.cend());
    std::copy_if(tiles.keyBegin(), tiles.keyEnd(), std::back_inserter(order),
                 [&](int id) { return !listed.contains(id); });
    return order;
}

/// The file tells how its tiles were numbered by the sheet's width, by its columns, or by both. If either
/// fits the picture, nothing has changed.
void measureSheet(Tileset& tileset, int statedColumns) {
    const auto actual = measure(tileset.sheet);
    if (!actual)
        return;
    const int byWidth = tileset.columnsIn(tileset.sheet.size.width());
    const int present = tileset.columnsIn(actual->width());
    const qint64 widthByColumns = tileset.margin +
                                  qint64{statedColumns} * (tileset.tileSize.width() + tileset.spacing) -
                                  tileset.spacing;
    if (byWidth == present || statedColumns == present)
        tileset.sheet.size = *actual;
    else if (statedColumns > 0 && statedColumns != byWidth && widthByColumns <= largestPixels)
        tileset.sheet.size.setWidth(int(widthByColumns));
    tileset.setSheetSize(*actual);
}

/// Tiled too learns from the old width that it should offer to renumber.
Image sheetAsNumbered(const Tileset& tileset) {
    Image sheet = tileset.sheet;
    sheet.size.setWidth(tileset.numberedWidth.value_or(sheet.size.width()));
    return sheet;
}

Tile tileFrom(ElementReader& reader) {
    Tile tile;
    tile.type = reader.type(tile.typeSpelling);
    tile.probability = reader.number("probability", 1);
    tile.image = reader.image();
    const auto pixels = [&](const char* name, int fallback) {
        return int(reader.integer(name, 0, largestPixels, fallback));
    };
    if (reader.has("x") || reader.has("y") || reader.has("width") || reader.has("height")) {
        tile.part = {pixels("x", 0), pixels("y", 0), pixels("width", tile.image.size.width()),
                     pixels("height", tile.image.size.height())};
    }
    tile.properties = reader.properties();
    if (auto animation = reader.child("animation")) {
        for (ElementReader& frame : animation->children({"frame"})) {
            tile.animation.append({int(frame.integer("tileid", 0, highestTileId)),
                                   std::chrono::milliseconds(frame.integer("duration", 0, INT_MAX, 0))});
            frame.dropRest();
        }
        animation->dropRest();
    }
    tile.extras = reader.rest();
    return tile;
}

Element tileElement(ElementWriter writer, int id, const Tile& tile) {
    writer.number("id", id);
    writer.type(tile.type, tile.typeSpelling);
    writer.number("probability", tile.probability, 1);
    if (!tile.part.isNull()) {
        writer.number("x", tile.part.x());
        writer.number("y", tile.part.y());
        writer.number("width", tile.part.width());
        writer.number("height", tile.part.height());
    }
    writer.properties(tile.properties);
    writer.image(tile.image);
    writer.extras(tile.extras);
    Element animation{"animation"};
    for (const Frame& frame : tile.animation) {
        animation.children.push_back({"frame",
                                      {{"tileid", QString::number(frame.tile)},
                                       {"duration", QString::number(frame.duration.count())}}});
    }
    if (!tile.animation.isEmpty())
        writer.add(std::move(animation));
    return writer.finish();
}

WangId wangIdFrom(ElementReader& reader, qsizetype colourCount) {
    const QString text = reader.text("wangid");
    const QStringList parts = text.split(',');
    WangId id{};
    bool valid = parts.size() == std::ssize(id);
    for (std::size_t place = 0; valid && place < id.size(); ++place) {
        const uint colour = parts[qsizetype(place)].toUInt(&valid);
        valid = valid && colour <= std::min<qsizetype>(colourCount, UINT8_MAX);
        id[place] = static_cast<std::uint8_t>(colour);
    }
    if (!valid)
        reader.fail(Tr::tr("wangid \"%1\" must be eight of the set's colours").arg(text));
    return id;
}

WangSet wangSetFrom(ElementReader& reader) {
    WangSet set{reader.text("name")};
    for (ElementReader& colour : reader.children({"wangcolor"})) {
        set.colours.append({colour.text("name"), colour.colour("color").value_or(WangColour().colour),
                            int(colour.integer("tile", -1, highestTileId, -1)),
                            colour.number("probability", 1), colour.rest()});
    }
    // A set from before Tiled 1.5 has colours of other kinds. It stays whole among the extras.
    if (!set.colours.isEmpty()) {
        set.kind = reader.choice("type", wangKindNames, WangKind::Mixed);
        for (ElementReader& tile : reader.children({"wangtile"})) {
            set.tileOrder << int(tile.integer("tileid", 0, highestTileId));
            set.tiles.insert(set.tileOrder.constLast(), wangIdFrom(tile, set.colours.size()));
            tile.dropRest();
        }
        set.tileOrder = unusualOrder(set.tileOrder);
    }
    set.extras = reader.rest();
    return set;
}

Element wangSetElement(ElementWriter writer, const WangSet& set) {
    writer.text("name", set.name);
    if (!set.colours.isEmpty())
        writer.text("type", nameOf(wangKindNames, set.kind));
    for (const WangColour& colour : set.colours) {
        ElementWriter entry = writer.another("wangcolor");
        entry.text("name", colour.name);
        entry.colour("color", colour.colour);
        entry.number("tile", colour.tile);
        entry.number("probability", colour.probability);
        entry.extras(colour.extras);
        writer.add(entry.finish());
    }
    for (const int id : idsInOrder(set.tiles, set.tileOrder)) {
        QStringList colours;
        for (const int colour : set.tiles[id])
            colours << QString::number(colour);
        writer.add({"wangtile", {{"tileid", QString::number(id)}, {"wangid", colours.join(',')}}});
    }
    writer.extras(set.extras);
    return writer.finish();
}

} // namespace

Tileset tilesetFrom(ElementReader reader) {
    Tileset tileset;
    tileset.name = reader.text("name");
    tileset.sheet = reader.statedImage();
    const int smallest = tileset.isCollection() ? 0 : 1;
    tileset.tileSize = QSize(reader.integer("tilewidth", smallest, largestPixels),
                             reader.integer("tileheight", smallest, largestPixels));
    tileset.spacing = reader.integer("spacing", 0, largestPixels, 0);
    tileset.margin = reader.integer("margin", 0, largestPixels, 0);
    if (auto offset = reader.child("tileoffset")) {
        tileset.drawOffset = QPoint(offset->integer("x", -largestPixels, largestPixels, 0),
                                    offset->integer("y", -largestPixels, largestPixels, 0));
        offset->dropRest();
    }
    tileset.properties = reader.properties();
    for (ElementReader& tile : reader.children({"tile"})) {
        const int id = tile.integer("id", 0, highestTileId);
        tileset.tiles.insert(id, tileFrom(tile));
        tileset.tileOrder << id;
    }
    tileset.tileOrder = unusualOrder(tileset.tileOrder);
    for (ElementReader& sets : reader.children({"wangsets"})) {
        for (ElementReader& set : sets.children({"wangset"}))
            tileset.wangSets.append(wangSetFrom(set));
        sets.dropRest();
    }
    tileset.extras = reader.rest();
    measureSheet(tileset, tileset.extras.value("columns").toInt());
    // Both follow from the rest, but a collection's columns are its owner's choice.
    if (tileset.isCollection() || tileset.columns() > 0)
        tileset.extras.remove("tilecount");
    if (tileset.columns() > 0 || tileset.extras.value("columns") == "0")
        tileset.extras.remove("columns");
    return tileset;
}

void describeTileset(ElementWriter& writer, const Tileset& tileset) {
    writer.text("name", tileset.name);
    writer.number("tilewidth", tileset.tileSize.width());
    writer.number("tileheight", tileset.tileSize.height());
    writer.number("spacing", tileset.spacing, 0);
    writer.number("margin", tileset.margin, 0);
    if (tileset.isCollection() || tileset.columns() > 0) {
        writer.number("tilecount", double(tileset.tileIds().size()));
        if (!tileset.extras.has("columns"))
            writer.number("columns", tileset.columns());
    }
    if (const QPoint offset = tileset.drawOffset; !offset.isNull())
        writer.add({"tileoffset", {{"x", QString::number(offset.x())}, {"y", QString::number(offset.y())}}});
    writer.properties(tileset.properties);
    writer.image(sheetAsNumbered(tileset));
    writer.extras(tileset.extras);
    for (const int id : idsInOrder(tileset.tiles, tileset.tileOrder))
        writer.add(tileElement(writer.another("tile"), id, tileset.tile(id)));
    Element sets{"wangsets"};
    for (const WangSet& set : tileset.wangSets)
        sets.children.push_back(wangSetElement(writer.another("wangset"), set));
    if (!sets.children.empty())
        writer.add(std::move(sets));
}

Tileset tilesetFromEntry(ElementReader reader) {
    const auto firstGid = static_cast<Gid>(reader.integer("firstgid", 1, withoutFlags(~noTile), 1));
    const QString source = reader.path("source");
    Tileset tileset;
    if (source.isEmpty()) {
        tileset = tilesetFrom(std::move(reader));
    } else {
        try {
            tileset = readTileset(source);
        } catch (const FileError& error) {
            tileset = {
                .source = source, .failure = error.message(), .name = QFileInfo(source).completeBaseName()};
        }
        tileset.referenceExtras = reader.rest();
    }
    tileset.firstGid = firstGid;
    return tileset;
}

Element tilesetEntry(const ElementWriter& parent, const Tileset& tileset) {
    ElementWriter writer = parent.another("tileset");
    writer.number("firstgid", tileset.firstGid);
    if (tileset.source.isEmpty()) {
        describeTileset(writer, tileset);
    } else {
        writer.path("source", tileset.source);
        writer.extras(tileset.referenceExtras);
    }
    return writer.finish();
}

} // namespace tricade::tilemap::tiled
