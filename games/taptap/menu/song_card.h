#pragma once

#include "games/taptap/menu/play_choices.h"
#include "games/taptap/menu/song_list.h"

#include <QWidget>

class QBoxLayout;
class QButtonGroup;
class QLabel;
class QListWidget;
class QPushButton;

namespace tricade::taptap {

/// The chosen song: its banner, its charts with their best scores, and the buttons that start it.
class SongCard : public QWidget {
    Q_OBJECT
public:
    SongCard(PlayChoices& choices, SongListModel& songs, const ScoreKeeper& scores);

    void refresh();

signals:
    void playRequested(bool practice);
    void editRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QBoxLayout* createScoringRow();
    QBoxLayout* createButtonRow();
    void refreshBanner();
    void refreshCharts();

    PlayChoices& m_choices;
    SongListModel& m_songs;
    const ScoreKeeper& m_scores;
    QLabel* m_banner;
    QLabel* m_title;
    QLabel* m_about;
    QListWidget* m_charts;
    QButtonGroup* m_scorings;
    QLabel* m_scoringHint;
    QPushButton* m_play = nullptr;
    QPushButton* m_practice = nullptr;
    QPushButton* m_edit = nullptr;
};

} // namespace tricade::taptap
