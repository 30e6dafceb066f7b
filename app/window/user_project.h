#pragma once

#include "games/engine/user_settings.h"
#include "games/project/project.h"

#include <QLockFile>

#include <memory>

class QWidget;

namespace tricade {

/// Which project the user is working in. Until they choose one it is "Tricade/My Project" among their
/// documents.
class UserProject {
public:
    UserProject(UserSettings& settings, QString profileFolder);

    /// Makes the default project if it is not there. Throws FileError.
    Project get() const;
    /// Throws FileError unless `path` is a project's folder or manifest.
    void switchTo(const QString& path);

    /// Asks for a folder, and offers to start a project in one that has none. Empty if the user cancels.
    /// Throws FileError.
    QString choose(QWidget* parent) const;
    /// The folders of the projects last worked in that are still there, starting with this one.
    QStringList recent() const;

    /// Marks the project as open here. Says so, once, if another Tricade has it open or the last project has
    /// vanished.
    void claim(QWidget* parent);

private:
    UserSettings& m_settings;
    QString m_profileFolder;
    QString m_root;
    QString m_vanishedRoot;
    std::unique_ptr<QLockFile> m_claim;
};

} // namespace tricade
