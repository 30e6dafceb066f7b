#pragma once

#include "editors/common/store/document.h"
#include "games/engine/draw/raster_cache.h"
#include "games/engine/play_clock.h"
#include "games/knight/scene/key_map.h"
#include "games/knight/scene/level_scene.h"

#include <QFocusEvent>
#include <QTimer>
#include <QWidget>

namespace tricade::knight {

/// A small level that runs in an editor, with whatever is being edited alive in it. Each edit takes effect at
/// once, and whoever is beaten comes back. It rests when nothing has been touched for a while.
class Arena : public QWidget {
    Q_OBJECT
public:
    /// `makeLevel` is called after each change of the document, and may throw FileError.
    Arena(Document& document, std::function<LoadedLevel()> makeLevel, UserSettings& settings);

    /// While nobody plays, the hero runs and jumps to and fro by herself.
    void setShowsOff(bool on) { m_showsOff = on; }

    const State& state() const { return m_state; }
    void restart();
    void setShowsHitShapes(bool on);

signals:
    /// -1 while it is beaten.
    void enemyStateChanged(int state);
    void advanced(tricade::knight::Ticks ticks);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void rebuild();
    void bringEnemyBack();
    void wake();
    void advance();
    void showOff();
    bool takeKey(const QKeyEvent& event);

    std::function<LoadedLevel()> m_makeLevel;
    const Bindings& m_bindings;
    std::optional<LoadedLevel> m_level;
    std::optional<LevelScene> m_scene;
    QString m_error;
    State m_state;
    AllControls m_controls;
    KeyMap m_keys;
    Ticks m_goneFor = 0;
    bool m_showsHitShapes = false;
    bool m_showsOff = false;
    Button m_heading = Button::Right;

    QTimer m_timer;
    PlayClock m_clock;
    Ticks m_ticks = 0;
    Instant m_lastTouched;
    DrawList m_list;
    RasterCache m_rasters;
};

} // namespace tricade::knight
