#pragma once

#include "games/core/time.h"
#include "games/project/output_file.h"

#include <QCommandLineParser>
#include <QJsonObject>

#include <functional>

namespace tricade {

enum class ExitCode { Success = 0, BadInput = 1, WrongCall = 2 };

/// A wrong call: an unknown flag, a missing argument, a value that is no number.
struct UsageError {
    QString message;
};

/// One use of a command.
class Call {
public:
    Call(const QCommandLineParser& parser, const FileTypes& types, Versions versions)
        : m_parser(parser), m_files(parser.positionalArguments()), m_types(types),
          m_versions(std::move(versions)) {}

    const FileTypes& types() const { return m_types; }
    const Versions& versions() const { return m_versions; }

    /// The arguments that are not flags.
    const QStringList& files() const { return m_files; }
    std::optional<QString> text(const QString& flag) const;
    /// Throws UsageError unless it is a whole number from 0 to `highest`.
    std::optional<qint64> count(const QString& flag, qint64 highest) const;
    /// Of a flag that may be repeated.
    QStringList texts(const QString& flag) const { return m_parser.values(flag); }
    bool has(const QString& flag) const { return m_parser.isSet(flag); }
    std::optional<std::uint64_t> seed() const;
    /// From --seconds. Throws UsageError.
    Micros searchTime() const;
    bool isForced() const { return m_parser.isSet("force"); }
    /// For a command that `writesFile`. Throws OverwriteError, unless --force was given.
    OutputFile output(const QString& path, const QString& family, const QStringList& inputs,
                      std::function<bool(const QString&)> isSameKind = {}) const;

private:
    const QCommandLineParser& m_parser;
    QStringList m_files;
    const FileTypes& m_types;
    Versions m_versions;
};

struct Command {
    /// Empty for the one that just opens the window.
    QString name;
    /// "IN OUT". "[PATH]" may be left out, and "REPLAY..." repeated.
    QString arguments;
    QString summary;
    QList<QCommandLineOption> flags;
    /// May throw FileError or UsageError.
    std::function<ExitCode(const Call&)> run;
    /// Gives it --force.
    bool writesFile = false;
    bool opensWindow = false;
    /// It always makes a picture, and so needs fonts.
    bool draws = false;
};

void printText(const QString& text);
/// One line of JSON on standard output.
void printResult(const QJsonObject& result);
void printWarning(const QString& file, const QString& message);
void printError(const QString& message);

} // namespace tricade
