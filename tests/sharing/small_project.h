#pragma once

#include "games/core/system.h"
#include "games/project/project.h"

#include <QTemporaryDir>

namespace tricade::test {

/// A project in which everything uses something: the manifest the level, the level a tileset and two enemies,
/// one enemy the other, the tileset an image, the song its music. Its paths have spaces, quotes and other
/// scripts.
struct SmallProject {
    SmallProject();

    QString root() const {
        return m_folder.filePath(thisSystem == System::Windows ? "Zoë's “世界”" : "Zoë's \"世界\"");
    }
    QString path(const QString& relative) const { return root() + '/' + relative; }
    /// Beside the project, not in it.
    QString outside(const QString& name) const { return m_folder.filePath("elsewhere/" + name); }
    QByteArray read(const QString& relative) const;
    void write(const QString& relative, const QByteArray& bytes) const;
    void replace(const QString& relative, const QByteArray& before, const QByteArray& after) const;

private:
    QTemporaryDir m_folder;
};

} // namespace tricade::test
