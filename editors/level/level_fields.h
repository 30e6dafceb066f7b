#pragma once

#include "editors/level/level_document.h"
#include "editors/tiling/panels/property_form.h"

namespace tricade::knight {

/// Adds a control for each field of the level's schema. `set` changes a property of whatever the form shows.
void addFields(tiling::PropertyForm& form, const std::vector<Field>& fields, const LevelDocument& document,
               const std::function<void(const tilemap::Property&)>& set);

bool canBeSetOff(ThingKind kind);

} // namespace tricade::knight
