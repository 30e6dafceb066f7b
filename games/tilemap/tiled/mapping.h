#pragma once

#include "games/tilemap/map.h"
#include "games/tilemap/tiled/element_reader.h"
#include "games/tilemap/tiled/element_writer.h"

/// Between elements and the model, whichever syntax the file has.
namespace tricade::tilemap::tiled {

inline constexpr EnumNames<RenderOrder, 4> renderOrderNames{{{RenderOrder::RightDown, "right-down"},
                                                             {RenderOrder::RightUp, "right-up"},
                                                             {RenderOrder::LeftDown, "left-down"},
                                                             {RenderOrder::LeftUp, "left-up"}}};

inline constexpr EnumNames<LayerKind, 4> layerElementNames{{{LayerKind::Tiles, "layer"},
                                                            {LayerKind::Objects, "objectgroup"},
                                                            {LayerKind::Image, "imagelayer"},
                                                            {LayerKind::Group, "group"}}};

inline constexpr EnumNames<CellEncoding, 3> compressionNames{
    {{CellEncoding::Gzip, "gzip"}, {CellEncoding::Zlib, "zlib"}, {CellEncoding::Zstd, "zstd"}}};

/// Below the largest int, so that the next id can always be counted.
inline constexpr int highestId = 2'000'000'000;

Map mapFromElement(Element root, const QString& file);
Element mapToElement(const Map& edited, const QString& file);

Tileset tilesetFrom(ElementReader reader);
void describeTileset(ElementWriter& writer, const Tileset& tileset);

/// A map's entry for a tileset: the tileset itself, or a reference to its file.
Tileset tilesetFromEntry(ElementReader reader);
Element tilesetEntry(const ElementWriter& parent, const Tileset& tileset);

/// `link` is the template that the reader's element names, if it names one.
MapObject objectFrom(ElementReader reader, std::optional<TemplateLink> link);
Element objectElement(const ElementWriter& parent, const MapObject& object);

} // namespace tricade::tilemap::tiled
