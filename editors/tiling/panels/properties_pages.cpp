// The fields on each page of the properties panel.
#include "editors/tiling/panels/properties_panel.h"

#include "games/tilemap/map_edits.h"
#include "games/tilemap/map_report.h"

#include <QRegularExpression>
#include <QSet>

namespace tricade::tiling {
namespace {

/// Binds fields of something in the map to the inspector. `Item` is copied to be read, which is cheap.
template <class Item>
struct FieldsOf {
    std::function<Item()> read;
    std::function<void(const QString&, const std::function<void(Item&)>&)> edit;

    /// `field` returns a reference into the item.
    template <class Field>
    auto bind(const QString& label, Field field) const {
        using Value = std::remove_reference_t<std::invoke_result_t<Field, Item&>>;
        return bind<Value>(
            label, [=](Item item) { return field(item); },
            [=](Item& item, const Value& value) { field(item) = value; });
    }

    template <class Value, class Get, class Set>
    Inspector::Binding<Value> bind(const QString& label, Get get, Set set) const {
        return {[*this, get] { return get(read()); },
                [*this, label, set](const Value& value) {
                    edit(PropertyForm::tr("Change %1").arg(label), [&](Item& item) { set(item, value); });
                }};
    }

    /// Empty text is no colour.
    template <class Field>
    Inspector::Binding<QString> bindColour(const QString& label, Field field) const {
        return bind<QString>(
            label, [=](Item item) { return field(item) ? colourText(*field(item)) : QString(); },
            [=](Item& item, const QString& text) { field(item) = parseColour(text); });
    }

