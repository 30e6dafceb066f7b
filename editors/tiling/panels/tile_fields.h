#pragma once

#include "editors/tiling/panels/property_form.h"

#include <memory>

namespace tricade::tiling {

/// One or more tiles, and the way to change them. The fields show the first.
struct ChosenTiles {
    /// Pushes an undo step.
    using Edit = std::function<void(const QString& text, const std::function<void(Tile&)>& change)>;

    /// That of the first tile. `ids` count from its start.
    Tileset tileset;
    QList<int> ids;
    std::function<Tile()> readFirst;
    Edit editFirst;
    Edit editAll;
};

/// A heading, the fields that `describe` adds, the probability and the animation. Gives the form of the
/// tiles' custom properties.
std::unique_ptr<PropertyForm> addTileFields(Inspector& inspector, const ChosenTiles& tiles,
                                            const std::function<void(PropertyForm&)>& describe);

} // namespace tricade::tiling
