#pragma once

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
    Call(const QCommandLineParser& parser, QStringList files) : m_parser(parser), m_files(std::move(files)) {}

    /// The arguments that are not flags.
    const QStringList& files() const { return m_files; }
    std::optional<QString> text(const QString& flag) const;
    /// Throws UsageError unless it is a whole number from 0 to `highest`.
    std::optional<qint64> count(const QString& flag, qint64 highest) const;
    std::optional<std::uint64_t> seed() const;

private:
    const QCommandLineParser& m_parser;
    QStringList m_files;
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
    bool opensWindow = false;
};

std::vector<Command> windowCommands();
std::vector<Command> fileCommands();

/// One line of JSON on standard output.
void printResult(const QJsonObject& result);
void printWarning(const QString& file, const QString& message);
void printError(const QString& message);

} // namespace tricade
