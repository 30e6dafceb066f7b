#pragma once

#include <QCoreApplication>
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

/// Runs a program that was built beside the tests, in that folder.
inline ProgramResult runProgram(const QString& folder, const QStringList& arguments,
                                const QString& program = "tricade") {
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(QCoreApplication::applicationDirPath() + '/' + program, arguments);
    const bool finished = process.waitForFinished(-1);
    return {finished && process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            QJsonDocument::fromJson(process.readAllStandardOutput()).object(),
            process.readAllStandardError()};
}

} // namespace tricade::test
