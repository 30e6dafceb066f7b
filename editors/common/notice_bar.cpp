#include "editors/common/notice_bar.h"

#include "games/engine/look/icons.h"
#include "games/engine/look/plain_text.h"
#include "games/engine/menu/deferred.h"

#include <QPushButton>
#include <QToolButton>
#include <QVBoxLayout>

namespace tricade {

NoticeBar::NoticeBar(QWidget* parent) : QWidget(parent) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(1);
    hide();
}

void NoticeBar::post(const QString& topic, const QString& text, const QString& action,
                     const std::function<void()>& run) {
    dismiss(topic);
    auto* strip = new QFrame;
    strip->setObjectName("notice");
    strip->setAccessibleName(text);
    strip->setStyleSheet(QString("#notice { background: %1; border-left: 4px solid %2 }")
                             .arg(theme::raised.name(), theme::amber.name()));
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins(12, 4, 4, 4);
    QLabel* label = plainLabel(text);
    label->setWordWrap(true);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row->addWidget(label, 1);
    if (!action.isEmpty()) {
        auto* button = new QPushButton(action);
        button->setObjectName("noticeAction");
        connect(button, &QPushButton::clicked, this, [=, this] {
            dismiss(topic);
            QMetaObject::invokeMethod(this, run, Qt::QueuedConnection);
        });
        row->addWidget(button);
    }
    auto* close = new QToolButton;
    close->setIcon(themeIcon("x"));
    close->setAccessibleName(tr("Dismiss"));
    close->setToolTip(tr("Dismiss"));
    connect(close, &QToolButton::clicked, this, [=, this] { dismiss(topic); });
    row->addWidget(close);
    layout()->addWidget(strip);
    m_strips.insert(topic, strip);
    show();
}

void NoticeBar::dismiss(const QString& topic) {
    if (QWidget* strip = m_strips.take(topic)) {
        strip->hide();
        deleteOnceNoDialogIsOpen(strip);
    }
    setVisible(!m_strips.isEmpty());
}

QString NoticeBar::text() const {
    QStringList lines;
    for (const QWidget* strip : m_strips)
        lines << strip->accessibleName();
    return lines.join('\n');
}

} // namespace tricade
