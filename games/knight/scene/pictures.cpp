#include "games/knight/scene/pictures.h"

#include "games/core/files.h"
#include "games/engine/draw/software_renderer.h"
#include "games/knight/rules/run.h"
#include "games/knight/scene/backdrop.h"
#include "games/knight/scene/level_scene.h"
#include "games/tilemap/map_file.h"

#include <QPainter>

namespace tricade::knight {
namespace {

Art viewArt(const QString& name, const QRectF& part, std::function<void(DrawList&)> draw) {
    return Art::painted(name, part, [part, draw = std::move(draw)](QPainter& painter) {
        DrawList list;
        list.begin(viewUnits);
        draw(list);
        RasterCache rasters;
        painter.fillRect(part, list.background());
        paintSprites(painter, list, {}, rasters);
    });
}

void drawPosed(DrawList& list, const QString& name, FrameRef frame, QPointF feet, int facing, double scale) {
    const Figure& figure = builtInFigure(name);
    FigureArt(figure).draw(list, frame, feet, facing, QSizeF(figure.frameSize) * scale);
}

State showcaseOf(const std::shared_ptr<const Level>& level) {
    Script script{.inputs = {{{}, Button::Attack}}};
    const auto checkpoint = std::ranges::find(level->things, ThingKind::Checkpoint, &Thing::kind);
    if (checkpoint != level->things.end())
        script.options.at = feetOf(checkpoint->box) + Vec{cellSide, 0};
    Run run(level, script);
    run.advanceTo(level->isClassic() ? 4 * ticksPerSecond : 1);
    return run.state();
}

} // namespace

Art posterArt() {
    return viewArt("knight poster", {170, 30, 600, 470}, [](DrawList& list) {
        Backdrop(builtInScenery(Region::Wood)).draw(list, {900, 0}, 1);
        list.line({690, 0}, {690, 130}, QColor(225, 240, 245, 190), 1.5);
        drawPosed(list, "spider", {0, 2}, {690, 245}, -1, 0.85);
        drawPosed(list, "fly", {0, 1}, {290, 190}, 1, 1.1);
        drawPosed(list, "plant", {0, 9}, {610, 458}, -1, 1.9);
        drawPosed(list, "knight", {builtInFigure("knight").indexOf("attack"), 3}, {360, 440}, 1, 2.7);
    });
}

Art pictureOf(const LoadedLevel& level) {
    // The level's hash is only of what changes the play.
    QString looks = hashOf(*level.level);
    looks += fileStamp(level.path);
    const LevelLook& look = level.level->look;
    const QStringList named{level.map.properties.file(heroProperty), level.map.properties.file(skinProperty),
                            sceneryFileOf(level.map)};
    for (const QString& file : tilemap::filesUsedBy(level.map) + named + filesOf(look.hero) +
                                   filesOf(look.skin) + filesOf(look.scenery.value_or(Scenery())))
        looks += fileStamp(file);
    for (const Species& species : level.level->species)
        looks += fileStamp(species.kind.figure.sheet);
    const QString name = "knight level " + contentHash(looks.toUtf8());
    return viewArt(name, {{0, 90}, viewUnits - QSizeF(0, 90)}, [level](DrawList& list) {
        const State state = showcaseOf(level.level);
        LevelScene(level).draw(list, {state, *level.level});
    });
}

} // namespace tricade::knight
