#pragma once

#include <qt_windows.h>

namespace tricade::test {

/// As a keyboard would, by its PC scan code. Safe from any thread.
inline void sendScanCode(WORD code, bool isExtended, bool isPress) {
    INPUT input{.type = INPUT_KEYBOARD};
    input.ki = {.wVk = static_cast<WORD>(MapVirtualKeyW(code | (isExtended ? 0xE000 : 0), MAPVK_VSC_TO_VK)),
                .wScan = code,
                .dwFlags = static_cast<DWORD>((isExtended ? KEYEVENTF_EXTENDEDKEY : 0) |
                                              (isPress ? 0 : KEYEVENTF_KEYUP))};
    SendInput(1, &input, sizeof input);
}

inline constexpr WORD leftArrowScanCode = 0x4B;

} // namespace tricade::test
