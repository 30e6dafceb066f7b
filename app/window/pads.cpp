#include "app/window/pads.h"

#include "games/engine/controls/shared_controls.h"
#include "games/engine/screen/game_screen.h"

namespace tricade {

Pads::Pads(UserSettings& settings) : m_router(menuBindings(settings)) {
    connect(&m_devices, &Gamepads::input, &m_router, &PadRouter::route);
    connect(&m_devices, &Gamepads::plugged, this, [this](int index, const QString& name) {
        m_names[index] = tr("Pad %1: %2").arg(QString::number(index + 1), name);
        emit changed();
    });
    connect(&m_devices, &Gamepads::unplugged, this, [this](int index) {
        m_names.remove(index);
        emit changed();
    });
    m_devices.start();
}

void Pads::serve(GameScreen& screen) {
    connect(&screen, &GameScreen::phaseChanged, this,
            [this](GameScreen::Phase phase) { m_devices.setPrecise(phase == GameScreen::Phase::Running); });
    connect(&m_devices, &Gamepads::plugged, &screen, [this, &screen](int index) {
        if (screen.phase() == GameScreen::Phase::Running)
            screen.showNotice(m_names.value(index));
    });
    connect(&m_devices, &Gamepads::unplugged, &screen,
            [&screen] { screen.pause(tr("A pad was unplugged.")); });
}

} // namespace tricade
