#include "app/window/main_window.h"
#include "editors/chart/chart_editor.h"
#include "editors/chart/listener.h"
#include "editors/common/workspace.h"
#include "games/taptap/scene/session_setup.h"
#include "tests/pictures/likeness.h"
#include "tests/support/catalog.h"
#include "tests/support/gui.h"

#include <QApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QLabel>
#include <QPainter>
#include <QScreen>
#include <QSettings>
#include <QTimer>

namespace tricade::test {
using namespace std::chrono_literals;

/// A real game whose time passes only when the test says so.
class HeldGame : public GameSession {
public:
    explicit HeldGame(std::unique_ptr<GameSession> game) : m_game(std::move(game)) {}

    void runFor(Micros time) {
        constexpr auto frame = 20ms;
        for (const Instant end = m_now + time; m_now < end;)
            m_game->advance(m_now += frame);
    }
    void setKey(Qt::Key key, bool pressed) { m_game->key({.key = key, .pressed = pressed, .time = m_now}); }

    QSizeF viewSize(QSizeF windowPixels) const override { return m_game->viewSize(windowPixels); }
    void start(Instant /*now*/) override { m_game->start(m_now); }
    void advance(Instant /*now*/) override {}
    void draw(DrawList& list) override { m_game->draw(list); }
    bool key(const KeyInput& /*input*/) override { return false; }
    void pointer(const PointerInput& /*input*/) override {}
    void pause(Instant /*now*/) override {}
    void resume(Instant /*now*/) override {}
    std::optional<Ending> ending() const override { return m_game->ending(); }
    Tutorial tutorial() const override { return m_game->tutorial(); }
    std::optional<ScoreTable> scoreTable() const override { return std::nullopt; }
    Replay replay() const override { return m_game->replay(); }

private:
    std::unique_ptr<GameSession> m_game;
    Instant m_now = steadyNow();
};

/// While it lives no repeating timer fires, so an editor's animations stay at their first frame.
class StoppedAnimations : public QObject {
public:
    StoppedAnimations() { qApp->installEventFilter(this); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        const auto* timer = event->type() == QEvent::Timer ? qobject_cast<QTimer*>(watched) : nullptr;
        return timer && !timer->isSingleShot();
    }
};

/// Compares what the X server shows of each game and editor with the PNG files beside this one. A picture
/// that differs is written to "pictures" in the build folder. TRICADE_RECORD_PICTURES=1 records them all
/// anew.
class ReferenceTest : public QObject {
    Q_OBJECT

    std::unique_ptr<MainWindow> m_window;

    static QString referencePath(const QString& name) {
        return sourcePath("tests/pictures/" + name + ".png");
    }

