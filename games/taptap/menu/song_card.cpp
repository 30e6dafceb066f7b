#include "games/taptap/menu/song_card.h"

#include "games/core/file_error.h"
#include "games/engine/look/icons.h"
#include "games/engine/look/plain_text.h"
#include "games/taptap/menu/density_graph.h"
#include "games/taptap/scene/banner.h"
#include "games/taptap/scene/skin.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>

namespace tricade::taptap {
namespace {

constexpr int chartRowHeight = 31;
constexpr int chartRowsInView = 5;
/// Below this the banner gives its room to the charts.
constexpr int leastHeightForBanner = 560;

enum ChartRole { MeterRole = Qt::UserRole, ScoresRole };

class ChartRowPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {200, chartRowHeight};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const bool chosen = option.state.testFlag(QStyle::State_Selected);
        const auto color = index.data(Qt::DecorationRole).value<QColor>();
        const QRect row = option.rect.adjusted(1, 2, -1, -2);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(chosen ? QPen(color, 2) : QPen(Qt::NoPen));
        painter->setBrush(chosen ? theme::raised : theme::panel);
        painter->drawRoundedRect(row, 6, 6);
        painter->setFont(theme::font(Typeface::Bold, 14));
        painter->setPen(color);
        painter->drawText(row.adjusted(12, 0, 0, 0), Qt::AlignVCenter, index.data().toString());
        painter->drawText(QRect(row.left() + 100, row.top(), 40, row.height()),
                          Qt::AlignVCenter | Qt::AlignRight, index.data(MeterRole).toString());
        painter->setFont(theme::font(Typeface::Body, 13));
        painter->setPen(chosen ? theme::text : theme::dimText);
        painter->drawText(row.adjusted(0, 0, -12, 0), Qt::AlignVCenter | Qt::AlignRight,
                          index.data(ScoresRole).toString());
        painter->restore();
    }
};

QString aboutSong(const SongEntry& song) {
    if (!song.error.isEmpty())
        return FileError(song.path, song.error).message();
    QStringList parts{song.artist, tempoText(song)};
    if (!song.isClassic())
        parts << minutesText(song.seconds())
              << (song.music.isEmpty() ? Tr::tr("The music is missing") : QString());
    parts.removeAll({});
    return (QStringList(parts.join(" · ")) + song.guesses).join('\n');
}

} // namespace

SongCard::SongCard(PlayChoices& choices, SongListModel& songs, const ScoreKeeper& scores)
    : m_choices(choices), m_songs(songs), m_scores(scores), m_banner(new QLabel), m_title(plainLabel({})),
      m_about(plainLabel({})), m_charts(new QListWidget), m_scorings(new QButtonGroup(this)),
      m_scoringHint(plainLabel({})) {
    m_banner->setScaledContents(true);
    m_title->setFont(theme::font(Typeface::Title, 30));
    m_about->setObjectName("aboutSong");
    m_about->setWordWrap(true);
    m_about->setProperty("dim", true);
    m_scoringHint->setProperty("dim", true);
    m_scoringHint->setWordWrap(true);
    for (QLabel* label : {m_banner, m_title, m_about})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_charts->setObjectName("chartList");
    m_charts->setAccessibleName(tr("Charts"));
    m_charts->setItemDelegate(new ChartRowPainter(m_charts));
    m_charts->setStyleSheet("QListView { background: transparent; }");
    m_charts->setFocusPolicy(Qt::NoFocus);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_banner);
    layout->addWidget(m_title);
    layout->addWidget(m_about);
    layout->addWidget(m_charts);
    layout->addWidget(new DensityGraph(choices), 100);
    layout->addStretch(1);
    layout->addLayout(createScoringRow());
    layout->addLayout(createButtonRow());

    connect(m_charts, &QListWidget::pressed, this,
            [this](const QModelIndex& index) { m_choices.setChartRow(index.row()); });
    connect(m_charts, &QListWidget::doubleClicked, this, [this] { emit playRequested(false); });
    connect(&choices, &PlayChoices::changed, this, &SongCard::refresh);
    connect(&songs, &SongListModel::bannerLoaded, this, &SongCard::refreshBanner);
}

