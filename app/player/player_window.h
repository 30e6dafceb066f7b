#pragma once

#include "app/common/game_window.h"

namespace tricade {

class GamePage;

/// The window of an exported game: its title screen, and its stages.
class PlayerWindow : public GameWindow {
    Q_OBJECT
public:
    /// Throws FileError.
    PlayerWindow(GameCatalog catalog, const Project& game);
    ~PlayerWindow() override;

protected:
    void goBackTo(QWidget* page) override;

private:
    GameCatalog m_catalog;
    GamePage* m_title;
};

} // namespace tricade
