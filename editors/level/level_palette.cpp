#include "editors/level/level_palette.h"

#include "games/core/built_in_text.h"
#include "games/core/file_error.h"
#include "games/knight/content/level_schema.h"
#include "games/knight/scene/knight_art.h"

namespace tricade::knight {
namespace {

using tiling::ObjectKind;

constexpr QSize palettePicture(96, 96);

QSizeF inMapPixels(QSizeF units, QSize tileSize) {
    return {units.width() * tileSize.width() / cellUnits, units.height() * tileSize.height() / cellUnits};
}

ObjectKind kindFor(const ThingSchema& schema, QSize tileSize) {
    tilemap::MapObject prototype{.type = nameOf(thingNames, schema.kind),
                                 .size = inMapPixels(schema.size, tileSize)};
    if (schema.kind == ThingKind::Platform) {
        prototype.size = {0, 0};
        prototype.shape = tilemap::Shape::Polyline;
        prototype.points = {{0, 0}, {5.0 * tileSize.width(), 0}};
    }
    return {schema.label, Tr::tr("Things"), artOf(schema.kind).fitted(palettePicture), prototype,
            schema.kind == ThingKind::Start};
}

} // namespace

QList<tiling::ObjectKind> paletteKinds(EnemyLibrary& enemies, QSize tileSize) {
    QList<tiling::ObjectKind> kinds;
    for (const ThingSchema& schema : thingSchemas()) {
        if (schema.kind != ThingKind::Enemy)
            kinds << kindFor(schema, tileSize);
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
    const auto choice = [](Ground ground, const QString& label) {
        return tiling::Choice{nameOf(groundNames, ground), label};
    };
    return {choice(Ground::Solid, Tr::tr("Solid")),         choice(Ground::OneWay, Tr::tr("Ledge")),
            choice(Ground::SlopeUp, Tr::tr("Slope up")),    choice(Ground::SlopeDown, Tr::tr("Slope down")),
            choice(Ground::Spikes, Tr::tr("Spikes")),       choice(Ground::Ladder, Tr::tr("Ladder")),
            choice(Ground::Crumbling, Tr::tr("Crumbling")), choice(Ground::Spring, Tr::tr("Spring"))};
}

} // namespace tricade::knight
