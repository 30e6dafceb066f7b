#include "app/window/main_window.h"
#include "editors/common/project_tree.h"
#include "editors/common/workspace.h"
#include "games/core/zip/zip_reader.h"
#include "games/project/file_users.h"
#include "games/project/renamer.h"
#include "tests/app/toy_game.h"
#include "tests/support/catalog.h"
#include "tests/support/editor_rig.h"
#include "tests/support/home_screen.h"
#include "tests/support/program.h"

#include <QComboBox>
#include <QDialog>
#include <QSpinBox>

namespace tricade::test {

/// That a game is one entry in one list.
class ModulesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_project;
    std::unique_ptr<MainWindow> m_window;

    QString path(const QString& relative) const { return m_project->filePath(relative); }
    ProgramResult run(const QStringList& arguments) const {
        return runProgram(m_project->path(), arguments, "tricade_with_toy");
    }

    bool showWindowWithToy() {
        std::vector<Module> modules = allModules();
        modules.push_back(tally::createModule());
        m_window = std::make_unique<MainWindow>(modules);
        m_window->open(m_project->path());
        return showWindow(*m_window);
    }

    void clickOnHome(const QString& name) const {
        auto* home = m_window->findChild<QQuickWidget*>("home");
        // Lays the cards out.
        home->grabFramebuffer();
        QTest::mouseClick(home, Qt::LeftButton, {}, placeOnHome(*home, name));
    }

private slots:
    void init() {
        m_project = std::make_unique<QTemporaryDir>();
        Project::openOrCreate(m_project->path(), "Toys");
    }

    void cleanup() { m_window.reset(); }

    void aFourthGameIsMadeTestedSavedAndPlayedInTheWindow() {
        SKIP_WITHOUT_DISPLAY();
        QVERIFY(showWindowWithToy());
        clickOnHome("create-tally");
        QTRY_COMPARE(m_window->workspace().editorCount(), 1);
        m_window->findChild<QSpinBox*>("Target")->setValue(2);
        pressKey(Qt::Key_F5);
        QVERIFY(m_window->workspace().isTesting());
        pressKey(Qt::Key_Escape);
        QTRY_VERIFY(!m_window->workspace().isTesting());
        pressSave();
        QCOMPARE(readFile(path("tasks/New Task.tally")), "2\n");
        const auto listed = m_window->findChild<ProjectTree*>()->findItems("New Task", Qt::MatchRecursive);
        QCOMPARE(listed.size(), 1);
        QCOMPARE(listed[0]->parent()->text(0), "Tasks");

        m_window->playFile(path("tasks/New Task.tally"));
        pressKey(Qt::Key_Space);
        pressKey(Qt::Key_Space);
        QTRY_COMPARE(m_window->profile().scores({"tally"}).best, std::optional(2.0));
    }

    void aFourthGameHasItsMenuAndItsControls() {
        SKIP_WITHOUT_DISPLAY();
        QVERIFY(showWindowWithToy());
        clickOnHome("menu-tally");
        QTRY_COMPARE(m_window->currentWidget()->property("text").toString(), "Tally's menu");
        int row = -1;
        whenDialogOpens([&](QDialog& dialog) {
            row = dialog.findChild<QComboBox*>("controlSet")->findText("Tally");
            dialog.accept();
        });
        m_window->showSettings();
        QVERIFY(row > 0);
    }

    void openingOrPlayingAFileParsesItOnce() {
        SKIP_WITHOUT_DISPLAY();
        writeFile(path("tasks/Three.tally"), "3");
        QVERIFY(showWindowWithToy());
        tally::parses = 0;
        m_window->open(path("tasks/Three.tally"));
        QCOMPARE(m_window->workspace().editorCount(), 1);
        QCOMPARE(tally::parses, 1);
        m_window->playFile(path("tasks/Three.tally"));
        QVERIFY(m_window->isPlaying());
        QCOMPARE(tally::parses, 2);
    }

