#pragma once

#include "games/tilemap/element.h"

namespace tricade::tilemap::tiled {

enum class Syntax { Xml, Json };

/// Cells are not counted among these.
inline constexpr qsizetype mostElements = 1'000'000;
inline constexpr qsizetype mostAttributes = 4'000'000;
inline constexpr std::size_t deepestElements = 256;

/// By extension.
Syntax syntaxFor(const QString& path);

/// Reads either syntax. `kind` is "map", "tileset" or "template", or empty for any of them. Another kind of
/// file throws FileError.
Element parse(QByteArray bytes, const QString& file, const QString& kind);
QByteArray serialize(const Element& root, Syntax syntax);

Element parseXml(QByteArrayView utf8, const QString& file);
QByteArray serializeXml(const Element& root);

/// The root is named after the kind of file; its name is empty if it is no Tiled file.
Element parseJson(QByteArrayView utf8, const QString& file);
QByteArray serializeJson(const Element& root);

/// A `data` or `chunk` element holds its cells as text. Where XML has an element for each cell, this marks
/// the `data` element, and the text is as for CSV.
inline constexpr auto xmlCellsEncoding = "xml";

} // namespace tricade::tilemap::tiled
