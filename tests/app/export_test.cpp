#include "app/export/game_export.h"
#include "app/export/game_icon.h"
#include "app/player/games.h"
#include "app/player/player_window.h"
#include "app/window/main_window.h"
#include "editors/common/workspace.h"
#include "games/core/zip/zip_reader.h"
#include "games/project/user_folders.h"
#include "tests/app/gift.h"
#include "tests/support/catalog.h"
#include "tests/support/gui.h"
#include "tests/support/program.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QImageReader>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QtEndian>

namespace tricade::test {

class ExportTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_dir;

    QString path(const QString& name) const { return m_dir->filePath(name); }
    ProgramResult run(const QStringList& arguments) const { return runProgram(m_dir->path(), arguments); }
    static QString withSuffix(const QString& program) {
        return program + (thisSystem == System::Windows ? ".exe" : "");
    }

    /// A player for Windows in name and icon only.
    PlayerFiles smallPlayer() const {
        copyFile(sourcePath("packaging/windows/leaf.ico"), path("player/tricade-player.exe"));
        for (const char* name :
             {"qt.conf", "Qt6Core.dll", "licenses/README.txt", "lib/plugins/a.dll", "stray.txt"})
            writeFile(path("player/") + name, name);
        return {System::Windows, path("player"), path("player/tricade-player.exe")};
    }

    QString errorOfExport(const QString& folder, const PlayerFiles& player, bool force = false) const {
        WorkProgress progress;
        return errorOf([&] {
            exportGame(catalog().types(), Versions(path("profile")), Project::open(path("Gift")),
                       {path(folder), player, force}, progress);
        });
    }

    QStringList namesIn(const QString& folder) const {
        return filesUnder(path(folder)).replaceInStrings(path(folder) + '/', QString());
    }

    void retitle(const QString& title) const {
        Project::open(path("Gift")).editManifest([&](Manifest& game) { game.title = title; });
    }

private slots:
    void init() {
        m_dir = std::make_unique<QTemporaryDir>();
        writeGift(path("Gift"));
    }

    void theExportedProgramRunsCommandsFromWhereverItIsMoved() {
        const ProgramResult exported = run({"export", "Gift", "out"});
        QCOMPARE(exported.code, 0);
        QCOMPARE(exported.json["program"].toString(), path(withSuffix("out/b Gift")));
        QCOMPARE(exported.json["files"].toInt(), filesUnder(path("out")).size());
        for (const QString& file : filesUnder(path("out")))
            QVERIFY2(!QFileInfo(file).isSymLink(), qPrintable(file));
        const QString notices = QString::fromUtf8(readFile(path("out/licenses/README.txt")));
        for (const QString source :
             {"qt6-base", "libsndfile", "mpg123", "fonts-inter", "bootstrap-icons", "eigen3"}) {
            VERIFY_CONTAINS(notices, '\n' + source + ' ');
            VERIFY_CONTAINS(readFile(path("out/licenses/" + source + ".txt")), "Copyright");
        }
        VERIFY_CONTAINS(readFile(path("out/licenses/common-licenses/LGPL-3")), "LESSER GENERAL PUBLIC");
        QCOMPARE(filesUnder(path("out")).filter(QRegularExpression("Qt6Q(uick|ml)")), QStringList());

        QVERIFY(QDir().rename(path("out"), path("贈り物 for you")));
        const auto runExported = [&](const QStringList& arguments) {
            return runProgram(m_dir->path(), arguments, path("贈り物 for you/b Gift"));
        };
        const ProgramResult info = runExported({"info", "贈り物 for you/game.tcgame"});
        QCOMPARE(info.json["title"].toString(), QString("<b>Gift"));
        QCOMPARE(info.json["author"].toString(), QString("Zoë"));
        QCOMPARE(runExported({"solve", "Gift/maps/Step.board"}).json["turns"].toInt(), 1);
        QCOMPARE(runExported({"convert", "Gift/levels/Hop.tmx", "Hop.png"}).code, 0);
        QCOMPARE(runExported({"edit", "Gift"}).code, 2);
        QCOMPARE(runExported({"export", "贈り物 for you/game.tcgame", "again"}).code, 0);
        QCOMPARE(namesIn("again"), namesIn("贈り物 for you"));
        VERIFY_CONTAINS(runExported({"export", "贈り物 for you/game.tcgame", "贈り物 for you"}).error,
                        "is an input");
    }

