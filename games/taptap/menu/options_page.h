#pragma once

#include "games/engine/draw/raster_cache.h"
#include "games/taptap/menu/song_card.h"
#include "games/taptap/scene/option_row.h"

#include <QTimer>

class QTabBar;

namespace tricade::taptap {

/// All the options, in rows that a dance mat can work, beside a picture of the game as they make it.
class OptionsPage : public SubPage {
    Q_OBJECT

public:
    enum class Tab { Song, Arrows, Screen, Game, List, Timing };

    OptionsPage(PlayChoices& choices, const SongListModel& songs, UserSettings& settings, Tab tab);

signals:
    void requested(tricade::taptap::SongAction action);

protected:
    void paintPage(QPainter& painter) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    Option command(SongAction action, const QString& name, const QString& label, const QString& help = {});
    QList<Option> optionsOf(Tab tab);
    QList<Option> songOptions();
    QList<Option> gameOptions();
    QList<Option> listOptions();
    void fillRows();
    void refresh();
    void drawPreview();

    PlayChoices& m_choices;
    const SongListModel& m_songs;
    UserSettings& m_settings;
    OptionRow* m_play;
    QTabBar* m_tabs;
    QList<OptionRow*> m_rows;
    QString m_help;
    QImage m_preview;
    QTimer m_previewTimer;
    RasterCache m_rasters;
};

} // namespace tricade::taptap
