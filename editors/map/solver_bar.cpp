#include "editors/map/solver_bar.h"

#include "editors/map/explanation_text.h"
#include "games/engine/look/plain_text.h"
#include "games/engine/look/theme.h"

#include <QBoxLayout>
#include <QSlider>
#include <QSpinBox>
#include <QToolBar>
#include <QToolButton>

namespace tricade::interloper {

SolverBar::SolverBar(std::function<Puzzle()> read, QWidget* parent)
    : QWidget(parent), m_solver(new LiveSolver(std::move(read), this)), m_verdict(plainLabel({})),
      m_detail(plainLabel({})), m_explanation(plainLabel({})), m_solution(new QSpinBox),
      m_slider(new QSlider(Qt::Horizontal)) {
    m_verdict->setObjectName("verdict");
    m_detail->setProperty("dim", true);
    m_detail->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_explanation->setObjectName("explanation");
    m_explanation->setWordWrap(true);
    m_explanation->setAlignment(Qt::AlignTop);
    m_explanation->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    // Always as high, or the map would jump under the brush.
    m_explanation->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
    m_solution->setObjectName("solution");
    m_solution->setAccessibleName(tr("Solution"));
    m_solution->setToolTip(tr("Which of the shortest solutions to step through"));
    m_solution->setRange(1, 1);
    m_solution->setWrapping(true);
    m_slider->setAccessibleName(tr("Step of the solution"));
    m_slider->setRange(-1, -1);
    m_slider->setPageStep(1);
    m_slider->setMinimumWidth(40);
    m_slider->setMaximumWidth(110);

    // What does not fit in a narrow window goes into a tool bar's own menu.
    auto* buttons = new QToolBar;
    buttons->setIconSize({16, 16});
    buttons->setStyleSheet("QToolBar { padding: 0; border: none; background: transparent }");
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(m_verdict);
    row->addWidget(m_detail, 1);
    row->addWidget(m_solution);
    row->addWidget(m_slider, 1);
    row->addWidget(buttons);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 3, 6, 3);
    layout->setSpacing(2);
    layout->addLayout(row);
    layout->addWidget(m_explanation);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    connect(m_solver, &LiveSolver::changed, this, &SolverBar::refresh);
    connect(m_slider, &QSlider::valueChanged, this, &SolverBar::showStep);
    connect(m_solution, &QSpinBox::valueChanged, this, [this] {
        m_shortcut.reset();
        refresh();
        setStep(0);
    });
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

void SolverBar::showEvent(QShowEvent* /*event*/) {
    m_solver->setWatched(true);
}

void SolverBar::hideEvent(QHideEvent* /*event*/) {
    m_solver->setWatched(false);
}

const Shortcut* SolverBar::shortcut() const {
    const std::vector<Shortcut>& all = m_solver->findings().shortcuts;
    return m_shortcut && *m_shortcut < std::ssize(all) ? &all[*m_shortcut] : nullptr;
}

void SolverBar::chooseShortcut(int index) {
    m_shortcut = index;
    setStep({});
    refresh();
}

std::span<const Move> SolverBar::way() const {
    const Findings& findings = m_solver->findings();
    if (shortcut())
        return shortcut()->moves;
    if (findings.explanation && m_solution->value() <= std::ssize(findings.explanation->wins.listed))
        return findings.explanation->wins.listed[m_solution->value() - 1];
    return m_solver->turnsToWin() ? findings.solution.moves : std::span<const Move>();
}

void SolverBar::refresh() {
    const auto& explanation = m_solver->findings().explanation;
    const int solutions = explanation ? static_cast<int>(explanation->wins.listed.size()) : 0;
    if (m_solver->isStale())
        m_shortcut = 0;
    {
        const QSignalBlocker quiet(m_solution);
        m_solution->setMaximum(std::max(1, solutions));
        m_solution->setSuffix(" / " + QString::number(solutions));
    }
    // It stays while a stroke is painted, so that the bar does not flicker.
    if (!m_solver->willSolve()) {
        m_solution->setVisible(solutions > 1);
        m_slider->setVisible(!way().empty());
    }
    m_explanation->setEnabled(!m_solver->isStale());
    m_slider->setMaximum(way().empty() ? -1 : static_cast<int>(way().size()));
    showStep();
}

QString SolverBar::account() const {
    if (m_shownGame) {
        return (shortcut() ? shortcut()->message + '\n' : QString()) +
               (shownMove() ? tr("Move %1. Esc shows the map.").arg(*step() + 1)
                            : tr("Won. Esc shows the map."));
    }
    const auto& explanation = m_solver->findings().explanation;
    const std::optional<int> par = explanation ? m_solver->puzzle()->par : std::nullopt;
    return (par && par != m_solver->turnsToWin() ? tr("But the par is %1.").arg(*par) + ' ' : QString()) +
           (explanation ? explanationText(*explanation) : QString());
}

void SolverBar::showVerdict() {
    const auto say = [this](const QString& verdict, const QColor& colour, const QString& detail = {}) {
        if (const QString style = "font-weight: bold; color: " + colour.name();
            style != m_verdict->styleSheet())
            m_verdict->setStyleSheet(style);
        m_verdict->setText(verdict);
        m_detail->setText(detail);
        m_detail->setToolTip(plainToolTip(detail));
    };
    const Solution& solution = m_solver->findings().solution;
    if (m_solver->isStale()) {
        say(m_solver->willSolve() ? tr("Solving…") : tr("Not solved yet"), theme::dimText);
    } else if (!m_solver->puzzle()) {
        say(tr("Cannot be played"), theme::danger, m_solver->failure());
    } else if (const auto turns = m_solver->turnsToWin()) {
        const bool isAsMeant = m_solver->problems().empty();
        say((solution.isShortest ? tr("Solved in %1, shortest") : tr("Solved in %1")).arg(*turns),
            isAsMeant ? QColor(0x8C, 0xE9, 0x9A) : theme::amber,
            !m_solver->isSearching() ? QString()
            : solution.isShortest    ? tr("Explaining…")
                                     : tr("Looking for a shorter way…"));
    } else if (solution.verdict == Verdict::Impossible) {
        say(tr("Impossible"), theme::danger, solution.reason);
    } else {
        say(m_solver->isSearching() ? tr("Solving…") : tr("Unknown"), theme::amber, solution.reason);
    }
}

std::optional<int> SolverBar::step() const {
    return m_slider->value() < 0 ? std::nullopt : std::optional(m_slider->value());
}

void SolverBar::setStep(std::optional<int> step) {
    m_slider->setValue(step.value_or(-1));
}

std::optional<Move> SolverBar::shownMove() const {
    return step() && *step() < std::ssize(way()) ? std::optional(way()[*step()]) : std::nullopt;
}

void SolverBar::showStep() {
    m_shownGame.reset();
    if (step() && *step() <= std::ssize(way()) && !way().empty()) {
        const Puzzle& puzzle = *m_solver->puzzle();
        m_shownGame.emplace(puzzle.board, puzzle.goal, shortcut() ? shortcut()->rules : puzzle.mix.rules);
        for (const Move& move : way().first(*step()))
            m_shownGame->play(move);
    }
    showVerdict();
    if (!m_solver->willSolve()) {
        m_explanation->setText(account());
        m_explanation->setToolTip(plainToolTip(m_explanation->text()));
    }
    emit stepChanged();
}

} // namespace tricade::interloper
