// How long until 10,000 songs can be browsed, with and without the cache, and how long each step then takes.
#include "app/window/main_window.h"
#include "games/core/files.h"
#include "games/taptap/menu/song_screen.h"
#include "games/taptap/scene/banner.h"
#include "tests/bench/bench.h"

#include <QDir>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListView>
#include <QTemporaryDir>

namespace tricade::bench {
namespace {

using namespace std::chrono_literals;

constexpr int songCount = 10'000;

void writeSongs(const QDir& folder) {
    const QByteArray model = readFile(taptap::firstSong);
    const QString banner = folder.filePath("banner.png");
    taptap::plainBanner({836, 328}).save(banner);
    for (int song = 0; song < songCount; ++song) {
        const QString name = QString("Pack %1/Song %2/").arg(song / 50).arg(song);
        folder.mkpath(name);
        QFile::link(banner, folder.filePath(name + "banner.png"));
        QFile simfile(folder.filePath(name + "song.ssc"));
        QFile music(folder.filePath(name + "Leaf Fall.ogg"));
        if (simfile.open(QIODevice::WriteOnly) && music.open(QIODevice::WriteOnly))
            simfile.write(QByteArray(model).replace(
                "#TITLE:Leaf Fall", "#TITLE:Song " + QByteArray::number(song * 7919 % songCount)));
    }
}

void timeSteps(taptap::SongScreen& screen, benchmark::State& state) {
    auto* list = screen.findChild<QListView*>("songList");
    const auto press = [list](Qt::Key key) {
        QKeyEvent event(QEvent::KeyPress, key, {});
        QCoreApplication::sendEvent(list, &event);
    };
    // Each with the painting that it causes.
    const auto time = [&](const std::string& name, int count, const std::function<void(int)>& step) {
        std::vector<double> millis;
        for (int index = 0; index < count; ++index) {
            const Instant start = steadyNow();
            step(index);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
            millis.push_back(toMillis(steadyNow() - start));
            runEventsFor(30ms);
        }
        state.counters[name + "_ms"] = percentile(millis, 0.5);
        state.counters[name + "_p95_ms"] = percentile(millis, 0.95);
        state.counters[name + "_worst_ms"] = percentile(millis, 1);
    };
    time("repaint", 20, [&](int) { screen.update(); });
    press(Qt::Key_End);
    time("fold", 40, [&](int index) { press(index % 3 == 0 ? Qt::Key_Up : Qt::Key_Return); });
    time("filter", 40, [&](int index) {
        screen.choices().setFilter({.meter = {index % 10, 0}, .tempo = {60 + index % 3 * 30, 0}});
    });
    time("order", 12,
         [&](int index) { screen.choices().setFilter({static_cast<taptap::SongOrder>((index + 1) % 6)}); });
    time("search", 14, [&](int index) {
        screen.findChild<QLineEdit*>("songSearch")
            ->setText(QString("song 42").left(index < 7 ? index + 1 : 13 - index));
    });
    screen.findChild<QLineEdit*>("songSearch")->setText("song");
    time("scroll", 300, [&](int index) { press(index % 3 == 0 ? Qt::Key_PageDown : Qt::Key_Down); });
    state.counters["banners_mib"] = static_cast<double>(screen.banners().bytesKept()) / mebibyte;
}

void libraryOf10000(benchmark::State& state) {
    const QTemporaryDir folder;
    writeSongs(folder.path());
    UserSettings settings;
    taptap::Library::setUserFolders(settings, {folder.path()});
    while (state.KeepRunning()) {
        for (const std::string opening : {"first_ms", "second_ms"}) {
            const Instant start = steadyNow();
            MainWindow window;
            window.resize(1280, 720);
            window.show();
            window.showHome();
            auto* screen = new taptap::SongScreen(window);
            window.showPage(screen);
            while (screen->library().entries().size() < songCount)
                runEventsFor(5ms);
            runEventsFor(0ms);
            window.repaint();
            state.counters[opening] = toMillis(steadyNow() - start);
            while (screen->library().isScanning())
                runEventsFor(5ms);
            if (opening == "second_ms")
                timeSteps(*screen, state);
        }
    }
    taptap::Library::setUserFolders(settings, {});
}

BENCHMARK(libraryOf10000)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace tricade::bench
