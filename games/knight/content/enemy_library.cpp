#include "games/knight/content/enemy_library.h"

#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/knight/content/enemy_file.h"
#include "games/knight/content/folders.h"
#include "games/project/project.h"

#include <QDir>

namespace tricade::knight {

EnemyLibrary::EnemyLibrary(const QString& levelPath) {
    const QString beside = QFileInfo(levelPath).absolutePath();
    const bool amongEnemies = QDir(beside).dirName().compare(enemiesFolder, Qt::CaseInsensitive) == 0;
    m_folders << (amongEnemies
                      ? beside
                      : Project::folderIn(Project::rootAbove(levelPath).value_or(beside), enemiesFolder))
              << ":/builtin/enemies";
    m_folders.removeDuplicates();
}

QStringList EnemyLibrary::names() const {
    QStringList found;
    for (const QString& folder : m_folders) {
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*.json"}, QDir::Files)) {
            if (!found.contains(file.completeBaseName(), Qt::CaseInsensitive))
                found << file.completeBaseName();
        }
    }
    return found;
}

std::optional<QString> EnemyLibrary::pathOf(const QString& name) const {
    for (const QString& folder : m_folders) {
        if (auto path = findFile(folder, name + ".json"))
            return path;
    }
    return std::nullopt;
}

const EnemyKind& EnemyLibrary::kind(const QString& name) {
    if (!m_kinds.contains(name)) {
        const auto path = pathOf(name);
        if (!path)
            throw FileError("enemies/" + name + ".json", Tr::tr("this enemy file is missing"));
        m_kinds[name] = readEnemy(*path);
    }
    return m_kinds[name];
}

} // namespace tricade::knight
