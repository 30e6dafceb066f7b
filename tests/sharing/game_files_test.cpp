#include "app/common/checks.h"
#include "games/core/zip/zip_reader.h"
#include "games/core/zip/zip_writer.h"
#include "games/project/game_progress.h"
#include "games/project/pack.h"
#include "games/project/played_runs.h"
#include "games/project/score_titles.h"
#include "games/project/scores.h"
#include "tests/sharing/small_project.h"
#include "tests/support/catalog.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>

#include <QTranslator>

namespace tricade::test {

/// A project as a game: its manifest, its one file, a player's progress, and the runs that come back.
class GameFilesTest : public QObject {
    Q_OBJECT

    static constexpr auto pipsParcel = ":/templates/pips-parcel";

    static QString shared(const Project& project, const QString& path) {
        WorkProgress progress;
        QDir().mkpath(QFileInfo(path).path());
        packProject(catalog().types(), project, path, progress);
        return path;
    }

    static QString zipOf(const QString& path, const std::vector<ZipItem>& items) {
        WorkProgress progress;
        writeZip(path, items, progress);
        return path;
    }

    static QString problemsOf(const QString& root) {
        WorkProgress progress;
        QStringList lines;
        for (const auto& [file, problem] : playerProblems(catalog(), Project::open(root), progress))
            lines << QFileInfo(file).fileName() + ": " + problem.message;
        return lines.join('\n');
    }

    /// Two stages, and then two more.
    static Manifest fourStages(Unlocking unlocking) {
        return {.id = "four",
                .unlocking = unlocking,
                .chapters = {{.stages = {{"/game/a"}, {"/game/b"}}}, {.stages = {{"/game/c"}, {"/game/d"}}}}};
    }

    static QString openStages(const GameProgress& progress) {
        QString open;
        for (int stage = 0; stage < 4; ++stage)
            open += progress.isOpen(stage) ? QChar('a' + stage) : QChar('-');
        return open;
    }

private slots:
    void theCampaignOfVersion1BecomesAChapterAndIsSavedAsOne() {
        const SmallProject small;
        small.replace("project.tricade", R"("title")", R"("mine": [1], "title")");
        const Project project = Project::open(small.root());
        const QString id = project.manifest().id;
        QCOMPARE(project.manifest().stages(), QList{GameStage{small.path("levels/One.tmx")}});
        project.editManifest([](Manifest& manifest) { manifest.author = "Zoë"; });
        const QJsonObject saved = QJsonDocument::fromJson(small.read("project.tricade")).object();
        QCOMPARE(saved["version"].toInt(), 2);
        QCOMPARE(saved["chapters"][0]["stages"][0]["file"].toString(), QString("levels/One.tmx"));
        QCOMPARE(saved["mine"].toArray(), QJsonArray{1});
        QVERIFY(!saved.contains("campaign"));
        // Or its players would lose their progress.
        QCOMPARE(saved["id"].toString(), id);
    }

