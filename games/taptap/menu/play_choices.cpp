#include "games/taptap/menu/play_choices.h"

#include "games/core/files.h"
#include "games/engine/user_settings.h"
#include "games/project/project.h"
#include "games/taptap/content/simfile/simfile.h"
#include "games/taptap/scene/skin.h"

#include <QRandomGenerator>

namespace tricade::taptap {
namespace {

constexpr auto difficultyKey = "taptap/difficulty";
constexpr auto lastStyleKey = "taptap/last_style";

} // namespace

PlayChoices::PlayChoices(UserSettings& settings, const ScoreKeeper& scores)
    : m_settings(settings), m_profileFolder(scores.folder()), m_standings(scores),
      m_filter(SongFilter::load(settings)),
      m_difficulty(fromName(difficultyNames, m_settings.stored().value(difficultyKey).toString())
                       .value_or(Difficulty::Easy)),
      m_style(fromName(chartTypeNames, m_settings.stored().value(lastStyleKey).toString())
                  .value_or(Style::Single)) {}

int PlayChoices::rowNearest(const SongEntry& song, Style style, Difficulty difficulty) const {
    const auto distance = [&](const ChartSummary& chart) {
        return std::tuple(!m_filter.admits(chart), chart.style != style,
                          std::abs(static_cast<int>(chart.difficulty) - static_cast<int>(difficulty)));
    };
    return static_cast<int>(std::ranges::min_element(song.charts, {}, distance) - song.charts.begin());
}

int PlayChoices::rowWanted(const SongEntry& song) const {
    return &song == m_song.get() ? m_chartRow : rowNearest(song, m_style, m_difficulty);
}

void PlayChoices::setSong(std::shared_ptr<const SongEntry> song) {
    const bool same = song && m_song && *song == *m_song;
    m_song = std::move(song);
    if (same)
        return;
    m_chartRow = m_song ? rowNearest(*m_song, m_style, m_difficulty) : 0;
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
    m_style = chart()->style;
    m_settings.stored().setValue(lastStyleKey, nameOf(chartTypeNames, m_style));
    m_settings.stored().setValue(difficultyKey, nameOf(difficultyNames, m_difficulty));
    emit changed();
}

Scoring PlayChoices::scoringOf(const SongEntry& song) const {
    return song.isClassic() ? Scoring::Arcade : isBuiltIn(song.path) ? m_builtInScoring : m_packScoring;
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

void PlayChoices::setFilter(const SongFilter& filter) {
    m_filter = filter;
    m_filter.save(m_settings);
    if (chart() && !filter.admits(*chart()))
        m_chartRow = rowNearest(*m_song, m_style, m_difficulty);
    emit filterChanged();
    emit changed();
}

void PlayChoices::editMarks(const std::function<void(SongMarks&)>& change) {
    m_marks = editSongMarks(m_profileFolder, change);
    emit marksChanged();
    emit changed();
}

void PlayChoices::readMarks() {
    m_marks = readSongMarks(m_profileFolder);
}

QStringList PlayChoices::unusualModes() const {
    if (!chart() || m_song->isClassic())
        return {};
    SessionSetup described{.options = optionsFor(*m_song, *chart())};
    if (m_modes.secondPlayer && chart()->style == Style::Single)
        described.options.secondChart = 0;
    QStringList modes = described.specialModes();
    if (m_modes.turn != Turn::None)
        modes << displayName(m_modes.turn);
    if (m_modes.autoplay)
        modes << Tr::tr("Autoplay");
    return modes;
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

Options PlayChoices::optionsFor(const SongEntry& song, const ChartSummary& chart) const {
    if (song.isClassic())
        return {.classic = static_cast<ClassicLevel>(chart.index)};
    return {.chart = chart.index,
            .scoring = scoringOf(song),
            .turn = m_modes.turn,
            .noFail = m_modes.noFail,
            .autoplay = m_modes.autoplay,
            .rate = m_modes.rate};
}

ScoreTable PlayChoices::scoreTable(const SongEntry& song, const ChartSummary& chart) const {
    return scoreTableOf(chart.stepsHash, chart.hash, optionsFor(song, chart));
}

SessionSetup PlayChoices::setup(bool practice) const {
    // Whoever brings packs of their own is no newcomer.
    SessionSetup setup{.file = m_song->path,
                       .options = optionsFor(*m_song, *chart()),
                       .welcomesNewcomer = isBuiltIn(m_song->path)};
    if (m_song->isClassic())
        return setup;
    setup.song = std::make_shared<const Song>(readSong(m_song->path));
    if (m_modes.turn == Turn::Shuffle)
        setup.options.shuffleSeed = QRandomGenerator::global()->bounded(1'000'000);
    if (m_modes.secondPlayer && chart()->style == Style::Single) {
        const auto distance = [&](const ChartSummary& each) {
            return std::pair(each.style, std::abs(static_cast<int>(each.difficulty) -
                                                  static_cast<int>(*m_modes.secondPlayer)));
        };
        setup.options.secondChart = std::ranges::min_element(m_song->charts, {}, distance)->index;
    }
    if (practice) {
        setup.loop = setup.options.noFail = true;
        setup.options.from = fromSeconds(section().from);
        setup.options.until = fromSeconds(section().until);
    }
    return setup;
}

} // namespace tricade::taptap
