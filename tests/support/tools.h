#pragma once

#include <QProcess>
#include <QStandardPaths>

#include <algorithm>

#define SKIP_WITHOUT_SOUND_TOOLS()                                                                           \
    if (!::tricade::test::hasSoundTools())                                                                   \
    QSKIP("ffmpeg, lame or sox is missing; scripts/install-packages test installs them.")

namespace tricade::test {

inline bool hasSoundTools() {
    return std::ranges::none_of(QStringList{"ffmpeg", "lame", "sox"}, [](const QString& tool) {
        return QStandardPaths::findExecutable(tool).isEmpty();
    });
}

/// Runs another project's program in that folder. False if it fails.
[[nodiscard]] inline bool runTool(const QString& folder, const QString& command) {
    QProcess process;
    process.setWorkingDirectory(folder);
    process.startCommand(command);
    return process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit &&
           process.exitCode() == 0;
}

} // namespace tricade::test
