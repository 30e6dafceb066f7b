#include "games/engine/screen/overlay.h"

#include "games/engine/look/plain_text.h"
#include "games/engine/screen/stage.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QToolButton>

namespace tricade {

Overlay::Overlay(Stage* view, const QList<QAction*>& actions)
    : QObject(view), m_view(view), m_buttons(new QWidget(view)), m_notice(plainLabel({}, view)) {
    auto* row = new QHBoxLayout(m_buttons);
    row->setContentsMargins(0, 10, 10, 0);
    row->setSpacing(6);
    for (QAction* action : actions) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setObjectName(action->objectName() + "Button");
        button->setProperty("overGame", true);
        button->setFixedSize(36, 36);
        button->setIconSize({18, 18});
        button->setFocusPolicy(Qt::NoFocus);
        row->addWidget(button);
    }
    m_notice->setObjectName("notice");
    m_notice->setAlignment(Qt::AlignCenter);
    m_notice->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_notice->hide();
    m_noticeTimer.setSingleShot(true);
    connect(&m_noticeTimer, &QTimer::timeout, m_notice, &QWidget::hide);
    view->showOverGame(*m_buttons);
    view->showOverGame(*m_notice);
    view->installEventFilter(this);
    arrange();
}

void Overlay::setButtonsVisible(bool visible) {
    m_buttons->setVisible(visible);
}

void Overlay::showNotice(const QString& message) {
    if (!m_noticeTimer.isActive())
        m_notice->setText(message);
    else if (!m_notice->text().contains(message))
        m_notice->setText(m_notice->text() + '\n' + message);
    m_notice->show();
    m_noticeTimer.start(std::chrono::seconds(6));
    arrange();
}

bool Overlay::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        arrange();
    return false;
}

void Overlay::arrange() {
    m_buttons->adjustSize();
    m_buttons->move(m_view->width() - m_buttons->width(), 0);
    m_notice->adjustSize();
    m_notice->move((m_view->width() - m_notice->width()) / 2, m_view->height() - m_notice->height() - 12);
}

} // namespace tricade
