#pragma once

#include "games/engine/controls/trigger.h"

#include <initializer_list>

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace tricade::test {

/// What SDL sees of a device.
struct PadMake {
    const char* name = "";
    Uint16 vendor = 0;
    Uint16 product = 0;
    SDL_JoystickType type = SDL_JOYSTICK_TYPE_UNKNOWN;
    Uint16 buttons = 0;
    Uint16 axes = 0;
    Uint16 hats = 0;
    /// A virtual device has a GUID of its own, for which SDL is given this mapping.
    const char* mapping = nullptr;
    Sint16 axesRestAt = 0;
};

/// Its buttons and axes are numbered as SDL numbers their names.
inline constexpr PadMake xboxPad{
    "Xbox 360 Controller",
    0x045e,
    0x028e,
    SDL_JOYSTICK_TYPE_GAMECONTROLLER,
    SDL_CONTROLLER_BUTTON_MAX,
    SDL_CONTROLLER_AXIS_MAX,
    0,
    "a:b0,b:b1,x:b2,y:b3,back:b4,guide:b5,start:b6,leftstick:b7,rightstick:b8,leftshoulder:b9,"
    "rightshoulder:b10,dpup:b11,dpdown:b12,dpleft:b13,dpright:b14,leftx:a0,lefty:a1,rightx:a2,righty:a3,"
    "lefttrigger:a4,righttrigger:a5,"};
/// One that SDL has no mapping for.
inline constexpr PadMake plainMat{"Dance Mat", 0, 0, SDL_JOYSTICK_TYPE_DANCE_PAD, 10};

/// Plugged in for as long as it lives. Each call returns once the window has had what it did.
class VirtualPad {
public:
    explicit VirtualPad(const PadMake& make = xboxPad);
    Q_DISABLE_COPY_MOVE(VirtualPad)
    ~VirtualPad();

    PadModel model() const;
    void set(int button, bool down);
    void click(int button);
    void click(std::initializer_list<int> buttons);
    /// Through each of the values in turn.
    void lean(int axis, std::initializer_list<Sint16> values);
    void tilt(int hat, std::initializer_list<Uint8> values);

private:
    SDL_Joystick* m_joystick;
};

} // namespace tricade::test
