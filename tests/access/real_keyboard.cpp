#include "tests/access/real_keyboard.h"

#include <QProcess>

#include <X11/extensions/XTest.h>

namespace tricade::test {

bool setLayout(const QString& layouts) {
    QStringList arguments{"-layout", layouts, "-option", ""};
    if (layouts.contains(','))
        arguments << "-option"
                  << "grp:caps_toggle";
    return QProcess::execute("setxkbmap", arguments) == 0;
}

void setKey(XKey key, bool down) {
    static Display* const display = XOpenDisplay(nullptr);
    XTestFakeKeyEvent(display, static_cast<unsigned>(key), down ? True : False, CurrentTime);
    XSync(display, False);
}

void strike(std::initializer_list<XKey> keys) {
    for (const XKey key : keys) {
        setKey(key, true);
        setKey(key, false);
    }
}

} // namespace tricade::test
