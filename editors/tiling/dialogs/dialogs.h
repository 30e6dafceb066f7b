#pragma once

#include "editors/tiling/edit_state.h"
#include "games/tilemap/images/tile_images.h"

class QWidget;

/// Each asks the user, and makes its change in one undo step unless they cancel.
namespace tricade::tiling {

/// A new size, and the side or corner that stays in place.
void askToResize(QWidget* parent, EditState& state);

/// How to cut an image into tiles. Returns whether a tileset was added. Throws FileError.
bool askToAddTileset(QWidget* parent, EditState& state, TileImages& images, const QString& imagePath);

/// Selects the cells that hold one tile, or puts another in its place.
void askToReplace(QWidget* parent, EditState& state, TileImages& images);

/// Which layers and tiles are solid, kept as their `collision` property. It also sets the map's `game`.
/// Returns false if the user cancels.
bool askWhatIsSolid(QWidget* parent, EditState& state, TileImages& images, const QString& game);

/// Where a file dialog for something that the document is to use begins.
QString folderNear(const Document& document);
/// Changes nothing, and gives the image's path; empty if the user cancels.
QString askForImage(QWidget* parent, const Document& document, const QString& title);

} // namespace tricade::tiling
