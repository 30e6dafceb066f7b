#include "games/engine/menu/choice_page.h"

#include "games/core/file_error.h"
#include "games/engine/look/plain_text.h"
#include "games/engine/menu/deferred.h"
#include "games/project/profile.h"

#include <QBoxLayout>
#include <QResizeEvent>
#include <QScrollArea>
#include <QScroller>

namespace tricade {
namespace {

constexpr int leastChoiceWidth = 232;
constexpr int mostChoiceColumns = 4;
constexpr int picturesKept = 128;
constexpr int choiceGap = 16;

} // namespace

ChoicePage::ChoicePage(Shell& shell, const QString& title, std::function<void(ChoicePage&)> fill)
    : MenuPage(shell, title), m_shell(shell), m_fill(std::move(fill)), m_pictures(picturesKept),
      m_scroll(new QScrollArea) {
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
    if (event->spontaneous())
        return;
    emit aboutToShow();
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
        deleteOnceNoDialogIsOpen(old);
    m_scroll->setWidget(content);
    content->setPalette(palette());
    if (QWidget* card = focusProxy()) {
        card->setFocus();
        content->layout()->activate();
        m_scroll->ensureWidgetVisible(card);
    }
}

void ChoicePage::addSection(const QString& title) {
    if (!title.isEmpty())
        m_sections->addWidget(headingLabel(title, 22, theme::amber));
    // Cards are all of one size and placed by arithmetic, which is much quicker than a layout of thousands.
    m_grid = new QWidget;
    m_cardsInGrid = 0;
    m_sections->addWidget(m_grid);
    m_sections->addSpacing(6);
}

void ChoicePage::addWidget(QWidget* widget) {
    m_sections->addWidget(widget);
    m_grid = nullptr;
    if (!focusProxy() && widget->focusProxy())
        setFocusProxy(widget->focusProxy());
}

ChoiceCard& ChoicePage::addChoice(const Choice& choice) {
    if (!m_grid)
        addSection({});
    auto* card = new ChoiceCard(choice, m_shell.profile(), m_pictures, m_grid);
    const QSize size = ChoiceCard::sizeFor(m_cardWidth);
    const auto [row, column] = std::div(m_cardsInGrid++, m_columns);
    card->setGeometry({QPoint(column * (size.width() + choiceGap), row * (size.height() + choiceGap)), size});
    m_grid->setFixedHeight(card->geometry().bottom() + 1);

    // A card's title may change once its file has been read.
    const QString identity = choice.path.isEmpty() ? choice.title : choice.path;
    connect(card, &QAbstractButton::clicked, this, [this, card, identity] {
        m_lastChosen = identity;
        if (const auto start = card->choice().start)
            start();
    });
    connect(card, &ChoiceCard::editRequested, this, [this, path = choice.path] { m_shell.edit(path); });
    if (choice.remove) {
        connect(card, &ChoiceCard::removeRequested, this,
                [this, remove = choice.remove] { runAfterClick(this, remove); });
    }
    if (!focusProxy() || identity == m_lastChosen)
        setFocusProxy(card);
    return *card;
}

} // namespace tricade
