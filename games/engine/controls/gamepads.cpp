#include "games/engine/controls/gamepads.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <algorithm>
#include <condition_variable>
#include <list>
#include <map>
#include <mutex>

namespace tricade {
namespace {

using namespace std::chrono_literals;

/// An axis presses past the first and lets go within the second, so that it does not chatter.
constexpr int axisPresses = 18'000;
constexpr int axisReleases = 12'000;

std::optional<PadButton> padButtonOf(int button) {
    switch (button) {
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return PadButton::Left;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return PadButton::Down;
    case SDL_CONTROLLER_BUTTON_DPAD_UP: return PadButton::Up;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return PadButton::Right;
    case SDL_CONTROLLER_BUTTON_A: return PadButton::South;
    case SDL_CONTROLLER_BUTTON_B: return PadButton::East;
    case SDL_CONTROLLER_BUTTON_X: return PadButton::West;
    case SDL_CONTROLLER_BUTTON_Y: return PadButton::North;
    case SDL_CONTROLLER_BUTTON_BACK: return PadButton::Select;
    case SDL_CONTROLLER_BUTTON_START: return PadButton::Start;
    case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return PadButton::LeftShoulder;
    case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return PadButton::RightShoulder;
    case SDL_CONTROLLER_BUTTON_LEFTSTICK: return PadButton::LeftStick;
    case SDL_CONTROLLER_BUTTON_RIGHTSTICK: return PadButton::RightStick;
    default: return std::nullopt;
    }
}

/// One open device. A direction is down while its button or the stick says so.
class PadDevice {
public:
    PadDevice(Gamepads& owner, int deviceNumber, int index)
        : m_owner(owner), m_index(index),
          m_controller(SDL_IsGameController(deviceNumber) ? SDL_GameControllerOpen(deviceNumber) : nullptr),
          m_joystick(SDL_JoystickOpen(deviceNumber)), m_id(SDL_JoystickGetDeviceInstanceID(deviceNumber)),
          m_name(QString::fromUtf8(SDL_JoystickNameForIndex(deviceNumber))) {}
    PadDevice(const PadDevice&) = delete;
    PadDevice& operator=(const PadDevice&) = delete;

    ~PadDevice() {
        if (m_controller)
            SDL_GameControllerClose(m_controller);
        if (m_joystick)
            SDL_JoystickClose(m_joystick);
    }

    int index() const { return m_index; }
    SDL_JoystickID id() const { return m_id; }
    const QString& name() const { return m_name; }

    void handle(const SDL_Event& event) {
        // A known pad reports everything twice, by name and by number.
        if (m_controller)
            handleNamed(event);
        else
            handleNumbered(event);
    }

    void releaseAll() {
        for (const auto& [button, holders] : std::map(m_down)) {
            set(button, &Holders::button, false);
            set(button, &Holders::axis, false);
        }
    }

private:
    struct Holders {
        bool button = false;
        bool axis = false;
    };

    void handleNamed(const SDL_Event& event) {
        if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
            if (const auto button = padButtonOf(event.cbutton.button))
                set(*button, &Holders::button, event.type == SDL_CONTROLLERBUTTONDOWN);
        } else if (event.type == SDL_CONTROLLERAXISMOTION) {
            if (event.caxis.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT)
                push(PadButton::LeftTrigger, event.caxis.value);
            else if (event.caxis.axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT)
                push(PadButton::RightTrigger, event.caxis.value);
            else
                moveStick(event.caxis.axis, event.caxis.value);
        }
    }

    void handleNumbered(const SDL_Event& event) {
        if (event.type == SDL_JOYBUTTONDOWN || event.type == SDL_JOYBUTTONUP) {
            set(numberedButton(event.jbutton.button), &Holders::button, event.type == SDL_JOYBUTTONDOWN);
        } else if (event.type == SDL_JOYAXISMOTION) {
            moveStick(event.jaxis.axis, event.jaxis.value);
        } else if (event.type == SDL_JOYHATMOTION) {
            for (const auto& [bit, button] : {std::pair{SDL_HAT_LEFT, PadButton::Left},
                                              {SDL_HAT_DOWN, PadButton::Down},
                                              {SDL_HAT_UP, PadButton::Up},
                                              {SDL_HAT_RIGHT, PadButton::Right}})
                set(button, &Holders::button, (event.jhat.value & bit) != 0);
        }
    }

    void moveStick(int axis, int value) {
        if (axis > 1)
            return;
        push(axis == 0 ? PadButton::Left : PadButton::Up, -value);
        push(axis == 0 ? PadButton::Right : PadButton::Down, value);
    }

    void push(PadButton button, int value) {
        set(button, &Holders::axis, value > (m_down[button].axis ? axisReleases : axisPresses));
    }

    void set(PadButton button, bool Holders::*holder, bool down) {
        Holders& holders = m_down[button];
        const bool wasDown = holders.button || holders.axis;
        holders.*holder = down;
        if (wasDown != (holders.button || holders.axis))
            emit m_owner.input({.pressed = down, .time = steadyNow(), .pad = PadPress{m_index, button}});
    }

    Gamepads& m_owner;
    int m_index;
    SDL_GameController* m_controller;
    SDL_Joystick* m_joystick;
    SDL_JoystickID m_id;
    QString m_name;
    std::map<PadButton, Holders> m_down;
};

void dispatchPadEvent(Gamepads& owner, std::list<PadDevice>& devices, const SDL_Event& event) {
    if (event.type == SDL_JOYDEVICEADDED) {
        const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(event.jdevice.which);
        if (id < 0 || std::ranges::count(devices, id, &PadDevice::id) > 0)
            return;
        int index = 0;
        while (std::ranges::count(devices, index, &PadDevice::index) > 0)
            ++index;
        emit owner.plugged(index, devices.emplace_back(owner, event.jdevice.which, index).name());
        return;
    }
    // Every joystick and controller event begins alike, with the device's id.
    const auto device = std::ranges::find(devices, event.jdevice.which, &PadDevice::id);
    if (event.type < SDL_JOYAXISMOTION || event.type >= SDL_FINGERDOWN || device == devices.end())
        return;
    if (event.type == SDL_JOYDEVICEREMOVED) {
        device->releaseAll();
        emit owner.unplugged(device->index(), device->name());
        devices.erase(device);
    } else {
        device->handle(event);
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
    std::list<PadDevice> devices;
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
