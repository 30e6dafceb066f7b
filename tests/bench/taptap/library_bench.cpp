// How long until 5,000 songs can be browsed, with and without the cache.
#include "app/window/main_window.h"
#include "games/core/files.h"
#include "games/taptap/menu/song_screen.h"
#include "tests/bench/bench.h"

#include <QDir>
#include <QLineEdit>
#include <QTemporaryDir>

namespace tricade::bench {
namespace {

using namespace std::chrono_literals;

constexpr int songCount = 5000;

void writeSongs(const QDir& folder) {
    const QByteArray model = readFile(taptap::firstSong);
    for (int song = 0; song < songCount; ++song) {
        const QString name = QString("Pack %1/Song %2/").arg(song / 50).arg(song);
        folder.mkpath(name);
        QFile simfile(folder.filePath(name + "song.ssc"));
        QFile music(folder.filePath(name + "Leaf Fall.ogg"));
        if (simfile.open(QIODevice::WriteOnly) && music.open(QIODevice::WriteOnly))
            simfile.write(QByteArray(model).replace(
                "#TITLE:Leaf Fall", "#TITLE:Song " + QByteArray::number(song * 7919 % songCount)));
    }
}

/// From a new window until it has painted a list with every song in it; then one search.
std::pair<double, double> millisToBrowseAndSearch() {
    const Instant start = steadyNow();
    MainWindow window;
    window.show();
    window.showHome();
    auto* screen = new taptap::SongScreen(window);
    window.showPage(screen);
    while (screen->findChild<QListView*>("songList")->model()->rowCount() < songCount + 6)
        runEventsFor(5ms);
    runEventsFor(0ms);
    window.repaint();
    const Instant listed = steadyNow();
    screen->findChild<QLineEdit*>("songSearch")->setText("song 42");
    const Instant searched = steadyNow();
    while (screen->library().isScanning())
        runEventsFor(5ms);
    return {toMillis(listed - start), toMillis(searched - listed)};
}

void libraryOf5000(benchmark::State& state) {
    const QTemporaryDir folder;
    writeSongs(folder.path());
    UserSettings settings;
    taptap::Library::setUserFolders(settings, {folder.path()});
    for ([[maybe_unused]] auto iteration : state) {
        state.counters["first_ms"] = millisToBrowseAndSearch().first;
        std::tie(state.counters["second_ms"].value, state.counters["search_ms"].value) =
            millisToBrowseAndSearch();
    }
    taptap::Library::setUserFolders(settings, {});
}

BENCHMARK(libraryOf5000)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace tricade::bench
