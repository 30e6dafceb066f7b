#include "games/taptap/menu/scaled_page.h"

#include "games/core/geometry.h"
#include "games/engine/draw/draw_list.h"
#include "games/engine/look/icons.h"
#include "games/taptap/scene/lettering.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>

namespace tricade::taptap {

double ScaledPage::scale() const {
    return fitView(m_units, size()).height() / m_units.height();
}

QRect ScaledPage::pixelsOf(const QRectF& area) const {
    return QRectF(fitView(m_units, size()).topLeft() + area.topLeft() * scale(), area.size() * scale())
        .toRect();
}

void ScaledPage::keepAt(QWidget* widget, const QRectF& area) {
    m_places.removeIf([](const auto& each) { return !each.first; });
    m_places.emplace_back(widget, area);
    widget->setParent(this);
    widget->setGeometry(pixelsOf(area));
    widget->show();
}

void ScaledPage::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (testAttribute(Qt::WA_OpaquePaintEvent))
        painter.fillRect(rect(), theme::night);
    fitPage(painter, m_units, size());
    paintPage(painter);
}

void ScaledPage::resizeEvent(QResizeEvent* /*event*/) {
    setStyleSheet(
        QString(
            "QPushButton, QTabBar, QTreeView { font-size: %1px } QPushButton { icon-size: %1px; padding: 0 }")
            .arg(qRound(16 * scale())));
    for (const auto& [widget, area] : std::as_const(m_places)) {
        if (widget)
            widget->setGeometry(pixelsOf(area));
    }
}

SubPage::SubPage(QString title) : ScaledPage({1280, 720}), m_title(std::move(title)) {
    setAccessibleName(m_title);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAttribute(Qt::WA_NoMousePropagation);
    auto* back = place(new QPushButton(themeIcon("arrow-left"), tr("Back")), {40, 22, 112, 42});
    back->setObjectName("back");
    back->setAutoDefault(true);
    connect(back, &QPushButton::clicked, this, &SubPage::finished);
}

void SubPage::paintPage(QPainter& painter) {
    const double taken = letter(painter, {172, 14, 500, 56}, m_title, {Typeface::Title, 40, theme::icterine});
    letter(painter, {196 + taken, 18, 1044 - taken, 56}, m_subtitle, {Typeface::Body, 20, theme::dimText});
}

void SubPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        emit finished();
    else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        focusNextPrevChild(event->key() == Qt::Key_Down);
    // The song screen beneath must not take these.
    else if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter &&
             event->key() != Qt::Key_Left && event->key() != Qt::Key_Right)
        event->ignore();
}

bool SubPage::focusNextPrevChild(bool next) {
    QList<QWidget*> stops = findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    stops.removeIf([](const QWidget* widget) {
        return widget->isHidden() || !widget->isEnabled() || (widget->focusPolicy() & Qt::TabFocus) == 0;
    });
    const qsizetype now = stops.indexOf(focusWidget());
    stops[floorMod<qsizetype>(now + (next ? 1 : -1), stops.size())]->setFocus(Qt::TabFocusReason);
    return true;
}

} // namespace tricade::taptap
