#include "app/window/main_window.h"
#include "editors/common/workspace.h"
#include "tests/support/catalog.h"
#include "tests/support/gui.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QMenuBar>

#include <malloc.h>
#include <unistd.h>

namespace tricade::test {

/// Goes round every game and editor, counting widgets and weighing the process. With TRICADE_SOAK_MINUTES it
/// goes on that long.
class SoakTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t leastRounds = 12;

    static double residentMebibytes() {
        // What is free but not yet given back would only add noise.
        malloc_trim(0);
        QFile file("/proc/self/statm");
        const double pages =
            file.open(QIODevice::ReadOnly) ? file.readLine().split(' ').value(1).toDouble() : 0;
        return pages * static_cast<double>(sysconf(_SC_PAGESIZE)) / (1024 * 1024);
    }

    static QStringList liveWidgets() {
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QStringList names;
        QList<QWidget*> all = QApplication::allWidgets();
        // Qt makes one for the desktop, whenever it first needs it.
        all.removeIf([](const QWidget* widget) {
            return widget->windowType() > Qt::SplashScreen && !widget->parent();
        });
        for (const QWidget* widget : std::as_const(all))
            names << QString("%1 %2 in %3")
                         .arg(widget->metaObject()->className(), widget->objectName(),
                              widget->parent() ? widget->parent()->metaObject()->className() : "");
        names.sort();
        return names;
    }

    static double medianOf(std::span<const double> samples) {
        std::vector<double> sorted(samples.begin(), samples.end());
        std::ranges::sort(sorted);
        return sorted[sorted.size() / 2];
    }

    static void visitEverything(MainWindow& window, int round, bool isLong) {
        const int frames = isLong ? 12 : 1;
        // Pictures stay once they are seen, so a short run keeps to the files of its first third.
        const int file = isLong ? round : round % static_cast<int>(leastRounds / 3);
        const auto stay = [&] {
            for (int frame = 0; frame < frames; ++frame)
                QVERIFY(waitUntilDrawn(window.isPlaying() || window.workspace().isTesting()
                                           ? *window.gameScreen().view()
                                           : window));
        };
        for (const GameModule& game : catalog().games()) {
            window.showPage(game.createMenu(window));
            stay();
            window.play([&] { return game.play({.seed = round}); });
            stay();
            window.showHome();
            stay();
        }
        for (const EditorKind& kind : catalog().editors()) {
            const QStringList files = kind.type->filesIn(Project::builtIn());
            if (!kind.create)
                window.edit(window.project().manifestPath());
            else if (files.isEmpty())
                window.create(kind.id());
            else
                window.edit(files[file % files.size()]);
            stay();
            emit window.workspace().currentEditor()->testRequested(Editor::TestFrom::Start);
            stay();
            const bool canBePlayed =
                kind.create && kind.type->description().role != FileType::Role::Supporting;
            QVERIFY2(window.workspace().isTesting() == canBePlayed, qPrintable(kind.id()));
            QVERIFY(window.workspace().closeAll());
        }
        window.showHome();
        stay();
    }

private slots:
    void switchingLeavesNothingBehind() {
        SKIP_WITHOUT_DISPLAY();
        const qint64 millis = qEnvironmentVariableIntValue("TRICADE_SOAK_MINUTES") * qint64{60'000};
        MainWindow window;
        window.showHome();
        QVERIFY(showWindow(window));
        std::vector<double> sizes;
        QStringList widgets;
        QElapsedTimer clock;
        for (clock.start(); sizes.size() < leastRounds || clock.elapsed() < millis;) {
            visitEverything(window, static_cast<int>(sizes.size()), millis > 0);
            QVERIFY(!QTest::currentTestFailed());
            if (sizes.empty())
                widgets = liveWidgets();
            QStringList gained = liveWidgets();
            for (const QString& name : std::as_const(widgets))
                gained.removeOne(name);
            QVERIFY2(gained.isEmpty(), qPrintable(gained.join(", ")));
            sizes.push_back(residentMebibytes());
            qInfo("%5lld s: %.1f MiB", clock.elapsed() / 1000, sizes.back());
        }
        if (qEnvironmentVariableIsSet("ASAN_OPTIONS") || qEnvironmentVariableIsSet("TSAN_OPTIONS"))
            QSKIP("A sanitizer holds on to freed memory, so the process's size says nothing.");
        // The first third fills the caches.
        const std::size_t sixth = sizes.size() / 6;
        const double early = medianOf(std::span(sizes).subspan(2 * sixth, sixth + 1));
        const double late = medianOf(std::span(sizes).last(sixth + 1));
        qInfo("%zu rounds: %.1f MiB after a third of them, %.1f MiB at the end", sizes.size(), early, late);
        QVERIFY(late < early * 1.05);
    }
};

TRICADE_TEST_SUITE(SoakTest)

} // namespace tricade::test

#include "soak_test.moc"
