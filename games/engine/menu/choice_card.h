#pragma once

#include "games/engine/draw/art.h"
#include "games/project/scores.h"

#include <QAbstractButton>
#include <QCache>

class QToolButton;

namespace tricade {

/// A button painted by its subclass, which Enter presses as Space does.
class CardButton : public QAbstractButton {
protected:
    explicit CardButton(QWidget* parent = nullptr);
    void keyPressEvent(QKeyEvent* event) override;
};

/// Something in a menu that can be played.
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
    /// If not empty, the card has a Delete button instead.
    std::function<void()> remove;
};

/// Shows a choice. It does nothing costly until it is first seen, so a page can hold thousands.
class ChoiceCard : public CardButton {
    Q_OBJECT
public:
    /// The cards of a page share the pictures that were drawn last.
    using Pictures = QCache<std::pair<Art, int>, QImage>;

    static QSize sizeFor(int width);

    ChoiceCard(Choice choice, const ScoreKeeper& scores, Pictures& pictures, QWidget* parent);

    const Choice& choice() const { return m_choice; }
    void setChoice(Choice choice);

signals:
    /// Once, when it first comes into view or takes the focus.
    void seen();
    void editRequested();
    void removeRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void noteSeen();
    void furnish();
    void paintPicture(QPainter& painter, QSize size);

    Choice m_choice;
    const ScoreKeeper& m_scores;
    Pictures& m_pictures;
    QString m_best;
    QToolButton* m_cornerButton = nullptr;
    bool m_isSeen = false;
};

} // namespace tricade
