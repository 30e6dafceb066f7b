
#include "editors/level/module.h"
#include "editors/tiling/panels/sheet_view.h"
#include "games/knight/content/hero.h"
#include "tests/support/editor_rig.h"

#include <QLabel>
#include <QListWidget>

namespace tricade::knight {

class HeroEditorTest : public QObject {
    Q_OBJECT

private slots:
    void framesAreDraggedOverAndTheNumbersChangeTheJump() {
        SKIP_WITHOUT_DISPLAY();
        test::EditorRig rig({heroEditorKind()});
        const QString path = rig.folder.filePath("heroes/Pip.json");
        copyFile(":/templates/pips-parcel/pictures/pip.png", rig.folder.filePath("heroes/pip.png"));
        writeFile(path, R"({"format": "tricade-hero", "version": 1, "sheet": "pip.png", "mine": true})");
        QVERIFY(test::showWindow(rig.window));
        const Editor* editor = rig.workspace->open("hero", path);
        auto* frames = editor->findChild<tiling::SheetView*>("frames");
        QVERIFY(test::waitUntilDrawn(*frames));
        editor->findChild<QListWidget*>("stances")->setCurrentRow(1);
        test::drag(frames, frames->areaOf(3).center(), frames->areaOf(1).center());
        QVERIFY(rig.typeInto("Frames a second", "14"));
        QVERIFY(rig.typeInto("Gravity", "1200"));
        // 660² / (2 × 1200) units, less half a tick's rise, in cells of 32.
        VERIFY_CONTAINS(editor->findChild<QLabel*>("reach")->text(), "5.6 cells high");
        test::pressSave();
        const Hero saved = parseHero(readFile(path), path);
        QVERIFY((saved.clips == QMap<Stance, Clip>{{Stance::Run, {1, 3, 14}}}));
        QCOMPARE(saved.movement.gravity, 1200);
        QVERIFY(saved.unknown.contains("mine"));
    }
};

TRICADE_TEST_SUITE(HeroEditorTest)

} // namespace tricade::knight

#include "hero_editor_test.moc"
