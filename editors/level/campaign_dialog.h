#pragma once

#include "games/project/project.h"

class QWidget;

namespace tricade::knight {

/// Lets the user choose and order the levels of the project's campaign, and saves that. Throws FileError.
void editCampaign(QWidget* parent, const Project& project);

} // namespace tricade::knight
