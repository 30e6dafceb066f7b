#pragma once

#include "editors/common/editor.h"
#include "games/engine/game_module.h"
#include "games/project/command.h"

namespace tricade {

/// A page of docs/ that the help lists.
struct ManualPage {
    enum class Part { Playing, Making, Files, CommandLine };

    /// Without ".md".
    QString file;
    QString title;
    Part part = Part::Playing;
};

/// All that one game and its editors bring to the app.
struct Module {
    /// Nothing for editors that several games share.
    std::optional<GameModule> game;
    /// Beyond those that the editors name.
    std::vector<FileTypePointer> fileTypes;
    /// The home screen's Create button starts the first.
    std::vector<EditorKind> editors;
    std::vector<Command> commands;
    std::vector<ManualPage> manualPages;
};

} // namespace tricade
