// Each game's busiest scenes: our own work for a frame, and the frame rate beside an empty view's.
#include "games/engine/audio/audio.h"
#include "games/engine/draw/mesh.h"
#include "games/engine/user_settings.h"
#include "games/taptap/content/simfile/simfile.h"
#include "games/taptap/content/song_folder.h"
#include "games/taptap/scene/session_setup.h"
#include "games/taptap/scene/tutorial.h"
#include "tests/bench/app/allocations.h"
#include "tests/bench/app/busiest_room.h"
#include "tests/bench/bench.h"
#include "tests/support/catalog.h"

#include <QOpenGLContext>
#include <QOpenGLWidget>
#include <QTemporaryDir>

#include <ctime>

namespace tricade::bench {
namespace {

using namespace std::chrono_literals;

constexpr QSize sceneWindow(1280, 720);

double threadMillis() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

struct FrameCosts {
    std::vector<double> millis;
    /// Of the frames in which every picture and text had been seen before.
    std::vector<double> steadyAllocations;
    std::vector<double> steadyMillis;
    int mostDrawCalls = 0;
};

/// Keeps a session moving. With `costs`, it also measures the rules, the scene and the making of vertices.
class WatchedSession : public GameSession {
public:
    WatchedSession(std::unique_ptr<GameSession> session, FrameCosts* costs)
        : m_session(std::move(session)), m_costs(costs) {}

    void advance(Instant now) override { m_now = now; }

    void draw(DrawList& list) override {
        const bool measures = m_costs && m_now && QOpenGLContext::currentContext();

        const qint64 rasters = m_rasters.renderCount();
        const long allocations = allocationsSoFar();
        const double start = threadMillis();
        if (m_now)
            m_session->advance(*m_now);
        m_session->draw(list);
        if (!measures)
            return;
        m_mesh.build(list, sceneWindow, *m_atlas);
        const double millis = threadMillis() - start;
        if (const long made = allocationsSoFar() - allocations; rasters == m_rasters.renderCount()) {
            m_costs->steadyAllocations.push_back(static_cast<double>(made));
            m_costs->steadyMillis.push_back(millis);
        }
        m_costs->millis.push_back(millis);
        m_costs->mostDrawCalls = std::max(m_costs->mostDrawCalls, static_cast<int>(m_mesh.batches().size()));
    }

