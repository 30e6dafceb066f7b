#include "app/common/window_program.h"

#include "app/common/settings_file.h"
#include "app/settings/start_up.h"
#include "games/engine/look/theme.h"
#include "games/project/console.h"

#include <QApplication>
#include <QProcess>
#include <QTimer>

namespace tricade {
namespace {

int qtArgumentCount = 1;
std::string programName = "tricade";
std::array<char*, 2> qtArguments{programName.data(), nullptr};

const WindowProgram* startingProgram = nullptr;

/// Qt aborts when it cannot reach a display; a plain message serves better, and one about a bad file better
/// still.
void exitIfNoDisplay(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    if (type == QtWarningMsg || type == QtCriticalMsg)
        printError(message);
    if (type != QtFatalMsg)
        return;
    try {
        startingProgram->readInput();
        printError(Tr::tr("the window cannot be opened, because there is no display"));
    } catch (const FileError& error) {
        printError(error.message());
    }
    exitAtOnce(static_cast<int>(ExitCode::BadInput));
}

} // namespace

ExitCode runWindowProgram(const WindowProgram& program) {
    const SettingsFile settingsFile{UserSettings()};
    startingProgram = &program;
    const QtMessageHandler usualHandler = qInstallMessageHandler(exitIfNoDisplay);
    std::optional<QApplication> application;
    withTextSize(UserSettings().player(), [&] { application.emplace(qtArgumentCount, qtArguments.data()); });
    installPlayersLanguage(UserSettings().player());
    qInstallMessageHandler(usualHandler);
    theme::apply();

    program.readInput();
    std::unique_ptr<GameWindow> window = program.open();
    if (!window)
        return ExitCode::BadInput;
    settingsFile.report(window->isPlaying() ? nullptr : window.get());
    // Loading the graphics driver then delays neither the launch nor the first game.
    QTimer::singleShot(std::chrono::milliseconds(400), window.get(), [&] { window->gameScreen(); });
    QApplication::exec();
    const bool restarts = window->wantsRestart();
    const ExitCode code = window->hasLostRecording() ? ExitCode::BadInput : ExitCode::Success;
    // It lets go of the project before the next one claims it.
    window.reset();
    if (restarts)
        QProcess::startDetached(QApplication::applicationFilePath(), program.restartArguments);
    return code;
}

} // namespace tricade
