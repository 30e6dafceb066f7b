#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/tilemap/map_edits.h"
#include "games/tilemap/tiled/cell_codec.h"
#include "games/tilemap/tiled/ids.h"
#include "games/tilemap/tiled/mapping.h"
#include "games/tilemap/tiled/syntax.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <cmath>

namespace tricade::tilemap::tiled {
namespace {

constexpr int furthestChunk = 1 << 24;
constexpr QSize largestChunk(1024, 1024);

constexpr qsizetype mostLayers = 10'000;
constexpr std::size_t mostTilesets = 1'000;

/// In whole blocks, which is what it takes to store them. A side that is no number is refused later.
double declaredSide(const Element& element, const Element& map, const QString& side) {
    const double cells = (element.value(side).trimmed().isEmpty() ? map : element).value(side).toDouble();
    return cells > 0 && cells <= longestSide ? std::ceil(cells / CellGrid::blockSide) * CellGrid::blockSide
                                             : 0;
}

/// What the layers and chunks say they hold, added up before any is unpacked.
double declaredCells(const Element& element, const Element& map) {
    double cells = 0;
    const Element* data = element.child("data");
    if (element.name == u"chunk" || (element.name == u"layer" && data && !data->text.isEmpty()))
        cells = declaredSide(element, map, "width") * declaredSide(element, map, "height");
    for (const Element& child : element.children)
        cells += declaredCells(child, map);
    return cells;
}

QSize sizeFrom(ElementReader& reader, std::optional<QSize> fallback, bool boundsCells) {
    const auto side = [&](const char* name, int otherwise) {
        return int(
            reader.integer(name, 0, longestSide, fallback ? std::optional<qint64>(otherwise) : std::nullopt));
    };
    const QSize size{side("width", fallback.value_or(QSize()).width()),
                     side("height", fallback.value_or(QSize()).height())};
    if (boundsCells && qint64(size.width()) * size.height() > mostCellsInLayer) {
        reader.fail(Tr::tr("%1 × %2 cells is over the limit of %3 in a layer")
                        .arg(size.width())
                        .arg(size.height())
                        .arg(mostCellsInLayer));
    }
    return size;
}

CellEncoding encodingFrom(ElementReader& data, const ElementReader& layer) {
    const QString encoding = data.text("encoding").trimmed().toLower();
    const QString compression = data.text("compression").trimmed();
    if (encoding == "csv")
        return CellEncoding::Csv;
    if (encoding == xmlCellsEncoding)
        return CellEncoding::Xml;
    if (encoding != "base64")
        layer.fail(Tr::tr("the encoding \"%1\" is unknown").arg(encoding));
    const auto packing =
        compression.isEmpty() ? CellEncoding::Base64 : fromName(compressionNames, compression);
    if (!packing)
        layer.fail(Tr::tr("the compression \"%1\" is unknown").arg(compression));
    return *packing;
}

Appearance appearanceFrom(ElementReader& reader) {
    return {reader.flag("visible", true),
            reader.flag("locked", false),
            reader.number("opacity", 1),
            {reader.number("offsetx"), reader.number("offsety")},
            {reader.number("parallaxx", 1), reader.number("parallaxy", 1)},
            reader.colour("tintcolor")};
}

class MapBuilder {
public:
    Map build(ElementReader reader) {
        readHeader(reader);
        std::vector<ElementReader> entries = reader.children({"tileset"});
        if (entries.size() > mostTilesets)
            reader.fail(Tr::tr("has more than the limit of %1 tilesets").arg(mostTilesets));
        for (ElementReader& entry : entries)
            m_map.tilesets.append(tilesetFromEntry(std::move(entry)));
        std::ranges::stable_sort(m_map.tilesets, {}, &Tileset::firstGid);
        readLayers(reader, 0);
        m_map.extras = reader.rest();
        readEditorSettings(reader.source().file);
        m_map.losses = reader.source().losses;
        assignIds(m_map, std::move(m_objectsOfLayer));
        makeRoomForTiles(m_map);
        return std::move(m_map);
    }

private:
    void readHeader(ElementReader& reader) {
        if (const QString orientation = reader.text("orientation", "orthogonal");
            orientation.trimmed().toLower() != "orthogonal") {
            throw FileError(
                reader.source().file,
                Tr::tr("its orientation is %1, and only orthogonal maps can be opened").arg(orientation));
        }
        m_map.infinite = reader.flag("infinite", false);
        m_map.size = sizeFrom(reader, {}, !m_map.infinite);
        constexpr int largestTile = 16384;
        m_map.tileSize =
            QSize(reader.integer("tilewidth", 1, largestTile), reader.integer("tileheight", 1, largestTile));
        m_map.renderOrder = reader.choice("renderorder", renderOrderNames, RenderOrder::RightDown);
        m_map.background = reader.colour("backgroundcolor");
        m_map.parallaxOrigin = {reader.number("parallaxoriginx"), reader.number("parallaxoriginy")};
        m_map.nextLayerId = std::max<int>(1, reader.integer("nextlayerid", 0, highestId, 1));
        m_map.nextObjectId = std::max<int>(1, reader.integer("nextobjectid", 0, highestId, 1));
        m_map.properties = reader.properties();
    }

