#include "tests/access/virtual_pad.h"

#include "tests/support/suite.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QThread>

namespace tricade::test {
namespace {

/// The window's thread for pads takes events in order, so it has passed on all that came before a marker.
void deliverPadEvents() {
    SDL_JoystickUpdate();
    SDL_Event marker{.type = SDL_USEREVENT};
    QCOMPARE(SDL_PushEvent(&marker), 1);
    for (const QDeadlineTimer deadline(patienceMillis); SDL_HasEvent(SDL_USEREVENT);
         QThread::yieldCurrentThread())
        QVERIFY2(!deadline.hasExpired(), "Nothing reads the pads");
    QCoreApplication::processEvents();
}

} // namespace

VirtualPad::VirtualPad(const PadMake& make) {
    const SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                              .type = static_cast<Uint16>(make.type),
                                              .naxes = make.axes,
                                              .nbuttons = make.buttons,
                                              .nhats = make.hats,
                                              .vendor_id = make.vendor,
                                              .product_id = make.product,
                                              .name = make.name};
    SDL_LockJoysticks();
    m_joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    if (make.mapping)
        SDL_GameControllerAddMapping(
            QByteArray(model().toByteArray(QUuid::Id128) + ",Mapped," + make.mapping).constData());
    for (int axis = 0; axis < make.axes && make.axesRestAt != 0; ++axis)
        SDL_JoystickSetVirtualAxis(m_joystick, axis, make.axesRestAt);
    SDL_UnlockJoysticks();
    deliverPadEvents();
}

VirtualPad::~VirtualPad() {
    SDL_LockJoysticks();
    for (int device = 0; device < SDL_NumJoysticks(); ++device) {
        if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(m_joystick))
            SDL_JoystickDetachVirtual(device);
    }
    SDL_JoystickClose(m_joystick);
    SDL_UnlockJoysticks();
    deliverPadEvents();
}

PadModel VirtualPad::model() const {
    const SDL_JoystickGUID guid = SDL_JoystickGetGUID(m_joystick);
    return QUuid::fromRfc4122(QByteArrayView(guid.data, sizeof guid.data));
}

void VirtualPad::set(int button, bool down) {
    SDL_JoystickSetVirtualButton(m_joystick, button, down ? 1 : 0);
    deliverPadEvents();
}

/// Both halves are queued before the window sees either, so a slow window cannot make the button repeat.
void VirtualPad::click(int button) {
    SDL_JoystickSetVirtualButton(m_joystick, button, 1);
    SDL_JoystickUpdate();
    set(button, false);
}

void VirtualPad::click(std::initializer_list<int> buttons) {
    for (const int button : buttons)
        click(button);
}

void VirtualPad::lean(int axis, std::initializer_list<Sint16> values) {
    for (const Sint16 value : values) {
        SDL_JoystickSetVirtualAxis(m_joystick, axis, value);
        SDL_JoystickUpdate();
    }
    deliverPadEvents();
}

void VirtualPad::tilt(int hat, std::initializer_list<Uint8> values) {
    for (const Uint8 value : values) {
        SDL_JoystickSetVirtualHat(m_joystick, hat, value);
        SDL_JoystickUpdate();
    }
    deliverPadEvents();
}

} // namespace tricade::test
