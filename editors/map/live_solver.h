#pragma once

#include "games/interloper/solver/background_search.h"
#include "games/interloper/solver/explanation.h"
#include "games/interloper/solver/shortcuts.h"

#include <QTimer>

namespace tricade::interloper {

/// What is known of a map, in the order in which it is found.
struct Findings {
    Solution solution;
    std::vector<Shortcut> shortcuts;
    /// Only once the solution is known to be the shortest.
    std::optional<Explanation> explanation;
};

/// Solves and explains the map a moment after each change.
class LiveSolver : public QObject {
    Q_OBJECT
public:
    /// `read` gives the map as it stands, or throws FileError if it cannot be played.
    LiveSolver(std::function<Puzzle()> read, QObject* parent);

    void noteChange();
    void setLive(bool live);
    /// While nobody looks, the processor is left to a test or another tab.
    void setWatched(bool watched);
    void solveNow();

    /// True from a change until the search of the changed map begins.
    bool isStale() const { return m_isStale; }
    bool willSolve() const { return m_calm.isActive(); }
    bool isSearching() const { return m_search != nullptr; }
    /// Nothing if it cannot be played, and then `failure` says why.
    const std::optional<Puzzle>& puzzle() const { return m_puzzle; }
    const QString& failure() const { return m_failure; }

    /// These are of the map as it stands, and so are empty while it is stale.
    const Findings& findings() const;
    std::optional<int> turnsToWin() const;
    Problems problems() const;

signals:
    void changed();

private:
    void poll();

    std::function<Puzzle()> m_read;
    std::optional<Puzzle> m_puzzle;
    QString m_failure;
    std::unique_ptr<BackgroundSearch<std::shared_ptr<const Findings>>> m_search;
    std::shared_ptr<const Findings> m_findings;
    bool m_isLive = true;
    bool m_isWatched = false;
    bool m_isStale = true;
    QTimer m_calm;
    QTimer m_poll;
};

} // namespace tricade::interloper
