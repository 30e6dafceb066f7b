#pragma once

#include "editors/level/level_document.h"
#include "editors/tiling/panels/property_form.h"

namespace tricade::knight {

/// Changes the properties of whatever the form shows, as one undo step that is named after `name`.
using EditProperties =
    std::function<void(const QString& name, const std::function<void(tilemap::Properties&)>& change)>;

/// Adds a control for each field of the level's schema.
void addFields(tiling::PropertyForm& form, const std::vector<Field>& fields, const LevelDocument& document,
               const EditProperties& edit);

bool canBeSetOff(ThingKind kind);

} // namespace tricade::knight