    void readEditorSettings(const QString& file) {
        Element* settings = m_map.extras.child("editorsettings");
        if (!settings)
            return;
        if (const Element* chunks = settings->child("chunksize")) {
            const QSize size(chunks->value("width").toInt(), chunks->value("height").toInt());
            m_map.chunkSize = size.isEmpty() ? m_map.chunkSize : size.boundedTo(largestChunk);
        }
        if (Element* last = settings->child("export"); last && !last->value("target").isEmpty())
            last->set("target",
                      QDir::cleanPath(QFileInfo(file).absoluteDir().absoluteFilePath(last->value("target"))));
    }

    void readLayers(ElementReader& parent, int depth) {
        for (ElementReader& reader : parent.children({"layer", "objectgroup", "imagelayer", "group"})) {
            if (m_map.layers.size() >= mostLayers)
                reader.fail(Tr::tr("is past the limit of %1 layers").arg(mostLayers));
            Layer layer{.id = int(reader.integer("id", 0, highestId, 0)),
                        .kind = *fromName(layerElementNames, reader.name()),
                        .name = reader.text("name"),
                        .depth = depth,
                        .appearance = appearanceFrom(reader),
                        .properties = reader.properties()};
            readContent(reader, layer);
            const qsizetype index = m_map.layers.size();
            m_map.layers.append(std::move(layer));
            if (m_map.layers.constLast().kind == LayerKind::Group) {
                if (depth >= deepestGroups)
                    reader.fail(Tr::tr("nested deeper than the limit of %1 groups").arg(deepestGroups));
                readLayers(reader, depth + 1);
            }
            m_map.layers[index].extras = reader.rest();
        }
    }

    void readContent(ElementReader& reader, Layer& layer) {
        // Old files place tiles by x and y in cells, and an image that has no offset by x and y in pixels.
        const QPointF shift(reader.number("x"), reader.number("y"));
        QPointF& offset = layer.appearance.offset;
        if (layer.kind == LayerKind::Tiles) {
            offset += QPointF(shift.x() * m_map.tileSize.width(), shift.y() * m_map.tileSize.height());
            readCells(reader, layer);
        } else if (layer.kind == LayerKind::Objects) {
            layer.drawsInListOrder = reader.text("draworder") == "index";
            QList<MapObject>& objects = m_objectsOfLayer[m_map.layers.size()];
            for (ElementReader& object : reader.children({"object"})) {
                auto link = templateAt(object.path("template"));
                MapObject& added = objects.emplace_back(objectFrom(std::move(object), std::move(link)));
                // Tiled gives a tile object its tile's size when it reads XML, but not when it reads JSON.
                if (!added.templateLink && !added.hasPoints() && m_map.tileOf(added.gid).exists())
                    added.size = m_map.boundsOf(added).size();
            }
        } else if (layer.kind == LayerKind::Image) {
            offset = offset.isNull() ? shift : offset;
            layer.image = reader.image();
            layer.repeatsX = reader.flag("repeatx", false);
            layer.repeatsY = reader.flag("repeaty", false);
        }
    }

