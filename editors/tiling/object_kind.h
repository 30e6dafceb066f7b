#pragma once

#include "editors/tiling/editing/stamp.h"

#include <QImage>

namespace tricade::tiling {

/// Something of a game's own that the palette offers, such as an enemy or the start.
struct ObjectKind {
    QString name;
    /// The heading that it stands under.
    QString group;
    QImage picture;
    /// Its type, size, shape and properties. It is placed standing on the bottom of the chosen cell.
    MapObject prototype;
    /// Placing one moves the one that the map already has.
    bool unique = false;
    /// Completes a new one, if that needs the map: to give it a tile, say.
    std::function<void(Map&, MapObject&)> prepare;
    /// If set, this is placed instead, with its bottom left in the chosen cell.
    std::optional<Map> prefab;
};

/// One value of a property, and what the user calls it.
struct Choice {
    QString value;
    QString label;
};

} // namespace tricade::tiling
