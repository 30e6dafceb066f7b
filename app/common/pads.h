#pragma once

#include "games/engine/controls/gamepads.h"
#include "games/engine/controls/known_pads.h"
#include "games/engine/controls/pad_router.h"
#include "games/engine/game_module.h"

#include <QPointer>

namespace tricade {

class GameScreen;
class PadSetupDialog;

/// The window's pads: which are plugged in, their set-up, and what a game does when one comes or goes.
class Pads : public QObject {
    Q_OBJECT
public:
    Pads(QWidget& window, const std::vector<GameModule>& games, UserSettings& settings);

    void serve(GameScreen& screen);
    /// By index.
    std::vector<PadInfo> plugged() const;
    /// "Pad 1: its name".
    static QString titleOf(const PadInfo& pad);

    /// Opens the set-up for the pad with that index, and does not wait for it.
    void setUp(int index, QWidget* parent);

signals:
    void changed();

private:
    struct Pad {
        PadInfo info;
        PadReader reader;
        bool awaitsOffer = false;
    };

    void plug(const PadInfo& info);
    void unplug(int index);
    void move(int index, const PadMotion& motion);
    void releaseAll(Pad& pad);
    void offerSetup();
    void openSetup(const PadInfo& info, QWidget* parent, bool isOffer);
    void keepSetup(const PadInfo& info, const std::optional<MatParts>& mat);

    QWidget& m_window;
    const std::vector<GameModule>& m_games;
    UserSettings& m_settings;
    KnownPads m_known;
    PadRouter m_router;
    std::map<int, Pad> m_pads;
    QPointer<GameScreen> m_screen;
    QPointer<PadSetupDialog> m_setup;
    /// Runs while an offer waits for a quiet moment.
    QTimer m_offerTimer;
    Gamepads m_devices;
};

} // namespace tricade
