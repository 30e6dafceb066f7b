#include "app/export/player_files.h"

#include "games/core/files.h"
#include "games/core/tr.h"
#include "games/project/user_folders.h"

#include <QCoreApplication>
#include <QDir>
#include <QDirIterator>

namespace tricade {
namespace {

/// As cmake/Programs.cmake names it. The version keeps a game from going out with a player too old for
/// it.
QString playerFolderName(System system) {
    return "tricade-player-" TRICADE_VERSION "-" + nameOf(systemNames, system);
}

} // namespace

std::optional<PlayerFiles> PlayerFiles::find(System system) {
    const QString home = QCoreApplication::applicationDirPath();
    for (const QString& place : {home, QString(home + "/../lib/tricade"), profileFolder()}) {
        const QString folder = QDir::cleanPath(place + '/' + playerFolderName(system));
        const QString program =
            folder + (system == System::Windows ? "/tricade-player.exe" : "/tricade-player");
        if (isFile(program))
            return PlayerFiles{system, folder, program};
    }
    if (systemOfExport(home) == system)
        return PlayerFiles{system, home, QCoreApplication::applicationFilePath()};
    return std::nullopt;
}

QString PlayerFiles::howToInstall(System system) {
    return Tr::tr("The player for %1 is not installed. Unpack %2 beside Tricade's program, or in %3.")
        .arg(labelOf(system), playerFolderName(system) + (system == System::Windows ? ".zip" : ".tar.gz"),
             QDir::toNativeSeparators(profileFolder()));
}

QStringList PlayerFiles::companions() const {
    const QDir top(folder);
    // A link whose library is gone is listed too, so that the export fails instead of lacking it.
    constexpr QDir::Filters files = QDir::Files | QDir::System;
    QStringList names = top.entryList({"*.dll"}, files) << "qt.conf";
    for (const char* part : {"lib", "licenses"}) {
        for (QDirIterator it(top.filePath(part), files, QDirIterator::Subdirectories); it.hasNext();)
            names << top.relativeFilePath(it.next());
    }
    return names;
}

QString labelOf(System system) {
    return system == System::Windows ? "Windows" : "Linux";
}

std::optional<System> systemOfExport(const QString& folder) {
    if (!isFile(folder + '/' + exportedGameName) || !isFile(folder + "/qt.conf"))
        return std::nullopt;
    return isFile(folder + "/Qt6Core.dll") ? System::Windows : System::Linux;
}

} // namespace tricade
