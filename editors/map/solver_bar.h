#pragma once

#include "editors/map/live_solver.h"

#include <QWidget>

class QLabel;
class QSlider;
class QSpinBox;

namespace tricade::interloper {

/// Says what the solver has found, and steps through any solution or shortcut.
class SolverBar : public QWidget {
    Q_OBJECT
public:
    /// `read` gives the map as it stands, or throws FileError if it cannot be played.
    explicit SolverBar(std::function<Puzzle()> read, QWidget* parent = nullptr);

    LiveSolver& solver() const { return *m_solver; }
    void addButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

    /// The shortcut whose trail is drawn, and which the steps are then of. Null while a solution is chosen.
    const Shortcut* shortcut() const;
    void chooseShortcut(int index);
    /// The moves that the steps go through.
    std::span<const Move> way() const;

    /// Step 0 shows the first move, and the last step the win; nothing shows the map itself.
    std::optional<int> step() const;
    void setStep(std::optional<int> step);
    /// The game at that step, and the move that follows.
    const std::optional<Game>& shownGame() const { return m_shownGame; }
    std::optional<Move> shownMove() const;

signals:
    /// Also when the way has become another.
    void stepChanged();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();
    void showVerdict();
    /// For the lower line: where the steps are, or else the explanation.
    QString account() const;
    void showStep();

    LiveSolver* m_solver;
    std::optional<int> m_shortcut = 0;
    std::optional<Game> m_shownGame;
    QLabel* m_verdict;
    QLabel* m_detail;
    QLabel* m_explanation;
    QSpinBox* m_solution;
    QSlider* m_slider;
};

} // namespace tricade::interloper
