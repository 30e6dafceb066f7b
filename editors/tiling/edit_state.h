#pragma once

#include "editors/tiling/editing/terrain.h"
#include "editors/tiling/map_document.h"
#include "editors/tiling/object_kind.h"

namespace tricade::tiling {

/// What the user has in hand and has picked out. It is shared by the tools and panels, and is not saved.
class EditState : public QObject {
    Q_OBJECT
public:
    EditState(MapDocument& document, QObject* parent);

    MapDocument& document() const { return m_document; }
    const Map& map() const { return m_document.map(); }
    /// For dialogs: a tileset may be reloaded while one is open.
    Map snapshot() const { return map(); }

    /// Null if the map has no layers.
    const Layer* layer() const { return map().layer(m_layer); }
    void setLayer(int id);
    /// Makes current the layer of that kind that was last used, or else the best one, if there is one.
    void turnTo(LayerKind kind);
    /// The current layer if it is of that kind, shown and unlocked. Otherwise null, and refused() says why.
    /// A map with no layer of that kind is given one, in the undo step `mergeKey`.
    const Layer* layerToEdit(LayerKind kind, const QString& mergeKey = {});

    const Brush& brush() const { return m_brush; }
    void setStamp(Stamp stamp);
    void setRandom(bool random);
    /// So that the next random dab differs from the last.
    void reseed() { ++m_brush.seed; }

    std::optional<Terrain> terrain() const {
        return m_terrain && m_terrain->isIn(map()) ? m_terrain : std::nullopt;
    }
    void setTerrain(Terrain terrain);

    const QList<ObjectKind>& kinds() const { return m_kinds; }
    void setKinds(QList<ObjectKind> kinds);
    /// Null if there are no kinds.
    const ObjectKind* kind() const { return m_kind < m_kinds.size() ? &m_kinds[m_kind] : nullptr; }
    void setKind(int index);

    const Region& selectedCells() const { return m_rules.selection; }
    void selectCells(Region region);
    const QList<int>& selectedObjects() const { return m_objects; }
    /// As the user picks them out. New objects are selected too, but are not `objectsPicked`.
    void selectObjects(QList<int> ids);

    const PaintRules& paintRules() const { return m_rules; }
    void setMirror(Qt::Orientation direction, bool on);

    /// Paints on the current layer, within the selection and with its mirror images.
    void paint(const QString& text, const Patch& patch, const QString& mergeKey = {});
    /// Changes each selected object in one undo step, and then lets the game tidy them.
    void editObjects(const QString& text, const std::function<void(Map&, MapObject&)>& change,
                     const QString& mergeKey = {});
    /// Adds them to the current object layer, and selects them.
    void addObjects(const QString& text, const std::function<QList<MapObject>(Map&)>& make,
                    const QString& mergeKey = {});

    /// Whether objects move and grow by whole cells.
    bool snaps = true;
    /// Runs within every edit that adds, moves or changes objects, with their ids.
    std::function<void(Map&, const QList<int>&)> tidyObjects = [](Map&, const QList<int>&) {};

signals:
    void layerChanged();
    /// The stamp, the terrain, the kind or the way they are laid down.
    void brushChanged();
    void kindsChanged();
    void selectionChanged();
    void objectsPicked();
    void refused(const QString& reason);

private:
    void followMap();
    void setSelectedObjects(QList<int> ids);

    MapDocument& m_document;
    int m_layer = 0;
    QMap<LayerKind, int> m_lastLayers;
    Brush m_brush;
    std::optional<Terrain> m_terrain;
    QList<ObjectKind> m_kinds;
    int m_kind = 0;
    PaintRules m_rules;
    QList<int> m_objects;
};

/// "Tile layer 2": a name that the map does not have yet.
QString newLayerName(const Map& map, LayerKind kind);

} // namespace tricade::tiling
