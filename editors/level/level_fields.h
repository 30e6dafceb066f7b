#pragma once

#include "editors/common/media_field.h"
#include "editors/level/level_document.h"
#include "editors/tiling/panels/property_form.h"

namespace tricade::knight {

void addFields(tiling::PropertyForm& form, const std::vector<Field>& fields, LevelDocument& document,
               const MediaChooser& media);

} // namespace tricade::knight
