#pragma once

#include "editors/level/level_editor.h"
#include "editors/level/module.h"
#include "tests/editors/tiling/map_rig.h"

namespace tricade::knight {

/// The base of the suites that work on a level in the window.
class LevelFixture : public QObject {
protected:
    /// It has ground from row 15 down, a start in column 2, and a pit in columns 14 to 16.
    void openNewLevel() {
        m_rig = std::make_unique<test::MapRig>(std::vector{levelEditorKind()});
        QVERIFY(test::showWindow(m_rig->window));
        QVERIFY(m_rig->trigger("Level"));
        QVERIFY(test::waitUntilDrawn(m_rig->window));
        editor().canvas().zoomToFit();
    }

    LevelEditor& editor() { return static_cast<LevelEditor&>(m_rig->editor()); }
    std::shared_ptr<const Level> level() { return editor().levelDocument().level(); }

    std::unique_ptr<test::MapRig> m_rig;
};

} // namespace tricade::knight
