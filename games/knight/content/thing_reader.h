#pragma once

#include "games/knight/content/level_file.h"

namespace tricade::knight {

/// Turns a map's objects into the level's things, characters and marks, and adds to its problems.
void readThings(const tilemap::Map& map, EnemyLibrary& enemies, Level& level);

/// One object by itself, without its layer's offset, its wires, or what it needs enemies for. Bad values are
/// passed over. Nothing for an object that is only scenery.
std::optional<Thing> outlineOfThing(const tilemap::Map& map, const tilemap::MapObject& object);

} // namespace tricade::knight