QBoxLayout* SongCard::createScoringRow() {
    auto* row = new QHBoxLayout;
    for (const auto& [scoring, name] : scoringNames) {
        auto* button = new QPushButton(displayName(scoring));
        button->setObjectName(name);
        button->setCheckable(true);
        button->setMinimumHeight(36);
        m_scorings->addButton(button, static_cast<int>(scoring));
        row->addWidget(button);
    }
    connect(m_scorings, &QButtonGroup::idClicked, this,
            [this](int id) { m_choices.setScoring(static_cast<Scoring>(id)); });
    row->addWidget(m_scoringHint, 1);
    return row;
}

QBoxLayout* SongCard::createButtonRow() {
    auto* row = new QHBoxLayout;
    const auto add = [&](const char* name, const QIcon& icon, const QString& text, int stretch) {
        auto* button = new QPushButton(icon, text);
        button->setObjectName(name);
        button->setMinimumHeight(44);
        button->setAutoDefault(true);
        row->addWidget(button, stretch);
        return button;
    };
    m_play = add("playSong", themeIcon("play-fill", theme::night), tr("Play"), 2);
    m_play->setProperty("primary", true);
    m_practice = add("practiseSong", themeIcon("arrow-repeat"), tr("Practice"), 1);
    m_edit = add("editSong", themeIcon("pencil-fill"), tr("Edit"), 1);
    connect(m_play, &QPushButton::clicked, this, [this] { emit playRequested(false); });
    connect(m_practice, &QPushButton::clicked, this, [this] { emit playRequested(true); });
    connect(m_edit, &QPushButton::clicked, this, &SongCard::editRequested);
    return row;
}

void SongCard::resizeEvent(QResizeEvent* /*event*/) {
    m_banner->setFixedHeight(
        height() < leastHeightForBanner ? 0 : width() * bannerShape.height() / bannerShape.width());
    refresh();
}

void SongCard::refresh() {
    const SongEntry* song = m_choices.song();
    const bool isSong = m_choices.chart() && !song->isClassic();
    m_title->setText(m_title->fontMetrics().elidedText(song ? song->title : tr("No song matches"),
                                                       Qt::ElideRight, width()));
    m_about->setText(song ? aboutSong(*song) : QString());
    m_play->setEnabled(m_choices.chart() != nullptr);
    m_practice->setEnabled(isSong);
    m_edit->setEnabled(song && !song->isClassic());
    m_scorings->button(static_cast<int>(m_choices.scoring()))->setChecked(true);
    m_scorings->button(static_cast<int>(Scoring::Precision))->setEnabled(isSong);
    m_scoringHint->setText(m_choices.scoring() == Scoring::Arcade ? tr("100 a hit, and 20 misses end it.")
                                                                  : tr("Graded timing, with a life bar."));
    refreshBanner();
    refreshCharts();
}

void SongCard::refreshBanner() {
    m_banner->setPixmap(
        QPixmap::fromImage(m_choices.song() ? m_songs.bannerOf(*m_choices.song()) : plainBanner()));
}

void SongCard::refreshCharts() {
    const SongEntry* song = m_choices.song();
    const int rows = song ? static_cast<int>(song->charts.size()) : 0;
    // Rows are reused, because a double click must find the row of its first click still there.
    while (m_charts->count() > rows)
        delete m_charts->item(rows);
    for (int row = 0; row < rows; ++row) {
        const ChartSummary& chart = song->charts[row];
        const ScoreTable table = m_choices.scoreTable(chart);
        const Scores scores = m_scores.scores(table);
        QListWidgetItem* item = row < m_charts->count() ? m_charts->item(row) : new QListWidgetItem(m_charts);
        item->setText(song->isClassic() ? displayName(static_cast<ClassicLevel>(chart.index))
                                        : displayName(chart.difficulty));
        item->setData(Qt::DecorationRole, colorOf(chart.difficulty));
        item->setData(MeterRole, song->isClassic() ? QString() : QString::number(chart.meter));
        item->setData(ScoresRole, scores.best ? tr("Last %1 · Best %2")
                                                    .arg(scoreText(scores.last, table.unit),
                                                         scoreText(scores.best, table.unit))
                                              : QString());
    }
    m_charts->setFixedHeight(std::min(rows, chartRowsInView) * chartRowHeight + 2);
    m_charts->setCurrentRow(m_choices.chartRow());
}

} // namespace tricade::taptap
