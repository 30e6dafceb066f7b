#pragma once

#include <QFrame>
#include <QPointer>
#include <QTimer>

namespace tricade {

/// Keeps the one card that lies over a stopped game in the middle of the screen.
class CardHolder {
public:
    explicit CardHolder(QWidget& screen);
    ~CardHolder();
    Q_DISABLE_COPY_MOVE(CardHolder)

    /// Null if there is none.
    QFrame* card() const { return m_card; }
    bool hasFocus() const;

    /// Takes the card over.
    void show(QFrame* card);
    void clear();
    void centre();

    /// The player is often still hammering keys when a game ends, so the end card takes the focus only once
    /// they have rested. delayFocus() starts that wait again.
    void focusWhenCalm();
    void delayFocus();

private:
    QWidget& m_screen;
    QPointer<QFrame> m_card;
    QTimer m_calm;
};

} // namespace tricade
