#include "app/sharing/relink.h"
#include "games/core/replay.h"
#include "games/knight/content/level_file.h"
#include "games/project/file_moves.h"
#include "games/project/profile_folder.h"
#include "games/project/versions.h"
#include "games/tilemap/map_file.h"
#include "tests/sharing/small_project.h"
#include "tests/support/suite.h"

#include <QDir>

namespace tricade::test {

class FileMovesTest : public QObject {
    Q_OBJECT

    static QStringList usersIn(const SmallProject& project, const QString& file) {
        return usersOf(project.path(file), relink).replaceInStrings(project.path(""), "");
    }

    static FileMove renameIn(const SmallProject& project, const QString& from, const QString& to) {
        return renameFile(project.path(from), project.path(to), usersOf(project.path(from), relink), relink);
    }

private slots:
    void usersAreFoundByLinkAndNotByWord() {
        const SmallProject project;
        QCOMPARE(usersIn(project, "enemies/grub.json"), QStringList({"enemies/nest.json", "levels/One.tmx"}));
        QCOMPARE(usersIn(project, "enemies/nest.json"), QStringList("levels/One.tmx"));
        QCOMPARE(usersIn(project, "tilesets/stone.tsx"), QStringList("levels/One.tmx"));
        QCOMPARE(usersIn(project, "tilesets/stone.png"), QStringList("tilesets/stone.tsx"));
        QCOMPARE(usersIn(project, "levels/One.tmx"), QStringList("project.tricade"));
        QCOMPARE(usersIn(project, "songs/Tune/Tune.sm"), QStringList());
    }

    void renamingAnEnemyUpdatesItsUsersAndIsUndoneExactly() {
        const SmallProject project;
        const QByteArray level = project.read("levels/One.tmx");
        const QByteArray nest = project.read("enemies/nest.json");
        const FileMove move = renameIn(project, "enemies/grub.json", "enemies/maggot.json");
        VERIFY_CONTAINS(project.read("levels/One.tmx"), "value=\"bat, nest,maggot\"");
        VERIFY_CONTAINS(project.read("levels/One.tmx"), "name=\"grub\"");
        QStringList species;
        const auto loaded = knight::loadLevel(project.path("levels/One.tmx"));
        for (const auto& each : loaded.level->species)
            species << each.name;
        QCOMPARE(species, QStringList({"maggot", "bat", "nest"}));
        undoRename(move, relink);
        QCOMPARE(project.read("levels/One.tmx"), level);
        QCOMPARE(project.read("enemies/nest.json"), nest);
        QVERIFY(!QFile::exists(project.path("enemies/maggot.json")));
    }

    void undoingARenameKeepsLaterEdits() {
        const SmallProject project;
        const FileMove move = renameIn(project, "tilesets/stone.tsx", "tilesets/rock.tsx");
        VERIFY_CONTAINS(project.read("levels/One.tmx"), "source=\"../tilesets/rock.tsx\"");
        project.replace("levels/One.tmx", "1,2", "7,2");
        undoRename(move, relink);
        const tilemap::Map map = tilemap::readMap(project.path("levels/One.tmx"));
        QCOMPARE(map.tilesets[0].source, project.path("tilesets/stone.tsx"));
        QCOMPARE(map.layers[0].cells.at({0, 0}), 7U);
    }

    void aRenamedLevelKeepsItsPlaceItsReplaysAndItsPast() {
        const SmallProject project;
        const QString replay = profileFolder() + "/replays/a.json";
        writeReplay({.game = "knight", .setup = {project.path("levels/One.tmx")}}, replay);
        keepVersion(project.path("levels/One.tmx"), "old", QDateTime::currentDateTime());
        renameIn(project, "levels/One.tmx", "levels/Uno.tmx");
        QCOMPARE(Project::open(project.root()).order("campaign"),
                 QStringList(project.path("levels/Uno.tmx")));
        QCOMPARE(readReplay(replay).setup.content, project.path("levels/Uno.tmx"));
        QCOMPARE(readFile(versionsOf(project.path("levels/Uno.tmx")).at(0).file), QByteArray("old"));
    }

