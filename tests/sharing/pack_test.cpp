#include "games/core/files.h"
#include "games/core/zip/zip_reader.h"
#include "games/knight/content/level_file.h"
#include "games/project/links.h"
#include "games/project/pack.h"
#include "games/taptap/content/simfile/simfile.h"
#include "games/taptap/content/song_folder.h"
#include "games/tilemap/map_file.h"
#include "games/tilemap/map_report.h"
#include "tests/sharing/small_project.h"
#include "tests/support/catalog.h"
#include "tests/support/suite.h"

#include <QDir>

namespace tricade::test {

class PackTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_friend;

    QString received(const QString& relative) const { return m_friend->filePath("got/" + relative); }

    /// Afterwards only the friend's copy is left.
    PackReport handOver(const SmallProject& project) const {
        WorkProgress progress;
        PackReport report = packProject(catalog().types(), Project::open(project.root()),
                                        m_friend->filePath("a.zip"), progress)
                                .value();
        QDir(QFileInfo(project.root()).path()).removeRecursively();
        ZipReader(m_friend->filePath("a.zip")).unpackAs(m_friend->filePath("got"), progress);
        return report;
    }

private slots:
    void init() { m_friend = std::make_unique<QTemporaryDir>(); }

    void aProjectArrivesWholeWithoutWhatIsHidden() {
        const SmallProject project;
        project.write("notes.txt", "hello");
        project.write(".git/config", "private");
        project.write("older.zip", "large");
        writeFile(project.outside("diary"), "private");
        QVERIFY(thisSystem == System::Windows ||
                QFile::link(project.outside("diary"), project.path("diary")));
        const QByteArray song = project.read("songs/Tune/Tune.sm");
        const PackReport report = handOver(project);
        QCOMPARE(filesUnder(received("")).replaceInStrings(received(""), ""),
                 QStringList({"enemies/grub.json", "enemies/nest.json", "levels/One.tmx", "notes.txt",
                              "project.tricade", "songs/Tune/Tune.sm", "songs/Tune/tune.ogg",
                              "tilesets/stone.png", "tilesets/stone.tsx"}));
        QCOMPARE(report.files, 9);
        QCOMPARE(report.outside + report.warnings, QStringList());
        QCOMPARE(readFile(received("songs/Tune/Tune.sm")), song);
    }

    void filesFromOutsideComeAlongUnderNamesOfTheirOwn() {
        const SmallProject project;
        writeFile(project.outside("stone.tsx"),
                  project.read("tilesets/stone.tsx").replace("stone.png", "art/Stone.png"));
        copyFile(":/builtin/tilesets/interloper.png", project.outside("art/Stone.png"));
        writeFile(project.outside("far.ogg"), "far sound");
        project.replace("levels/One.tmx", R"(..\Tilesets\STONE.tsx)", "../../elsewhere/stone.tsx");
        project.replace("songs/Tune/Tune.sm", "tune.ogg", project.outside("far.ogg").toUtf8());
        QCOMPARE(handOver(project).outside.size(), 3);

        const tilemap::Map map = tilemap::readMap(received("levels/One.tmx"));
        QCOMPARE(map.tilesets[0].source, received("tilesets/stone 2.tsx"));
        QCOMPARE(map.tilesets[0].sheet.path, received("tilesets/Stone 2.png"));
        QCOMPARE(readFile(map.tilesets[0].sheet.path), readFile(":/builtin/tilesets/interloper.png"));
        const QString song = received("songs/Tune/Tune.sm");
        QCOMPARE(readFile(taptap::findMusic(taptap::readSong(song), song).value()), QByteArray("far sound"));
    }

    void aCampaignLevelFromOutsideBringsItsOwnEnemies() {
        const SmallProject project;
        writeFile(project.outside("Far.tmx"),
                  project.read("levels/One.tmx").replace("bat, nest,Grub", "bat"));
        writeFile(project.outside("enemies/grub.json"),
                  project.read("enemies/grub.json").replace("beetle", "toad"));
        project.replace("project.tricade", "levels/One.tmx", "../elsewhere/Far.tmx");
        QCOMPARE(handOver(project).warnings.filter("STONE.tsx, which is missing").size(), 1);
        const QString level = Project::open(received("")).manifest().stages().first().file;
        QCOMPARE(level, received("levels/Far.tmx"));
        QCOMPARE(knight::loadLevel(level).level->species.front().kind.figure.builtIn, QString("toad"));
    }

    void aSongFolderThatIsALinkComesAlong() {
        SKIP_ON_WINDOWS("Making a symbolic link needs an administrator.");
        const SmallProject project;
        writeFile(project.outside("Far/Far.sm"), "#TITLE:Far;");
        QVERIFY(QFile::link(project.outside("Far"), project.path("songs/Far")));
        QCOMPARE(handOver(project).outside.size(), 1);
        QCOMPARE(readFile(received("songs/Far/Far.sm")), QByteArray("#TITLE:Far;"));
    }

    void aDamagedFileGoesAsItIsWithAWarning() {
        const SmallProject project;
        project.write("maps/cut.tmx", "<map");
        VERIFY_CONTAINS(handOver(project).warnings.join('\n'), "cut.tmx: line 1: not valid XML");
        QCOMPARE(readFile(received("maps/cut.tmx")), QByteArray("<map"));
    }

    void nothingButAZipIsWrittenOver() {
        const SmallProject project;
        WorkProgress progress;
        VERIFY_CONTAINS(errorOf([&] {
                            packProject(catalog().types(), Project::open(project.root()),
                                        project.path("levels/One.tmx"), progress);
                        }),
                        "must end in .tcgame or .zip");
    }
};

TRICADE_TEST_SUITE(PackTest)

} // namespace tricade::test

#include "pack_test.moc"
