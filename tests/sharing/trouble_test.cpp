#include "app/common/settings_file.h"
#include "app/window/main_window.h"
#include "editors/chart/chart_editor.h"
#include "editors/common/file_actions.h"
#include "editors/common/notice_bar.h"
#include "editors/common/project_tree.h"
#include "editors/common/store/recovery.h"
#include "editors/common/workspace.h"
#include "editors/tiling/map_editor.h"
#include "games/core/zip/zip_writer.h"
#include "games/project/user_folders.h"
#include "games/project/versions.h"
#include "games/tilemap/map_file.h"
#include "games/tilemap/map_report.h"
#include "tests/sharing/small_project.h"
#include "tests/support/gui.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDir>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QScopeGuard>
#include <QSettings>

#include <csignal>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace tricade::test {

/// What can go wrong, in the real window.
class TroubleTest : public QObject {
    Q_OBJECT

    std::unique_ptr<SmallProject> m_project;
    std::unique_ptr<MainWindow> m_window;

    Workspace& workspace() const { return m_window->workspace(); }
    Document& document() const { return workspace().currentEditor()->document(); }
    tiling::MapDocument& map() const { return dynamic_cast<tiling::MapDocument&>(document()); }
    taptap::SongDocument& song() const { return dynamic_cast<taptap::SongDocument&>(document()); }
    QString levelPath() const { return m_project->path("levels/One.tmx"); }
    tilemap::Gid savedCell() const { return tilemap::readMap(levelPath()).layers[0].cells.at({0, 0}); }
    bool save() const { return workspace().save(*workspace().currentEditor()); }

    void paint(tilemap::Gid gid) const {
        map().edit("Paint", [gid](tilemap::Map& all) { all.layers[0].cells.set({0, 0}, gid); });
    }

    static QString recoveryFolder() { return profileFolder() + "/recovery"; }

    static QByteArray allThatIsKept() {
        QByteArray bytes;
        for (const QString& path : filesUnder(recoveryFolder()))
            errorOf([&] { bytes += readFile(path); });
        return bytes;
    }

    /// Leaves the profile as a kill would, once its copies hold all of `signs`, and starts again.
    void crashAndRestore(
        const QByteArrayList& signs, const std::function<void()>& meanwhile = [] {}, int tabs = 1) {
        for (const QByteArray& sign : signs)
            QTRY_VERIFY2(allThatIsKept().contains(sign), sign);
        for (const QString& path : filesUnder(recoveryFolder()).filter(".unsaved"))
            copyFile(path,
                     recoveryFolder() + "/crashed/" + path.mid(recoveryFolder().size()).section('/', 2));
        m_window.reset();
        meanwhile();
        m_window = std::make_unique<MainWindow>();
        QVERIFY(showWindow(*m_window));
        answerNextQuestion(QMessageBox::Open);
        m_window->reportOnStarting();
        QCOMPARE(workspace().editorCount(), tabs);
    }

private slots:
    void init() {
        SKIP_WITHOUT_DISPLAY();
        m_project = std::make_unique<SmallProject>();
        QSettings().setValue("project", m_project->root());
        m_window = std::make_unique<MainWindow>();
        m_window->edit(levelPath());
        QVERIFY(showWindow(*m_window));
    }

    void cleanup() {
        m_window.reset();
        QSettings().clear();
    }

    void editsToATilesetsOwnFileSurviveACrash() {
        map().editWithTilesets("Name", [](tilemap::Map& all) { all.tilesets[0].name = "granite"; });
        // The level that the edit was made from comes back too.
        crashAndRestore(
            {"granite", "<map"}, [] {}, 2);
        QVERIFY(!m_project->read("tilesets/stone.tsx").contains("granite"));
        QVERIFY(save());
        QCOMPARE(tilemap::readTileset(m_project->path("tilesets/stone.tsx")).name, QString("granite"));
    }

    void whatABoardCannotHoldSurvivesACrash() {
        m_project->write("maps/a.board", ".@ .\n. .\n");
        m_window->edit(m_project->path("maps/a.board"));
        map().edit("Add", [](tilemap::Map& all) { all.addLayer({.name = "Sketches"}); });
        crashAndRestore({"Sketches"});
        QCOMPARE(map().map().layers.last().name, QString("Sketches"));
        QCOMPARE(document().path(), m_project->path("maps/a.board"));
    }

