#pragma once

#include "editors/tiling/edit_state.h"
#include "editors/tiling/panels/property_form.h"

#include <memory>

namespace tricade::tiling {

/// What an editor adds at the top of each page, and what the pages' buttons do.
struct PageHooks {
    std::function<void(PropertyForm&)> describeMap;
    std::function<void(PropertyForm&, const Layer&)> describeLayer;
    std::function<void(PropertyForm&)> describeTiles;
    /// Only when all the selected objects are of one type.
    std::function<void(PropertyForm&, const QString& type)> describeObjects;
    std::function<void()> resizeMap;
    std::function<void()> chooseLayerImage;
    /// Whether an object of that type can be given a tile as its picture.
    std::function<bool(const QString& type)> takesTile;
};

/// The different tiles of the stamp, in its order, without flags.
QList<Gid> stampTiles(const EditState& state);

// Each fills the inspector, and gives the form of the custom properties; null if the page is about nothing.
std::unique_ptr<PropertyForm> buildMapPage(Inspector& inspector, EditState& state, const PageHooks& hooks);
std::unique_ptr<PropertyForm> buildLayerPage(Inspector& inspector, EditState& state, const PageHooks& hooks);
std::unique_ptr<PropertyForm> buildTilePage(Inspector& inspector, EditState& state, const PageHooks& hooks);
std::unique_ptr<PropertyForm> buildObjectPage(Inspector& inspector, EditState& state, const PageHooks& hooks);

} // namespace tricade::tiling
