#include "games/core/replay.h"
#include "games/knight/content/level_file.h"
#include "games/project/deleted_files.h"
#include "games/project/file_users.h"
#include "games/project/renamer.h"
#include "games/project/user_folders.h"
#include "games/project/versions.h"
#include "games/tilemap/map_file.h"
#include "tests/sharing/small_project.h"
#include "tests/support/catalog.h"
#include "tests/support/suite.h"

#include <QDir>

namespace tricade::test {

class RenamesTest : public QObject {
    Q_OBJECT

    static Renamer renamer() { return {catalog().types(), profileFolder()}; }

    static QStringList usersIn(const SmallProject& project, const QString& file) {
        return usersOf(catalog().types(), project.path(file)).replaceInStrings(project.path(""), "");
    }

    static Rename renameIn(const SmallProject& project, const QString& from, const QString& to) {
        return renamer().rename(project.path(from), project.path(to),
                                usersOf(catalog().types(), project.path(from)));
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
        const Rename move = renameIn(project, "enemies/grub.json", "enemies/maggot.json");
        VERIFY_CONTAINS(project.read("levels/One.tmx"), "value=\"bat, nest,maggot\"");
        VERIFY_CONTAINS(project.read("levels/One.tmx"), "name=\"grub\"");
        QStringList species;
        const auto loaded = knight::loadLevel(project.path("levels/One.tmx"));
        for (const auto& each : loaded.level->species)
            species << each.name;
        QCOMPARE(species, QStringList({"maggot", "bat", "nest"}));
        renamer().undo(move);
        QCOMPARE(project.read("levels/One.tmx"), level);
        QCOMPARE(project.read("enemies/nest.json"), nest);
        QVERIFY(!QFile::exists(project.path("enemies/maggot.json")));
    }

    void undoingARenameKeepsLaterEdits() {
        const SmallProject project;
        const Rename move = renameIn(project, "tilesets/stone.tsx", "tilesets/rock.tsx");
        VERIFY_CONTAINS(project.read("levels/One.tmx"), "source=\"../tilesets/rock.tsx\"");
        project.replace("levels/One.tmx", "1,2", "7,2");
        renamer().undo(move);
        const tilemap::Map map = tilemap::readMap(project.path("levels/One.tmx"));
        QCOMPARE(map.tilesets[0].source, project.path("tilesets/stone.tsx"));
        QCOMPARE(map.layers[0].cells.at({0, 0}), 7U);
    }

    void aRenamedLevelKeepsItsPlaceItsReplaysAndItsPast() {
        const SmallProject project;
        const QString replay = profileFolder() + "/replays/a.json";
        writeReplay({.game = "knight", .setup = {project.path("levels/One.tmx")}}, replay);
        Versions(profileFolder()).keep(project.path("levels/One.tmx"), "old", QDateTime::currentDateTime());
        renameIn(project, "levels/One.tmx", "levels/Uno.tmx");
        QCOMPARE(Project::open(project.root()).manifest().stages().at(0).file,
                 project.path("levels/Uno.tmx"));
        QCOMPARE(readReplay(replay).setup.content, project.path("levels/Uno.tmx"));
        QCOMPARE(readFile(Versions(profileFolder()).of(project.path("levels/Uno.tmx")).at(0).file),
                 QByteArray("old"));
    }

    void earlierVersionsFollowARenameAndItsUndoing() {
        const SmallProject project;
        const QString level = project.path("levels/One.tmx");
        Versions(profileFolder())
            .keep(level, project.read("levels/One.tmx").replace("1,2", "7,2"), QDateTime::currentDateTime());
        const Rename move = renameIn(project, "tilesets/stone.tsx", "tilesets/rock.tsx");
        VERIFY_CONTAINS(readFile(Versions(profileFolder()).of(level).back().file), "tilesets/rock.tsx");
        VERIFY_CONTAINS(readFile(Versions(profileFolder()).of(level).back().file), "7,2");
        renamer().undo(move);
        for (const Version& version : Versions(profileFolder()).of(level))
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
        const QString place =
            deleteFile(withOwnFolder(catalog().types(), project.path("songs/Tune/Tune.sm")));
        QVERIFY(!QFile::exists(project.path("songs/Tune")));
        QVERIFY(filesUnder(project.root()).filter("Tune").isEmpty());
        moveFile(place, project.path("songs/Tune"));
        QCOMPARE(project.read("songs/Tune/tune.ogg"), QByteArray("sound"));
        project.write("songs/Tune/Other.sm", "#TITLE:Other;");
        QCOMPARE(withOwnFolder(catalog().types(), project.path("songs/Tune/Tune.sm")),
                 project.path("songs/Tune/Tune.sm"));
    }

    void relinkingChangesNothingElseInOtherPeoplesMaps() {
        SKIP_WITHOUT_SAMPLES();
        int compared = 0;
        for (const QString& path : filesUnder(samplePath("tiled"))) {
            tilemap::Map map;
            if (!catalog().types().mayHoldLinks(path) ||
                !errorOf([&] { map = tilemap::readMap(path); }).isEmpty())
                continue;
            const auto away = catalog().types().relink(SourceFile(path), path,
                                                       [](const Link& link) { return link.target + '~'; });
            if (!away)
                continue;
            const auto back = catalog().types().relink(
                SourceFile(path, *away), path, [](const Link& link) { return link.target.chopped(1); });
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
            const Versions versions(profileFolder(), {1000, 3});
            versions.keep(project.path(name), QByteArray(size, letter), QDateTime::currentDateTime());
            versions.prune();
        };
        const auto kept = [&](const QString& name) {
            QByteArray letters;
            for (const Version& version : Versions(profileFolder()).of(project.path(name)))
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

TRICADE_TEST_SUITE(RenamesTest)

} // namespace tricade::test

#include "file_moves_test.moc"