    PropertyForm::Access properties() const {
        return {[*this] { return read().properties; },
                [*this](const QString& text, const std::function<void(Properties&)>& change) {
                    edit(text, [&](Item& item) { change(item.properties); });
                }};
    }
};

const Inspector::Range pixelRange{-1e7, 1e7, " px", 1};

} // namespace

void PropertiesPanel::buildMapPage() {
    const FieldsOf<Map> map{
        [this] { return m_state.map(); },
        [this](const QString& text, const auto& change) { m_state.document().edit(text, change); }};
    m_form.emplace(*m_inspector, map.properties());
    m_form->hide(gameProperty);
    m_hooks.describeMap(*m_form);
    m_inspector
        ->addText(tr("Background"), map.bindColour(
                                        tr("Background"), [](Map & all) -> auto& { return all.background; }))
        ->setProperty("placeholderText", "#RRGGBB");
    m_inspector->addButton(tr("Resize the Map…"), m_hooks.resizeMap);
}

void PropertiesPanel::buildLayerPage() {
    if (!m_state.layer())
        return m_inspector->addNote(tr("The map has no layers. Add one from the Layer menu."));
    const Layer& current = *m_state.layer();
    const int id = current.id;
    const FieldsOf<Layer> layer{
        [this, id] { return m_state.map().layer(id) ? *m_state.map().layer(id) : Layer(); },
        [this, id](const QString& text, const auto& change) {
            if (m_state.map().layer(id))
                m_state.document().edit(text, [&](Map& map) { change(*map.layer(id)); });
        }};
    const auto addNumber = [&](const QString& label, const Inspector::Range& range, auto field) {
        m_inspector->addNumber(label, range, layer.bind(label, field));
    };
    m_form.emplace(*m_inspector, layer.properties());
    m_inspector->addText(tr("Name"), layer.bind(
                                         tr("Name"), [](Layer & it) -> auto& { return it.name; }));
    m_hooks.describeLayer(*m_form, current);
    addNumber(
        tr("Opacity"), {0, 1, {}, 2, 0.1}, [](Layer & it) -> auto& { return it.appearance.opacity; });
    addNumber(
        tr("Parallax X"), {-100, 100, {}, 2, 0.1},
        [](Layer & it) -> auto& { return it.appearance.parallax.rx(); });
    addNumber(
        tr("Parallax Y"), {-100, 100, {}, 2, 0.1},
        [](Layer & it) -> auto& { return it.appearance.parallax.ry(); });
    addNumber(
        tr("Offset X"), pixelRange, [](Layer & it) -> auto& { return it.appearance.offset.rx(); });
    addNumber(
        tr("Offset Y"), pixelRange, [](Layer & it) -> auto& { return it.appearance.offset.ry(); });
    m_inspector
        ->addText(tr("Tint"), layer.bindColour(
                                  tr("Tint"), [](Layer & it) -> auto& { return it.appearance.tint; }))
        ->setProperty("placeholderText", "#RRGGBB");
    if (current.kind == LayerKind::Tiles) {
        // In the order of CellEncoding.
        m_inspector->addChoice(tr("Stored as"), {"CSV", "XML", "Base64", "gzip", "zlib", "Zstandard"},
                               layer.bind<int>(
                                   tr("Stored as"), [](const Layer& it) { return int(it.encoding); },
                                   [](Layer& it, int index) { it.encoding = CellEncoding(index); }));
    } else if (current.kind == LayerKind::Image) {
        m_inspector->addToggle(tr("Repeat across"),
                               layer.bind(
                                   tr("Repeat across"), [](Layer & it) -> auto& { return it.repeatsX; }));
        m_inspector->addToggle(tr("Repeat down"),
                               layer.bind(
                                   tr("Repeat down"), [](Layer & it) -> auto& { return it.repeatsY; }));
        m_inspector->addButton(tr("Choose the Image…"), m_hooks.chooseLayerImage);
    }
}

void PropertiesPanel::editTiles(const QString& text, const QList<Gid>& tiles,
                                const std::function<void(Tile&)>& change) {
    m_state.document().edit(text, [&](Map& map) {
        for (const Gid gid : tiles)
            editTile(map, gid, change);
    });
}

void PropertiesPanel::buildTilePage() {
    const QList<Gid> tiles = stampTiles();
    if (tiles.isEmpty())
        return m_inspector->addNote(
            tr("Choose one or more tiles in the palette to set how they collide and animate."));
    const FieldsOf<Tile> tile{
        [this, tiles] { return m_state.map().tileOf(tiles.first()).tile(); },
        [this, tiles](const QString& text, const auto& change) { editTiles(text, tiles, change); }};
    const TileRef first = m_state.map().tileOf(tiles.first());
    m_inspector->addHeading(tiles.size() > 1
                                ? tr("%1 tiles").arg(tiles.size())
                                : tr("Tile %1 of %2").arg(QString::number(first.id), first.tileset->name));
    m_form.emplace(*m_inspector, tile.properties());
    m_hooks.describeTiles(*m_form);
    m_inspector->addNumber(tr("Probability"), {0, 1000, {}, 2, 0.1},
                           tile.bind(
                               tr("Probability"), [](Tile & it) -> auto& { return it.probability; }));
    addAnimationFields(tiles);
    if (!first.tileset->source.isEmpty())
        m_inspector->addNote(tr("Saving the map also saves these changes, to %1.")
                                 .arg(first.tileset->source.section('/', -1)));
}

void PropertiesPanel::addAnimationFields(const QList<Gid>& tiles) {
    const FieldsOf<Tile> tile{
        [this, tiles] { return m_state.map().tileOf(tiles.first()).tile(); },
        [this, tiles](const QString& text, const auto& change) { editTiles(text, {tiles.first()}, change); }};
    const Tileset tileset = *m_state.map().tileOf(tiles.first()).tileset;
    const auto setFrames = [tileset](Tile& it, const QList<int>& ids) {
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
    m_inspector->addText(tr("Frames"), tile.bind<QString>(tr("Frames"), listFrames, parseFrames))
        ->setProperty("placeholderText", tr("Tile numbers"));
    const auto setTimes = [](Tile& it, int millis) {
        for (Frame& frame : it.animation)
            frame.duration = std::chrono::milliseconds(millis);
    };
    m_inspector->addInteger(tr("Frame time"), {1, 600000, " ms", 0, 10},
                            tile.bind<int>(
                                tr("Frame time"),
                                [](const Tile& it) { return int(it.animation.value(0).duration.count()); },
                                setTimes));
    if (tiles.size() < 2)
        return;
    QList<int> ids;
    for (const Gid gid : tiles)
        ids << int(gid) - int(tileset.firstGid);
    m_inspector->addButton(tr("Animate the First with These"),
                           [=] { tile.edit(tr("Animate a tile"), [&](Tile& it) { setFrames(it, ids); }); });
}

void PropertiesPanel::buildObjectPage() {
    const QList<int> ids = m_state.selectedObjects();
    const Map& map = m_state.map();
    if (ids.isEmpty() || !map.object(ids.first()))
        return m_inspector->addNote(tr("Select objects on the map (S) to change them, one or many at once."));
    const auto read = [this, id = ids.first()] {
        return m_state.map().object(id) ? *m_state.map().object(id) : MapObject();
    };
    const FieldsOf<MapObject> object{read, [this](const QString& text, const auto& change) {
                                         m_state.editObjects(text,
                                                             [&](Map&, MapObject& each) { change(each); });
                                     }};
    const QString type = map.typeOf(read());
    const bool areAlike = std::ranges::all_of(
        ids, [&](int id) { return map.object(id) && map.typeOf(*map.object(id)) == type; });
    m_inspector->addHeading(
        ids.size() > 1
            ? tr("%1 objects").arg(ids.size())
            : tr("%1 no. %2").arg(type.isEmpty() ? tr("Object") : type, QString::number(ids.first())));
    PropertyForm::Access access = object.properties();
    access.read = [this, read] { return m_state.map().propertiesOf(read()); };
    m_form.emplace(*m_inspector, access);
    if (areAlike)
        m_hooks.describeObjects(*m_form, type);
    m_inspector->addText(tr("Name"), object.bind(
                                         tr("Name"), [](MapObject & it) -> auto& { return it.name; }));
    m_inspector->addText(tr("Type"), object.bind(
                                         tr("Type"), [](MapObject & it) -> auto& { return it.type; }));
    if (ids.size() == 1 && read().shape == Shape::Text)
        m_inspector->addText(tr("Text"), object.bind(
                                             tr("Text"), [](MapObject & it) -> auto& { return it.text; }));
    const auto addNumber = [&](const QString& label, const Inspector::Range& range, auto field) {
        m_inspector->addNumber(label, range, object.bind(label, field));
    };
    addNumber(
        tr("X"), pixelRange, [](MapObject & it) -> auto& { return it.position.rx(); });
    addNumber(
        tr("Y"), pixelRange, [](MapObject & it) -> auto& { return it.position.ry(); });
    if (!read().hasPoints() && read().shape != Shape::Point) {
        addNumber(
            tr("Width"), {0, 1e7, " px", 1}, [](MapObject & it) -> auto& { return it.size.rwidth(); });
        addNumber(
            tr("Height"), {0, 1e7, " px", 1}, [](MapObject & it) -> auto& { return it.size.rheight(); });
    }
    addNumber(
        tr("Rotation"), {-360, 360, "°", 1, 15}, [](MapObject & it) -> auto& { return it.rotation; });
    m_inspector->addToggle(tr("Visible"),
                           object.bind(
                               tr("Visible"), [](MapObject & it) -> auto& { return it.visible; }));
}

} // namespace tricade::tiling
