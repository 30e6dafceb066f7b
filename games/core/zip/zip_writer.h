#pragma once

#include "games/core/work_progress.h"

#include <QString>

#include <optional>
#include <vector>

namespace tricade {

struct ZipItem {
    /// With forward slashes.
    QString name;
    QString file;
    /// Stands in for what the file holds.
    std::optional<QByteArray> bytes;
    /// Linux may run it once it is unpacked, even if the zip was written on Windows.
    bool isProgram = false;
};

/// Replaces the zip in one step. False if it was cancelled. Throws FileError, and leaves the old file whole.
bool writeZip(const QString& path, const std::vector<ZipItem>& items, WorkProgress& progress);

} // namespace tricade
