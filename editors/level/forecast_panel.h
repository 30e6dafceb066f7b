#pragma once

#include "editors/level/forecast.h"
#include "editors/level/job.h"
#include "editors/level/level_document.h"
#include "games/knight/solver/solver.h"

#include <QTimer>
#include <QWidget>

class QBoxLayout;

class QLabel;
class QPushButton;
class QSlider;

namespace tricade::knight {

/// The strip under the level: the last run's timeline, and the search for a way through.
class ForecastPanel : public QWidget {
    Q_OBJECT
public:
    explicit ForecastPanel(LevelDocument& document);

    /// One more beside Can It Be Finished?
    QPushButton* addButton(const char* name, const QString& icon, const std::function<void()>& run);

    /// A run that was played by hand, which outdates what the search said.
    void showRun(const Script& script);
    void clear();
    /// Starts the search on other threads, or stops it if it is running. An edit stops it too.
    void search();
    void forbid(Ability ability, bool isForbidden);

    const std::optional<Trail>& trail() const { return m_trail; }
    /// The run at the timeline's handle.
    const std::optional<Run>& scrubbed() const { return m_scrubbed; }
    /// The cells that the last search got to, until the level changes.
    const std::vector<bool>& visited() const { return m_visited; }

signals:
    void changed();
    void scrubbedByUser();
    void resumeRequested();
    void watchRequested();

private:
    void setTrail(const Script& script);

    void takeSolution(Solution solution);
    void forgetVerdict();
    void simulateAgain();
    void scrub();
    QString outcomeText() const;

    LevelDocument& m_document;
    std::optional<Script> m_script;
    std::optional<Trail> m_trail;
    std::optional<Run> m_scrubbed;
    std::vector<bool> m_visited;
    QString m_verdict;
    Bans m_forbidden;
    Job m_search;
    QTimer m_soon;

    QWidget* m_timeline;
    QSlider* m_slider;
    QLabel* m_time;
    QLabel* m_status;
    QBoxLayout* m_buttons;
};

} // namespace tricade::knight
