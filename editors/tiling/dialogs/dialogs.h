#pragma once

#include "editors/tiling/edit_state.h"
#include "games/tilemap/images/tile_images.h"

class QWidget;

/// Each asks the user, and makes its change in one undo step unless they cancel.
namespace tricade::tiling {

/// A new size, and the side or corner that stays in place.
void askToResize(QWidget* parent, EditState& state);

/// How to cut an image into tiles, at first of that size. Changes nothing. Throws FileError.
std::optional<Tileset> askToCutSheet(QWidget* parent, const QString& imagePath, QSize tileSize);
/// The new tileset with an unused `source`, and its image copied there: in the tilesets folder of the project
/// around `neighbour`, or else beside that file. Throws FileError.
Tileset homedBeside(Tileset tileset, const QString& neighbour);
/// Cuts an image into a tileset with a file of its own, which other maps can share. Returns whether it was
/// added. Throws FileError.
bool askToAddTileset(QWidget* parent, EditState& state, const QString& imagePath);

/// Another size for the map's cells. Everything on the map keeps its place among them.
void askForCellSize(QWidget* parent, EditState& state);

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
