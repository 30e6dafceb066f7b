#pragma once

#include "editors/common/editor.h"
#include "games/interloper/content/rule_mix.h"

namespace tricade::interloper {

/// A map holds its rules itself, and so does not follow its mix. This asks whether those of the project's
/// maps that have one of the `earlier` mixes should get `now`, and if so changes them.
void offerToUpdateMaps(QWidget* parent, const EditorContext& context, const std::vector<RuleMix>& earlier,
                       const RuleFile& now);

} // namespace tricade::interloper
