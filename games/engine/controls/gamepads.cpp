#include "games/engine/controls/gamepads.h"

#include <QScopeGuard>

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <algorithm>
#include <condition_variable>
#include <list>
#include <memory>
#include <mutex>

namespace tricade {
namespace {

using namespace std::chrono_literals;

static_assert(PadPart::HatUp == SDL_HAT_UP && PadPart::HatRight == SDL_HAT_RIGHT &&
              PadPart::HatDown == SDL_HAT_DOWN && PadPart::HatLeft == SDL_HAT_LEFT);

struct OpenPad {
    int index = 0;
    SDL_JoystickID id = 0;
    std::unique_ptr<SDL_Joystick, decltype(&SDL_JoystickClose)> joystick;
};

bool isConsoleGamepad(int deviceNumber) {
    const SDL_GameControllerType type = SDL_GameControllerTypeForIndex(deviceNumber);
    // SDL counts adapters for the PS2's mats among the PS3's pads.
    return SDL_IsGameController(deviceNumber) &&
           SDL_JoystickGetDeviceType(deviceNumber) != SDL_JOYSTICK_TYPE_DANCE_PAD &&
           type != SDL_CONTROLLER_TYPE_UNKNOWN && type != SDL_CONTROLLER_TYPE_VIRTUAL &&
           type != SDL_CONTROLLER_TYPE_PS3;
}

PadInfo describePad(int deviceNumber, const OpenPad& pad) {
    const SDL_JoystickGUID guid = SDL_JoystickGetGUID(pad.joystick.get());
    const std::unique_ptr<char, decltype(&SDL_free)> mapping(
        SDL_GameControllerMappingForDeviceIndex(deviceNumber), SDL_free);
    return {.index = pad.index,
            .name = QString::fromUtf8(SDL_JoystickName(pad.joystick.get())).simplified(),
            .model = QUuid::fromRfc4122(QByteArrayView(guid.data, sizeof guid.data)),
            .layout = mapping ? PadLayout::fromMapping(QString::fromUtf8(mapping.get()))
                              : PadLayout::numbered(SDL_JoystickNumButtons(pad.joystick.get())),
            .mayBeAMat = !isConsoleGamepad(deviceNumber)};
}

void openPad(Gamepads& owner, std::list<OpenPad>& devices, int deviceNumber) {
    // The numbers change as pads come and go.
    SDL_LockJoysticks();
    const auto unlock = qScopeGuard(SDL_UnlockJoysticks);
    OpenPad pad{.id = SDL_JoystickGetDeviceInstanceID(deviceNumber),
                .joystick = {SDL_JoystickOpen(deviceNumber), SDL_JoystickClose}};
    if (!pad.joystick || std::ranges::count(devices, pad.id, &OpenPad::id) > 0)
        return;
    while (std::ranges::count(devices, pad.index, &OpenPad::index) > 0)
        ++pad.index;
    emit owner.plugged(describePad(deviceNumber, devices.emplace_back(std::move(pad))));
}

std::optional<PadMotion> motionOf(const SDL_Event& event, const OpenPad& pad) {
    using enum PadPart::Kind;
    switch (event.type) {
    case SDL_JOYBUTTONDOWN:
    case SDL_JOYBUTTONUP: return PadMotion{Button, event.jbutton.button, event.jbutton.state, 0, steadyNow()};
    case SDL_JOYHATMOTION: return PadMotion{Hat, event.jhat.hat, event.jhat.value, 0, steadyNow()};
    case SDL_JOYAXISMOTION: {
        Sint16 first = 0;
        SDL_JoystickGetAxisInitialState(pad.joystick.get(), event.jaxis.axis, &first);
        return PadMotion{Axis, event.jaxis.axis, event.jaxis.value, first, steadyNow()};
    }
    default: return std::nullopt;
    }
}

void dispatchPadEvent(Gamepads& owner, std::list<OpenPad>& devices, const SDL_Event& event) {
    if (event.type == SDL_JOYDEVICEADDED)
        return openPad(owner, devices, event.jdevice.which);
    // Every joystick event begins alike, with the device's id.
    const auto device = std::ranges::find(devices, event.jdevice.which, &OpenPad::id);
    if (device == devices.end())
        return;
    if (event.type == SDL_JOYDEVICEREMOVED) {
        emit owner.unplugged(device->index);
        devices.erase(device);
    } else if (const auto motion = motionOf(event, *device)) {
        emit owner.moved(device->index, *motion);
    }
}

} // namespace

void Gamepads::start() {
    m_thread = std::jthread([this](const std::stop_token& stop) { poll(stop); });
}

void Gamepads::poll(const std::stop_token& stop) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // SDL has no window here, so it would think itself in the background.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) {
        qWarning("Gamepads cannot be used: %s", SDL_GetError());
        return;
    }
    std::list<OpenPad> devices;
    std::mutex mutex;
    std::condition_variable_any sleep;
    std::unique_lock lock(mutex);
    while (!stop.stop_requested()) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;)
            dispatchPadEvent(*this, devices, event);
        sleep.wait_for(lock, stop, devices.empty() ? 250ms : m_precise ? 1ms : 25ms, [] { return false; });
    }
    devices.clear();
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    SDL_TLSCleanup();
}

} // namespace tricade
