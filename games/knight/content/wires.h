#pragma once

#include "games/tilemap/properties.h"

// An object's wires are properties that hold object ids: "target", "second_target", then "target_3" and so
// on.
namespace tricade::knight {

bool isWireProperty(const QString& name);

/// The ids that they lead to, in order.
QList<int> wiresOf(const tilemap::Properties& properties);
void setWires(tilemap::Properties& properties, const QList<int>& ids);

} // namespace tricade::knight
