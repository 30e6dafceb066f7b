#pragma once

#include "games/tilemap/map.h"

namespace tricade::tilemap {

/// The highest tile number in any cell or object, without flags.
Gid highestGid(const Map& map);

/// Passes the tile of every cell and object through `change`, which sees no flags; they are kept.
void renumberTiles(Map& map, const std::function<Gid(Gid)>& change);

/// Starts the tilesets at 1 and moves them apart where one has outgrown its numbers. Cells keep their tiles.
void makeRoomForTiles(Map& map);

/// Changes what the tile's tileset says about it. Does nothing if there is no such tile.
void editTile(Map& map, Gid gid, const std::function<void(Tile&)>& change);

/// Erases the cells and objects that use it.
void removeTileset(Map& map, int index);

/// Moves everything by `shift` cells, and drops the cells that fall outside. Objects are never dropped.
void resize(Map& map, QSize size, QPoint shift);

/// Objects and offsets are scaled, so that they stay where they are among the cells.
void setCellSize(Map& map, QSize pixels);

/// Puts `layer` directly in front of the layer `besideId`, in the same group. Returns its id.
int insertLayer(Map& map, Layer layer, int besideId);
/// A group goes with its members, here and below.
void removeLayer(Map& map, int id);
/// Returns the id of the copy.
int duplicateLayer(Map& map, int id);
/// One step to the front or back, entering and leaving groups on the way.
void raiseLayer(Map& map, int id);
void lowerLayer(Map& map, int id);
/// Wraps a layer in a new group, whose id is returned; 0 if groups would nest too deep.
int groupLayer(Map& map, int id, const QString& name);
/// Dissolves a group, or takes another layer out of its group.
void ungroupLayer(Map& map, int id);

void removeObjects(Map& map, const QList<int>& ids);
/// Puts them in front of the other objects of their layers, or behind those.
void reorderObjects(Map& map, const QList<int>& ids, bool toFront);

} // namespace tricade::tilemap
