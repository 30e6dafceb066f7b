// The player: the program of an exported game.
#include "app/cli/command_line.h"
#include "app/common/window_program.h"
#include "app/export/player_files.h"
#include "app/player/games.h"
#include "app/player/player_window.h"
#include "games/engine/look/plain_text.h"
#include "games/project/user_folders.h"

#include <QCoreApplication>

namespace tricade {
namespace {

/// Whoever starts a game by a double click has no terminal to read an error in.
void explainFailure(const FileError& error) {
    printError(error.message());
    showError(nullptr, Tr::tr("This game cannot be played."),
              error.message() + "\n\n" + Tr::tr("If it came as a zip, unpack the whole folder first."));
    QCoreApplication::exec();
}

std::unique_ptr<GameWindow> openGame(const QString& path) {
    try {
        auto window = std::make_unique<PlayerWindow>(playersCatalog(), Project::open(path));
        window->show();
        return window;
    } catch (const FileError& error) {
        explainFailure(error);
        return nullptr;
    }
}

/// Empty if it cannot be read, which is said once there is a window.
QString idOfGame(const QString& path) {
    try {
        return Project::open(path).manifest().id;
    } catch (const FileError&) {
        return {};
    }
}

QString gameBesideProgram() {
    int none = 0;
    const QCoreApplication application(none, nullptr);
    return QCoreApplication::applicationDirPath() + '/' + exportedGameName;
}

ExitCode runGame(const Call& call) {
    const QString given = call.files().value(0);
    if (!given.isEmpty() && !isGameFilePath(given) && !isProjectPath(given))
        throw UsageError{Tr::tr("\"%1\" is neither a command nor a game").arg(given)};
    const QString path = given.isEmpty() ? gameBesideProgram() : absolutePathOf(given);
    keepSavesApart(idOfGame(path));
    return runWindowProgram({.open = [&] { return openGame(path); }, .restartArguments = {path}});
}

} // namespace
} // namespace tricade

int main(int argc, char** argv) {
    using namespace tricade;
    runCommandLine(argc, argv, [] {
        return Program{
            playersCatalog(),
            {{.arguments = "[GAME]",
              .summary = Tr::tr("Plays the game beside this program, or the game file that is given."),
              .run = runGame,
              .opensWindow = true}}};
    });
}
