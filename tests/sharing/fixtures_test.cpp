#include "games/core/files.h"
#include "games/core/zip/zip_reader.h"
#include "games/interloper/content/saved_games.h"
#include "games/knight/content/folders.h"
#include "games/knight/menu/progress.h"
#include "games/project/game_progress.h"
#include "games/project/game_shelf.h"
#include "games/project/played_runs.h"
#include "games/project/profile.h"
#include "games/project/unsaved_work.h"
#include "games/taptap/content/song_marks.h"
#include "games/tilemap/map_file.h"
#include "tests/support/catalog.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace tricade::test {

/// tests/fixtures/1 was written by Tricade 0.1, and 2 by 0.2. They are never changed: a later format gets a
/// folder of its own.
class FixturesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_copy;
    QTemporaryDir m_secondCopy;

    static void checkProject(const QString& root) {
        const Project project = Project::open(root);
        QCOMPARE(knight::campaignOf(project), QStringList(root + "/levels/Bridge.tmx"));
        QStringList types;
        for (const ListedFile& listed : catalog().types().list(project)) {
            const SourceFile file(listed.path);
            QCOMPARE(&catalog().types().identify(file), listed.type);
            QVERIFY2(!hasError(listed.type->check(file)), qPrintable(listed.path));
            types << listed.type->id();
        }
        QCOMPARE(types.join(' '),
                 "song level enemy interloper-map interloper-map interloper-rules tileset tileset tileset");
    }

    static void checkReplay(const QString& path) {
        const Replay replay = readReplay(path);
        QVERIFY2(replay.rulesVersion && !replay.result.isEmpty() && !replay.contentHash.isEmpty(),
                 qPrintable(path));
        const Simulation simulation = catalog().gameOf(replay).simulate(replay);
        // Rules may be tuned, but then their version must say so.
        if (simulation.rulesVersion == replay.rulesVersion)
            QCOMPARE(replayWarnings(replay, simulation), QStringList());
        else
            VERIFY_CONTAINS(replayWarnings(replay, simulation).join('\n'), "recorded under version");
    }

private slots:
    void initTestCase() {
        for (const auto& [version, copy] : {std::pair("1", &m_copy), std::pair("2", &m_secondCopy)}) {
            const QString fixtures = sourcePath("tests/fixtures") + '/' + version;
            for (const QString& file : filesUnder(fixtures))
                copyFile(file, copy->path() + file.mid(fixtures.size()));
        }
    }

    /// The player had won all five stages, and restarted the third twice.
    void theReceivedGameOpensWithItsProgressScoresAndRuns() {
        const Profile profile(m_secondCopy.filePath("profile"));
        const Project project = Project::open(GameShelf(profile.folder()).files().at(0));
        const Manifest game = project.manifest();
        QCOMPARE(game.title, QString("Pip's Parcel"));
        QCOMPARE(game.chapters.at(1).stages.size(), 3);
        for (const ListedFile& listed : catalog().types().list(project))
            QVERIFY2(!hasError(listed.type->check(SourceFile(listed.path))), qPrintable(listed.path));
        QCOMPARE(GameProgress::read(profile.folder(), project.root(), game).wonCount(), 5);
        const std::vector<Profile::Run> scores = profile.bestRuns(10);
        QCOMPARE(scores.size(), 5U);
        for (const Profile::Run& run : scores)
            checkReplay(run.replayPath);
        const PlayedRuns sent = readRuns(m_secondCopy.filePath("Player.tcruns"));
        QCOMPARE(describeRuns(sent.runs), QString("Won 5 · Lost 0 · Gave up 2"));
        QVERIFY(readRuns(gameRecordPath(profile.folder(), game) + ".runs").runs == sent.runs);
    }

    void theProjectOpens() { checkProject(m_copy.filePath("project")); }

    void thePackedProjectOpens() {
        WorkProgress progress;
        ZipReader(m_copy.filePath("project.zip")).unpackAs(m_copy.filePath("unpacked"), progress);
        checkProject(m_copy.filePath("unpacked"));
    }

    void theProfileOpensAndItsReplaysGiveTheirResults() {
        const Profile profile(m_copy.filePath("profile"));
        connect(&profile, &Profile::trouble, [](const QString& message) { QFAIL(qPrintable(message)); });
        QMap<QString, double> scores;
        for (const Profile::Run& run : profile.bestRuns(10)) {
            scores[run.game] = run.score;
            checkReplay(run.replayPath);
        }
        QCOMPARE(scores.keys(), QStringList({"interloper", "knight", "taptap"}));
        QCOMPARE(scores["taptap"], 400.0);
        QCOMPARE(knight::readProgress(profile.folder()).won,
                 QSet<QString>{":/builtin/levels/01 First Steps.tmx"});
    }

    void anOldScoreGainsItsResultOnce() {
        for (int opening = 0; opening < 2; ++opening) {
            const std::vector<Profile::Run> runs =
                Profile(m_copy.filePath("profile")).runsOfGame("taptap", 10);
            QCOMPARE(runs.size(), 1U);
            QCOMPARE(runs.front().result["hits"], 4);
        }
    }

    void theFavouritesAndCorrectionsOpen() {
        const taptap::SongMarks marks = taptap::readSongMarks(m_secondCopy.filePath("profile"));
        QCOMPARE(marks.favourites, QSet<QString>{"songs/Leaf Fall/Leaf Fall"});
        QCOMPARE(marks.corrections.values(), QList{Micros(16'200)});
    }

    void theSavedGameOpens() {
        QStringList troubles;
        const std::vector<Replay> games = interloper::SavedGames(m_copy.filePath("profile")).load(troubles);
        QCOMPARE(troubles, QStringList());
        QCOMPARE(games.size(), 1U);
        checkReplay(games.front().path);
    }

    void theUnsavedWorkOpens() {
        const QString file = m_copy.filePath("profile/recovery/run/1.unsaved");
        const UnsavedWork work = parseUnsavedWork(readFile(file), file).at(0);
        QCOMPARE(work.typeId, QString("level"));
        QCOMPARE(tilemap::parseMap(work.bytes, work.keptAs).size, QSize(60, 18));
    }
};

TRICADE_TEST_SUITE(FixturesTest)

} // namespace tricade::test

#include "fixtures_test.moc"
