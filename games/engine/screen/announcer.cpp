#include "games/engine/screen/announcer.h"

#include <QAccessible>
#include <QLabel>

namespace tricade {

Announcer::Announcer(QWidget& screen) : m_screen(screen) {
    for (QWidget*& voice : m_voices) {
        voice = new QLabel(&screen);
        voice->resize(1, 1);
        voice->setFocusPolicy(Qt::ClickFocus);
        voice->setAttribute(Qt::WA_TransparentForMouseEvents);
        voice->installEventFilter(&screen);
    }
}

void Announcer::say(const QString& news) {
    const QWidget* focused = m_screen.window()->focusWidget();
    if (!QAccessible::isActive() ||
        (focused != &m_screen && focused != m_voices[0] && focused != m_voices[1]))
        return;
    QWidget* voice = m_voices[focused == m_voices[0] ? 1 : 0];
    voice->setAccessibleName(news);
    voice->setFocus();
}

} // namespace tricade