    QSizeF viewSize(QSizeF window) const override { return m_session->viewSize(window); }
    void start(Instant now) override { m_session->start(now); }
    bool key(const KeyInput& input) override { return m_session->key(input); }
    void pointer(const PointerInput& /*input*/) override {}
    void pause(Instant /*now*/) override {}
    void resume(Instant /*now*/) override {}
    std::optional<Ending> ending() const override { return std::nullopt; }
    Tutorial tutorial() const override { return {}; }
    std::optional<ScoreTable> scoreTable() const override { return std::nullopt; }
    Replay replay() const override { return {}; }

private:
    std::unique_ptr<GameSession> m_session;
    FrameCosts* m_costs;
    std::optional<Instant> m_now;
    RasterCache m_rasters;
    /// Never freed, since its context is not current when a session goes.
    Atlas* m_atlas = new Atlas(m_rasters);
    Mesh m_mesh;
};

struct BusyScene {
    std::function<SessionFactory()> factory;
    /// Struck in turn, five a second.
    std::vector<Qt::Key> keys;
};

struct Pace {
    double framesPerSecond;
    /// Over all threads, the driver's too.
    double processorMillisPerFrame;
};

template <class View>
Pace paceOver(std::chrono::seconds time, const View& view, void (View::*presented)()) {
    int frames = 0;
    const QObject counter;
    QObject::connect(&view, presented, &counter, [&] { ++frames; });
    const std::clock_t start = std::clock();
    runEventsFor(time);
    return {frames / toSeconds(time),
            1e3 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / frames};
}

Pace runScene(const BusyScene& scene, std::chrono::seconds time, FrameCosts* costs) {
    Audio audio;
    UserSettings settings;
    GameScreen screen(audio, settings, nullptr);
    screen.resize(sceneWindow);
    screen.setFrameInterval({});
    screen.show();
    screen.play([factory = scene.factory(), costs](const GameContext& context) {
        return std::make_unique<WatchedSession>(factory(context), costs);
    });
    QTimer player;
    std::size_t struck = 0;
    QObject::connect(&player, &QTimer::timeout, &player, [&] {
        for (const bool pressed : {true, false})
            screen.session()->key(
                {.key = scene.keys[struck % scene.keys.size()], .pressed = pressed, .time = steadyNow()});
        ++struck;
    });
    if (!scene.keys.empty())
        player.start(200ms);
    runEventsFor(2s);
    if (costs)
        *costs = {};
    return paceOver(time, *screen.findChild<Stage*>(), &Stage::framePresented);
}

Pace emptyViewPace() {
    QOpenGLWidget view;
    QObject::connect(&view, &QOpenGLWidget::frameSwapped, &view, qOverload<>(&QWidget::update),
                     Qt::QueuedConnection);
    view.resize(sceneWindow);
    view.show();
    runEventsFor(500ms);
    return paceOver(2s, view, &QOpenGLWidget::frameSwapped);
}

/// Our own view, with nothing to draw.
Pace bareStagePace() {
    DrawList nothing;
    nothing.begin(sceneWindow);
    Stage stage([&]() -> const DrawList& { return nothing; }, nullptr);
    QObject::connect(&stage, &Stage::framePresented, &stage, &Stage::requestFrame, Qt::QueuedConnection);
    stage.resize(sceneWindow);
    stage.show();
    stage.setLive(true);
    runEventsFor(500ms);
    return paceOver(2s, stage, &Stage::framePresented);
}

void frameCost(benchmark::State& bench, const BusyScene& scene) {
    FrameCosts costs;
    while (bench.KeepRunning())
        runScene(scene, 10s, &costs);
    bench.counters["median_ms"] = percentile(costs.millis, 0.5);
    bench.counters["p95_ms"] = percentile(costs.millis, 0.95);
    bench.counters["steady_p95_ms"] = percentile(costs.steadyMillis, 0.95);
    bench.counters["draw_calls"] = costs.mostDrawCalls;
    bench.counters["median_allocations"] = percentile(costs.steadyAllocations, 0.5);
    bench.counters["share_without_any"] =
        static_cast<double>(std::ranges::count(costs.steadyAllocations, 0)) /
        static_cast<double>(costs.steadyAllocations.size());
}

void frameRate(benchmark::State& bench, const BusyScene& scene) {
    while (bench.KeepRunning()) {
        // In turns, since a shared machine's speed wanders.
        std::vector<std::pair<Pace, Pace>> rounds;
        rounds.reserve(5);
        for (int round = 0; round < 5; ++round)
            rounds.emplace_back(emptyViewPace(), runScene(scene, 4s, nullptr));
        const auto ratioOf = [](const auto& round) {
            return round.second.framesPerSecond / round.first.framesPerSecond;
        };
        std::ranges::sort(rounds, {}, ratioOf);
        const auto [empty, game] = rounds[rounds.size() / 2];
        bench.counters["fps"] = game.framesPerSecond;
        bench.counters["empty_fps"] = empty.framesPerSecond;
        bench.counters["ratio"] = ratioOf(rounds[rounds.size() / 2]);
        bench.counters["lowest_ratio"] = ratioOf(rounds.front());
        bench.counters["bare_stage_fps"] = bareStagePace().framesPerSecond;
        bench.counters["cpu_ms"] = game.processorMillisPerFrame;
        bench.counters["empty_cpu_ms"] = empty.processorMillisPerFrame;
    }
}

/// Two players on the hardest chart of the fastest song, well into it.
SessionFactory busiestSong(bool hasBackground) {
    using namespace taptap;
    QString path = ":/builtin/songs/Iron Gallop/Iron Gallop.ssc";
    const auto song = std::make_shared<const Song>(readSong(path));
    if (hasBackground) {
        static const QTemporaryDir folder;
        QFile::copy(*findMusic(*song, path), folder.filePath(song->details.music));
        posterArt().render({1920, 1080}).save(folder.filePath("background.png"));
        path = folder.filePath("song.ssc");
    }
    const int chart = song->playableCharts().back();
    Options options{.chart = chart, .secondChart = chart};
    options.scoring = Scoring::Precision;
    options.autoplay = true;
    options.from = 25s;
    return sessionFactory({song, path, options});
}

const bool registered = [] {
    const std::vector<std::pair<std::string, BusyScene>> scenes{
        {"taptap", {[] { return busiestSong(false); }}},
        {"taptap_background", {[] { return busiestSong(true); }}},
        {"knight_pixels", {[] { return busiestRoom(Load::Pixels, sceneWindow); }, {Qt::Key_Down}}},
        {"knight_sprites", {[] { return busiestRoom(Load::Sprites, sceneWindow); }, {Qt::Key_Down}}},
        {"interloper",
         {[] { return test::catalog().games().back().play({.seed = 1}); },
          {Qt::Key_Down, Qt::Key_Z, Qt::Key_Right, Qt::Key_Z, Qt::Key_U, Qt::Key_U}}}};
    for (const auto& [name, run] : {std::pair{"frameCost/", &frameCost}, {"frameRate/", &frameRate}}) {
        for (const auto& [game, scene] : scenes)
            benchmark::RegisterBenchmark((name + game).c_str(), run, scene)
                ->Iterations(1)
                ->Unit(benchmark::kSecond);
    }
    return true;
}();

} // namespace
} // namespace tricade::bench
