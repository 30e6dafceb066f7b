#include "games/taptap/menu/song_card.h"

#include "games/core/file_error.h"
#include "games/engine/look/icons.h"
#include "games/taptap/menu/density_graph.h"
#include "games/taptap/scene/lettering.h"
#include "games/taptap/scene/skin.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QTextDocument>

namespace tricade::taptap {
namespace {

constexpr double cardWidth = 620;
constexpr int mostTiles = 10;
constexpr int highestMeterCounted = 20;

QString aboutSong(const SongEntry& song) {
    QStringList parts{song.artist, tempoText(song),
                      song.isClassic() ? QString() : minutesText(song.seconds()), song.pack.title};
    parts.removeAll(QString());
    parts.removeDuplicates();
    return parts.join("  ·  ");
}

QString nameOfChart(const SongEntry& song, const ChartSummary& chart) {
    return song.isClassic() ? displayName(static_cast<ClassicLevel>(chart.index))
                            : displayName(chart.difficulty);
}

} // namespace

SongCard::SongCard(PlayChoices& choices, const SongListModel& songs, BannerCache& banners,
                   const ScoreKeeper& scores)
    : ScaledPage({cardWidth, 620}), m_choices(choices), m_songs(songs), m_banners(banners), m_scores(scores),
      m_graph(place(new DensityGraph(choices), {0, 456, cardWidth, 92})) {
    setObjectName("songCard");
    setAccessibleName(tr("The chosen song"));
    double left = 0;
    const auto add = [&](SongAction action, const char* name, const char* icon, const QString& text,
                         double width) {
        auto* button = place(new QPushButton(themeIcon(icon, left == 0 ? theme::night : theme::text),
                                             width > 50 ? ' ' + text : QString()),
                             {left, 574, width, 46});
        button->setObjectName(name);
        button->setAccessibleName(text);
        button->setToolTip(width > 50 ? QString() : text);
        button->setAutoDefault(true);
        connect(button, &QPushButton::clicked, this, [this, action] { emit requested(action); });
        m_buttons[action] = button;
        left += width + 6;
    };
    add(SongAction::Choose, "playSong", "play-fill", tr("Play"), 150);
    m_buttons.first()->setProperty("primary", true);
    add(SongAction::Options, "songOptions", "sliders", tr("Options"), 132);
    add(SongAction::Coach, "coach", "graph-up-arrow", tr("Coach"), 118);
    add(SongAction::Practise, "practiseSong", "arrow-repeat", tr("Practice"), 46);
    add(SongAction::CheckSync, "checkSync", "soundwave", tr("Sync Check"), 46);
    add(SongAction::Favourite, "favourite", "heart", tr("Favourite"), 46);
    add(SongAction::Edit, "editSong", "pencil-fill", tr("Edit"), 46);
    left = 156;
    add(SongAction::CheckPackSync, "checkPackSync", "soundwave", tr("Check the Pack's Sync"), 256);
    connect(&choices, &PlayChoices::changed, this, &SongCard::refresh);
    connect(&banners, &BannerCache::loaded, this, qOverload<>(&QWidget::update));
}

void SongCard::showRow(const SongListModel::Row& row) {
    if (row.kind == ListPlace::Kind::Filter) {
        m_summary = {m_songs.songCount() == 0 ? tr("No song matches") : tr("Sort and filter"),
                     {},
                     {m_songs.filter().text(), tr("%n song(s)", nullptr, m_songs.songCount())},
                     tr("Change")};
    } else if (row.kind == ListPlace::Kind::Random) {
        m_summary = {tr("Random song"), {}, {tr("Goes to any of those that are listed.")}, tr("Pick One")};
    } else if (row.kind == ListPlace::Kind::Group) {
        const std::vector<const SongEntry*>& songs = row.group->songs;
        int cleared = 0;
        QMap<int, MeterCount> meters;
        for (const SongEntry* song : songs) {
            const bool hasScores = m_choices.standings().hasScores(*song);
            bool isAnyWon = false;
            for (const ChartSummary& chart : song->charts) {
                const bool isWon = hasScores && m_choices.standingOn(*song, chart).isWon;
                isAnyWon = isAnyWon || isWon;
                if (!m_choices.filter().admits(chart))
                    continue;
                MeterCount& count = meters[std::clamp(chart.meter, 1, highestMeterCounted)];
                ++count.charts;
                count.cleared += isWon ? 1 : 0;
            }
            cleared += isAnyWon ? 1 : 0;
        }
        const auto doubles = std::ranges::count_if(songs, [](const SongEntry* song) {
            return !song->charts.empty() && song->charts.back().style == Style::Double;
        });
        m_summary = {row.group->title,
                     row.group->banner,
                     {tr("%n song(s)", nullptr, static_cast<int>(songs.size())),
                      tr("Cleared: %1").arg(cleared), tr("With doubles: %1").arg(doubles)},
                     m_songs.isOpen(*row.group) ? tr("Close") : tr("Open"),
                     row.group->isPack(),
                     meters};
    }
    refresh();
}

void SongCard::refresh() {
    const SongEntry* song = m_choices.song();
    const ChartSummary* chart = m_choices.chart();
    for (auto button = m_buttons.begin(); button != m_buttons.end(); ++button) {
        const SongAction action = button.key();
        (*button)->setVisible(
            action == SongAction::Choose ||
            (action == SongAction::CheckPackSync ? !song && m_summary.isPack : song != nullptr));
        const bool needsChart =
            action != SongAction::Edit && action != SongAction::Favourite && action != SongAction::Options;
        const bool needsFile = action != SongAction::Choose && action != SongAction::Options;
        (*button)->setEnabled(!song || ((chart || !needsChart) && (!song->isClassic() || !needsFile)));
    }
    m_buttons[SongAction::Choose]->setText(' ' + (song ? tr("Play") : m_summary.button));
    m_buttons[SongAction::Choose]->setAccessibleName({});
    m_buttons[SongAction::Favourite]->setIcon(
        song && m_choices.isFavourite(*song) ? themeIcon("heart-fill", heartColor) : themeIcon("heart"));
    m_graph->setVisible(chart && !song->isClassic());
    m_chartScores = chart ? m_scores.scores(m_choices.scoreTable(*song, *chart)) : Scores();
    const QStringList remarks = song ? remarksOn(*song) : QStringList();
    QStringList words = song ? QStringList{song->title, aboutSong(*song)} + m_choices.unusualModes() + remarks
                             : QStringList(m_summary.title) + m_summary.lines;
    if (chart)
        words << nameOfChart(*song, *chart) + ' ' + QString::number(chart->meter);
    setAccessibleDescription(words.join('\n'));
    setToolTip(remarks.size() > 1 ? Qt::convertFromPlainText(remarks.join('\n')) : QString());
    update();
}

QStringList SongCard::remarksOn(const SongEntry& song) const {
    if (!song.error.isEmpty())
        return {FileError(song.path, song.error).message()};
    QStringList remarks = song.guesses;
    if (song.music.isEmpty() && !song.isClassic())
        remarks.prepend(tr("The music is missing"));
    if (m_banners.isUnusable(song.banner))
        remarks << tr("The banner is damaged, or too large to show.");
    if (const auto* chart = m_choices.chart(); chart && m_choices.marks().corrections.contains(chart->hash))
        remarks << tr("Its sync is corrected by %1.")
                       .arg(signedMillis(m_choices.marks().corrections[chart->hash]));
    return remarks;
}

QRectF SongCard::tileOf(int row) const {
    const auto count = static_cast<int>(m_choices.song()->charts.size());
    const int first = std::clamp(m_choices.chartRow() - mostTiles / 2, 0, std::max(0, count - mostTiles));
    const double step = (cardWidth + 5) / std::clamp(count, 5, mostTiles);
    return row < first || row >= first + mostTiles ? QRectF()
                                                   : QRectF((row - first) * step, 270, step - 5, 88);
}

QRect SongCard::placeOfChart(int row) const {
    return tileOf(row).isEmpty() ? QRect() : pixelsOf(tileOf(row));
}

void SongCard::mousePressEvent(QMouseEvent* event) {
    for (int row = 0; m_choices.song() && row < std::ssize(m_choices.song()->charts); ++row) {
        if (placeOfChart(row).contains(event->pos()))
            return m_choices.setChartRow(row);
    }
}

void SongCard::mouseDoubleClickEvent(QMouseEvent* event) {
    if (m_choices.chart() && placeOfChart(m_choices.chartRow()).contains(event->pos()))
        emit requested(SongAction::Choose);
}

void SongCard::paintBanner(QPainter& painter, const QString& path) {
    const QRectF area(0, 0, cardWidth, 194);
    if (const QImage banner = m_banners.banner(path, (area.size() * scale() * devicePixelRatioF()).toSize());
        banner.isNull())
        paintPlate(painter, area);
    else
        painter.drawImage(area, banner);
}

void SongCard::paintCharts(QPainter& painter, const SongEntry& song) const {
    for (int row = 0; row < std::ssize(song.charts); ++row) {
        const QRectF tile = tileOf(row).adjusted(1, 1, -1, -1);
        if (tileOf(row).isEmpty())
            continue;
        const ChartSummary& chart = song.charts[row];
        const QColor color = colorOf(chart.difficulty);
        const bool isChosen = row == m_choices.chartRow();
        painter.setOpacity(isChosen || m_choices.filter().admits(chart) ? 1 : 0.4);
        painter.setPen(isChosen ? QPen(color, 2.5) : QPen(Qt::NoPen));
        painter.setBrush(isChosen ? color.darker(420) : theme::panel);
        painter.drawRoundedRect(tile, 8, 8);
        const QRectF line = tile.adjusted(3, 0, -3, 0);
        if (song.isClassic()) {
            letter(painter, line, nameOfChart(song, chart), {Typeface::Bold, 20, color, Qt::AlignHCenter});
            continue;
        }
        const bool isDouble = chart.style == Style::Double;
        const Standing standing = m_choices.standingOn(song, chart);
        const bool isRoomy = tile.width() > 100;
        const QString name = !isDouble ? nameOfChart(song, chart)
                             : isRoomy ? Tr::tr("Double %1").arg(nameOfChart(song, chart))
                                       : tr("Double");
        letter(painter, line.adjusted(0, 4, 0, -64), name,
               {Typeface::Body, isRoomy ? 14.0 : 12.0, isChosen ? theme::text : theme::dimText,
                Qt::AlignHCenter});
        letter(painter, line.adjusted(0, 21, 0, -30), QString::number(chart.meter),
               {Typeface::Bold, 30, color, Qt::AlignHCenter});
        letter(painter, line.adjusted(0, 55, 0, -13), standing.grade,
               {Typeface::Bold, 15, colorOfGrade(standing.grade), Qt::AlignHCenter});
        paintPlate(painter, {tile.left() + 9, tile.bottom() - 11, tile.width() - 18, 5},
                   colorOf(standing.lamp), 2.5);
    }
    painter.setOpacity(1);
}

void SongCard::paintFacts(QPainter& painter, const ChartSummary& chart) const {
    const ChartStats& stats = chart.stats;
    paintPlate(painter, {0, 364, cardWidth, 86});
    QRectF cell(12, 368, 62, 22);
    for (const auto& [name, count] : {std::pair(tr("Steps"), stats.steps),
                                      {tr("Jumps"), stats.jumps},
                                      {tr("Hands"), stats.hands},
                                      {tr("Holds"), stats.holds},
                                      {tr("Rolls"), stats.rolls},
                                      {tr("Mines"), stats.mines}}) {
        letter(painter, cell.translated(0, 4), QString::number(count),
               {Typeface::Bold, 19, count > 0 ? theme::text : theme::teal});
        letter(painter, cell.translated(0, 25).adjusted(0, 0, -4, 0), name,
               {Typeface::Body, 12, theme::dimText});
        cell.translate(cell.width(), 0);
    }
    const ScoreUnit unit = m_choices.scoreTable(*m_choices.song(), chart).unit;
    const QRectF scores(392, 372, cardWidth - 404, 22);
    letter(painter, scores,
           m_chartScores.best ? Tr::tr("Best %1").arg(scoreText(m_chartScores.best, unit))
                              : tr("Not played yet"),
           {Typeface::Bold, 18, m_chartScores.best ? theme::amber : theme::teal, Qt::AlignRight});
    letter(painter, scores.translated(0, 21),
           (m_chartScores.last ? tr("Last %1").arg(scoreText(m_chartScores.last, unit)) + " · " : QString()) +
               displayName(m_choices.scoring()),
           {Typeface::Body, 13, theme::dimText, Qt::AlignRight});
    const QRectF below(12, 421, cardWidth - 24, 24);
    const double taken = letter(painter, below.adjusted(400, 0, 0, 0),
                                chart.author.isEmpty() ? QString() : tr("Steps by %1").arg(chart.author),
                                {Typeface::Body, 14, theme::text, Qt::AlignRight});
    const QString stream = tr("Stream %1 of %2 measures").arg(stats.streamMeasures).arg(stats.measures);
    letter(painter, below.adjusted(0, 0, -taken - 14, 0),
           stats.streamMeasures == 0   ? tr("No stream")
           : stats.breakdown.isEmpty() ? stream
                                       : stream + ":  " + stats.breakdown,
           {Typeface::Body, 14, stats.streamMeasures > 0 ? theme::text : theme::dimText});
}

void SongCard::paintMeters(QPainter& painter) const {
    const QMap<int, MeterCount>& meters = m_summary.meters;
    if (meters.isEmpty())
        return;
    paintPlate(painter, {0, 276, cardWidth, 282});
    letter(painter, {14, 282, 400, 26}, tr("Charts at each meter"), {Typeface::Body, 14, theme::dimText});
    letter(painter, {420, 282, cardWidth - 434, 26}, tr("cleared"),
           {Typeface::Bold, 14, theme::amber, Qt::AlignRight});
    const int most = std::ranges::max(meters, {}, &MeterCount::charts).charts;
    const int first = meters.firstKey();
    const int last = std::max(meters.lastKey(), first + 9);
    const double width = (cardWidth - 28) / (last - first + 1);
    for (int meter = first; meter <= last; ++meter) {
        const MeterCount count = meters.value(meter);
        const double left = 14 + (meter - first) * width;
        const auto bar = [&](int charts) {
            return QRectF(QPointF(left + 2, 526 - 190.0 * charts / most), QPointF(left + width - 2, 526));
        };
        paintPlate(painter, bar(count.charts), graphColor, 3);
        paintPlate(painter, bar(count.cleared), theme::amber, 3);
        letter(painter, {left, bar(count.charts).top() - 20, width, 18},
               count.charts > 0 ? QString::number(count.charts) : QString(),
               {Typeface::Body, 12, theme::dimText, Qt::AlignHCenter});
        letter(painter, {left, 530, width, 22},
               QString::number(meter) + (meter == highestMeterCounted ? "+" : ""),
               {Typeface::Bold, 15, theme::text, Qt::AlignHCenter});
    }
}

void SongCard::paintPage(QPainter& painter) {
    const SongEntry* song = m_choices.song();
    paintBanner(painter, song ? song->banner : m_summary.banner);
    letter(painter, {0, 197, cardWidth, 44}, song ? song->title : m_summary.title,
           {Typeface::Bold, 30, Qt::white});
    if (!song) {
        letter(painter, {0, 239, cardWidth, 24}, m_summary.lines.join("  ·  "),
               {Typeface::Body, 16, theme::dimText});
        return paintMeters(painter);
    }
    const double taken =
        letter(painter, {cardWidth / 2, 239, cardWidth / 2, 24}, m_choices.unusualModes().join(" · "),
               {Typeface::Bold, 16, theme::amber, Qt::AlignRight});
    letter(painter, {0, 239, cardWidth - taken - 10, 24},
           song->error.isEmpty() ? aboutSong(*song) : song->pack.title, {Typeface::Body, 16, theme::dimText});
    const ChartSummary* chart = m_choices.chart();
    if (!chart)
        return letterParagraph(painter, {0, 276, cardWidth, 280}, remarksOn(*song).join('\n'),
                               {Typeface::Body, 16, theme::danger});
    paintCharts(painter, *song);
    if (!song->isClassic())
        paintFacts(painter, *chart);
    else if (m_chartScores.best)
        letter(painter, {0, 372, cardWidth, 28},
               tr("Last %1 · Best %2").arg(scoreText(m_chartScores.last), scoreText(m_chartScores.best)),
               {Typeface::Bold, 18, theme::amber});
    const QStringList remarks = remarksOn(*song);
    letter(painter, {0, 550, cardWidth, 22},
           remarks.value(0) + (remarks.size() > 1 ? QString("  (+%1)").arg(remarks.size() - 1) : QString()),
           {Typeface::Body, 13, theme::amber});
}

} // namespace tricade::taptap
