#pragma once

class QMenuBar;

namespace tricade {

/// Opens a searchable list of every enabled action in the menu bar, and triggers the one chosen.
void showCommandList(QMenuBar& menuBar);

} // namespace tricade
