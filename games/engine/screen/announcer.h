#pragma once

#include <QString>

#include <array>

class QWidget;

namespace tricade {

/// Has a screen reader say a game's news.
///
/// Qt 6.4 has no announcements, and the change of a name reaches AT-SPI without the name. But every screen
/// reader says what takes the focus, so two unseen labels take it in turn. Without a screen reader nothing
/// happens.
class Announcer {
public:
    /// Keys that reach the labels pass through the screen's event filter.
    explicit Announcer(QWidget& screen);

    void say(const QString& news);

private:
    QWidget& m_screen;
    std::array<QWidget*, 2> m_voices{};
};

} // namespace tricade
