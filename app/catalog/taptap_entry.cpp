#include "app/catalog/catalog.h"
#include "editors/chart/chart_editor.h"
#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/taptap/content/simfile/simfile.h"
#include "games/taptap/content/song_info.h"
#include "games/taptap/menu/song_screen.h"
#include "games/taptap/scene/controls.h"
#include "games/taptap/scene/tutorial.h"

namespace tricade {
namespace {

constexpr int firstSongsEasyChart = 1;

bool isSimfile(const FileFacts& file) {
    return taptap::simfileFormatOf(file.path()).has_value();
}

/// Whatever is wrong with it is thrown now, before there is a window.
SessionFactory checkedSession(taptap::SessionSetup setup) {
    taptap::inputsOf(setup.replay.value_or(Replay()), setup.newMatch());
    return taptap::sessionFactory(std::move(setup));
}

SessionFactory playSong(const PlayRequest& request) {
    const bool first = request.content.isEmpty();
    taptap::SessionSetup setup = taptap::loadSetup(GameSetup{first ? taptap::firstSong : request.content});
    setup.options.chart = first ? firstSongsEasyChart : request.chart;
    if (request.rules) {
        const JsonFields asked({{"--rules", *request.rules}}, request.content);
        setup.options.scoring = asked.choice("--rules", taptap::scoringNames);
    }
    return checkedSession(std::move(setup));
}

QStringList convertSong(const QString& from, const QString& to) {
    const auto format = taptap::simfileFormatOf(to);
    if (!format)
        throw FileError(to, Tr::tr("a song can only be written as .sm or .ssc"));
    const taptap::Song song = taptap::readSong(from);
    writeFile(to, taptap::serializeSong(song, *format));
    return taptap::lossesIn(song, *format);
}

} // namespace

Game tapTapEntry() {
    const auto check = [](const QString& path) {
        return taptap::SongDocument(taptap::readSong(path), path).problems();
    };
    return {.id = taptap::gameId,
            .title = Tr::tr("Tap-Tap Revolution"),
            .tagline = Tr::tr("Hit the arrows in time with the music"),
            .poster = taptap::posterArt,
            .play = playSong,
            .watch = [](const Replay& replay) { return checkedSession(taptap::loadSetup(replay)); },
            .simulate = taptap::simulate,
            .menuTitle = Tr::tr("Songs"),
            .createMenu = [](Shell& shell) { return new taptap::SongScreen(shell); },
            .content = {{.editor = taptap::chartEditorKind(),
                         .recognises = isSimfile,
                         .check = check,
                         .manualPage = "chart-editor"}},
            .bindings = taptap::bindings,
            .manualPage = "tap-tap"};
}

FileFormat simfileFormat() {
    return {.recognises = isSimfile,
            .info = [](const QString& path) { return taptap::songInfo(taptap::readSong(path)); },
            .convert = convertSong};
}

} // namespace tricade
