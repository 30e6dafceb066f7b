#pragma once

#include "app/common/game_window.h"

// The life of a program that opens a window.
namespace tricade {

struct WindowProgram {
    /// Reads what was asked for before there is a window, so that a bad file is refused with an exit code. It
    /// may throw FileError.
    std::function<void()> readInput = [] {};
    /// Makes the window and shows it. Null if it has said why it cannot.
    std::function<std::unique_ptr<GameWindow>()> open;
    QStringList restartArguments;
};

/// Starts Qt as the settings say, and runs until the window is closed.
ExitCode runWindowProgram(const WindowProgram& program);

} // namespace tricade
