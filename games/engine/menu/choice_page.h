#pragma once

#include "games/engine/menu/choice_card.h"
#include "games/engine/menu/menu_page.h"
#include "games/engine/menu/shell.h"

#include <QTimer>

class QScrollArea;
class QVBoxLayout;

namespace tricade {

/// A game's menu: sections of cards, each of which starts something.
class ChoicePage : public MenuPage {
    Q_OBJECT
public:
    /// `fill` adds the sections and choices. It runs each time the page is shown, so that scores are fresh.
    ChoicePage(Shell& shell, const QString& title, std::function<void(ChoicePage&)> fill);

    void addSection(const QString& title);
    /// Something as wide as the page. If it takes the focus, it starts with it.
    void addWidget(QWidget* widget);
    /// A choice that is costly to describe starts with only a name, and is completed when its card is seen.
    ChoiceCard& addChoice(const Choice& choice);
    void refill();

signals:
    /// The page is back from a game or an editor, so files may have changed.
    void aboutToShow();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    Shell& m_shell;
    std::function<void(ChoicePage&)> m_fill;
    ChoiceCard::Pictures m_pictures;

    QScrollArea* m_scroll;
    QVBoxLayout* m_sections = nullptr;
    QWidget* m_grid = nullptr;
    int m_cardsInGrid = 0;
    int m_columns = 1;
    int m_cardWidth = 0;
    QTimer m_resized;
    QString m_lastChosen;
};

} // namespace tricade