    void earlierVersionsFollowARenameAndItsUndoing() {
        const SmallProject project;
        const QString level = project.path("levels/One.tmx");
        keepVersion(level, project.read("levels/One.tmx").replace("1,2", "7,2"),
                    QDateTime::currentDateTime());
        const FileMove move = renameIn(project, "tilesets/stone.tsx", "tilesets/rock.tsx");
        VERIFY_CONTAINS(readFile(versionsOf(level).back().file), "tilesets/rock.tsx");
        VERIFY_CONTAINS(readFile(versionsOf(level).back().file), "7,2");
        undoRename(move, relink);
        for (const Version& version : versionsOf(level))
            QCOMPARE(tilemap::parseMap(readFile(version.file), level).tilesets[0].source,
                     project.path("tilesets/stone.tsx"));
    }

    void anEnemyCannotTakeABuiltInName() {
        const SmallProject project;
        VERIFY_CONTAINS(errorOf([&] { renameIn(project, "enemies/grub.json", "enemies/Bat.json"); }),
                        "built-in enemy");
        QVERIFY(QFile::exists(project.path("enemies/grub.json")));
    }

    void aRenameOverwritesNothing() {
        const SmallProject project;
        const QByteArray level = project.read("levels/One.tmx");
        VERIFY_CONTAINS(errorOf([&] { renameIn(project, "enemies/grub.json", "enemies/nest.json"); }),
                        "nest.json: is already there");
        QCOMPARE(project.read("levels/One.tmx"), level);
    }

    void aUserThatCannotBeReadIsListedAndLeftAlone() {
        const SmallProject project;
        project.write("levels/Cut.tmx", "<map><property name='enemy' value='grub'");
        QCOMPARE(renameIn(project, "enemies/grub.json", "enemies/b.json").notUpdated,
                 QStringList(project.path("levels/Cut.tmx")));
    }

    void aSongIsDeletedWithItsFolderAndComesBack() {
        const SmallProject project;
        const FileMove move = deleteFile(deletedWith(project.path("songs/Tune/Tune.sm")));
        QVERIFY(!QFile::exists(project.path("songs/Tune")));
        QVERIFY(filesUnder(project.root()).filter("Tune").isEmpty());
        undoDelete(move);
        QCOMPARE(project.read("songs/Tune/tune.ogg"), QByteArray("sound"));
        project.write("songs/Tune/Other.sm", "#TITLE:Other;");
        QCOMPARE(deletedWith(project.path("songs/Tune/Tune.sm")), project.path("songs/Tune/Tune.sm"));
    }

    void relinkingChangesNothingElseInOtherPeoplesMaps() {
        SKIP_WITHOUT_SAMPLES();
        int compared = 0;
        for (const QString& path : filesUnder(samplePath("tiled"))) {
            tilemap::Map map;
            if (!mayHoldLinks(path) || !errorOf([&] { map = tilemap::readMap(path); }).isEmpty())
                continue;
            const auto away =
                relink(path, readFile(path), path, [](const Link& link) { return link.target + '~'; });
            if (!away)
                continue;
            const auto back =
                relink(path, *away, path, [](const Link& link) { return link.target.chopped(1); });
            const tilemap::Map again = tilemap::parseMap(back.value(), path);
            QVERIFY2(tilemap::serializeMap(again, path) == tilemap::serializeMap(map, path),
                     qPrintable(path));
            ++compared;
        }
        QVERIFY(compared >= 5);
    }

    void versionsStayWithinTheirBudget() {
        const SmallProject project;
        QDir(profileFolder() + "/versions").removeRecursively();
        const auto keep = [&](const QString& name, int size, char letter) {
            keepVersion(project.path(name), QByteArray(size, letter), QDateTime::currentDateTime(),
                        {1000, 3});
        };
        const auto kept = [&](const QString& name) {
            QByteArray letters;
            for (const Version& version : versionsOf(project.path(name)))
                letters += readFile(version.file).front();
            return letters;
        };
        for (const char letter : QByteArray("abccd"))
            keep("small", 10, letter);
        QCOMPARE(kept("small"), QByteArray("dcb"));
        for (const char letter : QByteArray("xyz"))
            keep("large", 400, letter);
        QCOMPARE(kept("large"), QByteArray("zy"));
        QCOMPARE(kept("small"), QByteArray("dcb"));
    }
};

TRICADE_TEST_SUITE(FileMovesTest)

} // namespace tricade::test

#include "file_moves_test.moc"
