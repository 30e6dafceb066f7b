#pragma once

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace tricade::test {

struct ProgramResult {
    /// -1 for a crash, or if the program did not start.
    int code;
    QJsonObject json;
    QString error;
};

/// Runs a program in that folder. A bare name is of one that was built beside the tests.
inline ProgramResult runProgram(const QString& folder, const QStringList& arguments,
                                const QString& program = "tricade") {
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(QDir(QCoreApplication::applicationDirPath()).filePath(program), arguments);
    const bool finished = process.waitForFinished(-1);
    return {finished && process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            QJsonDocument::fromJson(process.readAllStandardOutput()).object(),
            process.readAllStandardError()};
}

} // namespace tricade::test