    void wrongCallsWriteNothing() {
        QCOMPARE(run({"export", "Gift", "out", "--system", "amiga"}).code, 2);
        const ProgramResult other =
            run({"export", "Gift", "out", "--system", thisSystem == System::Linux ? "windows" : "linux"});
        QCOMPARE(other.code, 1);
        VERIFY_CONTAINS(other.error, "is not installed. Unpack tricade-player-");
        Project::openOrCreate(path("Empty"), "Empty");
        VERIFY_CONTAINS(run({"export", "Empty", "out"}).error, "has nothing to play yet");
        QVERIFY(!QFileInfo::exists(path("out")));
    }

    void aFolderOfOtherThingsIsRefusedOrElseKeptAsVersions() {
        const PlayerFiles player = smallPlayer();
        writeFile(path("mine/qt.conf"), "my own");
        VERIFY_CONTAINS(errorOfExport("mine", player), "mine: holds other files");
        QCOMPARE(namesIn("mine"), QStringList{"qt.conf"});
        VERIFY_CONTAINS(errorOfExport("mine/qt.conf", player, true), "is not a folder");
        VERIFY_CONTAINS(errorOfExport("Gift/out", player, true), "lies in the project");
        QCOMPARE(errorOfExport("mine", player, true), QString());
        QCOMPARE(readFile(Versions(path("profile")).of(path("mine/qt.conf")).at(0).file), "my own");
    }

    void aLaterExportReplacesOnlyItsOwnFiles() {
        PlayerFiles player = smallPlayer();
        QCOMPARE(errorOfExport("out", player), QString());
        const QByteArray first = readFile(path("out/game.tcgame"));
        writeFile(path("out/licenses/mine.txt"), "Mine");
        retitle("Con");
        QCOMPARE(errorOfExport("out", player), QString());
        QCOMPARE(namesIn("out"), (QStringList{"Con_.exe", "Qt6Core.dll", "game.tcgame", "lib/plugins/a.dll",
                                              "licenses/README.txt", "licenses/mine.txt", "qt.conf"}));
        QCOMPARE(readFile(Versions(path("profile")).of(path("out/game.tcgame")).at(0).file), first);
        player.system = System::Linux;
        VERIFY_CONTAINS(errorOfExport("out", player), "holds a game for Windows");
        retitle("lib");
        QCOMPARE(errorOfExport("linux", player), QString());
        QVERIFY(isFile(path("linux/lib Game")));
    }

    void theZipHoldsTheFolderAndReplacesNothing() {
        PlayerFiles player = smallPlayer();
        player.system = System::Linux;
        writeFile(path("out.zip"), "last year's");
        WorkProgress progress;
        const ExportReport report =
            exportGame(catalog().types(), Versions(path("profile")), Project::open(path("Gift")),
                       {.folder = path("out"), .player = player, .zips = true}, progress)
                .value();
        QCOMPARE(readFile(path("out.zip")), "last year's");
        QCOMPARE(report.zip.value(), path("out 2.zip"));
        const ZipReader zip(report.zip.value());
        QCOMPARE(zip.topFolder(), QString("out"));
        zip.unpackAs(path("friend"), progress);
        QCOMPARE(namesIn("friend"), namesIn("out"));
        // By the zip format, a name's last copy follows its external attributes and a 4-byte offset. Their
        // upper half is the Unix mode.
        const QByteArray bytes = readFile(report.zip.value());
        QCOMPARE(qFromLittleEndian<quint16>(bytes.data() + bytes.lastIndexOf("out/b Gift") - 6), 0100755);
    }

    void aDamagedPlayerLeavesNoFolder() {
        const PlayerFiles player = smallPlayer();
        writeFile(player.program, readFile(player.program).chopped(100));
        VERIFY_CONTAINS(errorOfExport("out", player), "tricade-player.exe: is damaged");
        QVERIFY(!QFileInfo::exists(path("out")));
    }