    void aNewSongKeepsMusicThatVanishesAfterTheCrash() {
        const QString music = m_project->outside("on a stick.ogg");
        writeFile(music, "the only copy");
        m_window->create("song");
        song().editOutline("Music", [&](taptap::Song& it) { it.details.music = music; });
        crashAndRestore({"the only copy", "#MUSIC"}, [&] { QFile::remove(music); });
        QVERIFY(save());
        QCOMPARE(m_project->read("songs/New Song/on a stick.ogg"), QByteArray("the only copy"));
    }

    void textStillBeingTypedSurvivesACrash() {
        m_window->create("song");
        auto* field = workspace().currentEditor()->findChild<QLineEdit*>("Artist");
        field->setFocus();
        QTest::keyClicks(field, "The Half ");
        QTRY_VERIFY(document().isModified());
        QTest::keyClicks(field, "Typed");
        crashAndRestore({"The Half Typed"});
        QCOMPARE(song().song().details.artist, QString("The Half Typed"));
    }

#ifdef Q_OS_UNIX
    void aFullDiskLosesNothing() {
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tiny{200, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        QString message;
        {
            setrlimit(RLIMIT_FSIZE, &tiny);
            const auto freeTheDisk = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
            // The limit would cut off this program's own log.
            const QtMessageHandler logger =
                qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
            paint(5);
            (void)QTest::qWaitFor([&] { return !workspace().notices().text().isEmpty(); }, 20'000);
            save();
            message = takeMessage();
            qInstallMessageHandler(logger);
        }
        VERIFY_CONTAINS(workspace().notices().text(), "would not survive a crash");
        VERIFY_CONTAINS(message, "One.tmx: cannot be written: File too large");
        QCOMPARE(savedCell(), 1U);
        QVERIFY(save());
        QCOMPARE(savedCell(), 5U);
    }

    void aReadOnlyFolderLosesNothing() {
        paint(5);
        const QFile::Permissions usual = QFile::permissions(m_project->path("levels"));
        QFile::setPermissions(m_project->path("levels"), QFile::ReadOwner | QFile::ExeOwner);
        // Permissions do not stop root.
        const uid_t user = geteuid();
        QVERIFY(user != 0 || seteuid(65534) == 0);
        const bool isSaved = save();
        QVERIFY(seteuid(user) == 0);
        QFile::setPermissions(m_project->path("levels"), usual);
        QVERIFY(!isSaved);
        VERIFY_CONTAINS(takeMessage(), "Your work is still open");
        QVERIFY(document().isModified());
        QCOMPARE(savedCell(), 1U);
    }
#endif

    void whatIsOpenOutlivesItsFolder() {
        QVERIFY(QDir().rename(m_project->root(), m_project->root() + " moved"));
        QTRY_VERIFY(document().isModified());
        VERIFY_CONTAINS(workspace().notices().text(), "One.tmx is no longer on the disk");
        QVERIFY(save());
        QCOMPARE(savedCell(), 1U);
        QCOMPARE(tilemap::readMap(levelPath()).tilesets[0].failure, QString());
        VERIFY_CONTAINS(workspace().notices().text(), "made again for this file alone");
        QVERIFY(QFile::remove(m_project->path("project.tricade")));

        MainWindow next;
        next.reportOnStarting();
        VERIFY_CONTAINS(takeMessage(), "Your project is no longer at");
    }

    void aFileSpoiledByAnotherProgramIsNotLoadedOverTheSoundOne() {
        writeFile(levelPath(), "<map wid");
        QTRY_VERIFY(document().isModified());
        VERIFY_CONTAINS(takeMessage(), "One.tmx: line 1: not valid XML");
        answerNextQuestion(QMessageBox::Save);
        QVERIFY(save());
        QCOMPARE(savedCell(), 1U);
        QCOMPARE(readFile(Versions(profileFolder()).of(levelPath()).at(1).file), QByteArray("<map wid"));
    }

    void aSecondTricadeIsTold() {
        m_window->reportOnStarting();
        QCOMPARE(takeMessage(), QString());
        MainWindow second;
        second.reportOnStarting();
        VERIFY_CONTAINS(takeMessage(), "also open in another Tricade");
    }

    void damagedSettingsAreSetAside() {
        m_window.reset();
        const QString path = QSettings().fileName();
        for (const QByteArray& damage : {QByteArray("[General\nproject"), QByteArray(300, '\0')}) {
            QSettings().sync();
            writeFile(path, damage);
            QWidget parent;
            SettingsFile(UserSettings()).report(&parent);
            const QString message = takeMessage();
            VERIFY_CONTAINS(message, "has been set aside");
            QSettings().setValue("later", 1);
            QCOMPARE(readFile(message.section("set aside as ", 1).section(". Your", 0, 0)), damage);
        }
        QWidget parent;
        SettingsFile(UserSettings()).report(&parent);
        QCOMPARE(takeMessage(), QString());
        QCOMPARE(QSettings().value("later").toInt(), 1);
    }

    void anEarlierVersionComesBackAndKeepsWhatItReplaces() {
        paint(5);
        QVERIFY(save());
        paint(6);
        whenDialogOpens([](QDialog& dialog) {
            // The last save is the first that differs from what is on the screen.
            auto* list = dialog.findChild<QListWidget*>("versions");
            VERIFY_CONTAINS(list->currentItem()->text(), "the saved file");
            VERIFY_CONTAINS(dialog.findChild<QPlainTextEdit*>()->toPlainText(), "Changes 1 cell");
            list->setCurrentRow(1);
            QVERIFY(clickButton(dialog, "restore"));
        });
        workspace().fileActions().browseVersions(levelPath());
        QCOMPARE(savedCell(), 1U);
        QCOMPARE(map().map().layers[0].cells.at({0, 0}), 1U);
        QList<tilemap::Gid> cells;
        for (const Version& version : Versions(profileFolder()).of(levelPath()))
            cells << tilemap::readMap(version.file).layers[0].cells.at({0, 0});
        QCOMPARE(cells, QList<tilemap::Gid>({1, 6, 5, 1}));

        whenDialogOpens([](QDialog& dialog) {
            VERIFY_CONTAINS(dialog.findChild<QListWidget*>("versions")->currentItem()->text(), "never saved");
            QVERIFY(clickButton(dialog, "restore"));
        });
        workspace().fileActions().browseVersions(levelPath());
        QCOMPARE(savedCell(), 6U);
    }

    void aDamagedFileIsOfferedItsLastSave() {
        paint(5);
        QVERIFY(save());
        QVERIFY(workspace().closeAll());
        writeFile(levelPath(), "<map wid");
        m_window->open(levelPath());
        VERIFY_CONTAINS(takeMessage(), "For its earlier versions");
        whenDialogOpens([](QDialog& dialog) {
            VERIFY_CONTAINS(dialog.findChild<QPlainTextEdit*>()->toPlainText(), "This version is sound");
            QVERIFY(dialog.findChild<QLabel*>("picture")->isVisible());
            QVERIFY(clickButton(dialog, "restore"));
        });
        workspace().fileActions().browseVersions(levelPath());
        QCOMPARE(savedCell(), 5U);
    }

    void recoveredWorkIsDiscardedOnlyOnceConfirmed() {
        writeFile(recoveryFolder() + "/crashed/1.unsaved",
                  serializeUnsavedWork({"", "level", levelPath(), "One", "", levelPath(), {}, "<map/>"}));
        for (const auto second : {QMessageBox::Cancel, QMessageBox::Discard}) {
            QCOMPARE(findUnsavedWork(profileFolder()).size(), 1U);
            whenDialogOpens([second](QDialog& offer) {
                answerNextQuestion(second);
                dynamic_cast<QMessageBox&>(offer).button(QMessageBox::Discard)->click();
            });
            m_window->reportOnStarting();
        }
        QVERIFY(findUnsavedWork(profileFolder()).empty());
    }

    void comingBackToTheWindowShowsFilesAddedMeanwhile() {
        const auto* tree = m_window->findChild<ProjectTree*>();
        copyFile(levelPath(), m_project->path("levels/Newcomer.tmx"));
        emit qApp->applicationStateChanged(Qt::ApplicationActive);
        QCOMPARE(tree->findItems("Newcomer", Qt::MatchRecursive).size(), 1);
    }

    void aCopyOfTheProjectIsToldApart() {
        const QString copy = m_project->outside("Quest 2");
        Project::openOrCreate(copy, "Quest");
        m_window->open(copy);
        QCOMPARE(m_window->findChild<ProjectTree*>()->topLevelItem(0)->text(0), QString("Quest 2"));
        VERIFY_CONTAINS(workspace().notices().text(), "Your project is now " + copy);
    }

    void anEditedSongIsNotItsOwnUser() {
        const QString path = m_project->path("songs/Own/Own.sm");
        m_project->write("songs/Own/Own.sm", "#TITLE:Own;#MUSIC:own.ogg;#BPMS:0=120;");
        m_project->write("songs/Own/own.ogg", "sound");
        m_window->edit(path);
        song().editOutline("Artist", [](taptap::Song& it) { it.details.artist = "Me"; });
        QString question;
        whenDialogOpens([&](QDialog& dialog) {
            question = dynamic_cast<QMessageBox&>(dialog).text();
            dialog.reject();
        });
        workspace().fileActions().remove(path);
        VERIFY_CONTAINS(question, "Delete the folder");
    }

    void renamingFromTheTreeReachesOpenUsers() {
        paint(5);
        auto* tree = m_window->findChild<ProjectTree*>();
        tree->highlight(m_project->path("tilesets/stone.tsx"));
        tree->setFocus();
        whenDialogOpens([](QDialog& question) {
            whenDialogOpens([](QDialog& dialog) {
                dynamic_cast<QInputDialog&>(dialog).setTextValue("rock");
                dialog.accept();
            });
            dynamic_cast<QMessageBox&>(question).button(QMessageBox::Save)->click();
        });
        pressKey(Qt::Key_F2);
        QTRY_COMPARE_WITH_TIMEOUT(map().map().tilesets[0].source, m_project->path("tilesets/rock.tsx"),
                                  20'000);
        QCOMPARE(map().map().layers[0].cells.at({0, 0}), 5U);
        QVERIFY(clickButton(*m_window, "noticeAction"));
        QTRY_COMPARE(map().map().tilesets[0].source, m_project->path("tilesets/stone.tsx"));
    }

    void deletingListsTheUsersAndCanBeUndone() {
        const QString enemy = m_project->path("enemies/nest.json");
        whenDialogOpens([](QDialog& dialog) {
            auto& box = dynamic_cast<QMessageBox&>(dialog);
            box.button(box.text().contains(QDir::toNativeSeparators("levels/One.tmx")) ? QMessageBox::Yes
                                                                                       : QMessageBox::Cancel)
                ->click();
        });
        workspace().fileActions().remove(enemy);
        QVERIFY(!QFile::exists(enemy));
        workspace().fileActions().undoAction()->trigger();
        QVERIFY(QFile::exists(enemy));
    }

    void deletingATilesetInUseGivesOneNoticeAndCanBeUndone() {
        answerNextQuestion(QMessageBox::Yes);
        workspace().fileActions().remove(m_project->path("tilesets/stone.tsx"));
        QCOMPARE(workspace().notices().text(),
                 "Deleted \"stone.tsx\". An open file still uses it, and saving that would write it again.");
        workspace().fileActions().undoAction()->trigger();
        QCOMPARE(workspace().notices().text(), QString());
        QVERIFY(QFile::exists(m_project->path("tilesets/stone.tsx")));
    }

    void aMissingTilesetIsLocatedFromItsProblem() {
        QVERIFY(workspace().closeAll());
        QVERIFY(QDir().rename(m_project->path("tilesets"), m_project->path("moved")));
        m_window->edit(levelPath());
        whenDialogOpens([](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText("../moved/stone.tsx");
            dialog.accept();
        });
        workspace().currentEditor()->goTo(tilemap::mapProblems(map().map()).at(0));
        QVERIFY(tilemap::mapProblems(map().map()).empty());
        QVERIFY(save());
        VERIFY_CONTAINS(m_project->read("levels/One.tmx"), "../moved/stone.tsx");
    }

    void zipsUnpackWhereTheUserSays() {
        WorkProgress progress;
        const auto openZipOf = [&](const QString& file, const QString& place) {
            writeZip(m_project->outside("a.zip"), {{"Top/" + file, m_project->path(file)}}, progress);
            whenDialogOpens([place](QDialog& dialog) {
                if (!place.isEmpty())
                    dialog.findChild<QLineEdit*>("unpackInto")->setText(place);
                dialog.accept();
            });
            m_window->open(m_project->outside("a.zip"));
        };
        openZipOf("songs/Tune/Tune.sm", {});
        QVERIFY(QFile::exists(m_project->path("songs/Top/songs/Tune/Tune.sm")));
        writeFile(m_project->outside("Top/mine"), "mine");
        openZipOf("project.tricade", m_project->outside(""));
        QCOMPARE(m_window->project().root(), m_project->outside("Top 2"));
    }
};

TRICADE_TEST_SUITE(TroubleTest)

} // namespace tricade::test

#include "trouble_test.moc"
