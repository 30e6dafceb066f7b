#pragma once

#include "games/interloper/solver/background_solver.h"

#include <QTimer>
#include <QWidget>

class QHBoxLayout;
class QLabel;
class QSlider;

namespace tricade::interloper {

/// Solves the map a moment after each change, says what it found, and steps through the solution.
class SolverBar : public QWidget {
    Q_OBJECT
public:
    /// `read` gives the map as it stands, or throws FileError if it cannot be played.
    explicit SolverBar(std::function<Puzzle()> read, QWidget* parent = nullptr);

    void addButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
    void noteChange();
    void setLive(bool live);
    void solveNow();

    /// Of the map as it stands; nothing unless a win has been found.
    std::optional<int> turnsToWin() const;
    /// Of the map as it stands, once the search has proved that it cannot be won.
    std::optional<Problem> problem() const;
    /// Step 0 shows the first move, and the last step the win; nothing shows the map itself.
    std::optional<int> step() const;
    void setStep(std::optional<int> step);
    /// The game at that step, and the move that follows.
    const std::optional<Game>& shownGame() const { return m_shownGame; }
    std::optional<Move> shownMove() const;

signals:
    void verdictChanged();
    void stepChanged();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void poll();
    void showVerdict(const QString& verdict, const QColor& colour, const QString& detail = {});
    void showStep();

    std::function<Puzzle()> m_read;
    std::optional<Puzzle> m_puzzle;
    std::unique_ptr<BackgroundSolver> m_solver;
    Solution m_solution;
    std::optional<Game> m_shownGame;
    bool m_isLive = true;
    bool m_isStale = true;
    QTimer m_calm;
    QTimer m_poll;
    QHBoxLayout* m_layout;
    QLabel* m_verdict;
    QLabel* m_detail;
    QSlider* m_slider;
};

} // namespace tricade::interloper