    void readCells(ElementReader& reader, Layer& layer) {
        const auto place = [](ElementReader& from, const char* x, const char* y) {
            return QPoint(from.integer(x, -furthestChunk, furthestChunk, 0),
                          from.integer(y, -furthestChunk, furthestChunk, 0));
        };
        const QPoint start = place(reader, "startx", "starty");
        auto data = reader.child("data");
        if (!data)
            reader.fail(Tr::tr("has no cell data"));
        layer.encoding = encodingFrom(*data, reader);
        const auto decode = [&](QByteArray text, QRect area) {
            if (const auto fault = decodeCells(std::move(text), layer.encoding, area, layer.cells))
                reader.fail(*fault);
        };
        std::vector<ElementReader> chunks = data->children({"chunk"});
        for (ElementReader& chunk : chunks) {
            const QRect area(place(chunk, "x", "y"), sizeFrom(chunk, {}, true));
            decode(chunk.content(), area);
            if (&chunk == &chunks.front() && !area.isEmpty())
                m_map.chunkSize = area.size().boundedTo(largestChunk);
            chunk.dropRest();
        }
        QByteArray text = data->content();
        const bool isPlain = chunks.empty() && !(m_map.infinite && text.isEmpty());
        const QSize size = isPlain || !m_map.infinite ? sizeFrom(reader, m_map.size, true) : dropSize(reader);
        if (isPlain)
            decode(std::move(text), {start, size});
        if (!m_map.infinite && size != m_map.size)
            layer.ownSize = size;
        if (const bool mayStray = !m_map.infinite && (!isPlain || !start.isNull());
            mayStray && !layer.cells.isEmpty() && !QRect({}, size).contains(layer.cells.bounds()))
            reader.source().losses
                << Tr::tr("Layer \"%1\" has cells outside the map, and a save will leave them out.")
                       .arg(layer.name);
        data->dropRest();
    }

    /// An infinite layer's size follows from its chunks, so the stated one must not stay among the extras.
    static QSize dropSize(ElementReader& reader) {
        reader.text("width");
        reader.text("height");
        return {};
    }

    std::optional<TemplateLink> templateAt(const QString& path) {
        if (path.isEmpty())
            return std::nullopt;
        if (!m_templates.contains(path)) {
            try {
                m_templates.insert(path, {path, std::make_shared<MapObject>(readTemplate(path))});
            } catch (const FileError& error) {
                m_templates.insert(path, {.path = path, .failure = error.message()});
            }
        }
        return m_templates.value(path);
    }

    MapObject readTemplate(const QString& path) {
        Source source{path};
        ElementReader reader(parse(readFile(path), path, "template"), source);
        auto element = reader.child("object");
        if (!element)
            reader.fail(Tr::tr("has no object"));
        MapObject object = objectFrom(std::move(*element), {});
        auto entry = reader.child("tileset");
        if (!entry || withoutFlags(object.gid) == noTile)
            return object;
        const Tileset own = tilesetFromEntry(std::move(*entry));
        const auto shared = std::ranges::find(std::as_const(m_map.tilesets), own.source, &Tileset::source);
        const bool isListed = !own.source.isEmpty() && shared != m_map.tilesets.cend();
        object.gid += (isListed ? shared->firstGid : m_map.addTileset(own)) - own.firstGid;
        return object;
    }

    Map m_map;
    /// They go into their layers once each has an id of its own.
    ObjectsOfLayers m_objectsOfLayer;
    QMap<QString, TemplateLink> m_templates;
};

} // namespace

Map mapFromElement(Element root, const QString& file) {
    if (declaredCells(root, root) > double(mostCellsInMap))
        throw FileError(file, Tr::tr("its layers hold more than the limit of %1 cells").arg(mostCellsInMap));
    Source source{file};
    return MapBuilder().build({std::move(root), source});
}

} // namespace tricade::tilemap::tiled
