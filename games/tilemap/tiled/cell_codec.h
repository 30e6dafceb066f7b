#pragma once

#include "games/tilemap/map.h"

namespace tricade::tilemap::tiled {

/// Writes the cells that `text` spells into `area` of the grid. Returns what is wrong with them, if anything.
[[nodiscard]] std::optional<QString> decodeCells(QByteArray text, CellEncoding encoding, QRect area,
                                                 CellGrid& grid);

/// `level` is Tiled's `compressionlevel`: -1 for the default.
QByteArray encodeCells(const CellGrid& grid, QRect area, CellEncoding encoding, int level);

} // namespace tricade::tilemap::tiled
