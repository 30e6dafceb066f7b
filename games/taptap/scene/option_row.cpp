#include "games/taptap/scene/option_row.h"

#include "games/core/geometry.h"
#include "games/core/tr.h"
#include "games/engine/look/theme.h"
#include "games/engine/menu/deferred.h"
#include "games/taptap/scene/lettering.h"

#include <QKeyEvent>
#include <QPainter>

namespace tricade::taptap {

Option choiceOption(const QString& name, const QString& label, const QString& help, const QStringList& names,
                    const std::function<int()>& get, const std::function<void(int)>& set) {
    return {name, label, help, [=] { return names.value(get()); },
            [=](int steps) { set(floorMod(get() + (steps < 0 ? -1 : 1), static_cast<int>(names.size()))); }};
}

Option switchOption(const QString& name, const QString& label, const QString& help,
                    const std::function<bool()>& get, const std::function<void(bool)>& set) {
    return choiceOption(name, label, help, {Tr::tr("Off"), Tr::tr("On")}, get, set);
}

OptionRow::OptionRow(Option option, QWidget* parent) : QAbstractButton(parent), m_option(std::move(option)) {
    setObjectName(m_option.name);
    setAccessibleDescription(m_option.help);
    setFocusPolicy(Qt::StrongFocus);
    setProperty("drawsFocus", true);
    setAttribute(Qt::WA_Hover);
    connect(this, &QAbstractButton::clicked, this, [this] {
        if (m_option.run)
            runAfterClick(this, m_option.run);
        else
            step(std::exchange(m_clickStep, 1));
    });
    refresh();
}

void OptionRow::refresh() {
    m_value = m_option.value ? m_option.value() : QString();
    setAccessibleName(m_value.isEmpty() ? m_option.label : m_option.label + ": " + m_value);
    update();
}

void OptionRow::step(int steps) {
    if (!m_option.change)
        return;
    m_option.change(steps);
    refresh();
    emit changed();
}

QRect OptionRow::valueArea() const {
    return rect().adjusted(m_option.label.isEmpty() ? 0 : width() * 44 / 100, 0, 0, 0);
}

void OptionRow::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double side = height();
    const bool isPrimary = property("primary").toBool();
    painter.setPen(hasFocus() ? QPen(isPrimary ? QColor(Qt::white) : theme::icterine, side / 20)
                              : QPen(Qt::NoPen));
    painter.setBrush(isPrimary ? theme::amber : hasFocus() || underMouse() ? theme::slate : theme::raised);
    painter.drawRoundedRect(QRectF(rect()).adjusted(2, 2, -2, -2), side / 5, side / 5);
    const QColor ink = isPrimary ? theme::night : isEnabled() ? theme::text : theme::teal;
    const QRectF value = valueArea();
    letter(painter, {side * 0.4, 0, (m_value.isEmpty() ? width() : value.left()) - side * 0.4, side},
           m_option.label, {isPrimary ? Typeface::Bold : Typeface::Body, side * 0.4, ink});
    letter(painter, value.adjusted(side * 0.8, 0, -side * 0.8, 0), m_value,
           {Typeface::Bold, side * 0.4, hasFocus() && !isPrimary ? theme::icterine : ink, Qt::AlignHCenter});
    if (!m_option.change)
        return;
    painter.setPen(QPen(hasFocus() ? theme::icterine : theme::dimText, side / 18, Qt::SolidLine, Qt::RoundCap,
                        Qt::RoundJoin));
    for (const auto& [x, way] :
         {std::pair(value.left() + side * 0.45, -1), std::pair(value.right() - side * 0.45, 1)})
        painter.drawPolyline(QPolygonF{{x - way * side * 0.06, side * 0.37},
                                       {x + way * side * 0.06, side / 2},
                                       {x - way * side * 0.06, side * 0.63}});
}

void OptionRow::keyPressEvent(QKeyEvent* event) {
    const int stride = event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1;
    switch (event->key()) {
    case Qt::Key_Left: return step(-stride);
    case Qt::Key_Right: return step(stride);
    case Qt::Key_Up:
    case Qt::Key_Down: focusNextPrevChild(event->key() == Qt::Key_Down); return;
    case Qt::Key_Return:
    case Qt::Key_Enter: return click();
    default: QAbstractButton::keyPressEvent(event);
    }
}

void OptionRow::mousePressEvent(QMouseEvent* event) {
    const int x = event->pos().x();
    // A click on the label only chooses the row.
    if (!m_option.run && x < valueArea().left())
        return;
    m_clickStep = x < valueArea().center().x() ? -1 : 1;
    QAbstractButton::mousePressEvent(event);
}

void OptionRow::wheelEvent(QWheelEvent* event) {
    if (event->angleDelta().y() != 0)
        step(event->angleDelta().y() > 0 ? 1 : -1);
}

void OptionRow::focusInEvent(QFocusEvent* event) {
    QAbstractButton::focusInEvent(event);
    emit focused();
}

} // namespace tricade::taptap
