// The commands that open the window.
#include "app/cli/commands.h"
#include "app/settings/start_up.h"
#include "app/window/main_window.h"
#include "app/window/settings_file.h"
#include "games/core/files.h"
#include "games/core/zip/zip_reader.h"

#include <QApplication>
#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTimer>

#include <climits>
#include <csignal>

namespace tricade {
namespace {

volatile std::sig_atomic_t interrupted = 0;

int qtArgumentCount = 1;
std::string programName = "tricade";
std::array<char*, 2> qtArguments{programName.data(), nullptr};

/// The first call looks it over, and must come before any setting is read.
const SettingsFile& settingsFile() {
    static const SettingsFile file{UserSettings()};
    return file;
}

/// For reading a file before there is a window, so that what is said about it is translated.
template <class Action>
auto inPlayersLanguage(Action action) {
    settingsFile();
    const QCoreApplication application(qtArgumentCount, qtArguments.data());
    installPlayersLanguage(UserSettings().player());
    return action();
}

/// Qt aborts when it cannot reach a display; a plain message serves better.
void exitIfNoDisplay(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    if (type == QtWarningMsg || type == QtCriticalMsg)
        printError(message);
    if (type != QtFatalMsg)
        return;
    printError(Tr::tr("the window cannot be opened, because there is no display"));
    std::_Exit(static_cast<int>(ExitCode::BadInput));
}

ExitCode runWindow(const ModuleLister& listModules, const std::function<void(MainWindow&)>& begin) {
    settingsFile();
    QApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    const QtMessageHandler usualHandler = qInstallMessageHandler(exitIfNoDisplay);
    std::optional<QApplication> application;
    withTextSize(UserSettings().player(), [&] { application.emplace(qtArgumentCount, qtArguments.data()); });
    QApplication::setDesktopFileName("org.tricade.Tricade");
    installPlayersLanguage(UserSettings().player());
    qInstallMessageHandler(usualHandler);
    theme::apply();

    // Declared first so that it runs last, when this window has let go of the project.
    bool restarts = false;
    const auto restart = qScopeGuard([&] {
        if (restarts)
            QProcess::startDetached(QApplication::applicationFilePath(), {});
    });
    MainWindow window(listModules());
    window.rememberTabs();
    window.show();
    begin(window);
    // A game that was asked for starts without a question.
    if (!window.isPlaying())
        QTimer::singleShot(0, &window, &MainWindow::reportOnStarting);
    settingsFile().report(window.isPlaying() ? nullptr : &window);
    QApplication::exec();
    restarts = window.wantsRestart();
    return window.hasLostRecording() ? ExitCode::BadInput : ExitCode::Success;
}

/// So that Ctrl+C in the terminal still writes the recording.
void closeWhenInterrupted(MainWindow& window) {
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, [](int) { interrupted = 1; });
    auto* poll = new QTimer(&window);
    QObject::connect(poll, &QTimer::timeout, &window, [&window] {
        if (interrupted != 0) {
            interrupted = 0;
            window.close();
        }
    });
    poll->start(std::chrono::milliseconds(100));
}

ExitCode runOpen(const ModuleLister& listModules, const Call& call) {
    const QString path = call.files().value(0);
    if (!path.isEmpty() && !QFileInfo::exists(path)) {
        if (!path.contains(QRegularExpression(R"([./\\])")))
            throw UsageError{Tr::tr("\"%1\" is neither a command nor a file").arg(path)};
        requireFile(path);
    }
    // A bad zip or game file is refused with an exit code, before any window.
    if (isGameFilePath(path))
        inPlayersLanguage([&] { return Project::open(path).manifest(); });
    if (call.types().withId(zipTypeId)->description().extensions.contains(extensionOf(path)) &&
        !isProjectPath(path))
        const ZipReader checksIt(path);
    return runWindow(listModules, [&](MainWindow& window) {
        if (path.isEmpty())
            window.showHome();
        else
            window.open(QFileInfo(path).absoluteFilePath());
    });
}

ExitCode runPlay(const ModuleLister& listModules, const Call& call) {
    if (const QString path = absolutePathOf(call.files().first());
        isGameFilePath(path) || isProjectPath(path)) {
        for (const char* flag : {"chart", "rules", "seed", "record"}) {
            if (call.text(flag))
                throw UsageError{
                    Tr::tr("--%1 is for one song, level or map, not for a whole game").arg(flag)};
        }
        inPlayersLanguage([&] { return Project::open(path).manifest(); });
        return runWindow(listModules, [&](MainWindow& window) { window.showGame(path); });
    }
    const PlayRequest request{.content = absolutePathOf(call.files().first()),
                              .chart = call.count("chart", INT_MAX),
                              .rules = call.text("rules"),
                              .seed = call.seed()};
    const auto recording = recordingOf(call, request);
    const SessionFactory factory =
        inPlayersLanguage([&] { return Catalog(listModules()).sessionFor(request); });
    if (recording)
        recording->keepOld();
    return runWindow(listModules, [&](MainWindow& window) {
        window.play([&] { return SessionFactory(factory); });
        if (recording) {
            window.recordTo(recording->path());
            closeWhenInterrupted(window);
        }
    });
}

ExitCode runEdit(const ModuleLister& listModules, const Call& call) {
    std::optional<SourceFile> file(absolutePathOf(call.files().first()));
    // Reading it now refuses a bad file with an exit code, before any window.
    inPlayersLanguage([&] {
        const Catalog catalog(listModules());
        const FileType& type = catalog.types().identify(*file);
        catalog.requireEditorFor(type, file->path());
        type.verify(*file);
    });
    return runWindow(listModules,
                     [&](MainWindow& window) { window.editFile(*std::exchange(file, std::nullopt)); });
}

} // namespace

std::vector<Command> windowCommands(const ModuleLister& listModules) {
    return {{.arguments = "[PATH]",
             .summary = Tr::tr("Opens the window, on a game, project, zip or file if one is given."),
             .run = std::bind_front(runOpen, listModules),
             .opensWindow = true},
            {.name = "play",
             .arguments = "FILE",
             .summary = Tr::tr("Plays the file or project, or shows a replay."),
             .flags = {{"chart", Tr::tr("which of a file's charts, counting from 0"), "N"},
                       {"rules", Tr::tr("the rule set or scoring, in a game that has several"), "ID"},
                       {"seed", Tr::tr("makes the run's chances repeatable"), "N"},
                       {"record", Tr::tr("writes a replay when the run ends or is left"), "OUT"}},
             .run = std::bind_front(runPlay, listModules),
             .writesFile = true,
             .opensWindow = true},
            {.name = "edit",
             .arguments = "FILE",
             .summary = Tr::tr("Opens the file in its editor."),
             .run = std::bind_front(runEdit, listModules),
             .opensWindow = true}};
}

} // namespace tricade
