#include "app/window/window_commands.h"

#include "app/cli/command_line.h"
#include "app/cli/commands.h"
#include "app/common/window_program.h"
#include "app/window/main_window.h"
#include "games/core/files.h"
#include "games/core/zip/zip_reader.h"

#include <QApplication>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTimer>

#include <climits>
#include <csignal>

namespace tricade {
namespace {

volatile std::sig_atomic_t interrupted = 0;

ExitCode runWindow(const ModuleLister& listModules, const std::function<void()>& readInput,
                   const std::function<void(MainWindow&)>& begin) {
    const auto open = [&] {
        QApplication::setDesktopFileName("org.tricade.Tricade");
        auto window = std::make_unique<MainWindow>(listModules());
        window->rememberTabs();
        window->show();
        begin(*window);
        // A game that was asked for starts without a question.
        if (!window->isPlaying())
            QTimer::singleShot(0, window.get(), &MainWindow::reportOnStarting);
        return window;
    };
    return runWindowProgram({readInput, open});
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
    const auto readInput = [&] {
        if (isGameFilePath(path))
            Project::open(path).manifest();
        if (call.types().withId(zipTypeId)->description().extensions.contains(extensionOf(path)) &&
            !isProjectPath(path))
            const ZipReader checksIt(path);
    };
    return runWindow(listModules, readInput, [&](MainWindow& window) {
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
        return runWindow(
            listModules, [&] { Project::open(path).manifest(); },
            [&](MainWindow& window) { window.showGame(path); });
    }
    const PlayRequest request{.content = absolutePathOf(call.files().first()),
                              .chart = call.count("chart", INT_MAX),
                              .rules = call.text("rules"),
                              .seed = call.seed()};
    const auto recording = recordingOf(call, request);
    SessionFactory factory;
    const auto readInput = [&] { factory = Catalog(listModules()).sessionFor(request); };
    return runWindow(listModules, readInput, [&](MainWindow& window) {
        if (recording)
            recording->keepOld();
        window.play([&] { return SessionFactory(factory); });
        if (recording) {
            window.recordTo(recording->path());
            closeWhenInterrupted(window);
        }
    });
}

ExitCode runEdit(const ModuleLister& listModules, const Call& call) {
    std::optional<SourceFile> file(absolutePathOf(call.files().first()));
    const auto readInput = [&] {
        const Catalog catalog(listModules());
        const FileType& type = catalog.types().identify(*file);
        catalog.requireEditorFor(type, file->path());
        type.verify(*file);
    };
    return runWindow(listModules, readInput,
                     [&](MainWindow& window) { window.editFile(*std::exchange(file, std::nullopt)); });
}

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

} // namespace

void runApp(int argc, char** argv, const ModuleLister& listModules) {
    runCommandLine(argc, argv, [&] { return Program{Catalog(listModules()), windowCommands(listModules)}; });
}

} // namespace tricade
