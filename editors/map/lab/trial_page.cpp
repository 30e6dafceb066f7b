#include "editors/map/lab/trial_page.h"

#include "games/core/built_in_text.h"
#include "games/engine/look/plain_text.h"
#include "games/interloper/content/generator.h"

#include <QProgressBar>
#include <QPushButton>
#include <QVBoxLayout>

namespace tricade::interloper {
namespace {

constexpr int gamesInTrial = 1000;
constexpr int seriesInTrial = 4;

/// The plots grow a round at a time.
constexpr int gamesInRound = 100;

std::vector<Series> withAnotherRound(std::vector<Series> all, const Comparison& comparison,
                                     TrialProgress& progress) {
    for (Series& series : all) {
        const Rules& rules = comparison.sets[series.set].mix.rules;
        const auto newGame = [&](std::uint64_t number) {
            return comparison.map
                       ? Game(comparison.map->board, comparison.map->goal, rules)
                       : Game(generateBoard(rules.generation, comparison.seed + number - 1), {}, rules);
        };
        series.tally.add(playGames(newGame, series.bot, gamesInRound, series.tally.games + 1, &progress));
    }
    return all;
}

} // namespace

TrialPage::TrialPage(QWidget* parent)
    : QWidget(parent), m_button(new QPushButton), m_bar(new QProgressBar), m_note(plainLabel({})),
      m_plots(new TrialPlots) {
    m_button->setObjectName("tryGames");
    m_button->setProperty("primary", true);
    m_bar->setRange(0, gamesInTrial * seriesInTrial);
    m_bar->setAccessibleName(tr("Games played"));
    m_note->setWordWrap(true);
    m_plots->setAccessibleName(tr("Results"));
    m_plots->setFocusPolicy(Qt::TabFocus);
    auto* row = new QHBoxLayout;
    row->addWidget(m_button);
    row->addWidget(m_bar, 1);
    row->addWidget(m_note, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(row);
    layout->addWidget(m_plots, 1);
    setFocusProxy(m_button);
    m_poll.setInterval(std::chrono::milliseconds(20));
    connect(&m_poll, &QTimer::timeout, this, &TrialPage::poll);
    connect(m_button, &QPushButton::clicked, this, [this] { isRunning() ? cancel() : start(); });
    refresh();
}

TrialPage::~TrialPage() {
    // The future waits for the games under way.
    m_progress.isCancelled = true;
}

void TrialPage::setComparison(const Comparison& comparison) {
    m_comparison = comparison;
    refresh();
}

void TrialPage::start() {
    cancel();
    m_tried = m_comparison;
    m_progress.games = 0;
    m_progress.isCancelled = false;
    playRound({{0, BotKind::Careful}, {1, BotKind::Careful}, {0, BotKind::Random}, {1, BotKind::Random}});
    m_poll.start();
    refresh();
}

void TrialPage::playRound(const std::vector<Series>& soFar) {
    m_work = std::async(std::launch::async, withAnotherRound, soFar, m_tried, std::ref(m_progress));
}

void TrialPage::cancel() {
    m_progress.isCancelled = true;
    m_work = {};
    m_poll.stop();
    refresh();
}

void TrialPage::poll() {
    if (m_work.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        m_plotted = m_tried;
        m_plots->setSeries(m_work.get(),
                           {shownText(m_tried.sets[0].title), shownText(m_tried.sets[1].title)});
        m_plots->series().front().tally.games < gamesInTrial ? playRound(m_plots->series()) : m_poll.stop();
    }
    refresh();
}

void TrialPage::refresh() {
    m_button->setText(isRunning() ? tr("Cancel") : tr("Try 1,000 Games"));
    m_bar->setValue(m_progress.games);
    m_bar->setVisible(isRunning());
    m_note->setVisible(!isRunning());
    m_note->setText(!m_plots->series().empty() && m_plotted != m_comparison
                        ? tr("These plots are from before your last change.")
                    : !m_plots->series().empty() && m_plots->series().front().tally.games < gamesInTrial
                        ? tr("Stopped after %1 games each.").arg(m_plots->series().front().tally.games)
                    : m_comparison.map
                        ? tr("All on this map, for at most %1 turns.").arg(longestBotGame)
                        : tr("Each on a new board, for at most %1 turns.").arg(longestBotGame));
}

} // namespace tricade::interloper
