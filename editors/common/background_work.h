#pragma once

#include <QString>

#include <atomic>
#include <functional>

class QWidget;

namespace tricade {

/// How work on another thread reports, and learns that it should stop.
struct WorkProgress {
    /// From 0 to 1; below 0 while unknown.
    std::atomic<double> done = -1;
    std::atomic<bool> cancelled = false;
};

/// Runs `work` on another thread and waits for it while the window stays alive. If it takes long, a progress
/// dialog with Cancel appears. False if it was cancelled. A FileError from the work is thrown again here.
bool runInBackground(QWidget* parent, const QString& label, const std::function<void(WorkProgress&)>& work);

} // namespace tricade
