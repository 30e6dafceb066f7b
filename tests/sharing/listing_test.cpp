#include "games/tilemap/map_file.h"
#include "tests/sharing/small_project.h"
#include "tests/support/catalog.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

namespace tricade::test {

/// Which of a project's files the tree, the home screen and `check` see, and what they call them.
class ListingTest : public QObject {
    Q_OBJECT

    static QStringList titlesIn(const SmallProject& project, const QString& typeId) {
        QStringList titles;
        for (const ListedFile& file : catalog().types().list(Project::open(project.root()))) {
            if (file.type->id() == typeId)
                titles << QDir::fromNativeSeparators(file.title);
        }
        return titles;
    }

private slots:
    void aLevelSavedAsJsonIsListedAndChecked() {
        const SmallProject project;
        tilemap::writeMap(tilemap::readMap(project.path("levels/One.tmx")), project.path("levels/Two.json"));
        project.write("levels/Cut.json", R"({"height": 1, "layers": [{"data": [1,)");
        project.write("levels/run.json", R"({"format": "tricade-replay", "version": 1, "game": "knight"})");
        project.write("levels/notes.json", R"({"to do": []})");
        QCOMPARE(titlesIn(project, "level"), QStringList({"Cut", "One", "Two"}));
        const QString errors = runProgram(project.root(), {"check", "."}).error;
        // It has no start, as One has none.
        VERIFY_CONTAINS(errors, "Two.json: ");
        VERIFY_CONTAINS(errors, "Cut.json: ");
        QVERIFY(!errors.contains("run.json") && !errors.contains("notes.json"));
    }

    void songsGoByTheirTitles() {
        const SmallProject project;
        project.write("songs/a/steps.sm", "#TITLE:Dawn;#NOTES:dance-single::Easy:1::1000;");
        project.write("songs/b/steps.sm", "#TITLE:Shadowed;");
        project.write("songs/b/steps.ssc", "#VERSION:0.83;#TITLE:Dusk;");
        QCOMPARE(titlesIn(project, "song"), QStringList({"Dawn", "Dusk", "Tune"}));
        project.write("songs/a/steps.sm", "#TITLE:Noon;");
        QCOMPARE(titlesIn(project, "song"), QStringList({"Noon", "Dusk", "Tune"}));
    }

    void filesWithOneTitleAreToldApart() {
        const SmallProject project;
        project.write("songs/a/steps.sm", "damaged");
        project.write("songs/b/steps.sm", "#BPMS:0=120;");
        project.write("songs/c/steps.sm", "#TITLE:Tune;");
        QCOMPARE(titlesIn(project, "song"),
                 QStringList({"a/steps.sm", "b/steps.sm", "Tune (c/steps.sm)", "Tune/Tune.sm"}));
        project.write("levels/One.tmj", "{}");
        QCOMPARE(titlesIn(project, "level"), QStringList({"One.tmj", "One.tmx"}));
    }
};

TRICADE_TEST_SUITE(ListingTest)

} // namespace tricade::test

#include "listing_test.moc"
