#include "editors/tiling/panels/tile_fields.h"

#include "editors/tiling/panels/fields_of.h"
#include "games/core/tr.h"

#include <QRegularExpression>

namespace tricade::tiling {
namespace {

void addAnimationFields(Inspector& inspector, const ChosenTiles& tiles) {
    const FieldsOf<Tile> tile{tiles.readFirst, tiles.editFirst};
    const auto setFrames = [tileset = tiles.tileset](Tile& it, const QList<int>& ids) {
        const QList<Frame> old = std::exchange(it.animation, {});
        for (const int id : ids) {
            if (tileset.hasTile(id))
                it.animation.append({id, old.value(it.animation.size(), old.value(0)).duration});
        }
    };
    const auto listFrames = [](const Tile& it) {
        QStringList ids;
        for (const Frame& frame : it.animation)
            ids << QString::number(frame.tile);
        return ids.join(' ');
    };
    const auto parseFrames = [=](Tile& it, const QString& text) {
        QList<int> ids;
        for (const QString& word : text.split(QRegularExpression("\\D+"), Qt::SkipEmptyParts))
            ids << word.toInt();
        setFrames(it, ids);
    };
    inspector.addText(Tr::tr("Frames"), tile.bind<QString>(Tr::tr("Frames"), listFrames, parseFrames))
        ->setProperty("placeholderText", Tr::tr("Tile numbers"));
    const auto setTimes = [](Tile& it, int millis) {
        for (Frame& frame : it.animation)
            frame.duration = std::chrono::milliseconds(millis);
    };
    inspector.addInteger(Tr::tr("Frame time"), {1, 600000, " ms", 0, 10},
                         tile.bind<int>(
                             Tr::tr("Frame time"),
                             [](const Tile& it) { return int(it.animation.value(0).duration.count()); },
                             setTimes));
    if (tiles.ids.size() > 1) {
        inspector.addButton(Tr::tr("Animate the First with These"), [=, ids = tiles.ids] {
            tile.edit(Tr::tr("Animate a tile"), [&](Tile& it) { setFrames(it, ids); });
        });
    }
}

} // namespace

std::unique_ptr<PropertyForm> addTileFields(Inspector& inspector, const ChosenTiles& tiles,
                                            const std::function<void(PropertyForm&)>& describe) {
    const FieldsOf<Tile> tile{tiles.readFirst, tiles.editAll};
    inspector.addHeading(
        tiles.ids.size() > 1
            ? Tr::tr("%1 tiles").arg(tiles.ids.size())
            : Tr::tr("Tile %1 of %2").arg(QString::number(tiles.ids.first()), tiles.tileset.name));
    auto form = std::make_unique<PropertyForm>(inspector, tile.properties());
    describe(*form);
    inspector.addNumber(Tr::tr("Probability"), {0, 1000, {}, 2, 0.1},
                        tile.bind(
                            Tr::tr("Probability"), [](Tile & it) -> auto& { return it.probability; }));
    addAnimationFields(inspector, tiles);
    return form;
}

} // namespace tricade::tiling
