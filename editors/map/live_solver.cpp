#include "editors/map/live_solver.h"

#include "games/core/file_error.h"
#include "games/interloper/content/content.h"

namespace tricade::interloper {
namespace {

using namespace std::chrono_literals;

constexpr auto calmBeforeSolving = 200ms;
constexpr auto editorSearchTime = 15s;

void investigate(const Puzzle& puzzle, BackgroundSearch<std::shared_ptr<const Findings>>& search) {
    Findings found;
    const auto publish = [&] {
        search.update([&](auto& result) { result = std::make_shared<Findings>(found); });
    };
    const auto noteSolution = [&](const Solution& solution) {
        found.solution = solution;
        publish();
    };
    noteSolution(
        solve(startGame(puzzle), {.keepGoing = search.allow(editorSearchTime), .onWin = noteSolution}));
    if (found.solution.verdict != Verdict::Solved)
        return;
    const int turns = static_cast<int>(found.solution.moves.size());
    const SearchLimits limits{search.allow(editorSearchTime)};
    found.shortcuts = findShortcuts(puzzle, turns, limits).value_or(std::vector<Shortcut>());
    publish();
    if (found.solution.isShortest)
        found.explanation = explain(puzzle, turns, limits);
    publish();
}

/// The par bears only on the shortcuts.
bool hasSameFindings(const Puzzle& one, const Puzzle& other) {
    return one.board == other.board && one.goal == other.goal && one.mix == other.mix &&
           one.intent == other.intent && (one.intent == Intent() || one.par == other.par);
}

} // namespace

LiveSolver::LiveSolver(std::function<Puzzle()> read, QObject* parent)
    : QObject(parent), m_read(std::move(read)) {
    m_calm.setSingleShot(true);
    m_calm.setInterval(calmBeforeSolving);
    m_poll.setInterval(50ms);
    connect(&m_calm, &QTimer::timeout, this, &LiveSolver::solveNow);
    connect(&m_poll, &QTimer::timeout, this, &LiveSolver::poll);
}

void LiveSolver::noteChange() {
    m_isStale = true;
    if (m_isLive && m_isWatched) {
        m_calm.start();
    } else {
        m_calm.stop();
        if (std::exchange(m_search, nullptr))
            m_findings.reset();
    }
    emit changed();
}

void LiveSolver::setLive(bool live) {
    m_isLive = live;
    if (m_isStale || m_search)
        noteChange();
}

void LiveSolver::setWatched(bool watched) {
    m_isWatched = watched;
    if (m_isStale || m_search)
        noteChange();
}

void LiveSolver::solveNow() {
    m_calm.stop();
    m_isStale = false;
    const std::optional<Puzzle> before = std::exchange(m_puzzle, std::nullopt);
    try {
        m_puzzle = m_read();
    } catch (const FileError& error) {
        m_failure = error.detail();
    }
    const bool isSettled = findings().explanation || findings().solution.verdict == Verdict::Impossible;
    if (!before || !m_puzzle || !hasSameFindings(*before, *m_puzzle) || !(m_search || isSettled)) {
        m_search.reset();
        m_findings.reset();
        if (m_puzzle)
            m_search =
                std::make_unique<decltype(m_search)::element_type>(std::bind_front(investigate, *m_puzzle));
    }
    m_poll.start();
    emit changed();
}

void LiveSolver::poll() {
    if (m_isStale || !m_search)
        return m_poll.stop();
    const bool isDone = m_search->isDone();
    const auto known = std::exchange(m_findings, m_search->result());
    if (isDone)
        m_search.reset();
    if (isDone || known != m_findings)
        emit changed();
}

const Findings& LiveSolver::findings() const {
    static const Findings none;
    return m_findings && !m_isStale ? *m_findings : none;
}

std::optional<int> LiveSolver::turnsToWin() const {
    const Solution& solution = findings().solution;
    return solution.verdict == Verdict::Solved ? std::optional(static_cast<int>(solution.moves.size()))
                                               : std::nullopt;
}

Problems LiveSolver::problems() const {
    Problems found;
    if (findings().solution.verdict == Verdict::Impossible && m_puzzle->goal.kind != GoalKind::None)
        found.push_back(unwinnableProblem(findings().solution));
    if (findings().solution.isShortest && m_puzzle->par && m_puzzle->par < turnsToWin())
        found.push_back(unreachableParProblem(*m_puzzle->par));
    for (const Shortcut& shortcut : findings().shortcuts) {
        found.push_back(shortcut.problem());
        found.back().fix = tr("Suggest Edits…");
    }
    return found;
}

} // namespace tricade::interloper
