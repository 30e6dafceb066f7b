#include "editors/level/level_palette.h"

#include "editors/level/ground_marks.h"
#include "games/core/built_in_text.h"
#include "games/core/file_error.h"
#include "games/knight/content/level_schema.h"
#include "games/knight/scene/look_art.h"

namespace tricade::knight {
namespace {

using tiling::ObjectKind;

constexpr QSize palettePicture(96, 96);

QSizeF inMapPixels(QSizeF units, QSize tileSize) {
    return {units.width() * tileSize.width() / cellUnits, units.height() * tileSize.height() / cellUnits};
}

ObjectKind kindFor(const ThingSchema& schema, QSize tileSize, const Art& art) {
    tilemap::MapObject prototype{
        .type = nameOf(thingNames, schema.kind),
        .size = inMapPixels(schema.kind == ThingKind::Door ? newDoorSize : schema.size, tileSize)};
    if (schema.kind == ThingKind::Platform) {
        prototype.size = {0, 0};
        prototype.shape = tilemap::Shape::Polyline;
        prototype.points = {{0, 0}, {5.0 * tileSize.width(), 0}};
    }
    return {schema.label, Tr::tr("Things"), art.fitted(palettePicture), prototype,
            schema.kind == ThingKind::Start};
}

} // namespace

QList<tiling::ObjectKind> paletteKinds(EnemyLibrary& enemies, QSize tileSize, const LevelLook& look) {
    const SkinArt skin(look.skin);
    QList<tiling::ObjectKind> kinds;
    for (const ThingSchema& schema : thingSchemas()) {
        if (schema.kind != ThingKind::Enemy)
            kinds << kindFor(schema, tileSize,
                             schema.kind == ThingKind::Start ? HeroArt(look.hero).frame()
                                                             : skin.pictureOf(schema.kind));
    }
    for (const QString& name : enemies.names()) {
        try {
            const EnemyKind& kind = enemies.kind(name);
            tilemap::MapObject prototype{.type = nameOf(thingNames, ThingKind::Enemy),
                                         .size = inMapPixels(kind.size, tileSize)};
            prototype.properties.setText("enemy", name);
            kinds << tiling::ObjectKind{shownText(kind.title), Tr::tr("Enemies"),
                                        portraitOf(kind).fitted(palettePicture), prototype};
        } catch (const FileError& error) {
            qWarning("%s", qPrintable(error.message()));
        }
    }
    return kinds;
}

QList<tiling::Choice> collisionChoices() {
    QList<tiling::Choice> choices;
    for (const tiling::TileMark& mark : groundMarks())
        choices << tiling::Choice{mark.value, mark.label};
    return choices;
}

} // namespace tricade::knight
