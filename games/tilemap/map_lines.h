#pragma once

#include "games/tilemap/map.h"

namespace tricade::tilemap {

enum class Axis { Columns, Rows };

/// Neighbouring columns or rows.
struct Lines {
    Axis axis;
    int first;
    int count;
};

/// Makes empty room there on every layer. An object goes with the cell at its centre, and a path, or a
/// rectangle of three cells or more, stretches. Image layers stay where they are.
void insertLines(Map& map, const Lines& lines);

/// Takes them out of every layer, with the objects whose centre is in them and the paths and rectangles that
/// lie wholly in them.
void removeLines(Map& map, const Lines& lines);

/// Whether a map of that size could be read again.
bool isWithinLimits(const Map& map, QSize size);

} // namespace tricade::tilemap
