#pragma once

#include "games/engine/menu/menu_page.h"
#include "games/engine/menu/shell.h"

#include <QAbstractButton>
#include <QTimer>

class QGridLayout;
class QScrollArea;
class QVBoxLayout;

namespace tricade {

/// A button painted by its subclass, which Enter presses as Space does.
class CardButton : public QAbstractButton {
protected:
    explicit CardButton(QWidget* parent = nullptr);
    void keyPressEvent(QKeyEvent* event) override;
};

/// A game's menu: sections of cards, each of which starts something.
class ChoicePage : public MenuPage {
    Q_OBJECT
public:
    struct Choice {
        QString title;
        /// A line on what it is, or why it cannot be played.
        QString detail;
        /// Cropped to 2:1; may be null.
        Art picture;
        /// For its best score.
        std::optional<ScoreTable> table;
        /// Empty if it cannot be played.
        std::function<void()> start;
        /// If not empty, the card has an Edit button.
        QString path;
    };

    /// `fill` adds the sections and choices. It runs each time the page is shown, so that scores are fresh.
    ChoicePage(Shell& shell, const QString& title, std::function<void(ChoicePage&)> fill);

    void addSection(const QString& title);
    /// Something as wide as the page. If it takes the focus, it starts with it.
    void addWidget(QWidget* widget);
    void addChoice(const Choice& choice);
    void refill();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    Shell& m_shell;
    std::function<void(ChoicePage&)> m_fill;

    QScrollArea* m_scroll;
    QVBoxLayout* m_sections = nullptr;
    QGridLayout* m_grid = nullptr;
    int m_columns = 1;
    int m_cardWidth = 0;
    QTimer m_resized;
    QString m_lastChosen;
};

} // namespace tricade
