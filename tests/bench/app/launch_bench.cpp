// The real program, started afresh and watched through the X server.
#include "app/catalog.h"
#include "app/modules.h"
#include "games/project/pack.h"
#include "tests/bench/app/screen_watcher.h"
#include "tests/bench/bench.h"

#include <QCoreApplication>
#include <QProcess>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QThread>

#include <set>

namespace tricade::bench {
namespace {

using namespace std::chrono_literals;

constexpr int launches = 7;
/// It crosses the home screen's three pictures, and the scenery of each game.
constexpr int watchedRow = 300;

class Launch {
public:
    /// With `newHome`, the program finds nothing that an earlier run has kept.
    explicit Launch(const QString& program, const QStringList& arguments = {}, const QString& newHome = {}) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* variable : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"}) {
            if (!newHome.isEmpty())
                environment.insert(variable, newHome);
        }
        m_process.setProcessEnvironment(environment);
        m_process.setStandardErrorFile(QProcess::nullDevice());
        m_process.start(program, arguments);
    }
    ~Launch() {
        m_process.kill();
        m_process.waitForFinished();
        QThread::msleep(200);
    }

    /// Milliseconds from the start, or the last key, until it holds; not a number after ten seconds.
    double millisUntil(const std::function<bool()>& condition) const {
        while (!condition()) {
            if (steadyNow() - m_start > 10s)
                return std::nan("");
            QThread::msleep(3);
        }
        return toMillis(steadyNow() - m_start);
    }

    double millisToWindow() const {
        return millisUntil([this] { return m_screen.showsAWindow(); });
    }

    /// Until the row stops changing, so with the pictures drawn.
    double millisToHome() const {
        double changed = millisToWindow();
        std::vector<QRgb> last;
        millisUntil([&] {
            const double now = toMillis(steadyNow() - m_start);
            if (const std::vector<QRgb> row = m_screen.row(watchedRow); std::exchange(last, row) != row)
                changed = now;
            return now - changed > 700;
        });
        return changed;
    }

    double peakMebibytes() const {
        QFile status(QString("/proc/%1/status").arg(m_process.processId()));
        const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
        return text.section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024;
    }

    double millisToPlay(int game) {
        const std::vector<QRgb> home = m_screen.row(watchedRow);
        m_start = steadyNow();
        m_screen.strikeDigit(game);
        return millisUntil([&] {
            const std::vector<QRgb> row = m_screen.row(watchedRow);
            return row != home && std::set(row.begin(), row.end()).size() > 8;
        });
    }

private:
    ScreenWatcher m_screen;
    Instant m_start = steadyNow();
    QProcess m_process;
};

QString tricadeProgram() {
    return QCoreApplication::applicationDirPath() + "/tricade";
}

void launchToHome(benchmark::State& bench, bool isFirst) {
    std::vector<double> ours;
    std::vector<double> tiled;
    while (bench.KeepRunning()) {
        const QTemporaryDir home;
        // Tiled is always as it is on a later launch.
        tiled.push_back(Launch("tiled").millisToWindow());
        ours.push_back(Launch(tricadeProgram(), {}, isFirst ? home.path() : QString()).millisToHome());
        bench.SetIterationTime(ours.back() / 1000);
    }
    bench.counters["median_ms"] = percentile(ours, 0.5);
    bench.counters["tiled_ms"] = percentile(tiled, 0.5);
    bench.counters["ratio"] = percentile(ours, 0.5) / percentile(tiled, 0.5);
}
BENCHMARK_CAPTURE(launchToHome, again, false)
    ->Iterations(launches)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(launchToHome, first, true)
    ->Iterations(launches)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

/// The template, with that much more in files of 4 MB that do not compress.
QString gameFileOf(const QTemporaryDir& dir, int megabytes) {
    WorkProgress progress;
    const QString root = dir.filePath(QString::number(megabytes));
    const Project project =
        copyAsNewProject(Project::open(":/templates/pips-parcel"), root, "Game", progress).value();
    QList<quint32> noise(1'000'000);
    for (int file = 0; file < megabytes / 4; ++file) {
        QRandomGenerator(file).fillRange(noise.data(), noise.size());
        writeFile(root + QString("/sounds/%1.ogg").arg(file),
                  QByteArray(reinterpret_cast<const char*>(noise.constData()), noise.size() * 4));
    }
    packProject(Catalog(allModules()).types(), project, root + ".tcgame", progress);
    return root + ".tcgame";
}

void launchToTitleScreen(benchmark::State& bench) {
    const QTemporaryDir dir;
    const QString largeGame = gameFileOf(dir, 200);
    const QString smallGame = gameFileOf(dir, 0);
    std::vector<double> large;
    std::vector<double> small;
    while (bench.KeepRunning()) {
        small.push_back(Launch(tricadeProgram(), {smallGame}).millisToHome());
        large.push_back(Launch(tricadeProgram(), {largeGame}).millisToHome());
        bench.SetIterationTime(large.back() / 1000);
    }
    bench.counters["median_ms"] = percentile(large, 0.5);
    bench.counters["small_ms"] = percentile(small, 0.5);
    bench.counters["ratio"] = percentile(large, 0.5) / percentile(small, 0.5);
    bench.counters["megabytes"] = static_cast<double>(QFileInfo(largeGame).size()) / 1e6;
}
BENCHMARK(launchToTitleScreen)->Iterations(launches)->UseManualTime()->Unit(benchmark::kMillisecond);

/// The exported template, to its title screen, and then on into its first level.
void launchThePlayer(benchmark::State& bench) {
    const QTemporaryDir dir;
    QProcess exporter;
    exporter.start(tricadeProgram(), {"export", gameFileOf(dir, 0), dir.filePath("export")});
    exporter.waitForFinished();
    std::vector<double> player;
    std::vector<double> app;
    while (bench.KeepRunning()) {
        app.push_back(Launch(tricadeProgram()).millisToHome());
        player.push_back(Launch(dir.filePath("export/Game")).millisToHome());
        bench.SetIterationTime(player.back() / 1000);
    }
    const Launch playing(dir.filePath("export/Game"));
    playing.millisToHome();
    QProcess::execute("xdotool",
                      QString("search --onlyvisible --name ^Game$ windowfocus --sync key --delay 1000 "
                              "Return Return space keydown Right sleep 5 keyup Right")
                          .split(' '));
    bench.counters["median_ms"] = percentile(player, 0.5);
    bench.counters["app_ms"] = percentile(app, 0.5);
    bench.counters["ratio"] = percentile(player, 0.5) / percentile(app, 0.5);
    bench.counters["peak_MiB"] = playing.peakMebibytes();
}
BENCHMARK(launchThePlayer)->Iterations(launches)->UseManualTime()->Unit(benchmark::kMillisecond);

/// The first game after a launch, which also starts OpenGL and the sound.
void playToFirstFrame(benchmark::State& bench, int game) {
    std::vector<double> play;
    std::vector<double> home;
    while (bench.KeepRunning()) {
        Launch launch(tricadeProgram());
        home.push_back(launch.millisToHome());
        play.push_back(launch.millisToPlay(game));
        bench.SetIterationTime(play.back() / 1000);
    }
    bench.counters["median_ms"] = percentile(play, 0.5);
    bench.counters["launch_ms"] = percentile(home, 0.5);
}
BENCHMARK_CAPTURE(playToFirstFrame, taptap, 1)->Iterations(5)->UseManualTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(playToFirstFrame, knight, 2)->Iterations(5)->UseManualTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(playToFirstFrame, interloper, 3)
    ->Iterations(5)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace tricade::bench
