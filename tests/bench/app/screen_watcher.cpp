#include "tests/bench/app/screen_watcher.h"

#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>

namespace tricade::bench {

struct ScreenWatcher::Connection {
    Display* display = XOpenDisplay(nullptr);
    Window root = DefaultRootWindow(display);

    Window mainWindow() const {
        Window ignored = 0;
        Window* children = nullptr;
        unsigned count = 0;
        XQueryTree(display, root, &ignored, &ignored, &children, &count);
        Window found = 0;
        for (unsigned index = 0; index < count; ++index) {
            XWindowAttributes window{};
            if (XGetWindowAttributes(display, children[index], &window) != 0 &&
                window.map_state == IsViewable && window.width > 600)
                found = children[index];
        }
        XFree(children);
        return found;
    }
};

ScreenWatcher::ScreenWatcher() : m_x(std::make_unique<Connection>()) {
    // A window may go between being listed and being asked about.
    XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
}

ScreenWatcher::~ScreenWatcher() {
    XCloseDisplay(m_x->display);
}

std::vector<QRgb> ScreenWatcher::row(int y) const {
    const int width = DisplayWidth(m_x->display, DefaultScreen(m_x->display));
    XImage* image = XGetImage(m_x->display, m_x->root, 0, y, width, 1, AllPlanes, ZPixmap);
    std::vector<QRgb> pixels(width);
    for (int x = 0; x < width; ++x)
        pixels[x] = XGetPixel(image, x, 0);
    XDestroyImage(image);
    return pixels;
}

bool ScreenWatcher::showsAWindow() const {
    return m_x->mainWindow() != 0;
}

void ScreenWatcher::strikeDigit(int digit) const {
    XSetInputFocus(m_x->display, m_x->mainWindow(), RevertToPointerRoot, CurrentTime);
    for (const int pressed : {1, 0})
        XTestFakeKeyEvent(m_x->display, XKeysymToKeycode(m_x->display, XK_0 + digit), pressed, CurrentTime);
    XSync(m_x->display, 0);
}

} // namespace tricade::bench
