#include "app/help/manual.h"
#include "app/window/new_project_dialog.h"
#include "editors/common/workspace.h"
#include "games/engine/look/language.h"
#include "tests/access/window_rig.h"
#include "tests/support/catalog.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QTextBrowser>
#include <QToolButton>

namespace tricade::test {

/// Goes through every screen, in Japanese, where any English stands out.
class ScreensTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowRig> m_window;

    void visitEveryScreen(const std::function<void(QWidget&)>& visit) {
        for (const GameModule& game : catalog().games()) {
            m_window->showPage(game.createMenu(*m_window));
            visit(*m_window->currentWidget());
            m_window->play([&] { return game.play({}); });
            m_window->gameScreen().pause();
            visit(m_window->gameScreen());
        }
        const Project sample = projectTemplates().front();
        m_window->open(sample.root());
        visit(*m_window->currentWidget());
        for (const EditorKind& kind : catalog().editors()) {
            m_window->edit((kind.type->filesIn(Project::builtIn()) + kind.type->filesIn(sample))
                               .value(0, m_window->project().manifestPath()));
            QApplication::processEvents();
            visit(m_window->workspace());
        }
        whenDialogOpens([&](QDialog& settings) {
            visit(settings);
            settings.accept();
        });
        m_window->showSettings();
    }

    static QString describe(const QWidget* widget) {
        QStringList path;
        for (; widget && path.size() < 5; widget = widget->parentWidget())
            path << widget->metaObject()->className() + ('#' + widget->objectName());
        return path.join(" in ");
    }

    static bool isAControl(const QWidget& widget) {
        const QWidget* parent = widget.parentWidget();
        const bool isPartOfASpinBox = parent && parent->inherits("QAbstractSpinBox");
        return (widget.focusPolicy() & Qt::TabFocus) != 0 && !widget.focusProxy() && !widget.isWindow() &&
               !isPartOfASpinBox && !widget.window()->windowFlags().testFlag(Qt::Popup);
    }

private slots:
    void initTestCase() { installLanguage("ja"); }

    void init() {
        SKIP_WITHOUT_DISPLAY();
        m_window = std::make_unique<WindowRig>();
        QVERIFY(m_window->showAt({1280, 720}));
    }

    void cleanup() { m_window.reset(); }

    void everyControlHasANameAndTakesTheKeyboard() {
        QStringList faults;
        visitEveryScreen([&](QWidget& screen) {
            for (QWidget* widget : screen.findChildren<QWidget*>()) {
                // A tab bar is named by its tabs.
                if (isAControl(*widget) && !widget->inherits("QTabBar") &&
                    QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                    faults << "no name: " + describe(widget);
                // A tool button may stand for a command, which the menus hold too.
                const auto* tool = qobject_cast<QToolButton*>(widget);
                if (qobject_cast<QAbstractButton*>(widget) && widget->isVisible() && !isAControl(*widget) &&
                    !(tool && tool->defaultAction()) && !widget->objectName().startsWith("qt_") &&
                    !widget->objectName().startsWith("Scroll") && !widget->inherits("QLineEditIconButton"))
                    faults << "no focus: " + describe(widget);
            }
        });
        faults.removeDuplicates();
        for (const QString& fault : std::as_const(faults))
            qWarning("%s", qPrintable(fault));
        QCOMPARE(faults.size(), 0);
    }

    void noEnglishIsLeft() {
        static const QRegularExpression english("^[ -~]*[A-Za-z][a-z]{3}[ -~]*$");
        static const QRegularExpression name(
            "Tricade|Tap-Tap|Knight's Run|Interloper|English|Unicode|\\w\\.\\w|\\+");
        QStringList texts;
        visitEveryScreen([&](QWidget& screen) {
            for (const QWidget* widget : screen.findChildren<QWidget*>()) {
                if (widget->inherits("QLabel") || widget->inherits("QAbstractButton"))
                    texts << widget->property("text").toString();
                texts << widget->accessibleName();
                for (const QAction* action : widget->actions())
                    texts << action->text();
            }
        });
        QVERIFY(texts.size() > 1000);
        texts.removeDuplicates();
        // The template is a project like a user's, whose words are its own.
        const Manifest sample = projectTemplates().front().manifest();
        texts.removeAll(sample.title);
        for (const GameStage& stage : sample.stages())
            texts.removeAll(catalog().types().titleOf(stage));
        // A tile's own properties are shown by the names that its file gives them.
        texts.removeIf(
            [](const QString& text) { return text.trimmed() == "colour" || text.trimmed() == "size"; });
        texts.removeIf([](const QString& text) { return !text.contains(english) || text.contains(name); });
        QVERIFY2(texts.isEmpty(), qPrintable(texts.join(" | ")));
    }

    void helpOpensOnThePageOfTheScreen() {
        const auto helpPage = [&] {
            pressKey(Qt::Key_F1);
            auto* manual = m_window->findChild<Manual*>();
            const bool hasText = manual && manual->findChild<QTextBrowser*>()->toPlainText().size() > 500;
            if (manual)
                manual->close();
            m_window->activateWindow();
            const auto hasKeyboard = [&] { return QApplication::activeWindow() == m_window.get(); };
            return hasText && QTest::qWaitFor(hasKeyboard, patienceMillis) ? manual->page() : QString();
        };
        QCOMPARE(helpPage(), "playing");
        m_window->showPage(catalog().games()[1].createMenu(*m_window), catalog().games()[1].manualPage);
        QCOMPARE(helpPage(), "knights-run");
        m_window->edit(":/builtin/songs/Leaf Fall/Leaf Fall.ssc");
        QCOMPARE(helpPage(), "chart-editor");
        m_window->edit(":/builtin/levels/Classic.tmx");
        QCOMPARE(helpPage(), "level-editor");
        m_window->edit(":/builtin/maps/01 First Steps.board");
        QCOMPARE(helpPage(), "map-editor");
    }
};

TRICADE_TEST_SUITE(ScreensTest)

} // namespace tricade::test

#include "screens_test.moc"
