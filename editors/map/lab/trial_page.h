#pragma once

#include "editors/map/lab/trial_plots.h"

#include <QTimer>

#include <future>

class QLabel;
class QProgressBar;
class QPushButton;

namespace tricade::interloper {

/// Lets the bots play under both rule sets, while the rest of the lab stays in use.
class TrialPage : public QWidget {
    Q_OBJECT
public:
    explicit TrialPage(QWidget* parent = nullptr);
    ~TrialPage() override;

    void setComparison(const Comparison& comparison);
    void start();
    void cancel();
    bool isRunning() const { return m_work.valid(); }

private:
    void playRound(const std::vector<Series>& soFar);
    void poll();
    void refresh();

    Comparison m_comparison;
    /// What is being played, and what the plots are of.
    Comparison m_tried;
    Comparison m_plotted;
    TrialProgress m_progress;
    std::future<std::vector<Series>> m_work;
    QTimer m_poll;
    QPushButton* m_button;
    QProgressBar* m_bar;
    QLabel* m_note;
    TrialPlots* m_plots;
};

} // namespace tricade::interloper
