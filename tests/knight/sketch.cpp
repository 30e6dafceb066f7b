#include "tests/knight/sketch.h"

#include "games/tilemap/map_file.h"

namespace tricade::knight {

Sketch::Sketch(const QStringList& rows) {
    map.size = {static_cast<int>(rows.first().size()), static_cast<int>(rows.size())};
    map.properties.setText("game", gameId);
    const tilemap::Gid first = map.addTileset(tilemap::readTileset(":/builtin/tilesets/knight.tsx"));
    map.addLayer({.name = "Ground"});
    map.addLayer({.kind = tilemap::LayerKind::Objects, .name = "Things"});
    // The tileset's order, from its last plain ground tile.
    const QString legend = "#/\\-^H%!";
    for (int row = 0; row < rows.size(); ++row) {
        for (int column = 0; column < rows[row].size(); ++column) {
            const QChar mark = rows[row][column];
            if (legend.contains(mark))
                map.layers.first().cells.set({column, row}, first + 15 + legend.indexOf(mark));
            else if (mark == u'@' || mark == u'E')
                add(mark == u'@' ? ThingKind::Start : ThingKind::Exit, {column, row});
        }
    }
}

int Sketch::add(ThingKind kind, QPoint cell, Values properties, const QList<QPointF>& path) {
    const QSize size(cellUnits,
                     kind == ThingKind::Door || kind == ThingKind::Trigger ? 3 * cellUnits : cellUnits);
    tilemap::MapObject object{.type = nameOf(thingNames, kind),
                              .position = (cell + QPoint(0, 1)) * cellUnits - QPoint(0, size.height()),
                              .size = size};
    if (!path.isEmpty())
        object = {.type = object.type,
                  .position = cell * cellUnits,
                  .shape = tilemap::Shape::Polyline,
                  .points = path};
    for (const auto& [name, value] : properties)
        object.properties.setText(name, value);
    return map.addObject(map.layers.last().id, object);
}

int Sketch::addArea(ThingKind kind, const QRect& cells, Values properties) {
    const int id = add(kind, cells.topLeft(), properties);
    map.object(id)->position = cells.topLeft() * cellUnits;
    map.object(id)->size = cells.size() * cellUnits;
    return id;
}

void Sketch::set(Values properties) {
    for (const auto& [name, value] : properties)
        map.properties.setText(name, value);
}

std::shared_ptr<const Level> Sketch::level() {
    return std::make_shared<const Level>(buildLevel(map, enemies));
}

Sketch ambushSketch(const QString& enemy, int waves, int waveSize) {
    Sketch sketch = flatSketch(60, 2);
    sketch.add(ThingKind::Exit, {58, 19});
    const int door = sketch.add(ThingKind::Door, {45, 19});
    sketch.map.object(door)->position.ry() -= 2 * cellUnits;
    sketch.map.object(door)->size.rheight() += 2 * cellUnits;
    const int spawner = sketch.add(ThingKind::Spawner, {36, 19},
                                   {{"enemies", enemy},
                                    {"waves", QString::number(waves)},
                                    {"wave_size", QString::number(waveSize)},
                                    {"target", QString::number(door)}});
    sketch.add(ThingKind::Trigger, {25, 19}, {{"target", QString::number(spawner)}});
    return sketch;
}

Sketch flatSketch(int width, int startColumn) {
    QStringList rows(20, QString(width, u' '));
    rows.last()[startColumn] = u'@';
    return Sketch(rows << QString(width, u'#'));
}

void Pilot::tap(Button button) {
    hold(button);
    hold(button, false);
}

void Pilot::run(Ticks ticks) {
    for (Ticks tick = 0; tick < ticks; ++tick) {
        step(state, *level, controls);
        for (Controls& each : controls)
            each.endTick();
    }
}

Ticks Pilot::runUntil(const std::function<bool()>& done, Ticks most) {
    for (Ticks tick = 1; tick < most; ++tick) {
        run(1);
        if (done())
            return tick;
    }
    return most;
}

} // namespace tricade::knight
