#include "games/title/game_views.h"

#include "games/core/images/image_file.h"
#include "games/engine/look/icons.h"
#include "games/engine/look/plain_text.h"
#include "games/engine/menu/choice_card.h"
#include "games/engine/menu/deferred.h"
#include "games/engine/menu/menu_page.h"
#include "games/title/cover_view.h"

#include <QAbstractButton>
#include <QFrame>
#include <QGridLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QLayout>
#include <QPaintEvent>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QScroller>
#include <QVBoxLayout>

namespace tricade {
namespace {

QLabel* wrappedLabel(const QString& text, int pixels, const QColor& colour = theme::text,
                     Qt::Alignment alignment = Qt::AlignLeft) {
    QLabel* label = plainLabel(text);
    label->setFont(theme::font(Typeface::Body, pixels));
    label->setStyleSheet("color: " + colour.name());
    label->setAlignment(alignment | Qt::AlignTop);
    label->setWordWrap(true);
    if (text.trimmed().isEmpty())
        label->hide();
    return label;
}

QLabel* wrappedHeading(const QString& text, int pixels, const QColor& colour,
                       Qt::Alignment alignment = Qt::AlignLeft) {
    QLabel* label = wrappedLabel(text, pixels, colour, alignment);
    label->setFont(theme::font(Typeface::Title, pixels));
    return label;
}

/// The first that a view is given is its primary one.
QPushButton* buttonFor(QWidget& view, const GameButton& button, bool isLarge = true) {
    auto* made = new QPushButton(withoutMnemonics(button.text));
    made->setObjectName(button.name);
    made->setAutoDefault(true);
    made->setStyleSheet(isLarge ? "font-size: 18px; padding: 9px 22px; border-width: 2px; border-radius: 9px"
                                : "padding: 7px 12px; border-width: 2px");
    if (button.run)
        QObject::connect(made, &QPushButton::clicked, &view,
                         [&view, run = button.run] { runAfterClick(&view, run); });
    if (!view.focusProxy()) {
        made->setProperty("primary", true);
        view.setFocusProxy(made);
    }
    return made;
}

/// However much an author has written, the buttons stay in view.
QScrollArea* scrolling(QLayout* layout) {
    auto* content = new QWidget;
    content->setLayout(layout);
    auto* scroll = new QScrollArea;
    scroll->setWidget(content);
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
    scroll->setStyleSheet("QScrollArea { background: transparent }");
    QScroller::grabGesture(scroll->viewport());
    return scroll;
}

QString byline(const Manifest& game) {
    return game.author.trimmed().isEmpty() ? QString() : Tr::tr("by %1").arg(game.author);
}

class StageCard : public CardButton {
public:
    StageCard(StageButton stage, int number) : m_stage(std::move(stage)), m_number(number) {
        setObjectName(m_stage.title);
        setAccessibleName(m_stage.title);
        setAccessibleDescription(status());
        setEnabled(m_stage.isOpen);
        setFixedHeight(72);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(this, &QAbstractButton::clicked, this, [this] { runAfterClick(this, m_stage.run); });
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(m_stage.isOpen ? 1 : 0.55);
        painter.setBrush(underMouse() && m_stage.isOpen ? theme::raised : theme::panel);
        painter.setPen(hasFocus() ? QPen(theme::icterine, 2) : QPen(theme::slate));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 10, 10);
        const QColor mark = m_stage.isWon ? theme::amber : theme::dimText;
        themeIcon(m_stage.isWon    ? "check-circle-fill"
                  : m_stage.isOpen ? m_stage.icon
                                   : "lock-fill",
                  mark)
            .paint(&painter, {16, 22, 28, 28});
        painter.setFont(theme::font(Typeface::Bold, 17));
        painter.setPen(theme::text);
        painter.drawText(58, 32,
                         painter.fontMetrics().elidedText(m_stage.title, Qt::ElideRight, width() - 70));
        painter.setFont(theme::font(Typeface::Body, 13));
        painter.setPen(mark);
        painter.drawText(58, 53, status());
    }

private:
    QString status() const {
        const QString stage = Tr::tr("Stage %1").arg(m_number);
        return m_stage.isWon    ? stage + " · " + Tr::tr("Won")
               : m_stage.isOpen ? stage
                                : stage + " · " + Tr::tr("Locked");
    }

    StageButton m_stage;
    int m_number;
};

} // namespace

QString chapterTitle(const Manifest& game, int chapter) {
    const QString& title = game.chapters[chapter].title;
    return title.trimmed().isEmpty() ? Tr::tr("Chapter %1").arg(chapter + 1) : title;
}

QWidget* createTitleView(const Manifest& game, const QImage& cover, const QList<GameButton>& main,
                         const QList<GameButton>& others) {
    auto* view = new CoverView(cover, CoverView::Shade::Left);
    view->setObjectName("titleView");
    auto* words = new QVBoxLayout;
    words->setContentsMargins({});
    words->addStretch();
    words->addWidget(wrappedHeading(game.title, game.title.size() > 24 ? 44 : 64, theme::icterine));
    words->addWidget(wrappedLabel(byline(game), 18, theme::amber));
    words->addSpacing(6);
    words->addWidget(wrappedLabel(game.description, 16));

    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    column->addWidget(scrolling(words), 5);
    column->addSpacing(12);
    for (const GameButton& button : main) {
        QPushButton* made = buttonFor(*view, button);
        made->setMaximumWidth(400);
        made->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        column->addWidget(made);
    }
    column->addStretch(1);

    auto* small = new QHBoxLayout;
    for (const GameButton& button : others)
        small->addWidget(buttonFor(*view, button, false));
    small->addStretch();

    auto* grid = new QGridLayout(view);
    grid->setContentsMargins(56, 20, 24, 16);
    grid->addLayout(column, 0, 0);
    grid->addLayout(small, 1, 0, 1, 2);
    grid->addWidget(wrappedLabel(game.licence.simplified().left(160), 12, theme::dimText), 2, 0);
    grid->setRowStretch(0, 1);
    grid->setColumnStretch(0, 4);
    grid->setColumnStretch(1, 6);
    grid->setColumnMinimumWidth(0, 400);
    return view;
}

