#include "editors/level/bot_trial.h"

namespace tricade::knight {

BotTrial::BotTrial(LevelDocument& document) : m_document(document) {
    connect(&m_job, &Job::runningChanged, this, &BotTrial::changed);
    connect(&document, &LevelDocument::mapChanged, this, [this] {
        m_job.stop();
        if (m_report && !std::exchange(m_isStale, true))
            emit changed();
    });
}

void BotTrial::toggle() {
    if (m_job.isRunning())
        return m_job.stop();
    clear();
    m_job.start([this, level = m_document.level()](const Job::Handle& job) {
        const auto show = [&](const PlaytestReport& report) {
            job.post([this, report] {
                m_report = report;
                emit changed();
            });
        };
        // Each repaints the level, which takes time from the bots.
        Instant due = steadyNow();
        const auto showSometimes = [&](const PlaytestReport& report) {
            if (steadyNow() >= due) {
                due = steadyNow() + std::chrono::milliseconds(200);
                show(report);
            }
        };
        show(playtest(*level, {.keepGoing = job.keepGoing(), .onProgress = showSometimes}));
    });
}

void BotTrial::clear() {
    m_job.stop();
    m_report.reset();
    m_isStale = false;
    emit changed();
}

} // namespace tricade::knight
