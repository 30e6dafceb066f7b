#include "tests/bench/taptap/key_sender.h"

#include "games/core/random.h"

#include <thread>

#include <X11/extensions/XTest.h>
#include <X11/keysym.h>

namespace tricade::bench {

void sendKeys(int count, const std::function<void(Instant, Instant)>& pressed) {
    Display* display = XOpenDisplay(nullptr);
    const KeyCode key = XKeysymToKeycode(display, XK_Left);
    Random random;
    for (int press = 0; press < count; ++press) {
        for (const Bool down : {True, False}) {
            std::this_thread::sleep_for(Micros(random.between(15'000, 35'000)));
            const Instant before = steadyNow();
            XTestFakeKeyEvent(display, key, down, CurrentTime);
            XSync(display, False);
            if (down)
                pressed(before, steadyNow());
        }
    }
    XCloseDisplay(display);
}

} // namespace tricade::bench
