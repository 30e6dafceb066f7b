#include "games/engine/menu/menu_page.h"

#include "games/engine/look/icons.h"
#include "games/engine/look/plain_text.h"
#include "games/engine/menu/shell.h"

#include <QBoxLayout>
#include <QPushButton>

namespace tricade {

QLabel* headingLabel(const QString& text, int pixels, const QColor& color) {
    QLabel* label = plainLabel(text);
    label->setFont(theme::font(Typeface::Title, pixels));
    label->setStyleSheet("color: " + color.name());
    return label;
}

MenuPage::MenuPage(Shell& shell, const QString& title)
    : m_title(headingLabel(title, 38, theme::icterine)), m_header(new QHBoxLayout),
      m_body(new QVBoxLayout(this)) {
    setAutoFillBackground(true);
    QPalette dark = palette();
    dark.setColor(QPalette::Window, theme::night);
    setPalette(dark);

    auto* back = new QPushButton(themeIcon("arrow-left"), tr("Home"));
    back->setObjectName("homeButton");
    back->setMinimumHeight(36);
    connect(back, &QPushButton::clicked, this, [&shell] { shell.showHome(); });
    m_header->setSpacing(12);
    m_header->addWidget(back);
    m_header->addWidget(m_title, 1);
    m_body->setContentsMargins(28, 14, 16, 14);
    m_body->addLayout(m_header);
}

void MenuPage::addHeaderWidget(QWidget* widget) {
    m_header->addWidget(widget);
}

void MenuPage::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int narrow = 1000;
    m_title->setFont(theme::font(Typeface::Title, width() < narrow ? 26 : 38));
}

} // namespace tricade
