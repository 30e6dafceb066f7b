#pragma once

#include <QSet>
#include <QString>

#include <optional>

namespace tricade::knight {

/// Which campaign levels the player has won, and where they were last. Levels are known by their paths.
struct Progress {
    QSet<QString> won;
    QString lastLevel;
    /// An object id in `lastLevel`.
    std::optional<int> checkpoint;
};

/// Throws FileError. A damaged file is set aside first, so that the next call starts afresh.
Progress readProgress(const QString& profileFolder);
/// Throws FileError.
void writeProgress(const Progress& progress, const QString& profileFolder);

} // namespace tricade::knight
