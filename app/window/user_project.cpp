#include "app/window/user_project.h"

#include "games/core/tr.h"
#include "games/engine/look/plain_text.h"

#include <QFileDialog>
#include <QSettings>
#include <QStandardPaths>

namespace tricade {
namespace {

QString defaultProjectRoot() {
    return QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Tricade/My Project";
}

bool hasManifest(const QString& folder) {
    return !folder.isEmpty() && QDir(folder).exists(Project::manifestName);
}

} // namespace

UserProject::UserProject() : m_root(QSettings().value("project").toString()) {
    if (!hasManifest(m_root))
        m_root = defaultProjectRoot();
}

Project UserProject::get() const {
    return m_root == defaultProjectRoot() ? Project::openOrCreate(m_root, Tr::tr("My Project"))
                                          : Project::open(m_root);
}

void UserProject::switchTo(const QString& path) {
    m_root = Project::open(path).root();
    QSettings().setValue("project", m_root);
}

QString UserProject::choose(QWidget* parent) const {
    const QString folder = QFileDialog::getExistingDirectory(parent, Tr::tr("Choose a Project's Folder"),
                                                             QFileInfo(m_root).path());
    if (folder.isEmpty() || hasManifest(folder))
        return folder;
    if (ask(parent, Tr::tr("Start a new project here?"), QDir::toNativeSeparators(folder),
            QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Yes) != QMessageBox::Yes)
        return {};
    return Project::openOrCreate(folder, QDir(folder).dirName()).root();
}

} // namespace tricade
