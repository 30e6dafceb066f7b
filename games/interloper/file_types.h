#pragma once

#include "games/engine/play_request.h"
#include "games/interloper/content/rule_mix.h"
#include "games/project/file_type.h"
#include "games/tilemap/map.h"

// What is given a SourceFile throws FileError.
namespace tricade::interloper {

/// A Tiled map, or a board in text.
FileTypePointer mapType();
FileTypePointer rulesType();

const tilemap::Map& anyMapOf(const SourceFile& file);
/// The request's Tiled map, if telling that it is this game's has parsed it.
const tilemap::Map* parsedMapOf(const PlayRequest& request);
const RuleFile& rulesOf(const SourceFile& file);

} // namespace tricade::interloper
