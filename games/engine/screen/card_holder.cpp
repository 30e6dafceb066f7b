#include "games/engine/screen/card_holder.h"
#include "games/engine/menu/deferred.h"

namespace tricade {

CardHolder::CardHolder(QWidget& screen) : m_screen(screen) {
    constexpr std::chrono::milliseconds calm(900);
    m_calm.setSingleShot(true);
    m_calm.setInterval(calm);
    m_calm.callOnTimeout([this] {
        if (m_card)
            m_card->setFocus();
    });
}

CardHolder::~CardHolder() {
    delete m_card;
}

bool CardHolder::hasFocus() const {
    return m_card && m_card->isAncestorOf(m_screen.focusWidget());
}

void CardHolder::show(QFrame* card) {
    clear();
    m_card = card;
    card->setParent(&m_screen);
    centre();
    card->show();
}

void CardHolder::clear() {
    m_calm.stop();
    if (!m_card)
        return;
    // One of its own buttons may be what dismisses it.
    m_card->hide();
    m_card->setObjectName({});
    deleteOnceNoDialogIsOpen(m_card);
    m_card.clear();
}

void CardHolder::centre() {
    if (!m_card)
        return;
    if (m_card->property("fillsScreen").toBool())
        return m_card->setGeometry(m_screen.rect());
    m_card->adjustSize();
    m_card->resize(m_card->size().boundedTo(m_screen.size()));
    m_card->move(m_screen.rect().center() - m_card->rect().center());
}

void CardHolder::focusWhenCalm() {
    m_calm.start();
}

void CardHolder::delayFocus() {
    if (m_calm.isActive())
        m_calm.start();
}

} // namespace tricade
