#pragma once

#include <QMap>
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
    /// Those reached in other levels that were left unfinished.
    QMap<QString, int> otherCheckpoints;

    std::optional<int> checkpointIn(const QString& level) const;
    void reach(const QString& level, int reached);
    /// `next` is empty after the last level.
    void win(const QString& level, const QString& next);

private:
    void moveTo(const QString& level);
};

/// Throws FileError. A damaged file is set aside first, so that the next call starts afresh.
Progress readProgress(const QString& profileFolder);
/// Throws FileError.
void writeProgress(const Progress& progress, const QString& profileFolder);

} // namespace tricade::knight