    void theCommandLineKnowsAFourthGame() {
        const QTemporaryDir elsewhere;
        writeFile(elsewhere.filePath("sheep.png"), "wool");
        writeFile(path("tasks/Three.tally"), "3\n" + elsewhere.filePath("sheep.png").toUtf8());
        writeFile(path("tasks/None.tally"), "0");
        QCOMPARE(run({"info", "tasks/Three.tally"}).json["target"].toInt(), 3);
        VERIFY_CONTAINS(run({"check", "."}).error, "None.tally: There is nothing to count.");

        QCOMPARE(run({"double", "tasks/Three.tally", "tasks/Twice.tally"}).code, 0);
        QCOMPARE(run({"info", "tasks/Twice.tally"}).json["target"].toInt(), 6);
        QCOMPARE(run({"double", "tasks/Twice.tally", "tasks/Twice.tally"}).code, 1);

        QCOMPARE(run({"pack", ".", elsewhere.filePath("toys.zip")}).code, 0);
        const ZipReader zip(elsewhere.filePath("toys.zip"));
        QCOMPARE(zip.read("tasks/Three.tally", 100), "3\nsheep.png");
        QCOMPARE(zip.read("tasks/sheep.png", 100), "wool");

        writeFile(path("run.json"),
                  R"({"format": "tricade-replay", "version": 1, "game": "tally", "inputs": [{}, {}]})");
        QCOMPARE(run({"simulate", "run.json"}).json["count"].toInt(), 2);
    }

    void aRenameReachesAFourthGamesFiles() {
        writeFile(path("art/sheep.png"), "wool");
        writeFile(path("tasks/Three.tally"), "3\n../art/sheep.png");
        const Catalog withToy({tally::createModule()});
        const QTemporaryDir profile;
        Renamer(withToy.types(), profile.path())
            .rename(path("art/sheep.png"), path("art/lamb.png"),
                    usersOf(withToy.types(), path("art/sheep.png")));
        QCOMPARE(readFile(path("tasks/Three.tally")), "3\n../art/lamb.png");
    }

    void noSharedSourceNamesAGame() {
        // The games' names, and in quotes their folders, extensions and properties.
        const QRegularExpression named("knight|interloper|tap-?tap|simfile|\"(\\*?\\.)?(songs|levels|enem(y|"
                                       "ies)|maps|board|sm|ssc)[\"/]",
                                       QRegularExpression::CaseInsensitiveOption);
        QStringList found;
        int searched = 0;
        for (const char* folder : {"app", "games/core", "games/project", "games/engine", "games/tilemap",
                                   "editors/common", "editors/tiling"}) {
            for (const QString& file : filesUnder(sourcePath(folder))) {
                ++searched;
                if (const auto match = named.match(QString::fromUtf8(readFile(file))); match.hasMatch())
                    found << file.mid(sourcePath({}).size() + 1) +
                                 (file.endsWith("/modules.cpp") || file.contains("/app/player/")
                                      ? ""
                                      : ": " + match.captured());
            }
        }
        QVERIFY(searched > 200);
        QCOMPARE(found.join('\n'), "app/modules.cpp\napp/player/CMakeLists.txt\napp/player/games.cpp");
    }

    void everyLinkInTheHelpLeadsToAPageOfIt() {
        const QRegularExpression link(R"(\]\(([\w/-]+\.(md|png))\b)");
        int links = 0;
        for (const QString& page : filesUnder(":/docs").filter(QRegularExpression(R"(\.md$)"))) {
            for (const auto& match : link.globalMatch(QString::fromUtf8(readFile(page)))) {
                QVERIFY2(QFile::exists(":/docs/" + match.captured(1)),
                         qPrintable(page + ": " + match.captured(1)));
                ++links;
            }
        }
        QVERIFY(links > 20);
        for (const ManualPage& page : catalog().manualPages())
            QVERIFY2(QFile::exists(":/docs/" + page.file + ".md"), qPrintable(page.file));
        QVERIFY(!QFile::exists(":/docs/performance.md"));
    }
};

TRICADE_TEST_SUITE(ModulesTest)

} // namespace tricade::test

#include "modules_test.moc"
