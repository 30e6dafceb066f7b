#pragma once

namespace tricade::interloper {

class BoardEditor;
class SolverBar;

/// Gives the editor its solver bar, which it owns, and the Solver menu.
SolverBar& addSolverPanel(BoardEditor& editor);

} // namespace tricade::interloper
