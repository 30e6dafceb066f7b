#include "games/engine/menu/choice_card.h"

#include "games/engine/look/icons.h"
#include "games/engine/look/plain_text.h"
#include "games/engine/look/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>
#include <QScrollArea>
#include <QToolButton>

namespace tricade {
namespace {

constexpr int choiceTextHeight = 82;

/// The nearest card in the nearest row below or above, or beside it in its own row; null if there is none.
QWidget* cardTowards(const QWidget& from, QPoint step) {
    const auto placeOf = [](const QWidget& card) {
        return QRect(card.mapTo(card.window(), QPoint()), card.size());
    };
    const QRect here = placeOf(from);
    QWidget* nearest = nullptr;
    std::pair least(INT_MAX, INT_MAX);
    for (auto* button : from.window()->findChildren<QAbstractButton*>()) {
        if (!dynamic_cast<CardButton*>(button) || !button->isVisible() || !button->isEnabled())
            continue;
        const QRect there = placeOf(*button);

        if (step.x() != 0 && there.top() != here.top())
            continue;
        const int gap = step.x() != 0  ? (there.left() - here.left()) * step.x()
                        : step.y() > 0 ? there.top() - here.bottom()
                                       : here.top() - there.bottom();

        const std::pair distance(gap, std::abs(there.center().x() - here.center().x()));
        if (gap > 0 && distance < least) {
            least = distance;
            nearest = button;
        }
    }
    return nearest;
}

void focusAndReveal(QWidget& card) {
    card.setFocus(Qt::TabFocusReason);
    for (QWidget* around = card.parentWidget(); around; around = around->parentWidget()) {
        if (auto* scroll = qobject_cast<QScrollArea*>(around))
            scroll->ensureWidgetVisible(&card);
    }
}

} // namespace

CardButton::CardButton(QWidget* parent) : QAbstractButton(parent) {
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::StrongFocus);
}

void CardButton::keyPressEvent(QKeyEvent* event) {
    const QPoint step((event->key() == Qt::Key_Right) - (event->key() == Qt::Key_Left),
                      (event->key() == Qt::Key_Down) - (event->key() == Qt::Key_Up));
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else if (QWidget* next = step.isNull() ? nullptr : cardTowards(*this, step))
        focusAndReveal(*next);
    else if (event->key() != Qt::Key_Down)
        QAbstractButton::keyPressEvent(event);
}

QSize ChoiceCard::sizeFor(int width) {
    return {width, width * 11 / 24 + choiceTextHeight};
}

ChoiceCard::ChoiceCard(Choice choice, const ScoreKeeper& scores, Pictures& pictures, QWidget* parent)
    : CardButton(parent), m_scores(scores), m_pictures(pictures) {
    setChoice(std::move(choice));
}

void ChoiceCard::setChoice(Choice choice) {
    m_choice = std::move(choice);
    setObjectName(m_choice.title);
    setAccessibleName(m_choice.title);
    setAccessibleDescription(m_choice.detail);
    if (m_isSeen)
        furnish();
}

void ChoiceCard::noteSeen() {
    if (std::exchange(m_isSeen, true))
        return;
    // Widgets must not be made or changed while one is being painted.
    QMetaObject::invokeMethod(
        this,
        [this] {
            furnish();
            emit seen();
        },
        Qt::QueuedConnection);
}

void ChoiceCard::furnish() {
    setToolTip(plainToolTip(m_choice.start ? QString() : m_choice.detail));
    setCursor(m_choice.start ? Qt::PointingHandCursor : Qt::ArrowCursor);
    const auto best = m_choice.table ? m_scores.scores(*m_choice.table).best : std::nullopt;
    m_best = best ? tr("Best %1").arg(scoreText(best, m_choice.table->unit)) : QString();
    update();
    if (m_choice.path.isEmpty() && !m_choice.remove)
        return;
    if (!m_cornerButton) {
        m_cornerButton = new QToolButton(this);
        m_cornerButton->setProperty("overGame", true);
        m_cornerButton->setGeometry(width() - 42, 6, 36, 36);
        connect(m_cornerButton, &QToolButton::clicked, this,
                [this] { emit m_choice.remove ? removeRequested() : editRequested(); });
        setTabOrder(this, m_cornerButton);
    }
    m_cornerButton->setObjectName(m_choice.remove ? "delete" : "edit");
    m_cornerButton->setIcon(themeIcon(m_choice.remove ? "trash" : "pencil-fill"));
    m_cornerButton->setToolTip(m_choice.remove ? tr("Delete") : tr("Edit"));
    m_cornerButton->setAccessibleName(
        (m_choice.remove ? tr("Delete %1") : tr("Edit %1")).arg(m_choice.title));
    m_cornerButton->show();
}

void ChoiceCard::focusInEvent(QFocusEvent* event) {
    noteSeen();
    CardButton::focusInEvent(event);
}

void ChoiceCard::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Delete && m_choice.remove)
        emit removeRequested();
    else
        CardButton::keyPressEvent(event);
}

void ChoiceCard::paintEvent(QPaintEvent* /*event*/) {
    noteSeen();
    const int pictureHeight = height() - choiceTextHeight;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath outline;
    outline.addRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 10, 10);
    painter.setClipPath(outline);
    painter.fillRect(rect(), underMouse() ? theme::raised : theme::panel);
    paintPicture(painter, {width(), pictureHeight});
    painter.setClipping(false);
    painter.strokePath(outline, hasFocus() ? QPen(theme::icterine, 2)
                                           : QPen(underMouse() ? theme::amber : theme::slate));

    const QRect words = rect().adjusted(12, pictureHeight + 4, -12, -4);
    painter.setFont(theme::font(Typeface::Bold, 13));
    painter.setPen(theme::amber);
    painter.drawText(words.adjusted(0, 6, 0, 0), Qt::AlignRight, m_best);
    const int titleWidth = words.width() - painter.fontMetrics().horizontalAdvance(m_best) - 6;
    painter.setFont(theme::font(Typeface::Title, 21));
    painter.setPen(m_choice.start ? theme::icterine : theme::dimText);
    painter.drawText(words, 0, painter.fontMetrics().elidedText(m_choice.title, Qt::ElideRight, titleWidth));
    painter.setFont(theme::font(Typeface::Body, 12));
    painter.setPen(theme::dimText);
    painter.drawText(words.adjusted(0, 29, 0, 0), Qt::TextWordWrap, m_choice.detail);
}

void ChoiceCard::paintPicture(QPainter& painter, QSize size) {
    if (m_choice.picture.isNull())
        return painter.fillRect(QRect({}, size), theme::night);
    const QSize pixels = size * devicePixelRatioF();
    const std::pair key(m_choice.picture, pixels.width());
    if (!m_pictures.contains(key)) {
        const QSize whole = m_choice.picture.size().scaled(pixels, Qt::KeepAspectRatioByExpanding).toSize();
        const QSize spare = (whole - pixels) / 2;
        m_pictures.insert(key, new QImage(m_choice.picture.render(whole).copy(
                                   {QPoint(spare.width(), spare.height()), pixels})));
    }
    painter.drawImage(QRect({}, size), *m_pictures[key]);
}

} // namespace tricade
