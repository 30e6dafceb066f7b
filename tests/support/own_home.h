#pragma once

#include "games/core/system.h"
#include "games/project/user_folders.h"

#include <QTemporaryDir>

namespace tricade::test {

/// Keeps this program, and those that it starts, away from the user's own projects, scores and settings.
inline void moveHomeTo(const QTemporaryDir& home) {
    qputenv("HOME", home.path().toLocal8Bit());
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
        qputenv(variable, home.filePath(variable).toLocal8Bit());
    // Windows heeds none of those. Elsewhere the usual places are tested too.
    if (thisSystem == System::Windows)
        qputenv("TRICADE_HOME", home.path().toLocal8Bit());
    else
        qunsetenv("TRICADE_HOME");
    qputenv("QML_DISABLE_DISK_CACHE", thisSystem == System::Windows ? "1" : "0");
    setUpUserFolders();
}

} // namespace tricade::test