    void aManifestIsRefusedByItsField() {
        const auto errorFor = [](const QByteArray& fields) {
            return errorOf([&] {
                parseManifest(R"({"format": "tricade-project", "version": 2, )" + fields + '}',
                              "/p/project.tricade");
            });
        };
        VERIFY_CONTAINS(errorFor(R"("unlocking": "never")"), "unlocking");
        VERIFY_CONTAINS(errorFor(R"("chapters": [{"stages": [{"title": "a"}]}])"), "file");
        VERIFY_CONTAINS(errorFor(R"("chapters": [{})" + QByteArray(",{}").repeated(10'000) + ']'),
                        "limit of 10000 stages");
    }

    void stagesOpenAsTheAuthorChose() {
        const QTemporaryDir profile;
        const std::vector<std::pair<Unlocking, QStringList>> cases{
            {Unlocking::ByStage, {"a---", "ab--", "abc-"}},
            {Unlocking::ByChapter, {"ab--", "ab--", "abcd"}},
            {Unlocking::AllOpen, {"abcd", "abcd", "abcd"}}};
        for (const auto& [unlocking, expected] : cases) {
            GameProgress progress(profile.path(), "/game", fourStages(unlocking));
            for (int stage = 0; stage < 3; ++stage) {
                QCOMPARE(openStages(progress), expected[stage]);
                QCOMPARE(progress.next(), stage);
                progress.noteWon(stage);
            }
            progress.noteWon(3);
            QCOMPARE(progress.next(), std::nullopt);
        }
    }

    void progressFollowsTheGameThroughAMoveAndANewVersion() {
        const QTemporaryDir profile;
        GameProgress progress(profile.path(), "/game", fourStages(Unlocking::ByStage));
        progress.noteWon(0);
        progress.notePlayed(1, 17);
        progress.write();
        Manifest later{.id = "four", .chapters = {{.stages = {{"/new/intro"}, {"/new/a"}, {"/new/b"}}}}};
        const GameProgress read = GameProgress::read(profile.path(), "/new", later);
        QVERIFY(!read.isWon(0) && read.isWon(1));
        QCOMPARE(read.next(), 2);
        QCOMPARE(read.checkpoint(2), 17);
        later.id = "../another";
        QVERIFY(!GameProgress::read(profile.path(), "/new", later).isBegun());
        QCOMPARE(QFileInfo(gameRecordPath(profile.path(), later)).path(), profile.filePath("progress"));
    }

    void aGameFileIsReadWhereItLiesAndRemixedIntoAGameOfItsOwn() {
        const SmallProject small;
        small.write("feedback/Ann.json", serializeRuns({"id"}));
        const Project original = Project::open(small.root());
        const QString file = shared(original, small.outside("Gift.tcgame"));
        const Project game = Project::open(file);
        QVERIFY(game.isGameFile());
        QCOMPARE(game.manifest().id, original.manifest().id);
        QCOMPARE(game.manifest().stages(), QList{GameStage{file + "/levels/One.tmx"}});
        QCOMPARE(readFile(file + "/tilesets/stone.png"), small.read("tilesets/stone.png"));
        QVERIFY(!isFile(file + "/feedback/Ann.json"));
        QVERIFY(!errorOf([&] { writeFile(file + "/levels/One.tmx", "x"); }).isEmpty());
        QCOMPARE(QDir(small.outside({})).entryList(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden),
                 QStringList("Gift.tcgame"));

        WorkProgress progress;
        const Project remix = copyAsNewProject(game, small.outside("Remix"), "Mine", progress).value();
        QCOMPARE(remix.title(), QString("Mine"));
        QVERIFY(remix.manifest().id != game.manifest().id);
        QCOMPARE(readFile(remix.root() + "/songs/Tune/tune.ogg"), QByteArray("sound"));
    }

    void aStageIsCalledWhatItsGameCallsIt() {
        const SmallProject small;
        const GameStage stage{small.path("levels/One.tmx")};
        QCOMPARE(catalog().types().titleOf(stage), QString("One"));
        small.replace("levels/One.tmx", "<properties>", "<properties><property name='title' value='Hill'/>");
        QCOMPARE(catalog().types().titleOf(stage), QString("Hill"));
    }

    void aGameFileThatIsReplacedIsReadAnew() {
        const SmallProject small;
        const Project project = Project::open(small.root());
        const QString file = shared(project, small.outside("Gift.tcgame"));
        QCOMPARE(Project::open(file).title(), QString("Gift"));
        small.replace("project.tricade", "Gift", "Gilt");
        shared(Project::open(small.root()), file);
        QCOMPARE(Project::open(file).title(), QString("Gilt"));
    }

    void aBadGameFileIsRefusedByNameAndCause() {
        const QTemporaryDir dir;
        const QByteArray manifest = R"({"format": "tricade-project", "version": 2})";
        const QByteArray whole =
            readFile(shared(Project::open(pipsParcelCopy(dir)), dir.filePath("whole.tcgame")));
        writeFile(dir.filePath("cut.tcgame"), whole.left(whole.size() / 2));
        writeFile(dir.filePath("text.tcgame"), "<html>Not found</html>");
        zipOf(dir.filePath("newer.tcgame"),
              {{"project.tricade", {}, QByteArray(manifest).replace("2", "3")}});
        zipOf(dir.filePath("other.tcgame"), {{"readme.txt", {}, "Hello"}});
        zipOf(dir.filePath("climbs.tcgame"), {{"project.tricade", {}, manifest}, {"../up", {}, "x"}});
        zipOf(dir.filePath("large.tcgame"),
              {{"project.tricade", {}, manifest + QByteArray(4 * mebibyte, ' ')}});
        const QMap<QString, QString> causes{
            {"cut", "cut short"}, {"text", "damaged"}, {"newer", "newer"},      {"other", "is not a game"},
            {"climbs", "../up"},  {"large", "limit"},  {"gone", "no such file"}};
        for (auto cause = causes.begin(); cause != causes.end(); ++cause) {
            const QString error = errorOf([&] { Project::open(dir.filePath(cause.key() + ".tcgame")); });
            VERIFY_CONTAINS(error, cause.key() + ".tcgame");
            VERIFY_CONTAINS(error, cause.value());
        }
    }

    void sharingListsWhatAPlayerWouldHit() {
        const SmallProject small;
        small.write("maps/Shut.board", ".@ . .\n# # #\n. . .\n");
        small.write("cover.png", "no picture");
        small.write("project.tricade", R"({"format": "tricade-project", "version": 2, "cover": "cover.png",
            "chapters": [{"stages": [{"file": "maps/Shut.board"}, {"file": "maps/Gone.board"}]}]})");
        const QString problems = problemsOf(small.root());
        VERIFY_CONTAINS(problems, "Shut.board: The map cannot be won");
        VERIFY_CONTAINS(problems, "maps/Gone.board, which is missing");
        VERIFY_CONTAINS(problems, "cover.png: ");
    }

