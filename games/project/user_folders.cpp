#include "games/project/user_folders.h"

#include "games/core/files.h"
#include "games/core/system.h"

#include <QCoreApplication>
#include <QSettings>

namespace tricade {
namespace {

/// Empty for the system's usual places.
QString ownProfile;

QString portableHome() {
    const QString home = qEnvironmentVariable("TRICADE_HOME");
    return home.isEmpty() ? home : absolutePathOf(home);
}

void moveProfileTo(const QString& folder) {
    ownProfile = folder;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder);
}

} // namespace

QString userFolder(QStandardPaths::StandardLocation kind) {
    const bool isOfProfile = kind == QStandardPaths::AppDataLocation || kind == QStandardPaths::CacheLocation;
    if (isOfProfile && !ownProfile.isEmpty())
        return kind == QStandardPaths::CacheLocation ? ownProfile + "/cache" : ownProfile;
    if (const QString home = portableHome(); !home.isEmpty())
        return home + (kind == QStandardPaths::PicturesLocation ? "/Pictures" : "/Documents");
    return QStandardPaths::writableLocation(kind);
}

void setUpUserFolders() {
    QCoreApplication::setApplicationName("Tricade");
    // It names the settings' folder. An organization's name would also move the profile's.
    QCoreApplication::setOrganizationDomain("Tricade");
    if (const QString home = portableHome(); !home.isEmpty())
        moveProfileTo(home + "/Profile");
    else if (thisSystem == System::Windows)
        // A file, as elsewhere, rather than the registry.
        QSettings::setDefaultFormat(QSettings::IniFormat);
}

void keepSavesApart(const QString& gameId) {
    const QString home = portableHome();
    // The id may be any text, so only its hash is safe in a path.
    moveProfileTo(
        (home.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) : home) +
        "/Tricade Games/" + contentHash(gameId.toUtf8()));
}

} // namespace tricade
