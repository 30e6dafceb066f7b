#include "games/engine/screen/cards.h"

#include "games/engine/look/plain_text.h"
#include "games/engine/menu/deferred.h"

#include <QAction>
#include <QGridLayout>
#include <QPointer>
#include <QPushButton>

namespace tricade {
namespace {

constexpr int lessonWidth = 176;
constexpr QSize lessonPicture(108, 68);

QLabel* styledLabel(const QString& text, const QString& style, Qt::Alignment align = Qt::AlignCenter) {
    QLabel* label = plainLabel(text);
    label->setStyleSheet(style);
    label->setAlignment(align);
    return label;
}

QString inColor(const QColor& color) {
    return "color: " + color.name() + ';';
}

QLabel* titleLabel(const QString& text, int pixels, const QColor& color) {
    return styledLabel(text, inColor(color) + QString("font-family: '%1'; font-size: %2px;")
                                                  .arg(theme::font(Typeface::Title, pixels).family())
                                                  .arg(pixels));
}

std::pair<QFrame*, QVBoxLayout*> emptyCard(const QString& name, const QString& title, const QColor& color) {
    auto* card = new QFrame;
    card->setObjectName(name);
    card->setAccessibleName(title);
    card->setProperty("card", true);
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(26, 14, 26, 20);
    layout->setSpacing(12);
    layout->addWidget(titleLabel(title, 44, color));
    return {card, layout};
}

QLayout* captionTable(const std::vector<Caption>& captions, int columns, const QColor& term,
                      const QColor& meaning) {
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(4);
    const int rows = (static_cast<int>(captions.size()) + columns - 1) / columns;
    for (int index = 0; const Caption& caption : captions) {
        const int column = index / rows * 2;
        grid->addWidget(styledLabel(caption.term, inColor(term), Qt::AlignRight), index % rows, column);
        grid->addWidget(styledLabel(caption.meaning, inColor(meaning), Qt::AlignLeft), index % rows,
                        column + 1);
        ++index;
    }
    return grid;
}

QList<QPushButton*> buttonsFor(QFrame* card, const QList<QAction*>& actions) {
    QList<QPushButton*> buttons;
    for (QAction* action : actions) {
        auto* button = new QPushButton(action->text());
        button->setObjectName(action->objectName());
        button->setAutoDefault(true);
        QObject::connect(button, &QPushButton::clicked, action, [button, action = QPointer(action)] {
            runAfterClick(button, [action] {
                if (action)
                    action->trigger();
            });
        });
        QObject::connect(action, &QAction::changed, button, [=] { button->setText(action->text()); });
        buttons << button;
        if (action == actions.first()) {
            button->setProperty("primary", true);
            card->setFocusProxy(button);
        }
    }
    return buttons;
}

QLayout* lessonColumn(const Tutorial::Lesson& lesson) {
    auto* picture = new QLabel;
    QPixmap pixmap = QPixmap::fromImage(lesson.picture.fitted(lessonPicture * picture->devicePixelRatioF()));
    pixmap.setDevicePixelRatio(picture->devicePixelRatioF());
    picture->setPixmap(pixmap);
    QLabel* text = styledLabel(lesson.text, "font-size: 14px;", Qt::AlignHCenter | Qt::AlignTop);
    text->setWordWrap(true);
    text->setFixedWidth(lessonWidth);
    auto* column = new QVBoxLayout;
    column->addWidget(picture, 0, Qt::AlignHCenter);
    column->addWidget(text, 1, Qt::AlignHCenter);
    return column;
}

/// So that a screen reader can say the whole card.
QFrame* described(QFrame* card) {
    QStringList lines;
    for (const QLabel* label : card->findChildren<QLabel*>(Qt::FindDirectChildrenOnly)) {
        if (!label->text().isEmpty())
            lines << label->text();
    }
    card->setAccessibleDescription(lines.join('\n'));
    return card;
}

class ResultsFrame : public QFrame {
public:
    ResultsFrame() { setProperty("fillsScreen", true); }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override {
        const int pixels = std::max(12, std::min(width() / 80, height() / 45));
        setStyleSheet(QString("QFrame[fillsScreen=\"true\"] { background: %1 } "
                              "QPushButton { font-size: %2px; min-height: %3px; border-radius: 8px }")
                          .arg(theme::night.darker(160).name())
                          .arg(pixels)
                          .arg(2 * pixels));
    }
};

QString recordLine(const ScoreTable& table, const Scores& before, std::optional<double> score) {
    if (!before.best)
        return score > 0 ? Tr::tr("Your first score here") : QString();
    const QString best = scoreText(before.best, table.unit);
    if (score && (table.lowerIsBetter ? *score < *before.best : *score > *before.best))
        return Tr::tr("A new best! It was %1").arg(best);
    return Tr::tr("Last %1   ·   Best %2").arg(scoreText(before.last, table.unit), best);
}

} // namespace

QFrame* createResultsScreen(const QString& headline, QWidget* sheet, QList<QAction*> actions) {
    auto* screen = new ResultsFrame;
    screen->setObjectName("endCard");
    screen->setAccessibleName(headline);
    screen->setAccessibleDescription(headline + '\n' + sheet->accessibleDescription());
    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(24, 0, 24, 12);
    auto* column = new QVBoxLayout(screen);
    column->setContentsMargins({});
    column->addWidget(sheet, 1);
    column->addLayout(buttons);
    QAction* last = actions.takeLast();
    for (QPushButton* button : buttonsFor(screen, actions << sheet->actions() << last))
        buttons->addWidget(button);
    return screen;
}

QFrame* createPauseCard(const QString& reason, QWidget* details, const QList<QAction*>& actions) {
    const auto [card, layout] = emptyCard("pauseCard", Tr::tr("Paused"), theme::icterine);
    card->setMinimumWidth(380);
    layout->setSpacing(8);
    if (!reason.isEmpty()) {
        QLabel* label = styledLabel(reason, inColor(theme::amber));
        label->setWordWrap(true);
        layout->addWidget(label);
    }
    // The first and last are as wide as the card, and the rest go in pairs, so that it fits a small screen.
    const QList<QPushButton*> buttons = buttonsFor(card, actions);
    auto* grid = new QGridLayout;
    layout->addWidget(buttons.first());
    if (details)
        layout->addWidget(details);
    layout->addLayout(grid);
    for (int index = 0; index < buttons.size() - 2; ++index)
        grid->addWidget(buttons[index + 1], index / 2, index % 2, 1,
                        index % 2 == 0 && index == buttons.size() - 3 ? 2 : 1);
    layout->addWidget(buttons.last());
    return described(card);
}

QFrame* createTutorialCard(const Tutorial& tutorial) {
    const auto [card, layout] = emptyCard("tutorialCard", tutorial.title, theme::icterine);
    card->setAttribute(Qt::WA_TransparentForMouseEvents);
    auto* lessons = new QHBoxLayout;
    lessons->setSpacing(12);
    for (const Tutorial::Lesson& lesson : tutorial.lessons)
        lessons->addLayout(lessonColumn(lesson));
    layout->addLayout(lessons);
    layout->addSpacing(6);
    layout->addLayout(
        captionTable(tutorial.controls, tutorial.controls.size() > 5 ? 2 : 1, theme::amber, theme::text));
    layout->addSpacing(6);
    layout->addWidget(styledLabel(Tr::tr("Click anywhere or press a key to go on"), inColor(theme::dimText)));
    return described(card);
}

QFrame* createEndCard(const Ending& ending, const std::optional<ScoreTable>& table,
                      const std::optional<Scores>& before, QWidget* details, const QList<QAction*>& actions) {
    const auto [card, layout] = emptyCard("endCard", ending.headline,
                                          ending.outcome == Outcome::Lost ? theme::pumpkin : theme::icterine);
    card->setMinimumWidth(420);
    if (ending.score) {
        const ScoreUnit unit = table ? table->unit : ScoreUnit::None;
        const QString score = scoreText(ending.score, unit);
        layout->addWidget(styledLabel(unit == ScoreUnit::None ? Tr::tr("Score %1").arg(score) : score,
                                      "font-size: 36px; font-weight: bold;"));
    }
    if (const QString line = table && before ? recordLine(*table, *before, ending.score) : QString();
        !line.isEmpty())
        layout->addWidget(styledLabel(line, inColor(theme::amber)));
    layout->addLayout(
        captionTable(ending.figures, ending.figures.size() > 5 ? 2 : 1, theme::dimText, theme::text));
    if (details)
        layout->addWidget(details);
    layout->addSpacing(6);
    auto* buttons = new QHBoxLayout;
    layout->addLayout(buttons);
    for (QPushButton* button : buttonsFor(card, actions))
        buttons->addWidget(button);
    // The details may bring a button that matters more than playing again.
    if (details && details->property("primary").toBool()) {
        card->focusProxy()->setProperty("primary", false);
        card->setFocusProxy(details);
    }
    return described(card);
}

} // namespace tricade
