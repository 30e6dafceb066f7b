#pragma once

#include <QString>

#include <array>

/// How Tiled's JSON differs from its XML. Both directions of the translation read these tables.
namespace tricade::tilemap::tiled::schema {

/// A JSON array whose items are XML children, perhaps inside one wrapping element.
struct List {
    const char* parent;
    const char* key;
    const char* item;
    const char* wrapper = nullptr;
};

inline constexpr std::array<List, 10> lists{{{"map", "tilesets", "tileset"},
                                             {"objectgroup", "objects", "object"},
                                             {"tileset", "tiles", "tile"},
                                             {"tileset", "terrains", "terrain", "terraintypes"},
                                             {"tileset", "wangsets", "wangset", "wangsets"},
                                             {"tile", "animation", "frame", "animation"},
                                             {"wangset", "colors", "wangcolor"},
                                             {"wangset", "cornercolors", "wangcornercolor"},
                                             {"wangset", "edgecolors", "wangedgecolor"},
                                             {"wangset", "wangtiles", "wangtile"}}};

struct Pair {
    const char* json;
    const char* xml;
};

inline constexpr std::array<Pair, 4> layerTypes{{{"tilelayer", "layer"},
                                                 {"objectgroup", "objectgroup"},
                                                 {"imagelayer", "imagelayer"},
                                                 {"group", "group"}}};

/// Carries a JSON layer of a type that is none of those, whole, in its attribute `json`.
inline constexpr auto unknownLayer = "unknownlayer";

/// Fields of the owner in JSON, attributes of its `image` child in XML.
inline constexpr std::array<Pair, 4> imageFields{
    {{"image", "source"}, {"imagewidth", "width"}, {"imageheight", "height"}, {"transparentcolor", "trans"}}};

/// JSON objects that are XML children of the same name.
inline constexpr std::array singles{"tileoffset", "grid",   "transformations", "editorsettings",
                                    "chunksize",  "export", "objectgroup",     "text",
                                    "object",     "tileset"};

/// `true` in JSON, an empty child in XML.
inline constexpr std::array markerShapes{"ellipse", "point", "capsule"};
inline constexpr std::array pointShapes{"polygon", "polyline"};

/// XML has no types. These attributes are booleans or always text in JSON; others are numbers if they can be.
inline constexpr std::array flags{
    "visible",   "locked",  "infinite", "repeatx", "repeaty", "wrap",      "bold",   "italic",
    "underline", "kerning", "hflip",    "vflip",   "dflip",   "strikeout", "rotate", "preferuntransformed"};
inline constexpr std::array texts{"name",   "type",   "class", "version",    "tiledversion", "source",
                                  "target", "format", "color", "fontfamily", "template",     "propertytype"};

template <std::size_t Count>
bool isOneOf(const std::array<const char*, Count>& names, const QString& name) {
    for (const char* candidate : names) {
        if (name == QLatin1String(candidate))
            return true;
    }
    return false;
}

} // namespace tricade::tilemap::tiled::schema
