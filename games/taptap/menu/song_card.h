#pragma once

#include "games/taptap/menu/banner_cache.h"
#include "games/taptap/menu/play_choices.h"
#include "games/taptap/menu/scaled_page.h"
#include "games/taptap/menu/song_list.h"

class QPushButton;

namespace tricade::taptap {

/// What can be done with the row that the list is on.
enum class SongAction {
    Choose,
    Options,
    Practise,
    Coach,
    CheckSync,
    CheckPackSync,
    Favourite,
    Edit,
    WatchBest,
    Random,
    Calibrate
};

/// The row that the list is on: a song with its charts, counts and scores, or else a group.
class SongCard : public ScaledPage {
    Q_OBJECT

public:
    SongCard(PlayChoices& choices, const SongListModel& songs, BannerCache& banners,
             const ScoreKeeper& scores);

    /// A song is the one in the choices.
    void showRow(const SongListModel::Row& row);
    void refresh();
    /// Where a chart's tile is, in pixels. Empty if it is out of view.
    QRect placeOfChart(int row) const;

signals:
    void requested(tricade::taptap::SongAction action);

protected:
    void paintPage(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    struct MeterCount {
        int charts = 0;
        int cleared = 0;
    };

    /// What is shown for a row that is no song.
    struct Summary {
        QString title;
        QString banner;
        QStringList lines;
        QString button;
        bool isPack = false;
        QMap<int, MeterCount> meters;
    };

    QRectF tileOf(int row) const;
    void paintBanner(QPainter& painter, const QString& path);
    void paintCharts(QPainter& painter, const SongEntry& song) const;
    void paintFacts(QPainter& painter, const ChartSummary& chart) const;
    void paintMeters(QPainter& painter) const;
    QStringList remarksOn(const SongEntry& song) const;

    PlayChoices& m_choices;
    const SongListModel& m_songs;
    BannerCache& m_banners;
    const ScoreKeeper& m_scores;
    Summary m_summary;
    /// Of the chosen chart.
    Scores m_chartScores;
    QWidget* m_graph;
    QMap<SongAction, QPushButton*> m_buttons;
};

} // namespace tricade::taptap
