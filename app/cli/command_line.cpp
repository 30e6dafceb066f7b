#include "app/cli/command_line.h"

#include "app/cli/commands.h"
#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/core/tr.h"
#include "games/engine/look/language.h"
#include "games/engine/look/theme.h"
#include "games/project/console.h"
#include "games/project/user_folders.h"

#include <QGuiApplication>
#include <QLoggingCategory>

namespace tricade {
namespace {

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

std::vector<Command> allCommands(const Program& program) {
    std::vector<Command> commands = program.windowCommands;
    std::ranges::move(fileCommands(program.catalog), std::back_inserter(commands));
    std::ranges::copy(program.catalog.commands(), std::back_inserter(commands));
    for (Command& command : commands) {
        if (command.writesFile)
            command.flags.append(
                {"force", Tr::tr("replaces any file, and keeps the old one under Earlier Versions")});
    }
    return commands;
}

/// A picture may have text in it, and only a QGuiApplication has fonts. Neither kind needs a display.
std::unique_ptr<QCoreApplication> headlessApplication(int& argc, char** argv, bool writesPicture) {
    std::unique_ptr<QCoreApplication> application;
    if (writesPicture) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // As it starts it would complain of a missing desktop session.
        QLoggingCategory::setFilterRules("default.warning=false");
        application = std::make_unique<QGuiApplication>(argc, argv);
        theme::addFonts();
    } else {
        application = std::make_unique<QCoreApplication>(argc, argv);
    }
    // Remarks on a sound image's colour profile would stand among the problems that a command lists.
    QLoggingCategory::setFilterRules("qt.gui.imageio=false");
    return application;
}

ExitCode dispatch(int& argc, char** argv, const Program& program) {
    QStringList arguments = argumentsOf(argc, argv);
    const std::vector<Command> commands = allCommands(program);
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
        printText(helpFor(command.name.isEmpty() ? commands : std::vector{command}));
        return ExitCode::Success;
    }
    if (parser.isSet("version")) {
        printText("tricade " TRICADE_VERSION);
        return ExitCode::Success;
    }
    const QStringList files = parser.positionalArguments();
    if (command.name.isEmpty() && files.size() > 1)
        throw UsageError{Tr::tr("\"%1\" is not a command").arg(files.first())};
    checkArgumentCount(command, files.size());

    std::unique_ptr<QCoreApplication> headless;
    if (!command.opensWindow) {
        headless = headlessApplication(
            argc, argv, command.draws || (command.writesFile && extensionOf(files.value(1)) == u"png"));
        // Scripts read these commands' output, so it is the same everywhere.
        installLanguage("en");
    }
    return command.run(Call(parser, program.catalog.types(), Versions(profileFolder())));
}

ExitCode dispatchReportingErrors(int& argc, char** argv, const Program& program) {
    try {
        return dispatch(argc, argv, program);
    } catch (const OverwriteError& error) {
        printError(error.message() + '\n' + Tr::tr("Add --force to replace it."));
        return ExitCode::BadInput;
    } catch (const FileError& error) {
        printError(error.message());
        return ExitCode::BadInput;
    } catch (const UsageError& error) {
        printError(error.message + '\n' + Tr::tr("Try \"tricade --help\"."));
        return ExitCode::WrongCall;
    }
}

} // namespace

void runCommandLine(int argc, char** argv, const std::function<Program()>& makeProgram) {
    setUpUserFolders();
    QCoreApplication::setApplicationVersion(TRICADE_VERSION);
    exitAtOnce(static_cast<int>(dispatchReportingErrors(argc, argv, makeProgram())));
}

} // namespace tricade
