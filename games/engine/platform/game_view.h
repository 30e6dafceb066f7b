#pragma once

#include "games/engine/draw/raster_cache.h"

#include <QObject>

#include <memory>

namespace tricade {

/// Shows a draw list through OpenGL, as x11_game_view.cpp or windows_game_view.cpp does it.
class GameView : public QObject {
    Q_OBJECT
public:
    /// It is asked for the list just before that is drawn.
    using FrameSource = std::function<const DrawList&()>;

    /// Null unless this machine can make a context and run our shaders.
    static std::unique_ptr<GameView> create(RasterCache& rasters, FrameSource frame);

    /// The view owns it, whatever parent it is given.
    virtual QWidget& widget() = 0;
    /// For a sibling of that widget that is to be seen over the game, once it has all its own children.
    virtual void showOver(QWidget& sibling) = 0;
    virtual void requestFrame() = 0;
    virtual void forgetArt() = 0;
    virtual int lastDrawCalls() const = 0;

signals:
    void frameSwapped();
};

} // namespace tricade
