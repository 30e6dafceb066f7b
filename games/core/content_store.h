#pragma once

#include <QByteArrayView>
#include <QMap>
#include <QString>

namespace tricade {

/// The paths of a store's copies of what was played, by the part that each has in the game: the song, level
/// or map under `mainContent`, and whatever else it needs under names that the game chooses.
using KeptFiles = QMap<QString, QString>;

inline constexpr auto mainContent = "content";
inline constexpr qsizetype mostKeptFiles = 4096;

/// The profile's copies of songs, levels and maps. Each file is named by the hash of its bytes, so it is kept
/// once however many replays and saved games use it, and never changes.
class ContentStore {
public:
    explicit ContentStore(const QString& profileFolder);

    const QString& folder() const { return m_folder; }

    /// These give the copy's path, and throw FileError.
    QString keep(QByteArrayView bytes, const QString& extension) const;
    /// A picture that is built in or cannot be read stays where it is, since the play does not depend on it.
    QString keepPicture(const QString& path) const;

private:
    QString m_folder;
};

/// True if there is a copy of the main content, and every file still has the hash that is its name.
bool isIntact(const KeptFiles& files);

} // namespace tricade
