#include "games/core/files.h"
#include "games/core/json.h"
#include "games/project/project.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace tricade::test {

class FilesTest : public QObject {
    Q_OBJECT
private slots:
    void errorsNameTheFileAndCause() {
        const QTemporaryDir dir;
        QCOMPARE(errorOf([&] { readFile(dir.filePath("a.sm")); }), dir.filePath("a.sm") + ": no such file");
        VERIFY_CONTAINS(errorOf([&] { readFile(dir.path()); }), "is a folder");
        writeFile(dir.filePath("big"), QByteArray(mebibyte + 1, 'x'));
        VERIFY_CONTAINS(errorOf([&] { readFile(dir.filePath("big"), mebibyte); }), "limit of 1 MiB");
        VERIFY_CONTAINS(errorOf([&] { writeFile(dir.filePath("big/a"), "x"); }), "big/a: cannot be written");
    }

    void aByteOrderMarkDoesNotHideAJsonKey() {
        QCOMPARE(parseJsonObject("{\"\xEF\xBB\xBFx\": 1, \"\\uFeFfy\": \"\\u00e9\\\"\\ufeff\"}", "a.json"),
                 QJsonObject({{"x", 1}, {"y", QString::fromUtf16(u"\u00e9\"\uFEFF")}}));
    }

    void referencesForgiveCaseAndBackslashes() {
        const QTemporaryDir dir;
        writeFile(dir.filePath("Music/Song.OGG"), "x");
        writeFile(dir.filePath("charts/a.sm"), "x");
        QCOMPARE(findFile(dir.filePath("charts"), "..\\music\\song.ogg"), dir.filePath("Music/Song.OGG"));
        QVERIFY(!findFile(dir.path(), "music/other.ogg"));
    }

    void newNamesAreSafeAndUnused() {
        const QTemporaryDir dir;
        writeFile(dir.filePath("Wood.tmx"), "x");
        QCOMPARE(unusedPath(dir.path(), "Wood", "tmx"), dir.filePath("Wood 2.tmx"));
        QCOMPARE(fileNameFor("../AC/DC: live?"), QString("AC DC live"));
        // Windows's names for devices.
        QCOMPARE(fileNameFor("Aux"), QString("Aux_"));
        QCOMPARE(fileNameFor("com1.remix"), QString("com1_.remix"));
        QCOMPARE(fileNameFor("Con Brio"), QString("Con Brio"));
    }

    void projectListsAFolderWhateverItsLetterCase() {
        const QTemporaryDir dir;
        const Project project = Project::openOrCreate(dir.path(), "Mine");
        for (const char* name : {"Songs/A/a.ssc", "Songs/A/a.ogg", "Songs/B/b.SM"})
            writeFile(dir.filePath(name), "x");
        QCOMPARE(project.files("songs", {"sm", "ssc"}),
                 QStringList({dir.filePath("Songs/A/a.ssc"), dir.filePath("Songs/B/b.SM")}));
        QCOMPARE(Project::rootAbove(dir.filePath("Songs/A/a.ssc")), dir.path());
        QCOMPARE(Project::rootAbove(":/builtin/levels/a.tmx"), QString(":/builtin"));
        QCOMPARE(Project::open(dir.path()).title(), QString("Mine"));
    }

    void newerProjectIsRefusedAndLeftAlone() {
        const QTemporaryDir dir;
        const QByteArray newer = R"({"format": "tricade-project", "version": 3})";
        writeFile(dir.filePath("project.tricade"), newer);
        VERIFY_CONTAINS(errorOf([&] { Project::openOrCreate(dir.path(), "Mine"); }), "newer Tricade");
        QCOMPARE(readFile(dir.filePath("project.tricade")), newer);
    }
};

TRICADE_TEST_SUITE(FilesTest)

} // namespace tricade::test

#include "files_test.moc"
