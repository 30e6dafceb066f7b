#include "editors/map/solver_bar.h"

#include "games/core/file_error.h"
#include "games/engine/look/plain_text.h"
#include "games/engine/look/theme.h"
#include "games/interloper/content/content.h"

#include <QGridLayout>
#include <QSlider>
#include <QToolBar>
#include <QToolButton>

namespace tricade::interloper {
namespace {

using namespace std::chrono_literals;

constexpr auto calmBeforeSolving = 200ms;
constexpr auto editorSearchTime = 15s;

} // namespace

SolverBar::SolverBar(std::function<Puzzle()> read, QWidget* parent)
    : QWidget(parent), m_read(std::move(read)), m_layout(new QHBoxLayout(this)), m_verdict(plainLabel({})),
      m_detail(plainLabel({})), m_slider(new QSlider(Qt::Horizontal)) {
    m_verdict->setObjectName("verdict");
    m_detail->setProperty("dim", true);
    m_detail->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_slider->setAccessibleName(tr("Step of the solution"));
    m_slider->setRange(-1, -1);
    m_slider->setPageStep(1);
    m_slider->setMinimumWidth(40);
    m_slider->setMaximumWidth(110);
    m_layout->setContentsMargins(10, 3, 6, 3);
    m_layout->addWidget(m_verdict);
    m_layout->addWidget(m_detail, 1);
    m_layout->addWidget(m_slider, 1);
    // What does not fit in a narrow window goes into a tool bar's own menu.
    auto* buttons = new QToolBar;
    buttons->setIconSize({16, 16});
    buttons->setStyleSheet("QToolBar { padding: 0; border: none; background: transparent }");
    m_layout->addWidget(buttons);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_calm.setSingleShot(true);
    m_calm.setInterval(calmBeforeSolving);
    m_poll.setInterval(50ms);
    connect(&m_calm, &QTimer::timeout, this, &SolverBar::solveNow);
    connect(&m_poll, &QTimer::timeout, this, &SolverBar::poll);
    connect(m_slider, &QSlider::valueChanged, this, &SolverBar::showStep);
}

void SolverBar::addButton(QAction* action, Qt::ToolButtonStyle style) {
    auto* buttons = findChild<QToolBar*>();
    buttons->addAction(action);
    if (auto* button = qobject_cast<QToolButton*>(buttons->widgetForAction(action))) {
        button->setToolButtonStyle(style);
        button->setAutoRaise(style == Qt::ToolButtonIconOnly);
        button->setFocusPolicy(Qt::TabFocus);
    }
}

void SolverBar::noteChange() {
    setStep({});
    m_isStale = true;
    emit verdictChanged();
    if (m_isLive && isVisible()) {
        m_calm.start();
    } else {
        m_solver.reset();
        showVerdict(tr("Not solved yet"), theme::dimText);
    }
}

void SolverBar::setLive(bool live) {
    m_isLive = live;
    if (m_isStale || m_solver)
        noteChange();
}

void SolverBar::showEvent(QShowEvent* /*event*/) {
    if (m_isStale)
        noteChange();
}

void SolverBar::hideEvent(QHideEvent* /*event*/) {
    // The processor is wanted for the test, or for another tab.
    m_calm.stop();
    m_isStale = std::exchange(m_solver, nullptr) != nullptr || m_isStale;
}

void SolverBar::solveNow() {
    m_isStale = false;
    const std::optional<Puzzle> before = std::exchange(m_puzzle, std::nullopt);
    try {
        m_puzzle = m_read();
    } catch (const FileError& error) {
        m_solver.reset();
        m_solution = {};
        return showVerdict(tr("Cannot be played"), theme::danger, error.detail());
    }
    const bool isSettled = m_solution.isShortest || m_solution.verdict == Verdict::Impossible;
    const bool playsTheSame = before && before->board == m_puzzle->board && before->goal == m_puzzle->goal &&
                              before->mix == m_puzzle->mix;
    if (!playsTheSame || !(m_solver || isSettled)) {
        m_solver.reset();
        m_solver =
            std::make_unique<BackgroundSolver>(startGame(*m_puzzle), editorSearchTime, editorSearchTime);
    }
    m_poll.start();
    poll();
}

void SolverBar::poll() {
    if (m_isStale || !m_puzzle)
        return m_poll.stop();
    const bool isDone = !m_solver || m_solver->isDone();
    const std::vector<Move> known = m_solution.moves;
    if (m_solver)
        m_solution = m_solver->solution();
    if (isDone) {
        m_solver.reset();
        m_poll.stop();
    }
    if (m_solution.moves != known)
        setStep({});
    if (const auto turns = turnsToWin()) {
        const bool isParOff =
            m_puzzle->par && (*m_puzzle->par > *turns || (m_solution.isShortest && *m_puzzle->par < *turns));
        showVerdict((m_solution.isShortest ? tr("Solved in %1, shortest") : tr("Solved in %1")).arg(*turns),
                    QColor(0x8C, 0xE9, 0x9A),
                    !isDone    ? tr("Looking for a shorter way…")
                    : isParOff ? tr("But the par is %1.").arg(*m_puzzle->par)
                               : QString());
    } else if (m_solution.verdict == Verdict::Impossible) {
        showVerdict(tr("Impossible"), theme::danger, m_solution.reason);
    } else {
        showVerdict(isDone ? tr("Unknown") : tr("Solving…"), theme::amber, m_solution.reason);
    }
}

void SolverBar::showVerdict(const QString& verdict, const QColor& colour, const QString& detail) {
    if (verdict != m_verdict->text())
        m_verdict->setStyleSheet("font-weight: bold; color: " + colour.name());
    m_verdict->setText(verdict);
    m_detail->setText(detail);
    m_detail->setToolTip(plainToolTip(detail));
    m_slider->setMaximum(turnsToWin().value_or(-1));
    m_slider->setVisible(turnsToWin().has_value());
    emit verdictChanged();
}

std::optional<Problem> SolverBar::problem() const {
    const bool isProved = !m_isStale && m_puzzle && m_puzzle->goal.kind != GoalKind::None &&
                          m_solution.verdict == Verdict::Impossible;
    return isProved ? std::optional(unwinnableProblem(m_solution)) : std::nullopt;
}

std::optional<int> SolverBar::turnsToWin() const {
    return !m_isStale && m_solution.verdict == Verdict::Solved
               ? std::optional(static_cast<int>(m_solution.moves.size()))
               : std::nullopt;
}

std::optional<int> SolverBar::step() const {
    return m_slider->value() < 0 ? std::nullopt : std::optional(m_slider->value());
}

void SolverBar::setStep(std::optional<int> step) {
    m_slider->setValue(step.value_or(-1));
}

std::optional<Move> SolverBar::shownMove() const {
    return step() && step() < turnsToWin() ? std::optional(m_solution.moves[*step()]) : std::nullopt;
}

void SolverBar::showStep() {
    m_shownGame.reset();
    if (step() && step() <= turnsToWin()) {
        m_shownGame = startGame(*m_puzzle);
        for (int turn = 0; turn < *step(); ++turn)
            m_shownGame->play(m_solution.moves[turn]);
    }
    m_detail->setText(!m_shownGame  ? QString()
                      : shownMove() ? tr("Move %1. Esc shows the map.").arg(*step() + 1)
                                    : tr("Won. Esc shows the map."));
    emit stepChanged();
}

} // namespace tricade::interloper
