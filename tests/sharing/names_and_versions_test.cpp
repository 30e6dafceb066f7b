#include "app/window/main_window.h"
#include "editors/chart/song_document.h"
#include "editors/common/command_list.h"
#include "editors/common/file_actions.h"
#include "editors/level/enemy/enemy_document.h"
#include "editors/tiling/map_document.h"
#include "games/knight/content/enemy_library.h"
#include "tests/sharing/small_project.h"
#include "tests/support/editor_rig.h"

#include <QDialog>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>

namespace tricade::test {

/// That a save takes no other file's place, and that a version holds all of what it replaces.
class NamesAndVersionsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<SmallProject> m_project;
    std::unique_ptr<MainWindow> m_window;

    Workspace& workspace() const { return m_window->workspace(); }
    template <class SomeDocument = Document>
    SomeDocument& document() const {
        return dynamic_cast<SomeDocument&>(workspace().currentEditor()->document());
    }
    QString flyOfLevels() const {
        return knight::EnemyLibrary(m_project->path("levels/One.tmx")).pathOf("fly").value();
    }

    /// Another program changes the file, and the user agrees to load it.
    void loadOutsideChange(const QString& file, const QByteArray& before, const QByteArray& after) {
        answerNextQuestion(QMessageBox::Yes);
        m_project->replace(file, before, after);
        QTRY_VERIFY(!document().isModified());
    }

    void restoreNewestVersion(const QString& file) {
        whenDialogOpens([](QDialog& dialog) { QVERIFY(clickButton(dialog, "restore")); });
        workspace().fileActions().browseVersions(m_project->path(file));
    }

private slots:
    void init() {
        SKIP_WITHOUT_DISPLAY();
        m_project = std::make_unique<SmallProject>();
        m_window = std::make_unique<MainWindow>();
        m_window->open(m_project->root());
        QVERIFY(showWindow(*m_window));
    }

    void cleanup() { m_window.reset(); }

    void aNewEnemyTitledFlyDoesNotReplaceTheBuiltInOne() {
        m_window->create("enemy");
        document<knight::EnemyDocument>().edit("Title", [](knight::EnemyKind& kind) { kind.title = "Fly"; });
        QVERIFY(!workspace().saveAs(*workspace().currentEditor(), m_project->path("enemies/Fly.json")));
        VERIFY_CONTAINS(takeMessage(), "was not saved");
        pressSave();
        QCOMPARE(document().path(), m_project->path("enemies/fly 2.json"));
        QCOMPARE(flyOfLevels(), ":/builtin/enemies/fly.json");
    }

    void aDuplicateOfTheBuiltInFlyDoesNotReplaceItButASaveDoes() {
        m_window->edit(":/builtin/enemies/fly.json");
        Editor& builtIn = *workspace().currentEditor();
        workspace().fileActions().duplicate(builtIn.document());
        QCOMPARE(document().path(), m_project->path("enemies/fly 2.json"));
        QCOMPARE(flyOfLevels(), ":/builtin/enemies/fly.json");
        QVERIFY(workspace().save(builtIn));
        QCOMPARE(flyOfLevels(), m_project->path("enemies/fly.json"));
    }

    void anExportedPictureSparesTheMapsOwnAndKeepsAnyOther() {
        SKIP_ON_WINDOWS("Making a symbolic link needs an administrator.");
        m_window->edit(m_project->path("levels/One.tmx"));
        const auto exportTo = [this](const QString& file) {
            whenDialogOpens([path = QDir::cleanPath(m_project->path(file))](QDialog& dialog) {
                auto& chooser = dynamic_cast<QFileDialog&>(dialog);
                chooser.setOption(QFileDialog::DontConfirmOverwrite);
                chooser.findChild<QLineEdit*>("fileNameEdit")->setText(path);
                dialog.accept();
            });
            for (const ListedCommand& command : listCommands(workspace().menuBar()->actions())) {
                if (command.name.contains("PNG"))
                    command.action->trigger();
            }
        };
        const QByteArray sheet = m_project->read("tilesets/stone.png");
        // A file dialog takes quotes for a list of files.
        QVERIFY(QFile::link(m_project->root(), m_project->root() + "/../plain"));
        exportTo("../plain/tilesets/stone.png");
        VERIFY_CONTAINS(takeMessage(), "failed");
        QCOMPARE(m_project->read("tilesets/stone.png"), sheet);

        const QString other = m_project->outside("other.png");
        writeFile(other, "an older picture");
        exportTo("../elsewhere/other.png");
        QVERIFY(readFile(other).startsWith("\x89PNG"));
        QCOMPARE(readFile(workspace().documents().versions().of(other).at(0).file), "an older picture");
    }

    void aVersionOfUnsavedChangesHoldsWhatABoardCannot() {
        m_project->write("maps/a.board", "title: Ours\n.@ .\n. .\n");
        m_window->edit(m_project->path("maps/a.board"));
        document<tiling::MapDocument>().edit("Add",
                                             [](tilemap::Map& map) { map.addLayer({.name = "Sketches"}); });
        loadOutsideChange("maps/a.board", "Ours", "Theirs");
        QVERIFY(document<tiling::MapDocument>().map().layers.last().name != "Sketches");

        restoreNewestVersion("maps/a.board");
        QCOMPARE(document<tiling::MapDocument>().map().layers.last().name, "Sketches");
        QVERIFY(document().isModified());
        QCOMPARE(document().path(), m_project->path("maps/a.board"));
        QCOMPARE(m_project->read("maps/a.board"), "title: Theirs\n.@ .\n. .\n");
        QCOMPARE(workspace().editorCount(), 1);
    }

    void aVersionOfUnsavedChangesHoldsWhatAnSmFileCannot() {
        m_window->edit(m_project->path("songs/Tune/Tune.sm"));
        document<taptap::SongDocument>().editOutline("Timing", [](taptap::Song& song) {
            song.charts[0].timing = {.bpms = {{0, 90}}};
        });
        loadOutsideChange("songs/Tune/Tune.sm", "Tune;", "Theirs;");
        QVERIFY(!document<taptap::SongDocument>().song().charts[0].timing);

        restoreNewestVersion("songs/Tune/Tune.sm");
        QVERIFY(document<taptap::SongDocument>().song().charts[0].timing);
        QCOMPARE(document().path(), m_project->path("songs/Tune/Tune.sm"));
    }
};

TRICADE_TEST_SUITE(NamesAndVersionsTest)

} // namespace tricade::test

#include "names_and_versions_test.moc"
