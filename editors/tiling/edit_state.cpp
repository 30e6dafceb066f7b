#include "editors/tiling/edit_state.h"

#include "games/core/tr.h"

#include <algorithm>
#include <tuple>

namespace tricade::tiling {

EditState::EditState(MapDocument& document, QObject* parent) : QObject(parent), m_document(document) {
    connect(&document, &MapDocument::mapChanged, this, &EditState::followMap);
    followMap();
}

void EditState::followMap() {
    if (!layer() && !map().layers.isEmpty()) {
        turnTo(LayerKind::Tiles);
        if (!layer())
            setLayer(map().layers.last().id);
    }
    if (m_objects.removeIf([&](int id) { return !map().object(id); }) > 0)
        emit selectionChanged();
}

void EditState::setLayer(int id) {
    if (!map().layer(id) || std::exchange(m_layer, id) == id)
        return;
    m_lastLayers.insert(layer()->kind, id);
    emit layerChanged();
}

void EditState::turnTo(LayerKind kind) {
    if (layer() && layer()->kind == kind)
        return;
    const Layer* best = nullptr;
    std::tuple<bool, bool, qint64> bestRank;
    for (const Layer& each : map().layers) {
        const Appearance look = map().appearanceOf(each);
        // The fullest layer is the likeliest to be the ground, or the one with the game's things.
        const std::tuple rank(each.id == m_lastLayers.value(kind), look.visible && !look.locked,
                              m_lastLayers.contains(kind) ? 0 : each.cells.count() + each.objects.size());
        if (each.kind == kind && (!best || rank > bestRank)) {
            best = &each;
            bestRank = rank;
        }
    }
    if (best)
        setLayer(best->id);
}

const Layer* EditState::layerToEdit(LayerKind kind, const QString& mergeKey) {
    turnTo(kind);
    if (!layer() || layer()->kind != kind) {
        m_document.edit(
            tr("Add a layer"),
            [&](Map& map) { map.addLayer({.kind = kind, .name = newLayerName(map, kind)}); }, mergeKey);
        setLayer(map().layers.last().id);
    }
    const Appearance look = map().appearanceOf(*layer());
    if (look.visible && !look.locked)
        return layer();
    emit refused((look.locked ? tr("The layer \"%1\" is locked.") : tr("The layer \"%1\" is hidden."))
                     .arg(layer()->name));
    return nullptr;
}

void EditState::setStamp(Stamp stamp) {
    m_brush.stamp = std::move(stamp);
    emit brushChanged();
}

void EditState::setRandom(bool random) {
    m_brush.random = random;
    emit brushChanged();
}

void EditState::setTerrain(Terrain terrain) {
    m_terrain = terrain;
    emit brushChanged();
}

void EditState::setKinds(QList<ObjectKind> kinds) {
    m_kinds = std::move(kinds);
    emit kindsChanged();
}

void EditState::setKind(int index) {
    m_kind = index;
    emit brushChanged();
}

void EditState::selectCells(Region region) {
    m_rules.selection = std::move(region);
    emit selectionChanged();
}

void EditState::selectObjects(QList<int> ids) {
    setSelectedObjects(std::move(ids));
    if (!m_objects.isEmpty())
        emit objectsPicked();
}

void EditState::setSelectedObjects(QList<int> ids) {
    // QList's own comparison hands memcmp a null pointer when both are empty.
    if (std::ranges::equal(ids, m_objects))
        return;
    m_objects = std::move(ids);
    emit selectionChanged();
}

void EditState::setMirror(Qt::Orientation direction, bool on) {
    m_rules.mirrors.setFlag(direction, on);
    emit brushChanged();
}

void EditState::paint(const QString& text, const Patch& patch, const QString& mergeKey) {
    if (patch.isEmpty() || !layerToEdit(LayerKind::Tiles, mergeKey))
        return;
    const Patch allowed = constrained(map(), patch, m_rules);
    if (allowed.isEmpty() && !m_rules.selection.isEmpty())
        emit refused(tr("Painting stays within the selection. Ctrl+Shift+A selects nothing."));
    m_document.edit(
        text, [&](Map& map) { apply(map.layer(m_layer)->cells, allowed); }, mergeKey);
}

void EditState::editObjects(const QString& text, const std::function<void(Map&, MapObject&)>& change,
                            const QString& mergeKey) {
    const QList<int> ids = m_objects;
    const auto changeAll = [&](Map& map) {
        for (const int id : ids) {
            if (MapObject* object = map.object(id))
                change(map, *object);
        }
        tidyObjects(map, ids);
    };
    m_document.edit(text, changeAll, mergeKey);
}

void EditState::addObjects(const QString& text, const std::function<QList<MapObject>(Map&)>& make,
                           const QString& mergeKey) {
    const QString step = mergeKey.isEmpty() ? m_document.newGesture() : mergeKey;
    if (!layerToEdit(LayerKind::Objects, step))
        return;
    QList<int> ids;
    const auto addAll = [&](Map& map) {
        QList<MapObject> objects = make(map);
        // Copies that referred to each other's originals now refer to each other. Ids are given out in order.
        QHash<int, int> copyOf;
        for (int next = map.nextObjectId; const MapObject& object : std::as_const(objects))
            copyOf.insert(object.id, next++);
        for (MapObject& object : objects) {
            object.properties.redirectObjects([&](int id) { return copyOf.value(id, id); });
            ids << map.addObject(m_layer, std::move(object));
        }
        tidyObjects(map, ids);
    };
    m_document.edit(text, addAll, step);
    ids.removeIf([&](int id) { return !map().object(id); });
    setSelectedObjects(ids);
}

QString newLayerName(const Map& map, LayerKind kind) {
    const QString pattern = kind == LayerKind::Tiles     ? Tr::tr("Tiles %1")
                            : kind == LayerKind::Objects ? Tr::tr("Objects %1")
                            : kind == LayerKind::Image   ? Tr::tr("Image %1")
                                                         : Tr::tr("Group %1");
    for (auto number = std::ranges::count(map.layers, kind, &Layer::kind) + 1;; ++number) {
        if (std::ranges::find(map.layers, pattern.arg(number), &Layer::name) == map.layers.end())
            return pattern.arg(number);
    }
}

} // namespace tricade::tiling
