#pragma once

#include "games/knight/content/level.h"

class QWidget;

namespace tricade::knight {

/// Lets the user edit a sequence's steps. Nothing if they cancel.
std::optional<QList<SequenceStep>> askForSteps(QWidget* parent, QList<SequenceStep> steps,
                                               const Level& level);

} // namespace tricade::knight
