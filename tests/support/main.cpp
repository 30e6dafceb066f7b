#include "games/project/console.h"
#include "tests/support/own_home.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QDir>
#include <QTemporaryDir>
#include <QWidget>

#include <cstdio>
#include <map>

namespace tricade::test {
namespace {

std::map<QString, SuiteFactory>& suites() {
    static std::map<QString, SuiteFactory> byName;
    return byName;
}

/// A widget that is shown before it has a parent flashes up as a window. On Windows that takes the focus, and
/// so pauses a game.
class StrayWindowWatcher : public QObject {
protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        const auto* widget =
            event->type() == QEvent::ParentAboutToChange ? qobject_cast<QWidget*>(watched) : nullptr;
        if (widget && !widget->parent() && widget->isVisible())
            QTest::qFail(qPrintable(QString("A %1 \"%2\" was shown before it had a parent")
                                        .arg(widget->metaObject()->className(),
                                             widget->objectName() + widget->property("text").toString())),
                         __FILE__, __LINE__);
        return false;
    }
};

int runSuites(int argc, char** argv) {
    const QTemporaryDir home;
    moveHomeTo(home);
    // On Windows the report would otherwise go to a debugger.
    qputenv("QT_FORCE_STDERR_LOGGING", "1");
    // CTest has the time limit. Qt Test's own would end the long runs after five minutes.
    qputenv("QTEST_FUNCTION_TIMEOUT", "86400000");
    if (thisSystem == System::Linux && qEnvironmentVariableIsEmpty("DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    // The system's own cannot be answered from here.
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QApplication app(argc, argv);
    StrayWindowWatcher watcher;
    app.installEventFilter(&watcher);

    QStringList arguments = QApplication::arguments();
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !suites().contains(wanted)) {
        qCritical("There is no suite called %s", qPrintable(wanted));
        return 2;
    }
    // Qt Test's own crash handler can raise the same signal for ever.
    arguments << "-nocrashhandler";
    int failures = 0;
    for (const auto& [name, make] : suites()) {
        if (wanted.isEmpty() || name == wanted)
            failures += QTest::qExec(make().get(), arguments);
    }
    return failures == 0 ? 0 : 1;
}

} // namespace

bool registerSuite(const char* sourceFile, SuiteFactory factory) {
    const QString name = QString::fromUtf8(sourceFile).section('/', -1).remove("_test.cpp");
    return suites().emplace(name, std::move(factory)).second;
}

QString sourcePath(const QString& relative) {
    // Wine adds a drive.
    static const QDir source(QFileInfo(TRICADE_SOURCE_DIR).canonicalFilePath());
    return QDir::cleanPath(source.filePath(relative));
}

QString samplePath(const QString& relative) {
    const QDir samples(qEnvironmentVariable("TRICADE_SAMPLES", sourcePath("../shared/samples")));
    return QDir::cleanPath(samples.filePath(relative));
}

QString errorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const FileError& error) {
        return QDir::fromNativeSeparators(error.message());
    }
    return {};
}

} // namespace tricade::test

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#include <sanitizer/lsan_interface.h>
#define TRICADE_CHECKS_LEAKS

/// What the OpenGL driver keeps in its globals would count as leaked once the driver is unloaded.
extern "C" int dlclose(void* /*library*/) {
    return 0;
}
#endif
#endif

int main(int argc, char** argv) {
    const int status = tricade::test::runSuites(argc, argv);
    std::fflush(nullptr);
#ifdef TRICADE_CHECKS_LEAKS
    __lsan_do_leak_check();
#endif
    tricade::exitAtOnce(status);
}
