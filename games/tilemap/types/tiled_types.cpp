#include "games/tilemap/types/tiled_types.h"

#include "games/core/file_error.h"
#include "games/project/links.h"
#include "games/project/shared_types.h"
#include "games/tilemap/images/picture_export.h"
#include "games/tilemap/map_file.h"
#include "games/tilemap/map_report.h"
#include "games/tilemap/project_maps.h"
#include "games/tilemap/tiled/mapping.h"
#include "games/tilemap/tiled/syntax.h"

namespace tricade::tilemap {
namespace {

/// What it takes to identify a file. It outlives the tree, which the model is built from.
struct TiledFacts {
    /// "map", "tileset" or "template"; empty for a file that is not Tiled's.
    QString rootName;
    QString game;
};

/// The name of the root element that the extension promises; empty if it promises none.
QString rootNameFor(const QString& extension) {
    static const QHash<QString, QString> names{{"tmx", "map"},     {"tmj", "map"},     {"tsx", "tileset"},
                                               {"tsj", "tileset"}, {"tx", "template"}, {"tj", "template"}};
    return names.value(extension);
}

auto treeParser(const SourceFile& file) {
    return [&file] { return tiled::parse(file.bytes(), file.path(), rootNameFor(file.extension())); };
}

const TiledFacts& factsOf(const SourceFile& file) {
    return file.parsed([&]() -> TiledFacts {
        const QString promised = rootNameFor(file.extension());
        if (!promised.isEmpty() && promised != u"map")
            return {promised};
        if (promised.isEmpty() &&
            (file.extension() != u"json" || !file.jsonFormat().isEmpty() ||
             !(file.mentions(QLatin1String("\"tilewidth\"")) || file.mentions(QLatin1String("\"layers\"")) ||
               file.mentions(QLatin1String("\"object\"")))))
            return {};
        const Element& root = file.parsed(treeParser(file));
        // Only the map's own properties, because a reader takes what it is given apart.
        Element header{.name = root.name};
        if (const Element* properties = root.child("properties"))
            header.children.push_back(*properties);
        tiled::Source source{file.path()};
        return {root.name, gameOf(tiled::ElementReader(std::move(header), source).properties())};
    });
}

Element takeTree(const SourceFile& file, const QString& rootName) {
    Element root = file.takeParsed(treeParser(file));
    if (root.name != rootName)
        throw FileError(file.path(), Tr::tr("is a Tiled %1, not a %2").arg(root.name, rootName));
    return root;
}

void relinkElement(Element& element, LinkRewriter& links) {
    const auto change = [&](const QString& attribute, auto rewrite) {
        const QString before = element.value(attribute);
        if (const QString after = rewrite(before); after != before)
            element.set(attribute, after);
    };
    const auto asPath = [&](const QString& text) { return links.path(text, tilesetsFolder); };
    if (element.name == u"tileset" || element.name == u"image") {
        change("source", asPath);
    } else if (element.name == u"data" || element.name == u"chunk") {
        // The writer puts its own line ends around the cells.
        element.text = std::move(element.text).trimmed();
    } else if (element.name == u"object") {
        change("template", asPath);
    } else if (element.name == u"property" || element.name == u"item") {
        if (element.value("type") == u"file")
            change("value", asPath);
        else
            change("value", [&](const QString& text) { return links.property(element.value("name"), text); });
    }
    for (Element& child : element.children)
        relinkElement(child, links);
}

FileType::Description ofMapFamily(FileType::Description description) {
    description.family = "map";
    return description;
}

/// A type that is told by its root element alone, which is named as its id.
class RootNamedType : public TiledType {
public:
    using TiledType::TiledType;

    Match match(const SourceFile& file) const override {
        return factsOf(file).rootName == id() ? Match::Yes : Match::No;
    }
};

class TilesetType : public RootNamedType {
public:
    TilesetType()
        : RootNamedType({.id = tilesetTypeId,
                         .role = Role::Supporting,
                         .noun = Tr::tr("Tileset"),
                         .plural = Tr::tr("Tilesets"),
                         .icon = "grid",
                         .extensions = {"tsx", "tsj"},
                         .folder = tilesetsFolder}) {}

    Problems check(const SourceFile& file) const override {
        return mapProblems({.tilesets = {tilesetOf(file)}});
    }
};

} // namespace

std::optional<QByteArray> TiledType::relink(const SourceFile& file, LinkRewriter& links) const {
    Element root = file.takeParsed(treeParser(file));
    relinkElement(root, links);
    if (!links.hasChanged())
        return std::nullopt;
    return tiled::serialize(root, tiled::syntaxFor(file.path()));
}

MapType::MapType(Description description, QString game)
    : TiledType(ofMapFamily(std::move(description))), m_game(std::move(game)) {}

const Map& MapType::mapOf(const SourceFile& file) {
    return file.parsed([&] { return tiled::mapFromElement(takeTree(file, "map"), file.path()); });
}

FileType::Match MapType::match(const SourceFile& file) const {
    const TiledFacts& facts = factsOf(file);
    if (facts.rootName != u"map")
        return Match::No;
    return facts.game == m_game ? Match::Yes : Match::Maybe;
}

QString MapType::titleInPlay(const QString& path) const {
    const QMutexLocker lock(&m_mutex);
    auto& [stamp, own] = m_titles[path];
    try {
        if (const QString now = fileStamp(path); std::exchange(stamp, now) != now)
            own = read(SourceFile(path)).properties.text("title").simplified();
    } catch (const FileError&) {
        own.clear();
    }
    return own.isEmpty() ? title(path) : own;
}

QStringList MapType::filesIn(const Project& project) const {
    return mapsIn(project, description().folder, description().extensions);
}

Problems MapType::check(const SourceFile& file) const {
    return mapProblems(read(file));
}

QJsonObject MapType::info(const SourceFile& file) const {
    return mapInfo(read(file));
}

FileType::Conversion MapType::convert(const SourceFile& file, const QString& to) const {
    const QStringList extensions = description().extensions + QStringList("png");
    if (!extensions.contains(extensionOf(to)))
        throw FileError(to, Tr::tr("this map can only become one of: .%1").arg(extensions.join(", .")));
    const Map& map = read(file);
    if (extensionOf(to) == u"png")
        return {.family = pictureTypeId,
                .serialize = [map, to, drawer = gameOf(map) == m_game ? objectDrawer(file) : ObjectDrawer()] {
                    return encodePng(renderMap(map, drawer), to);
                }};
    return {description().family, map.losses,
            [map, to] { return serializeMap(withBuiltInsCopied(map, to), to); }};
}

const Tileset& tilesetOf(const SourceFile& file) {
    return file.parsed([&] { return tilesetFromElement(takeTree(file, "tileset"), file.path()); });
}

FileTypePointer tilesetType() {
    return std::make_shared<TilesetType>();
}

FileTypePointer templateType() {
    return std::make_shared<RootNamedType>(
        FileType::Description{.id = "template", .noun = Tr::tr("Template"), .extensions = {"tx", "tj"}});
}

} // namespace tricade::tilemap
