#include "tests/bench/app/busiest_room.h"

#include "games/engine/draw/mesh.h"
#include "games/knight/content/folders.h"
#include "games/knight/scene/knight_session.h"
#include "games/knight/solver/manoeuvre.h"

#include <QFileInfo>
#include <QOffscreenSurface>
#include <QOpenGLContext>

namespace tricade::bench {
namespace {

struct Moment {
    double load = 0;
    QString level;
    Vec feet;
    knight::Ticks tick = 0;
};

knight::Script winOf(const QString& level) {
    return knight::readScript(
        readReplay(TRICADE_REPLAYS "/knight/campaign/" + QFileInfo(level).completeBaseName() + ".json"));
}

std::map<Load, Moment> busiestMoments(QSize window) {
    using namespace knight;
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    context.create();
    context.makeCurrent(&surface);
    std::map<Load, Moment> busiest;
    for (const QString& path : campaignOf(Project::builtIn())) {
        const LoadedLevel level = loadLevel(path);
        LevelScene scene(level);
        RasterCache rasters;
        Atlas atlas(rasters);
        Mesh mesh;
        DrawList list;
        Run run(level.level, winOf(path));
        for (; !run.isOver(); run.advanceTo(run.state().tick + ticksPerSecond / 4)) {
            const Knight& knight = run.state().knights[0];
            // She must be able to stay there.
            const Footing footing = footingOf(run.state(), *level.level);
            if ((footing != Footing::Ground && footing != Footing::Afloat) || knight.platform >= 0)
                continue;
            list.begin(viewUnits);
            scene.draw(list, {run.state(), *level.level});
            mesh.build(list, window, atlas);
            double pixels = 0;
            // Of the six vertices of a quad, the second and third are opposite corners.
            for (std::size_t corner = 1; corner < mesh.vertices().size(); corner += 6) {
                const QRectF quad(QPointF(mesh.vertices()[corner].x, mesh.vertices()[corner].y),
                                  QPointF(mesh.vertices()[corner + 1].x, mesh.vertices()[corner + 1].y));
                const QSizeF seen = (quad.normalized() & QRectF({}, window)).size();
                pixels += seen.width() * seen.height();
            }
            for (const auto& [kind, load] :
                 {std::pair(Load::Pixels, pixels),
                  std::pair(Load::Sprites, static_cast<double>(list.sprites().size()))}) {
                if (load > busiest[kind].load)
                    busiest[kind] = {load, path, knight.feet, run.state().tick};
            }
        }
    }
    for (const auto& [kind, moment] : busiest)
        qInfo("The most %s: %.0f, in %s at %d, %d", kind == Load::Pixels ? "pixels" : "sprites", moment.load,
              qPrintable(moment.level), cellAt(moment.feet.x), cellAt(moment.feet.y));
    return busiest;
}

} // namespace

SessionFactory busiestRoom(Load load, QSize window) {
    static const std::map<Load, Moment> moments = busiestMoments(window);
    const Moment& moment = moments.at(load);
    return knight::sessionFactory(
        {.level = knight::loadLevel(moment.level), .script = winOf(moment.level), .takeOverAt = moment.tick});
}

} // namespace tricade::bench
