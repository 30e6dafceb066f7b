#pragma once

#include "editors/level/job.h"
#include "editors/level/level_document.h"
#include "games/knight/bots/playtest.h"

namespace tricade::knight {

/// Play-test. Its report grows as the bots play, and stays after an edit so that one can work from it.
class BotTrial : public QObject {
    Q_OBJECT
public:
    explicit BotTrial(LevelDocument& document);

    /// Starts it, or stops it if it is running.
    void toggle();
    void clear();
    bool isRunning() const { return m_job.isRunning(); }
    const std::optional<PlaytestReport>& report() const { return m_report; }
    /// The level has changed since.
    bool isStale() const { return m_isStale; }

signals:
    void changed();

private:
    LevelDocument& m_document;
    std::optional<PlaytestReport> m_report;
    bool m_isStale = false;
    Job m_job;
};

} // namespace tricade::knight
