#pragma once

#include "games/core/work_progress.h"

#include <QString>

#include <chrono>
#include <functional>

class QWidget;

namespace tricade {

/// Runs `work` on another thread and waits for it while the window stays alive. If it takes long, a progress
/// dialog with Cancel appears. False if it was cancelled. A FileError from the work is thrown again here.
bool runInBackground(QWidget* parent, const QString& label, const std::function<void(WorkProgress&)>& work,
                     std::chrono::milliseconds dialogAfter = std::chrono::milliseconds(100));

} // namespace tricade
