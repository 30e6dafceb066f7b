#pragma once

#include "editors/level/job.h"
#include "editors/level/level_document.h"
#include "games/knight/solver/hunt.h"

#include <QJsonArray>
#include <QTimer>

namespace tricade::knight {

/// Can It Be Skipped? It keeps the trails that it finds, and tries them again after every edit.
class SkipHunt : public QObject {
    Q_OBJECT
public:
    explicit SkipHunt(LevelDocument& document);

    /// Starts it, or stops it if it is running.
    void toggle();
    void clear();
    bool isRunning() const { return m_hunt.isRunning(); }
    /// The level has changed, and the trails have not been tried on it yet.
    bool isOutdated() const { return m_afterEdits.isActive() || m_retrial.isRunning(); }
    /// A win by hand from the end of a trail shows that it is no dead end.
    void noteWin(const Script& run);
    const std::vector<Finding>& findings() const { return m_findings; }
    /// Nothing before a hunt has ended, and after an edit.
    std::optional<HuntEnd> end() const { return m_end; }

    /// The trails, for after a restart.
    QJsonArray save() const;
    void restore(const QJsonArray& saved);

signals:
    void changed();

private:
    void tryTrailsAgain();

    LevelDocument& m_document;
    std::vector<Finding> m_findings;
    std::optional<HuntEnd> m_end;
    QTimer m_afterEdits;
    Job m_hunt;
    Job m_retrial;
};

} // namespace tricade::knight