    void theTemplateIsSoundAndCanBeWonFromItsOneFile() {
        const QTemporaryDir dir;
        const QString root = pipsParcelCopy(dir);
        QCOMPARE(problemsOf(root), QString());
        QCOMPARE(Project::open(root).manifest().author, QString());
        const ProgramResult packed = runProgram(dir.path(), {"pack", root, "Pip.tcgame"});
        QCOMPARE(packed.json["warnings"].toInt(-1), 0);
        QCOMPARE(packed.json["outside"].toArray(), QJsonArray());
        QDir(root).removeRecursively();
        const QList<GameStage> stages = Project::open(dir.filePath("Pip.tcgame")).manifest().stages();
        QCOMPARE(stages.size(), 5);
        for (const GameStage& stage : stages.mid(0, 4)) {
            const GameModule* game = catalog().gameOf(catalog().types().identify(SourceFile(stage.file)));
            const QJsonObject found = game->solve({.content = stage.file}, {std::chrono::minutes(5)}).report;
            QVERIFY2(found["result"].toString() == u"solved", qPrintable(stage.file));
        }
    }

    void sentRunsReachTheirLevelAndALaterFileReplacesTheFirst() {
        const SmallProject small;
        const Project project = Project::open(small.root());
        PlayedRuns played{"id", "Gift", "../Ann"};
        played.add({"levels/One.tmx", Outcome::Lost, {{{{1, 2}, {3.5, 2}}}, {{3.5, 9}}}});
        const QString file = small.path("Ann.tcruns");
        writeRunsToSend(played, file);
        QVERIFY(readRuns(file) == played);
        const QString kept = keepFeedback(project, played);
        QCOMPARE(QFileInfo(kept).path(), small.path("feedback"));
        played.add({"levels/Two.tmx", Outcome::Won});
        played.add({"levels/One.tmx", Outcome::Playing});
        QCOMPARE(keepFeedback(project, played), kept);
        QCOMPARE(describeRuns(feedbackOn(small.path("levels/One.tmx"))),
                 QString("Won 0 · Lost 1 · Gave up 1"));
        // The author renames the level, and the same file arrives again.
        QVERIFY(QFile::rename(small.path("levels/One.tmx"), small.path("levels/Uno.tmx")));
        writeFile(kept, readFile(kept).replace("One.tmx", "Uno.tmx"));
        QCOMPARE(keepFeedback(project, played), kept);
        QCOMPARE(feedbackOn(small.path("levels/Uno.tmx")).size(), 2);
        // Another player of that name.
        played.runs.removeFirst();
        QVERIFY(keepFeedback(project, played) != kept);
    }

    void aLongRunIsThinnedToWhatCanBeReadAndKeepsItsEnd() {
        QList<QPointF> stroke;
        for (int step = 1; step <= 5000; ++step)
            stroke << QPointF(step, 0);
        PlayedRuns played{"id"};
        played.add({"a", Outcome::Won, {{stroke}}});
        const QList<QPointF> read = parseRuns(serializeRuns(played), "a").runs.at(0).trail.strokes.at(0);
        QCOMPARE(read.size(), 1250);
        QCOMPARE(read.last(), QPointF(5000, 0));
        played.runs.first().trail.strokes = {stroke};
        VERIFY_CONTAINS(errorOf([&] { parseRuns(serializeRuns(played), "a"); }), "limit of 2000 points");
        played.runs = QList<PlayedRun>(1001);
        VERIFY_CONTAINS(errorOf([&] { parseRuns(serializeRuns(played), "a"); }), "limit of 1000 runs");
    }

    void storedScoresAreShownInThePresentLanguage() {
        QTranslator english;
        QVERIFY(english.load(":/i18n/tricade_en.qm"));
        QCoreApplication::installTranslator(&english);
        QCOMPARE(scoreText(1, ScoreUnit::Turns), QString("1 turn"));
        QCOMPARE(scoreText(2, ScoreUnit::Turns), QString("2 turns"));
        QCOMPARE(inPresentLanguage("Knight's Run · ガマの沼 · 速度75%"),
                 QString("Knight's Run · Toad Marsh · 75% speed"));
        QCOMPARE(inPresentLanguage("El Descenso · standard, cambios: 3"),
                 QString("The Descent · standard, 3 changed"));
        // Japanese has one word for both.
        QCOMPARE(inPresentLanguage("Mi canción · 中級 5"), QString("Mi canción · Medium 5"));
        QCOMPARE(inPresentLanguage("クラシック · 中級"), QString("Classic · Normal"));
        QTranslator spanish;
        QVERIFY(spanish.load(":/i18n/tricade_es.qm"));
        QCoreApplication::installTranslator(&spanish);
        QCOMPARE(inPresentLanguage("Classic · Hard · Two players"),
                 QString("Clásico · Difícil · Dos jugadores"));
    }

private:
    static QString pipsParcelCopy(const QTemporaryDir& dir) {
        WorkProgress progress;
        return copyAsNewProject(Project::open(pipsParcel), dir.filePath("Pip"), "Pip", progress)
            .value()
            .root();
    }
};

TRICADE_TEST_SUITE(GameFilesTest)

} // namespace tricade::test

#include "game_files_test.moc"