    /// Qt's own reader of .ico files is the judge.
    void theCoverBecomesTheWindowsIconAtEverySize() {
        QImage cover(300, 100, QImage::Format_RGB32);
        cover.fill(Qt::green);
        QPainter(&cover).fillRect(100, 0, 100, 50, Qt::red);
        QPainter(&cover).fillRect(100, 50, 100, 50, Qt::blue);
        writeFile(path("cover.ico"),
                  withWindowsIcon(readFile(sourcePath("packaging/windows/leaf.ico")), cover).value());
        QImageReader reader(path("cover.ico"));
        for (const int side : {16, 32, 48, 256}) {
            const QImage icon = reader.read();
            QCOMPARE(icon.size(), QSize(side, side));
            QCOMPARE(icon.pixelColor(1, side / 4), QColor(Qt::red));
            QCOMPARE(icon.pixelColor(side - 2, side * 3 / 4), QColor(Qt::blue));
            QVERIFY(icon.pixelColor(0, 0).alpha() < 128);
            reader.jumpToNextImage();
        }
    }

    void thePlayerKnowsAllThatTheAppDoesButItsEditors() {
        const auto describe = [](const GameCatalog& each) {
            QStringList parts;
            for (const GameModule& game : each.games())
                parts << game.id;
            for (const FileTypePointer& type : each.types().all())
                parts << type->id();
            for (const Command& command : each.commands())
                parts << command.name;
            return parts;
        };
        QCOMPARE(describe(playersCatalog()), describe(catalog()));
    }

    void thePlayersWindowGoesFromItsTitleToAStageAndBack() {
        SKIP_WITHOUT_DISPLAY();
        PlayerWindow window(playersCatalog(), Project::open(path("Gift")));
        QVERIFY(showWindow(window));
        QCOMPARE(window.windowTitle(), QString("<b>Gift"));
        QVERIFY(!window.findChild<QWidget*>("homeButton"));
        QVERIFY(clickButton(window, "continue"));
        QVERIFY(QTest::qWaitFor([&] { return clickButton(window, "onward"); }, patienceMillis));
        QTRY_VERIFY(window.isPlaying());
        pressKey(Qt::Key_Escape);
        QVERIFY(clickButton(window, "leave"));
        QVERIFY(QTest::qWaitFor([&] { return clickButton(window, "quit"); }, patienceMillis));
        QTRY_VERIFY(!window.isVisible());
    }

    void theFileMenuExports() {
        SKIP_WITHOUT_DISPLAY();
        MainWindow window;
        window.open(path("Gift"));
        window.showWorkspace();
        QVERIFY(showWindow(window));
        // The check has remarks on so small a game.
        whenDialogOpens([](QDialog& dialog) { dialog.accept(); });
        whenDialogOpens([](QDialog& dialog) {
            auto* systems = dialog.findChild<QComboBox*>();
            const QPushButton* accept = dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
            QCOMPARE(systems->currentText(), labelOf(thisSystem));
            systems->setCurrentIndex(1 - systems->currentIndex());
            const bool offersWhatIsMissing = accept->isEnabled();
            systems->setCurrentIndex(1 - systems->currentIndex());
            dialog.accept();
            QVERIFY(!offersWhatIsMissing);
        });
        const QList<QAction*> actions = window.findChildren<QAction*>();
        (*std::ranges::find(actions, "E&xport the Game…", &QAction::text))->trigger();
        VERIFY_CONTAINS(takeMessage(), "starts \"" + withSuffix("b Gift") + '"');
        QVERIFY(isFile(path("b Gift for " + labelOf(thisSystem) + ".zip")));
        QCOMPARE(systemOfExport(path("b Gift for " + labelOf(thisSystem))), thisSystem);
    }

    /// Last, since it moves this process's profile for good.
    void eachGameHasItsOwnSavesAndSettings() {
        QSettings().setValue("muted", true);
        QStringList profiles{profileFolder()};
        for (const char* id : {"../one", "two", "../one"}) {
            keepSavesApart(id);
            profiles << profileFolder();
            QCOMPARE(QSettings().value("muted").toBool(), profiles.size() == 4);
            QSettings().setValue("muted", true);
            QVERIFY(isAtOrUnder(QSettings().fileName(), profileFolder()));
            QCOMPARE(QFileInfo(profileFolder()).dir().dirName(), QString("Tricade Games"));
        }
        // Players' saves lie there: the start of the id's SHA-256.
        VERIFY_CONTAINS(profiles[2], "Tricade Games/3fc4ccfe745870e2c0d99f71f30ff065");
        QCOMPARE(profiles[3], profiles[1]);
        QCOMPARE(profiles.removeDuplicates(), 1);
    }
};

TRICADE_TEST_SUITE(ExportTest)

} // namespace tricade::test

#include "export_test.moc"
