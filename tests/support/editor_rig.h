#pragma once

#include "editors/common/workspace.h"
#include "tests/support/gui.h"

#include <QStackedWidget>
#include <QTemporaryDir>

namespace tricade::test {

/// Presses Ctrl+S, and waits until the writing is over.
void pressSave();

/// The real workspace and game screen in a window, over an empty project. Show it with
/// showWindow(rig.window).
struct EditorRig {
    explicit EditorRig(const std::vector<EditorKind>& kinds);
    ~EditorRig();

    Project project() const { return Project::openOrCreate(folder.path(), "Tests"); }
    /// Triggers the menu item with that text, without its "&" and "…". False if there is none or it is
    /// disabled.
    [[nodiscard]] bool trigger(const QString& text) const;
    /// Types into the inspector field with that label and presses Return. False if there is none.
    [[nodiscard]] bool typeInto(const QString& label, const QString& text) const;

    QTemporaryDir folder;
    FileTypes types;
    Audio audio;
    UserSettings settings;
    MemoryScores scores;
    QStackedWidget window;
    GameScreen* screen;
    Workspace* workspace;
};

} // namespace tricade::test
