#pragma once

#include "app/export/game_export.h"

class QWidget;

namespace tricade {

/// For which system, and where. Nothing if the user cancels.
std::optional<ExportPlan> askHowToExport(QWidget* parent, const Project& project);

} // namespace tricade
