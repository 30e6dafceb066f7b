#include "games/core/zip/zip_writer.h"
#include "games/project/user_folders.h"
#include "games/project/versions.h"
#include "tests/sharing/small_project.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

namespace tricade::test {

/// What a command may write over.
class OutputsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<SmallProject> m_project;

    ProgramResult run(const QString& line) const { return runProgram(m_project->root(), line.split(' ')); }

    QByteArrayList keptVersionsOf(const QString& file) const {
        QByteArrayList kept;
        for (const Version& version : Versions(profileFolder()).of(m_project->path(file)))
            kept << readFile(version.file);
        return kept;
    }

    void writeZipOf(const QString& zip, const QString& name, const QByteArray& bytes) const {
        WorkProgress progress;
        writeZip(m_project->path(zip), {{name, {}, bytes}}, progress);
    }

private slots:
    void init() {
        m_project = std::make_unique<SmallProject>();
        m_project->write("maps/x.board", ".@ .\n. .\n");
        m_project->write("notes.txt", "hello");
        m_project->write("notes.json", R"({"to do": []})");
        m_project->write("notes.ssc", "hello");
        m_project->write("notes.png", "hello");
        m_project->write("rules/own.json",
                         R"({"format": "tricade-rules", "version": 1, "preset": "standard"})");
        m_project->write("newer.json", R"({"format": "tricade-replay", "version": 99, "game": "knight"})");
        m_project->write("older.json", R"({"format": "tricade-replay", "version": 1, "game": "interloper"})");
        m_project->write("tileset.tmx", m_project->read("tilesets/stone.tsx"));
        writeZipOf("photos.zip", "a.txt", "holiday");
        writeZipOf("newer.zip", "project.tricade", R"({"format": "tricade-project", "version": 99})");
    }

    void refusals_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* command, const char* cause) {
            QTest::newRow(command) << QString(command).section(' ', -1) << QString(cause);
        };
        row("solve maps/x.board --record maps/x.board", "is an input");
        row("solve maps/x.board --rules rules/own.json --record rules/own.json", "is an input");
        row("solve maps/x.board --record enemies/grub.json", "another kind");
        row("solve maps/x.board --record photos.zip", "another kind");
        row("solve maps/x.board --record notes.txt", "another kind");
        row("solve maps/x.board --record project.tricade", "another kind");
        row("solve maps/x.board --record newer.json", "newer Tricade");
        row("convert levels/One.tmx levels/../levels/One.tmx", "is an input");
        row("convert levels/One.tmx tilesets/stone.png", "is used by an input");
        row("convert levels/One.tmx enemies/grub.json", "is used by an input");
        row("convert levels/One.tmx notes.json", "another kind");
        row("convert levels/One.tmx notes.png", "another kind");
        row("convert levels/One.tmx tileset.tmx", "another kind");
        row("convert songs/Tune/Tune.sm notes.ssc", "another kind");
        row("pack . photos.zip", "another kind");
        row("pack . newer.zip", "newer Tricade");
    }

    void refusals() {
        QFETCH(QString, file);
        QFETCH(QString, cause);
        const QByteArray before = m_project->read(file);
        const ProgramResult refused = run(QTest::currentDataTag());
        QCOMPARE(refused.code, 1);
        VERIFY_CONTAINS(refused.error, QFileInfo(file).fileName() + ": ");
        VERIFY_CONTAINS(refused.error, cause);
        QCOMPARE(m_project->read(file), before);

        QCOMPARE(run(QTest::currentDataTag() + QString(" --force")).code, 0);
        QVERIFY(m_project->read(file) != before);
        QCOMPARE(keptVersionsOf(file), QByteArrayList{before});
    }

    void playRefusesBeforeThereIsAWindow() {
        VERIFY_CONTAINS(run("play maps/x.board --record maps/x.board").error, "x.board: is an input");
        VERIFY_CONTAINS(run("play older.json --record older.json").error, "older.json: is an input");
    }

    void aLinkToAnInputIsThatInput() {
        SKIP_ON_WINDOWS("Making a symbolic link needs an administrator.");
        QVERIFY(QFile::link(m_project->path("levels/One.tmx"), m_project->path("alias.tmx")));
        VERIFY_CONTAINS(run("convert levels/One.tmx alias.tmx").error, "is an input");
    }

    void aFileOfTheSameKindIsReplacedAndKept_data() {
        QTest::addColumn<QString>("first");
        QTest::newRow("convert levels/One.tmx out.tmx") << "convert maps/x.board out.tmx";
        QTest::newRow("convert levels/One.tmx out.png") << "convert maps/x.board out.png";
        QTest::newRow("solve maps/x.board --record out.any") << "solve maps/x.board --record out.any";
        QTest::newRow("pack . out.zip") << "pack . out.zip";
    }

    void aFileOfTheSameKindIsReplacedAndKept() {
        QFETCH(QString, first);
        const QString file = first.section(' ', -1);
        QCOMPARE(run(first).code, 0);
        const QByteArray before = m_project->read(file);
        m_project->write("maps/x.board", ". .@\n. .\n");
        QCOMPARE(run(QTest::currentDataTag()).code, 0);
        QVERIFY(m_project->read(file) != before);
        QCOMPARE(keptVersionsOf(file), QByteArrayList{before});
    }

    void anEmptyFileIsFreeToTake() {
        m_project->write("made by mktemp", "");
        QCOMPARE(runProgram(m_project->root(), {"solve", "maps/x.board", "--record", "made by mktemp"}).code,
                 0);
    }

    void theVersionJustKeptOutlivesTheBudget() {
        const QTemporaryDir profile;
        const Versions versions(profile.path(), {.bytesInAll = 3});
        versions.write(m_project->path("notes.txt"), "goodbye");
        QCOMPARE(readFile(versions.of(m_project->path("notes.txt")).at(1).file), "hello");
    }
};

TRICADE_TEST_SUITE(OutputsTest)

} // namespace tricade::test

#include "outputs_test.moc"
