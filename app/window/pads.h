#pragma once

#include "games/engine/controls/gamepads.h"
#include "games/engine/controls/pad_router.h"

#include <QMap>

namespace tricade {

class GameScreen;

/// The window's pads: which are plugged in, and what a game does when one comes or goes.
class Pads : public QObject {
    Q_OBJECT
public:
    explicit Pads(UserSettings& settings);

    void serve(GameScreen& screen);
    /// "Pad 1: its name", for each.
    QStringList names() const { return m_names.values(); }

signals:
    void changed();

private:
    PadRouter m_router;
    Gamepads m_devices;
    QMap<int, QString> m_names;
};

} // namespace tricade
