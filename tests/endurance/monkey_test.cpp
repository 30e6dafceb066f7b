#include "app/window/main_window.h"
#include "games/core/files.h"
#include "games/project/links.h"
#include "games/project/pack.h"
#include "games/project/user_folders.h"
#include "tests/endurance/monkey.h"
#include "tests/support/catalog.h"
#include "tests/support/gui.h"

#include <QDir>

namespace tricade::test {

/// TRICADE_MONKEY_EVENTS and TRICADE_MONKEY_SEED choose the run; TRICADE_MONKEY_LOG prints each event.
class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void randomUseCrashesNothing() {
        SKIP_WITHOUT_DISPLAY();
        const int events = qEnvironmentVariable("TRICADE_MONKEY_EVENTS", "1000").toInt();
        // The tests' home is a scratch folder.
        const QString scratch = userFolder(QStandardPaths::DocumentsLocation);
        const QString fixture = sourcePath("tests/fixtures/1/project");
        for (const QString& file : filesUnder(fixture))
            copyFile(file, scratch + "/Tricade/My Project" + file.mid(fixture.size()));
        MainWindow window;
        WorkProgress progress;
        packProject(catalog().types(), window.project(), scratch + "/packed.zip", progress);
        window.create("level");
        QVERIFY(showWindow(window));

        Monkey monkey(window, scratch, qEnvironmentVariable("TRICADE_MONKEY_SEED", "1").toULongLong());
        monkey.run(events);
        int sent = 0;
        for (auto visit = monkey.visits().begin(); visit != monkey.visits().end(); ++visit) {
            qInfo("%7d %s", visit.value(), qPrintable(visit.key()));
            sent += visit.value();
        }
        QCOMPARE(sent, events);
        window.showHome();
        QCOMPARE(window.currentWidget()->objectName(), QString("home"));
    }
};

TRICADE_TEST_SUITE(MonkeyTest)

} // namespace tricade::test

#include "monkey_test.moc"
