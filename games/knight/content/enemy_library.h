#pragma once

#include "games/knight/content/enemy_kind.h"

#include <QMap>

namespace tricade::knight {

/// Finds enemies by the name of their file: first in the project around a level (for a lone level, beside
/// it), then among the built-in ones. Each file is read once.
class EnemyLibrary {
public:
    explicit EnemyLibrary(const QString& levelPath);

    QStringList names() const;
    std::optional<QString> pathOf(const QString& name) const;
    /// Throws FileError if there is no such file, or it is bad.
    const EnemyKind& kind(const QString& name);
    /// Stands in for a file, such as one with unsaved edits.
    void substitute(const QString& name, const EnemyKind& kind) { m_kinds[name] = kind; }
    /// Those that have been asked for or substituted, by name.
    const QMap<QString, EnemyKind>& kindsRead() const { return m_kinds; }
    const QStringList& folders() const { return m_folders; }

private:
    QStringList m_folders;
    QMap<QString, EnemyKind> m_kinds;
};

} // namespace tricade::knight
