#pragma once

#include "app/window/main_window.h"
#include "tests/support/gui.h"

namespace tricade::test {

/// The whole window, at home.
class WindowRig : public MainWindow {
public:
    [[nodiscard]] bool showAt(QSize size);

    QString page() const { return currentWidget()->objectName(); }
    /// The middle of one of the home screen's buttons.
    QPoint placeOf(const QString& name) const;
    GameSession& session() { return *gameScreen().session(); }
    bool isRunning() { return isPlaying() && gameScreen().phase() == GameScreen::Phase::Running; }
    /// "left", "jump2": what a real-time game has had pressed, with a 2 for the second player.
    QString presses();
};

/// Runs `answer` on the dialog that waits for a key or button, once one opens.
void whenAskedForAPress(const std::function<void(QDialog&)>& answer);

} // namespace tricade::test
