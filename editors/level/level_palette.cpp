#include "editors/level/level_palette.h"

#include "editors/level/ground_marks.h"
#include "games/core/built_in_text.h"
#include "games/core/file_error.h"
#include "games/knight/content/level_schema.h"
#include "games/knight/scene/look_art.h"
#include "games/knight/scene/toys.h"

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
    const bool isForDesign =
        std::ranges::count(std::array{ThingKind::Gate, ThingKind::Secret, ThingKind::Room,
                                      ThingKind::Character, ThingKind::Waypoint, ThingKind::Pit},
                           schema.kind) > 0;
    const QString group = !isToy(schema.kind) ? Tr::tr("Things")
                          : isForDesign       ? Tr::tr("Behind the scenes")
                                              : Tr::tr("Toys");
    if (schema.kind == ThingKind::Character)
        prototype.properties.setText("speaker", Tr::tr("Stranger"));
    return {schema.label, group, art.fitted(palettePicture), prototype, schema.kind == ThingKind::Start};
}

/// One for each move and each kind of switch, since they look unlike each other.
QList<ObjectKind> variantsOf(const ThingSchema& schema, QSize tileSize) {
    const Field& field = schema.fields.front();
    QList<ObjectKind> kinds;
    for (int index = 0; index < field.choices.size(); ++index) {
        const Thing example{.kind = schema.kind,
                            .grants = grantedAbilityNames[index].value,
                            .switchKind = static_cast<SwitchKind>(index)};
        ObjectKind& kind = kinds.emplace_back(kindFor(schema, tileSize, iconOf(example)));
        kind.name = field.choiceLabels[index];
        kind.prototype.properties.setText(field.name, field.choices[index]);
    }
    return kinds;
}

} // namespace

QList<tiling::ObjectKind> paletteKinds(EnemyLibrary& enemies, QSize tileSize, const LevelLook& look) {
    const SkinArt skin(look.skin);
    QList<tiling::ObjectKind> kinds;
    for (const ThingSchema& schema : thingSchemas()) {
        if (schema.kind == ThingKind::Pickup || schema.kind == ThingKind::Switch)
            kinds << variantsOf(schema, tileSize);
        else if (schema.kind != ThingKind::Enemy)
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
    // Most levels need these two groups, and no other.
    std::ranges::stable_partition(kinds, [](const tiling::ObjectKind& kind) {
        return kind.group == Tr::tr("Things") || kind.group == Tr::tr("Enemies");
    });
    return kinds;
}

QList<tiling::Choice> collisionChoices() {
    QList<tiling::Choice> choices;
    for (const tiling::TileMark& mark : groundMarks())
        choices << tiling::Choice{mark.value, mark.label};
    return choices;
}

} // namespace tricade::knight
