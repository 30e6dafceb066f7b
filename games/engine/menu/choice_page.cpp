#include "games/engine/menu/choice_page.h"

#include "games/core/file_error.h"
#include "games/engine/look/icons.h"
#include "games/engine/look/plain_text.h"
#include "games/project/profile.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

#include <QScrollArea>
#include <QScroller>
#include <QToolButton>

namespace tricade {
namespace {

constexpr int leastChoiceWidth = 232;
constexpr int mostChoiceColumns = 4;

constexpr int choiceTextHeight = 82;
constexpr int choiceGap = 16;

class ChoiceCard : public CardButton {
public:
    ChoiceCard(ChoicePage::Choice choice, QString best, int width)
        : m_choice(std::move(choice)), m_best(std::move(best)) {
        setObjectName(m_choice.title);
        setAccessibleName(m_choice.title);
        setAccessibleDescription(m_choice.detail);
        setToolTip(plainToolTip(m_choice.start ? QString() : m_choice.detail));

        setCursor(m_choice.start ? Qt::PointingHandCursor : Qt::ArrowCursor);
        setFixedWidth(width);
        setFixedHeight(pictureHeight() + choiceTextHeight);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        QPainterPath outline;
        outline.addRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 10, 10);
        painter.setClipPath(outline);
        painter.fillRect(rect(), underMouse() ? theme::raised : theme::panel);
        paintPicture(painter);
        painter.setClipping(false);
        painter.strokePath(outline, hasFocus() ? QPen(theme::icterine, 2)
                                               : QPen(underMouse() ? theme::amber : theme::slate));

        const QRect words = rect().adjusted(12, pictureHeight() + 4, -12, -4);
        painter.setFont(theme::font(Typeface::Bold, 13));
        painter.setPen(theme::amber);
        painter.drawText(words.adjusted(0, 6, 0, 0), Qt::AlignRight, m_best);
        const int titleWidth = words.width() - painter.fontMetrics().horizontalAdvance(m_best) - 6;
        painter.setFont(theme::font(Typeface::Title, 21));
        painter.setPen(m_choice.start ? theme::icterine : theme::dimText);
        painter.drawText(words, 0,
                         painter.fontMetrics().elidedText(m_choice.title, Qt::ElideRight, titleWidth));
        painter.setFont(theme::font(Typeface::Body, 12));
        painter.setPen(theme::dimText);
        painter.drawText(words.adjusted(0, 29, pictureHeight() == 0 && !m_choice.path.isEmpty() ? -34 : 0, 0),
                         Qt::TextWordWrap, m_choice.detail);
    }

private:
    int pictureHeight() const { return m_choice.picture.isNull() ? 0 : width() * 11 / 24; }

    void paintPicture(QPainter& painter) {
        if (m_choice.picture.isNull())
            return;
        const QSize size(width(), pictureHeight());
        if (m_picture.isNull()) {
            const QSize pixels = size * devicePixelRatioF();
            const QSize whole =
                m_choice.picture.size().scaled(pixels, Qt::KeepAspectRatioByExpanding).toSize();
            const QSize spare = (whole - pixels) / 2;
            m_picture = m_choice.picture.render(whole).copy({QPoint(spare.width(), spare.height()), pixels});
        }
        painter.drawImage(QRect({}, size), m_picture);
    }

    ChoicePage::Choice m_choice;
    QString m_best;
    QImage m_picture;
};

} // namespace

CardButton::CardButton(QWidget* parent) : QAbstractButton(parent) {
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::StrongFocus);
}

void CardButton::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

ChoicePage::ChoicePage(Shell& shell, const QString& title, std::function<void(ChoicePage&)> fill)
    : MenuPage(shell, title), m_shell(shell), m_fill(std::move(fill)), m_scroll(new QScrollArea) {
    setObjectName("choicePage");
    m_resized.setSingleShot(true);
    connect(&m_resized, &QTimer::timeout, this, &ChoicePage::refill);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    QScroller::grabGesture(m_scroll->viewport());
    body().addWidget(m_scroll);
}

void ChoicePage::showEvent(QShowEvent* event) {
    m_resized.stop();
    if (!event->spontaneous())
        refill();
}

void ChoicePage::resizeEvent(QResizeEvent* event) {
    MenuPage::resizeEvent(event);
    if (isVisible() && event->oldSize().width() != event->size().width())
        m_resized.start(std::chrono::milliseconds(150));
}

void ChoicePage::refill() {
    const int room = window()->width() - 60 + choiceGap;
    m_columns = std::clamp(room / (leastChoiceWidth + choiceGap), 1, std::max(mostChoiceColumns, room / 320));
    m_cardWidth = std::max(leastChoiceWidth, room / m_columns - choiceGap);

    auto* content = new QWidget;
    m_sections = new QVBoxLayout(content);
    m_sections->setContentsMargins(0, 0, 0, choiceGap);
    m_grid = nullptr;
    setFocusProxy(nullptr);
    try {
        m_fill(*this);
    } catch (const FileError& error) {
        m_sections->addWidget(plainLabel(error.message()));
    }
    m_sections->addStretch();
    if (QWidget* old = m_scroll->takeWidget())
        old->deleteLater();
    m_scroll->setWidget(content);
    content->setPalette(palette());
    if (QWidget* card = focusProxy()) {
        card->setFocus();
        m_scroll->ensureWidgetVisible(card);
    }
}

void ChoicePage::addSection(const QString& title) {
    if (!title.isEmpty())
        m_sections->addWidget(headingLabel(title, 22, theme::amber));
    m_grid = new QGridLayout;
    m_grid->setSpacing(choiceGap);
    m_grid->setColumnStretch(m_columns, 1);
    m_sections->addLayout(m_grid);
    m_sections->addSpacing(6);
}

void ChoicePage::addWidget(QWidget* widget) {
    m_sections->addWidget(widget);
    m_grid = nullptr;
    if (!focusProxy() && widget->focusProxy())
        setFocusProxy(widget->focusProxy());
}

void ChoicePage::addChoice(const Choice& choice) {
    if (!m_grid)
        addSection({});
    const auto best = choice.table ? m_shell.profile().scores(*choice.table).best : std::nullopt;
    auto* card = new ChoiceCard(
        choice, best ? tr("Best %1").arg(scoreText(best, choice.table->unit)) : QString(), m_cardWidth);
    connect(card, &QAbstractButton::clicked, this, [this, choice] {
        m_lastChosen = choice.title;
        if (choice.start)
            choice.start();
    });
    if (!choice.path.isEmpty()) {
        auto* edit = new QToolButton(card);
        edit->setIcon(themeIcon("pencil-fill"));
        edit->setToolTip(tr("Edit"));
        edit->setAccessibleName(tr("Edit %1").arg(choice.title));
        edit->setProperty("overGame", true);
        edit->setGeometry(card->width() - 42, choice.picture.isNull() ? 34 : 6, 36, 36);
        connect(edit, &QToolButton::clicked, this, [this, path = choice.path] { m_shell.edit(path); });
    }
    m_grid->addWidget(card, m_grid->count() / m_columns, m_grid->count() % m_columns, Qt::AlignTop);
    if (!focusProxy() || choice.title == m_lastChosen)
        setFocusProxy(card);
}

} // namespace tricade
