#include "app/cli/command_line.h"

#include "app/cli/command.h"
#include "games/core/file_error.h"
#include "games/core/tr.h"
#include "games/engine/look/language.h"

#include <QJsonDocument>

#include <cstdio>

namespace tricade {
namespace {

void writeLine(std::FILE* stream, const QByteArray& line) {
    std::fwrite(line.constData(), 1, line.size(), stream);
    std::fputc('\n', stream);
}

QString usageOf(const Command& command) {
    QString usage = QString("tricade %1 %2").arg(command.name, command.arguments).simplified();
    for (const QCommandLineOption& flag : command.flags)
        usage += " [" + QString("--%1 %2").arg(flag.names().first(), flag.valueName()).trimmed() + ']';
    return usage;
}

QString helpFor(const std::vector<Command>& commands) {
    QString help = Tr::tr("Usage:");
    for (const Command& command : commands) {
        help += "\n  " + usageOf(command) + "\n      " + command.summary;
        for (const QCommandLineOption& flag : command.flags)
            help += "\n      --" + flag.names().first().leftJustified(8) + flag.description();
    }
    return help + "\n\n" +
           Tr::tr("Results are JSON on standard output. Exit 0 is success, 1 bad input, 2 a wrong call.");
}

void checkArgumentCount(const Command& command, qsizetype given) {
    const qsizetype named = command.arguments.split(' ').size();
    if (given < named - command.arguments.count('[') || (given > named && !command.arguments.endsWith("...")))
        throw UsageError{Tr::tr("expected: %1").arg(usageOf(command))};
}

ExitCode dispatch(QStringList arguments, int& argc, char** argv) {
    std::vector<Command> commands = windowCommands();
    std::ranges::move(fileCommands(), std::back_inserter(commands));
    const auto named = std::ranges::find(commands, arguments.value(1), &Command::name);
    const Command& command = named == commands.end() ? commands.front() : *named;
    if (!command.name.isEmpty())
        arguments.removeAt(1);

    QCommandLineParser parser;
    parser.addOptions(command.flags);
    parser.addOptions({{{"h", "help"}, ""}, {"version", ""}});
    if (!parser.parse(arguments))
        throw UsageError{parser.errorText()};
    if (parser.isSet("help")) {
        writeLine(stdout, helpFor(command.name.isEmpty() ? commands : std::vector{command}).toUtf8());
        return ExitCode::Success;
    }
    if (parser.isSet("version")) {
        writeLine(stdout, "tricade " TRICADE_VERSION);
        return ExitCode::Success;
    }
    const QStringList files = parser.positionalArguments();
    if (command.name.isEmpty() && files.size() > 1)
        throw UsageError{Tr::tr("\"%1\" is not a command").arg(files.first())};
    checkArgumentCount(command, files.size());

    std::optional<QCoreApplication> headless;
    if (!command.opensWindow) {
        headless.emplace(argc, argv);
        // Scripts read these commands' output, so it is the same everywhere.
        installLanguage("en");
    }
    return command.run(Call(parser, files));
}

} // namespace

std::optional<QString> Call::text(const QString& flag) const {
    return m_parser.isSet(flag) ? std::optional(m_parser.value(flag)) : std::nullopt;
}

std::optional<qint64> Call::count(const QString& flag, qint64 highest) const {
    const auto given = text(flag);
    if (!given)
        return std::nullopt;
    bool isNumber = false;
    const qint64 value = given->toLongLong(&isNumber);
    if (!isNumber || value < 0 || value > highest)
        throw UsageError{Tr::tr("--%1 takes a whole number from 0 to %2, not \"%3\"")
                             .arg(flag, QString::number(highest), *given)};
    return value;
}

std::optional<std::uint64_t> Call::seed() const {
    // A replay's JSON holds no larger number exactly.
    return count("seed", qint64{1} << 53);
}

void printResult(const QJsonObject& result) {
    writeLine(stdout, QJsonDocument(result).toJson(QJsonDocument::Compact));
}

void printWarning(const QString& file, const QString& message) {
    printError(FileError(file, Tr::tr("warning"), message).message());
}

void printError(const QString& message) {
    writeLine(stderr, "tricade: " + message.toUtf8());
}

int runCommandLine(int argc, char** argv) {
    QCoreApplication::setApplicationName("Tricade");
    // It names the settings' folder. An organization's name would also move the profile's.
    QCoreApplication::setOrganizationDomain("Tricade");
    QCoreApplication::setApplicationVersion(TRICADE_VERSION);
    QStringList arguments;
    for (int index = 0; index < argc; ++index)
        arguments << QString::fromLocal8Bit(argv[index]);
    try {
        return static_cast<int>(dispatch(arguments, argc, argv));
    } catch (const FileError& error) {
        printError(error.message());
        return static_cast<int>(ExitCode::BadInput);
    } catch (const UsageError& error) {
        printError(error.message + '\n' + Tr::tr("Try \"tricade --help\"."));
        return static_cast<int>(ExitCode::WrongCall);
    }
}

} // namespace tricade
