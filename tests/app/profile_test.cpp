#include "games/core/files.h"
#include "games/knight/menu/progress.h"
#include "games/project/profile.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QTemporaryDir>

namespace tricade::test {

class ProfileTest : public QObject {
    Q_OBJECT
private slots:
    void lastAndBestAreThereNextTime() {
        const QTemporaryDir dir;
        const ScoreTable points{"points", "Points"};
        const ScoreTable turns{"turns", "Turns", true};
        for (const int score : {5, 9, 7}) {
            Profile profile(dir.path());
            profile.record(points, score, Outcome::Won,
                           {.game = "knight", .setup = {.seed = static_cast<std::uint64_t>(score)}});
            profile.record(turns, score, Outcome::Won, {.game = "interloper"});
        }
        const Profile profile(dir.path());
        QCOMPARE(profile.scores(points).last, 7.0);
        QCOMPARE(profile.scores(points).best, 9.0);
        QCOMPARE(profile.scores(turns).best, 5.0);
        QCOMPARE(profile.bestReplay(points)->setup.seed, std::uint64_t{9});
        QCOMPARE(profile.bestRuns(10).size(), 2U);
        QVERIFY(!profile.scores({"other"}).best);
    }

    void aDamagedDatabaseIsSetAside() {
        const QTemporaryDir dir;
        const QByteArray junk(4096, 'x');
        writeFile(dir.filePath("scores.sqlite"), junk);
        Profile profile(dir.path());
        const QSignalSpy trouble(&profile, &Profile::trouble);
        profile.record({"a"}, 3, Outcome::Won, {});
        QCOMPARE(trouble.size(), 1);
        QCOMPARE(readFile(dir.filePath("scores.sqlite.damaged")), junk);
        QCOMPARE(Profile(dir.path()).scores({"a"}).best, 3.0);
    }

    void aCheckpointOutlastsPlayInOtherLevels() {
        const QTemporaryDir dir;
        knight::Progress progress;
        progress.reach("9.tmx", 40);
        progress.reach("1.tmx", 7);
        progress.win("1.tmx", "2.tmx");
        knight::writeProgress(progress, dir.path());
        progress = knight::readProgress(dir.path());
        QCOMPARE(progress.lastLevel, "2.tmx");
        QVERIFY(!progress.checkpoint && !progress.checkpointIn("1.tmx"));
        QCOMPARE(progress.checkpointIn("9.tmx"), 40);
        progress.win("8.tmx", "9.tmx");
        QCOMPARE(progress.checkpoint, 40);
        progress.win("9.tmx", {});
        QVERIFY(!progress.checkpointIn("9.tmx") && progress.otherCheckpoints.isEmpty());
    }

    void damagedProgressIsSetAside() {
        const QTemporaryDir dir;
        writeFile(dir.filePath("knight-progress.json"), "{\"form");
        VERIFY_CONTAINS(errorOf([&] { knight::readProgress(dir.path()); }), "has been set aside");
        QCOMPARE(readFile(dir.filePath("knight-progress.json.damaged")), "{\"form");
        QVERIFY(knight::readProgress(dir.path()).won.isEmpty());
    }

    void campaignProgressIsKeptAndANewerFileLeftAlone() {
        const QTemporaryDir dir;
        knight::writeProgress({{"a.tmx"}, "b.tmx", 12}, dir.path());
        const knight::Progress progress = knight::readProgress(dir.path());
        QVERIFY(progress.won.contains("a.tmx") && progress.lastLevel == "b.tmx" && progress.checkpoint == 12);
        writeFile(dir.filePath("knight-progress.json"),
                  R"({"format": "tricade-knight-progress", "version": 2})");
        VERIFY_CONTAINS(errorOf([&] { knight::readProgress(dir.path()); }), "newer Tricade");
        QVERIFY(QFile::exists(dir.filePath("knight-progress.json")));
    }
};

TRICADE_TEST_SUITE(ProfileTest)

} // namespace tricade::test

#include "profile_test.moc"
