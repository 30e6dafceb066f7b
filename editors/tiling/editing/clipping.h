#pragma once

#include "editors/tiling/editing/regions.h"

class QMimeData;

namespace tricade::tiling {

/// Cells or objects on their way from one map to another.
struct Clipping {
    Stamp stamp;
    QList<MapObject> objects;
    /// The file that they were copied in. The ids that they refer to mean nothing in another.
    QString origin;
};

/// `piece` in the gids of `into`, which gains any tilesets that it lacks.
Map withTilesOf(Map& into, const Map& piece);

/// As a small TMX map with the tilesets that it needs. The caller owns the result.
QMimeData* toMimeData(const Map& from, const Clipping& clipping);

/// In the gids of `into`, which gains any tilesets it lacks. Nothing if the data is not a map.
std::optional<Clipping> fromMimeData(const QMimeData* data, Map& into);

} // namespace tricade::tiling
