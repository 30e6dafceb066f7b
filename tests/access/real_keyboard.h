#pragma once

#include <QStringList>

#include <initializer_list>

// The X server's own keyboard, whose events carry scan codes and go through its layout.
namespace tricade::test {

/// X's codes for the keys, from xkeyboard-config's keycodes/evdev, named as on a US keyboard.
enum class XKey {
    Digit2 = 11,
    Q = 24,
    W = 25,
    E = 26,
    Control = 37,
    A = 38,
    S = 39,
    D = 40,
    Z = 52,
    CapsLock = 66,
    NumLock = 77,
    Pad4 = 83,
};

/// "fr", or "us,ru", between which Caps Lock then switches.
[[nodiscard]] bool setLayout(const QString& layouts);
void setKey(XKey key, bool down);
void strike(std::initializer_list<XKey> keys);

} // namespace tricade::test
