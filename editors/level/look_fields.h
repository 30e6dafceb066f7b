#pragma once

#include "editors/common/media_field.h"
#include "editors/level/level_document.h"
#include "editors/tiling/panels/property_form.h"

namespace tricade::knight {

/// A level's choice of scenery, hero, skin and music.
void addLookFields(tiling::PropertyForm& form, const LevelDocument& level, Editor& editor,
                   const EditorContext& context);

} // namespace tricade::knight
