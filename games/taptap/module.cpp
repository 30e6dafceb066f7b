#include "games/taptap/module.h"

#include "games/taptap/content/song_files.h"
#include "games/taptap/file_types.h"
#include "games/taptap/menu/song_screen.h"
#include "games/taptap/scene/controls.h"
#include "games/taptap/scene/tutorial.h"

namespace tricade::taptap {
namespace {

constexpr int builtInEasyChart = 1;

/// Whatever is wrong with it is thrown now, before there is a window.
SessionFactory checkedSession(SessionSetup setup) {
    inputsOf(setup.replay.value_or(Replay()), setup.newMatch());
    return sessionFactory(std::move(setup));
}

/// The easy chart of a built-in song, which leads on to that of the next.
SessionFactory tourFrom(const QString& path) {
    return [path](const GameContext& context) {
        const QStringList songs = songsIn(Project::builtIn());
        SessionSetup setup = loadSetup(GameSetup{path});
        setup.options.chart = builtInEasyChart;
        setup.welcomesNewcomer = true;
        setup.sequel = Sequel{Tr::tr("Next Song"), tourFrom(songs[(songs.indexOf(path) + 1) % songs.size()])};
        return sessionFactory(std::move(setup))(context);
    };
}

SessionFactory playSong(const PlayRequest& request) {
    if (request.content.isEmpty())
        return tourFrom(firstSong);
    SessionSetup setup = loadSetup(GameSetup{request.content});
    setup.options.chart = request.chart;
    setup.welcomesNewcomer = request.welcomesNewcomer;
    if (request.rules) {
        const JsonFields asked({{"--rules", *request.rules}}, request.content);
        setup.options.scoring = asked.choice("--rules", scoringNames);
    }
    return checkedSession(std::move(setup));
}

void adoptSongs(Shell& shell, const QString& folder) {
    if (!isAtOrUnder(folder, shell.project().folder(songsFolder)))
        Library::setUserFolders(shell.settings(), Library::userFolders(shell.settings()) << folder);
    if (const QStringList songs = visibleSimfiles(filesUnder(folder)); !songs.isEmpty())
        SongScreen::rememberSong(shell.settings(), songs.last());
}

} // namespace

GameModule gameModule() {
    return {.id = gameId,
            .title = Tr::tr("Tap-Tap Revolution"),
            .tagline = Tr::tr("Hit the arrows in time with the music"),
            .icon = "music-note-beamed",
            .poster = posterArt,
            .fileTypes = {songType(), musicType()},
            .play = playSong,
            .watch = [](const Replay& replay) { return checkedSession(loadSetup(replay)); },
            .simulate = simulate,
            .menuTitle = Tr::tr("Songs"),
            .createMenu = [](Shell& shell) { return new SongScreen(shell); },
            .bindings = bindings,
            .pack = ContentPack{songType(), Tr::tr("\"%1\" is a pack of songs, of %2 when unpacked."),
                                Tr::tr("The songs are in %1, and in Tap-Tap's list."), adoptSongs},
            .manualPage = "tap-tap"};
}

} // namespace tricade::taptap
