#pragma once

#include "editors/common/media_field.h"
#include "editors/common/value_document.h"
#include "editors/game/outline.h"

namespace tricade::game {

using ManifestDocument = ValueDocument<Manifest>;

/// Fills the inspector with the fields of one row of the outline. They are good only while that row is there.
void buildForm(Inspector& form, ManifestDocument& document, const Place& place, const MediaChooser& media,
               const FileTypes& types);

} // namespace tricade::game