    QImage picture() const {
        return m_window->screen()
            ->grabWindow(m_window->winId())
            .toImage()
            .scaled(referenceSize, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
            .convertToFormat(QImage::Format_RGB32);
    }

    /// With nothing to compare with, the only sign that every panel has filled is that the picture stays.
    void record(const QString& name) const {
        constexpr int stillMillis = 2000;
        QImage last;
        QElapsedTimer still;
        const auto isStill = [&] {
            if (const QImage now = picture(); now != std::exchange(last, now))
                still.start();
            return still.hasExpired(stillMillis);
        };
        QVERIFY2(QTest::qWaitFor(isStill, patienceMillis), "The picture keeps changing");
        constexpr int smallestFile = 0;
        QVERIFY(last.save(referencePath(name), "PNG", smallestFile));
    }

    void compareWith(const QString& name) const {
        QVERIFY(waitUntilDrawn(m_window->isPlaying() ? *m_window->gameScreen().view() : *m_window));
        if (qEnvironmentVariableIsSet("TRICADE_RECORD_PICTURES"))
            return record(name);
        const QImage reference(referencePath(name));
        QImage actual;
        // Some panels fill a moment after their editor opens.
        const auto isAlike = [&] { return differenceBetween(actual = picture(), reference).isEmpty(); };
        if (QTest::qWaitFor(isAlike, patienceMillis))
            return;
        const QString folder = QCoreApplication::applicationDirPath() + "/pictures";
        const QString path = folder + '/' + name + ".png";
        QVERIFY(QDir().mkpath(folder) && actual.save(path));
        QFAIL(qPrintable(differenceBetween(actual, reference) + "; see " + path));
    }

    HeldGame& play(const SessionFactory& factory) {
        m_window->play([&]() -> SessionFactory {
            return [factory](const GameContext& context) {
                return std::make_unique<HeldGame>(factory(context));
            };
        });
        return dynamic_cast<HeldGame&>(*m_window->gameScreen().session());
    }

private slots:
    void initTestCase() {
        SKIP_WITHOUT_DISPLAY();
        QLocale::setDefault(QLocale::English);
        QApplication::setCursorFlashTime(0);
        // Where it lights up nothing.
        QCursor::setPos(1279, 719);
    }

    void init() {
        QSettings().clear();
        m_window = std::make_unique<MainWindow>();
        QVERIFY(showWindow(*m_window));
    }

    void cleanup() { m_window.reset(); }

    void theRecordedPostersAreAsTheGamesDrawThem() {
        const auto reduced = [](const QImage& image) {
            return image.scaled(referenceSize, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                .convertToFormat(QImage::Format_RGB32);
        };
        for (const GameModule& game : catalog().games()) {
            // As wide as a card on a 4K screen.
            const QImage drawn =
                game.poster().render(game.poster().size().scaled(1200, 1200, Qt::KeepAspectRatio).toSize());
            const QString path = sourcePath("resources/art/posters/" + game.id + ".jpg");
            if (qEnvironmentVariableIsSet("TRICADE_RECORD_PICTURES"))
                QVERIFY(drawn.save(path, "JPEG", 92));
            QCOMPARE(differenceBetween(reduced(drawn), reduced(QImage(path))), QString());
        }
    }

    void tapTap() {
        taptap::SessionSetup setup = taptap::loadSetup(GameSetup{":/builtin/songs/Leaf Fall/Leaf Fall.ssc"});
        setup.options.chart = 2;
        setup.options.autoplay = true;
        HeldGame& game = play(taptap::sessionFactory(setup));
        // This game goes by its music. At so low a rate, that stands still.
        m_window->audio().playMusic({}, {.from = 20s, .rate = 1e-9});
        game.runFor(20ms);
        compareWith("taptap");
    }

    void knightsRun() {
        HeldGame& game =
            play(catalog().sessionFor({.content = ":/builtin/levels/01 First Steps.tmx", .seed = 1}));
        game.setKey(Qt::Key_Right, true);
        game.runFor(500ms);
        // The sword skips the level's opening words.
        game.setKey(Qt::Key_Space, true);
        game.runFor(100ms);
        game.setKey(Qt::Key_Space, false);
        game.runFor(1500ms);
        compareWith("knight");
    }

    void interloper() {
        HeldGame& game =
            play(catalog().sessionFor({.content = ":/builtin/maps/21 Crossfire.board", .seed = 1}));
        game.runFor(2s);
        compareWith("interloper");
    }

    void chartEditor() {
        m_window->edit(":/builtin/songs/Leaf Fall/Leaf Fall.ssc");
        auto& editor = dynamic_cast<taptap::ChartEditor&>(*m_window->workspace().currentEditor());
        QTRY_VERIFY_WITH_TIMEOUT(editor.listener().features(), 10 * patienceMillis);
        for (int page = 0; page < 4; ++page)
            pressKey(Qt::Key_PageDown);
        compareWith("chart-editor");
    }

    void mapEditor() {
        m_window->edit(":/builtin/maps/02 Blend In.board");
        QTRY_VERIFY(m_window->findChild<QLabel*>("explanation")->text().contains("Needs"));
        compareWith("map-editor");
    }

    void otherEditors_data() {
        QTest::addColumn<QString>("file");
        QTest::newRow("level-editor") << ":/builtin/levels/01 First Steps.tmx";
        QTest::newRow("enemy-editor") << ":/builtin/enemies/boar.json";
        QTest::newRow("rule-lab") << ":/builtin/rules/Sprint.json";
        QTest::newRow("tileset-editor") << ":/builtin/tilesets/knight.tsx";
    }

    void otherEditors() {
        QFETCH(QString, file);
        const StoppedAnimations stopped;
        m_window->edit(file);
        compareWith(QTest::currentDataTag());
    }

    void aSmallLossIsADifference() {
        const QImage reference = QImage(referencePath("level-editor")).convertToFormat(QImage::Format_RGB32);
        QImage changed = reference;
        // The first word of the menu bar.
        QPainter(&changed).fillRect(0, 0, 20, 12, reference.pixelColor(400, 4));
        VERIFY_CONTAINS(differenceBetween(changed, reference), "squares differ");
        VERIFY_CONTAINS(differenceBetween(reference.copy(reference.rect().translated(2, 0)), reference),
                        "squares differ");
        VERIFY_CONTAINS(differenceBetween(reference, QImage()), "missing");
    }

    void faintNoiseIsNoDifference() {
        const QImage reference = QImage(referencePath("knight")).convertToFormat(QImage::Format_RGB32);
        QImage changed = reference;
        QPainter(&changed).fillRect(changed.rect(), QColor(255, 255, 255, 4));
        QVERIFY(changed != reference);
        QCOMPARE(differenceBetween(changed, reference), QString());
    }
};

TRICADE_TEST_SUITE(ReferenceTest)

} // namespace tricade::test

#include "reference_test.moc"