QWidget* createStagesView(const Manifest& game, const QImage& cover, const QList<StageButton>& stages,
                          const GameButton& back) {
    constexpr int columns = 3;
    auto* view = new CoverView(cover, CoverView::Shade::All);
    view->setObjectName("stagesView");
    auto* list = new QVBoxLayout;
    list->setContentsMargins({});
    for (int number = 0, chapter = 0; chapter < game.chapters.size(); ++chapter) {
        if (game.chapters.size() > 1 || !game.chapters[chapter].title.isEmpty())
            list->addWidget(wrappedHeading(chapterTitle(game, chapter), 26, theme::amber));
        auto* grid = new QGridLayout;
        grid->setSpacing(12);
        for (int column = 0; column < columns; ++column)
            grid->setColumnStretch(column, 1);
        for (int index = 0; index < game.chapters[chapter].stages.size(); ++index, ++number) {
            auto* card = new StageCard(stages[number], number + 1);
            grid->addWidget(card, index / columns, index % columns);
            if (number == 0 || stages[number].isNext)
                view->setFocusProxy(card);
        }
        // An empty column would give its gap to the others.
        for (int column = grid->count(); column < columns; ++column)
            grid->addWidget(new QWidget, 0, column);
        list->addLayout(grid);
        list->addSpacing(10);
    }
    list->addStretch();

    auto* header = new QHBoxLayout;
    header->setSpacing(16);
    header->addWidget(buttonFor(*view, back, false));
    header->addWidget(wrappedHeading(game.title.simplified().left(60), 38, theme::icterine), 1);
    auto* column = new QVBoxLayout(view);
    column->setContentsMargins(56, 20, 56, 16);
    column->setSpacing(18);
    column->addLayout(header);
    column->addWidget(scrolling(list), 1);
    return view;
}

QWidget* createStoryView(const QString& heading, const StoryCard& story, const QImage& cover,
                         const GameButton& onward) {
    const QImage own = imageOrNothing(story.picture);
    auto* view = new CoverView(own.isNull() ? cover : own,
                               own.isNull() ? CoverView::Shade::All : CoverView::Shade::Bottom);
    view->setObjectName("storyView");
    auto* words = new QVBoxLayout;
    words->setContentsMargins({});
    words->addWidget(wrappedHeading(heading, 34, theme::icterine));
    QLabel* text = wrappedLabel(story.text, 20);
    // The card's own style would make it small.
    text->setStyleSheet("font-size: 20px");
    words->itemAt(0)->widget()->setStyleSheet("font-size: 34px; color: " + theme::icterine.name());
    words->addWidget(text, 1);

    auto* card = new QFrame;
    card->setProperty("card", true);
    auto* row = new QHBoxLayout(card);
    row->setContentsMargins(26, 14, 20, 18);
    row->setSpacing(20);
    row->addWidget(scrolling(words), 1);
    QPushButton* button = buttonFor(*view, onward);
    button->setAccessibleDescription(heading + '\n' + story.text);
    row->addWidget(button, 0, Qt::AlignBottom);

    // About as tall as its words, since a scroll area does not ask for what they need.
    const qsizetype lines = story.text.size() / 70 + story.text.count('\n') + 1;
    card->setMaximumHeight(static_cast<int>(std::min<qsizetype>(100 + 27 * lines, 600)));
    auto* column = new QVBoxLayout(view);
    column->setContentsMargins(56, 24, 56, 28);
    column->addStretch(1);
    column->addWidget(card, 100);
    if (own.isNull())
        column->addStretch(1);
    return view;
}

QWidget* createCreditsView(const Manifest& game, const QImage& cover, const QList<GameButton>& buttons) {
    auto* view = new CoverView(cover, CoverView::Shade::All);
    view->setObjectName("creditsView");
    auto* words = new QVBoxLayout;
    words->setSpacing(14);
    words->addStretch();
    words->addWidget(wrappedHeading(game.title, 56, theme::icterine, Qt::AlignHCenter));
    words->addWidget(wrappedLabel(byline(game), 22, theme::amber, Qt::AlignHCenter));
    words->addWidget(wrappedLabel(game.credits, 19, theme::text, Qt::AlignHCenter));
    words->addWidget(wrappedLabel(game.licence, 14, theme::dimText, Qt::AlignHCenter));
    words->addStretch();
    QScrollArea* scroll = scrolling(words);
    scroll->setFocusPolicy(Qt::TabFocus);
    scroll->setAccessibleName(Tr::tr("Credits"));

    auto* row = new QHBoxLayout;
    row->addStretch();
    for (const GameButton& button : buttons)
        row->addWidget(buttonFor(*view, button));
    row->addStretch();
    auto* column = new QVBoxLayout(view);
    column->setContentsMargins(56, 20, 56, 28);
    column->addWidget(scroll, 1);
    column->addLayout(row);
    return view;
}

} // namespace tricade
