#include "games/taptap/menu/play_choices.h"

#include "games/engine/user_settings.h"
#include "games/project/project.h"
#include "games/taptap/content/simfile/simfile.h"
#include "games/taptap/scene/hud.h"

namespace tricade::taptap {
namespace {

constexpr auto difficultyKey = "taptap/difficulty";

} // namespace

PlayChoices::PlayChoices(UserSettings& settings)
    : m_settings(settings),
      m_difficulty(fromName(difficultyNames, m_settings.stored().value(difficultyKey).toString())
                       .value_or(Difficulty::Easy)) {}

int PlayChoices::rowNearest(Difficulty difficulty) const {
    const auto distance = [&](const ChartSummary& chart) {
        return std::abs(static_cast<int>(chart.difficulty) - static_cast<int>(difficulty));
    };
    return static_cast<int>(std::ranges::min_element(m_song->charts, {}, distance) - m_song->charts.begin());
}

void PlayChoices::setSong(std::shared_ptr<const SongEntry> song) {
    const bool same = song && m_song && *song == *m_song;
    m_song = std::move(song);
    if (same)
        return;
    m_chartRow = m_song ? rowNearest(m_difficulty) : 0;
    m_section.reset();
    emit changed();
}

const ChartSummary* PlayChoices::chart() const {
    return m_song && !m_song->charts.empty() ? &m_song->charts[m_chartRow] : nullptr;
}

void PlayChoices::setChartRow(int row) {
    if (!chart() || row < 0 || row >= std::ssize(m_song->charts))
        return;
    m_chartRow = row;
    m_difficulty = chart()->difficulty;
    m_settings.stored().setValue(difficultyKey, nameOf(difficultyNames, m_difficulty));
    emit changed();
}

Scoring PlayChoices::scoring() const {
    if (!m_song || m_song->isClassic())
        return Scoring::Arcade;
    return isBuiltIn(m_song->path) ? m_builtInScoring : m_packScoring;
}

void PlayChoices::setScoring(Scoring scoring) {
    if (m_song && !m_song->isClassic())
        (isBuiltIn(m_song->path) ? m_builtInScoring : m_packScoring) = scoring;
    emit changed();
}

void PlayChoices::setModes(const Modes& modes) {
    m_modes = modes;
    emit changed();
}

Section PlayChoices::section() const {
    return m_section.value_or(Section{0, chart() ? std::ceil(chart()->seconds + 0.01) : 0});
}

void PlayChoices::setSection(std::optional<Section> section) {
    constexpr double shortestSection = 1;
    if (section)
        section->until = std::max(section->until, section->from + shortestSection);
    m_section = section;
    emit changed();
}

Options PlayChoices::options(const ChartSummary& chart) const {
    if (m_song->isClassic())
        return {.classic = static_cast<ClassicLevel>(chart.index)};
    Options options{.chart = chart.index,
                    .scoring = scoring(),
                    .mirror = m_modes.mirror,
                    .noFail = m_modes.noFail,
                    .autoplay = m_modes.autoplay,
                    .rate = m_modes.rate};
    if (m_modes.secondPlayer)
        options.secondChart = m_song->charts[rowNearest(*m_modes.secondPlayer)].index;
    return options;
}

ScoreTable PlayChoices::scoreTable(const ChartSummary& chart) const {
    return {.key = scoreKey(chart.hash, options(chart)), .unit = scoreUnit(scoring())};
}

SessionSetup PlayChoices::setup(bool practice) const {
    SessionSetup setup{.file = m_song->path, .options = options(*chart())};
    if (m_song->isClassic())
        return setup;
    setup.song = std::make_shared<const Song>(readSong(m_song->path));
    if (practice) {
        setup.loop = setup.options.noFail = true;
        setup.options.from = fromSeconds(section().from);
        setup.options.until = fromSeconds(section().until);
    }
    return setup;
}

} // namespace tricade::taptap
