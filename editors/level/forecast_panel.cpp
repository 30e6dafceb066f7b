#include "editors/level/forecast_panel.h"

#include "games/engine/look/icons.h"
#include "games/engine/look/plain_text.h"

#include <QHBoxLayout>
#include <QPushButton>
#include <QSlider>

namespace tricade::knight {
namespace {

constexpr std::chrono::seconds longestSearch(30);

QString secondsText(Ticks ticks) {
    return ForecastPanel::tr("%1 s").arg(QLocale().toString(toSeconds(timeOf(ticks)), 'f', 1));
}

QPushButton* addTo(QBoxLayout* row, const char* name, const QString& icon, const std::function<void()>& run) {
    auto* button = new QPushButton(themeIcon(icon), {});
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QPushButton::clicked, button, run);
    row->addWidget(button);
    return button;
}

} // namespace

ForecastPanel::ForecastPanel(LevelDocument& document)
    : m_document(document), m_timeline(new QWidget), m_slider(new QSlider(Qt::Horizontal)),
      m_time(plainLabel({})), m_status(plainLabel({})), m_buttons(new QHBoxLayout) {
    m_slider->setObjectName("timeline");
    m_slider->setAccessibleName(tr("Timeline"));
    m_slider->setSingleStep(ticksPerSecond / 20);
    m_slider->setPageStep(ticksPerSecond);
    m_time->setMinimumWidth(48);
    m_status->setObjectName("forecast");

    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* timeline = new QHBoxLayout(m_timeline);
    timeline->setContentsMargins({});
    timeline->addWidget(m_slider, 1);
    timeline->addWidget(m_time);
    addTo(timeline, "resumeTrail", "play-fill", [this] {
        emit resumeRequested();
    })->setText(tr("Play from Here"));
    addTo(timeline, "watchTrail", "eye-fill", [this] { emit watchRequested(); })->setText(tr("Watch"));
    addTo(timeline, "clearTrail", "x-lg", [this] { clear(); })->setText(tr("Clear"));
    m_buttons->addWidget(m_status, 1);
    QPushButton* searchButton = addButton("solve", "signpost-split", [this] { search(); });
    const auto nameButton = [this, searchButton] {
        searchButton->setText(m_search.isRunning() ? tr("Stop the Search") : tr("Can It Be Finished?"));
    };
    connect(&m_search, &Job::runningChanged, this, nameButton);
    nameButton();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 4, 8, 4);
    layout->setSpacing(4);
    layout->addWidget(m_timeline);
    layout->addLayout(m_buttons);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    connect(m_slider, &QSlider::valueChanged, this, [this] {
        scrub();
        emit scrubbedByUser();
    });
    // Once for all the edits of one event.
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &ForecastPanel::simulateAgain);
    connect(&document, &LevelDocument::mapChanged, this, [this] {
        forgetVerdict();
        m_soon.start();
    });
    connect(&document, &LevelDocument::levelRebuilt, this, &ForecastPanel::simulateAgain);
    simulateAgain();
}

QPushButton* ForecastPanel::addButton(const char* name, const QString& icon,
                                      const std::function<void()>& run) {
    return addTo(m_buttons, name, icon, run);
}

void ForecastPanel::forgetVerdict() {
    m_search.stop();
    m_visited.clear();
    m_verdict.clear();
}

void ForecastPanel::forbid(Ability ability, bool isForbidden) {
    std::erase_if(m_forbidden.marks, [&](const Mark& mark) { return mark.ability == ability; });
    if (isForbidden)
        m_forbidden.add(ability);
    forgetVerdict();
    simulateAgain();
}

void ForecastPanel::showRun(const Script& script) {
    forgetVerdict();
    setTrail(script);
}

void ForecastPanel::setTrail(const Script& script) {
    m_script = script;
    simulateAgain();
    const QSignalBlocker quiet(m_slider);
    m_slider->setValue(m_slider->maximum());
    scrub();
}

void ForecastPanel::clear() {
    m_script.reset();
    forgetVerdict();
    simulateAgain();
}

void ForecastPanel::simulateAgain() {
    m_soon.stop();
    m_trail.reset();
    if (m_script) {
        m_trail.emplace(m_document.recentLevel(), *m_script);
        const QSignalBlocker quiet(m_slider);
        const bool wasAtEnd = m_slider->value() == m_slider->maximum();
        m_slider->setMaximum(m_trail->lastState().tick);
        m_slider->setValue(wasAtEnd ? m_slider->maximum() : m_slider->value());
    }
    m_timeline->setVisible(m_trail.has_value());
    m_status->setText(m_verdict.isEmpty() ? outcomeText() : m_verdict);
    m_status->setToolTip(plainToolTip(m_status->text()));
    scrub();
}

void ForecastPanel::scrub() {
    m_scrubbed = m_trail ? std::optional(m_trail->runAt(m_slider->value())) : std::nullopt;
    m_time->setText(secondsText(m_slider->value()));
    emit changed();
}

QString ForecastPanel::outcomeText() const {
    if (!m_trail)
        return tr("Test with F5: your run stays here as a trail, and follows your edits.");
    const State& last = m_trail->lastState();
    const QString ending = last.outcome == Outcome::Won    ? tr("This run wins at %1.")
                           : last.outcome == Outcome::Lost ? tr("This run loses at %1.")
                                                           : tr("This run stops at %1.");
    return ending.arg(secondsText(last.tick)) + ' ' + Tr::tr("Score: %1.").arg(last.score()) + ' ' +
           Tr::tr("Hearts: %1.").arg(last.hearts());
}

void ForecastPanel::search() {
    if (m_search.isRunning()) {
        forgetVerdict();
        return simulateAgain();
    }
    m_search.start([this, level = m_document.level(), without = m_forbidden](const Job::Handle& job) {
        const Instant deadline = steadyNow() + longestSearch;
        const Solution solution = solve(*level, {.without = without, .keepGoing = [&] {
                                                     return job.isWanted() && steadyNow() < deadline;
                                                 }});
        job.post([this, solution] { takeSolution(solution); });
    });
    m_verdict = tr("Looking for a way through…");
    simulateAgain();
}

void ForecastPanel::takeSolution(Solution solution) {
    m_search.stop();
    m_visited = std::move(solution.visited);
    switch (solution.verdict) {
    case Verdict::Solved:
        m_verdict = tr("Yes: this run wins in %1. Shaded cells are where the search got to.")
                        .arg(secondsText(solution.ticks));
        break;
    case Verdict::Impossible: m_verdict = tr("No. %1").arg(solution.proof); break;
    case Verdict::Unknown:
        m_verdict = tr("Unknown: no way was found. Shaded cells are where the search got to.");
        break;
    }
    if (solution.verdict == Verdict::Solved)
        setTrail(solution.script);
    else
        simulateAgain();
}

} // namespace tricade::knight
