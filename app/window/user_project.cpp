#include "app/window/user_project.h"

#include "games/core/files.h"
#include "games/core/tr.h"
#include "games/engine/look/plain_text.h"
#include "games/project/user_folders.h"

#include <QFileDialog>

namespace tricade {
namespace {

QString defaultProjectRoot() {
    return projectsFolder() + "/My Project";
}

constexpr auto recentProjectsSetting = "recentProjects";
constexpr int mostRecentProjects = 8;

bool hasManifest(const QString& folder) {
    return !folder.isEmpty() && QDir(folder).exists(Project::manifestName);
}

} // namespace

UserProject::UserProject(UserSettings& settings, QString profileFolder)
    : m_settings(settings), m_profileFolder(std::move(profileFolder)),
      m_root(settings.stored().value("project").toString()) {
    if (!hasManifest(m_root) && m_root != defaultProjectRoot())
        m_vanishedRoot = std::exchange(m_root, defaultProjectRoot());
}

Project UserProject::get() const {
    if (m_root == defaultProjectRoot())
        return Project::openOrCreate(m_root, Tr::tr("My Project"));
    // A save makes a vanished folder again, but not its manifest.
    return QDir(m_root).exists() ? Project::openOrCreate(m_root, QDir(m_root).dirName())
                                 : Project::open(m_root);
}

void UserProject::switchTo(const QString& path) {
    const QStringList earlier = recent();
    m_root = Project::open(path).root();
    QStringList latest = QStringList(m_root) + earlier;
    latest.removeDuplicates();
    m_settings.stored().setValue(recentProjectsSetting, latest.mid(0, mostRecentProjects));
    m_vanishedRoot.clear();
    m_claim.reset();
    m_settings.stored().setValue("project", m_root);
}

QStringList UserProject::recent() const {
    QStringList roots = QStringList(m_root) + m_settings.stored().value(recentProjectsSetting).toStringList();
    roots.removeDuplicates();
    roots.removeIf([](const QString& root) { return !hasManifest(root); });
    return roots;
}

void UserProject::claim(QWidget* parent) {
    if (const QString vanished = std::exchange(m_vanishedRoot, {}); !vanished.isEmpty()) {
        showError(parent, Tr::tr("Your project is no longer at %1.").arg(QDir::toNativeSeparators(vanished)),
                  Tr::tr("Until it is back or you open another, new work goes to %1.")
                      .arg(QDir::toNativeSeparators(m_root)));
    }
    if (m_claim)
        return;
    // Not in the project, which may be read-only or under version control.
    const QString folder = m_profileFolder + "/open projects";
    const QFileInfo root(m_root);
    QDir().mkpath(folder);
    m_claim = std::make_unique<QLockFile>(
        folder + '/' + contentHash((root.exists() ? root.canonicalFilePath() : m_root).toUtf8()));
    m_claim->setStaleLockTime(0);
    if (!m_claim->tryLock(0) && m_claim->error() == QLockFile::LockFailedError) {
        showNews(parent, Tr::tr("This project is also open in another Tricade."),
                 Tr::tr("You can work in both. A file saved in one is reloaded in the other, and neither "
                        "overwrites the other's changes without asking."));
    }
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
