#pragma once

#include "games/project/file_types.h"
#include "games/project/unsaved_work.h"

class QWidget;

// What a run that was cut off has left behind.
namespace tricade {

/// Finishes them, and says so. False if there were none.
bool finishInterruptedRenames(QWidget* parent, const FileTypes& types, const QString& profileFolder);

/// Gives the work that the user wants back. What they discard is gone, and the rest stays for the next start.
std::vector<UnsavedWork> askAboutUnsavedWork(QWidget* parent, const QString& profileFolder);

} // namespace tricade
