#pragma once

#include "editors/tiling/object_kind.h"

namespace tricade::interloper {

/// The pieces and marks that the board editor's palette offers.
QList<tiling::ObjectKind> pieceKinds();

/// Runs inside each edit that adds, moves or changes the objects `ids` of `map`, which was `before` until
/// then. It keeps pieces to one of a sort in a cell, and follows the goal that a new mark implies.
void tidyPieces(tilemap::Map& map, const tilemap::Map& before, const QList<int>& ids);

} // namespace tricade::interloper
