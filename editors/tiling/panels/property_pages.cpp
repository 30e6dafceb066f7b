#include "editors/tiling/panels/property_pages.h"

#include "editors/tiling/panels/fields_of.h"
#include "editors/tiling/panels/tile_fields.h"
#include "games/core/tr.h"
#include "games/tilemap/map_edits.h"
#include "games/tilemap/map_report.h"

#include <QSet>

namespace tricade::tiling {
namespace {

const Inspector::Range pixelRange{-1e7, 1e7, " px", 1};

} // namespace

QList<Gid> stampTiles(const EditState& state) {
    QList<Gid> tiles;
    QSet<Gid> seen;
    state.brush().stamp.cells.forEach([&](QPoint, Gid gid) {
        if (!seen.contains(withoutFlags(gid)) && state.map().tileOf(gid).exists())
            tiles << withoutFlags(gid);
        seen << withoutFlags(gid);
    });
    return tiles;
}

std::unique_ptr<PropertyForm> buildMapPage(Inspector& inspector, EditState& state, const PageHooks& hooks) {
    const FieldsOf<Map> map{
        [&state] { return state.map(); },
        [&state](const QString& text, const auto& change) { state.document().edit(text, change); }};
    auto form = std::make_unique<PropertyForm>(inspector, map.properties());
    form->hide(gameProperty);
    hooks.describeMap(*form);
    inspector
        .addText(Tr::tr("Background"),
                 map.bindColour(
                     Tr::tr("Background"), [](Map & all) -> auto& { return all.background; }))
        ->setProperty("placeholderText", "#RRGGBB");
    inspector.addButton(Tr::tr("Resize the Map…"), hooks.resizeMap);
    return form;
}

std::unique_ptr<PropertyForm> buildLayerPage(Inspector& inspector, EditState& state, const PageHooks& hooks) {
    if (!state.layer()) {
        inspector.addNote(Tr::tr("The map has no layers. Add one from the Layer menu."));
        return nullptr;
    }
    const Layer& current = *state.layer();
    const int id = current.id;
    const FieldsOf<Layer> layer{
        [&state, id] { return state.map().layer(id) ? *state.map().layer(id) : Layer(); },
        [&state, id](const QString& text, const auto& change) {
            if (state.map().layer(id))
                state.document().edit(text, [&](Map& map) { change(*map.layer(id)); });
        }};
    const auto addNumber = [&](const QString& label, const Inspector::Range& range, auto field) {
        inspector.addNumber(label, range, layer.bind(label, field));
    };
    auto form = std::make_unique<PropertyForm>(inspector, layer.properties());
    inspector.addText(Tr::tr("Name"), layer.bind(
                                          Tr::tr("Name"), [](Layer & it) -> auto& { return it.name; }));
    hooks.describeLayer(*form, current);
    addNumber(
        Tr::tr("Opacity"), {0, 1, {}, 2, 0.1}, [](Layer & it) -> auto& { return it.appearance.opacity; });
    addNumber(
        Tr::tr("Parallax X"), {-100, 100, {}, 2, 0.1},
        [](Layer & it) -> auto& { return it.appearance.parallax.rx(); });
    addNumber(
        Tr::tr("Parallax Y"), {-100, 100, {}, 2, 0.1},
        [](Layer & it) -> auto& { return it.appearance.parallax.ry(); });
    addNumber(
        Tr::tr("Offset X"), pixelRange, [](Layer & it) -> auto& { return it.appearance.offset.rx(); });
    addNumber(
        Tr::tr("Offset Y"), pixelRange, [](Layer & it) -> auto& { return it.appearance.offset.ry(); });
    inspector
        .addText(Tr::tr("Tint"), layer.bindColour(
                                     Tr::tr("Tint"), [](Layer & it) -> auto& { return it.appearance.tint; }))
        ->setProperty("placeholderText", "#RRGGBB");
    if (current.kind == LayerKind::Tiles) {
        // In the order of CellEncoding.
        inspector.addChoice(Tr::tr("Stored as"), {"CSV", "XML", "Base64", "gzip", "zlib", "Zstandard"},
                            layer.bind<int>(
                                Tr::tr("Stored as"), [](const Layer& it) { return int(it.encoding); },
                                [](Layer& it, int index) { it.encoding = CellEncoding(index); }));
    } else if (current.kind == LayerKind::Image) {
        inspector.addToggle(Tr::tr("Repeat across"),
                            layer.bind(
                                Tr::tr("Repeat across"), [](Layer & it) -> auto& { return it.repeatsX; }));
        inspector.addToggle(Tr::tr("Repeat down"),
                            layer.bind(
                                Tr::tr("Repeat down"), [](Layer & it) -> auto& { return it.repeatsY; }));
        inspector.addButton(Tr::tr("Choose the Image…"), hooks.chooseLayerImage);
    }
    return form;
}

std::unique_ptr<PropertyForm> buildTilePage(Inspector& inspector, EditState& state, const PageHooks& hooks) {
    const QList<Gid> tiles = stampTiles(state);
    if (tiles.isEmpty()) {
        inspector.addNote(
            Tr::tr("Choose one or more tiles in the palette to set how they collide and animate."));
        return nullptr;
    }
    const Tileset tileset = *state.map().tileOf(tiles.first()).tileset;
    const auto editorOf = [&state](const QList<Gid>& gids) {
        return [&state, gids](const QString& text, const std::function<void(Tile&)>& change) {
            state.document().editWithTilesets(text, [&](Map& map) {
                for (const Gid gid : gids)
                    editTile(map, gid, change);
            });
        };
    };
    ChosenTiles chosen{.tileset = tileset,
                       .readFirst = [&state, gid = tiles.first()] { return state.map().tileOf(gid).tile(); },
                       .editFirst = editorOf({tiles.first()}),
                       .editAll = editorOf(tiles)};
    for (const Gid gid : tiles)
        chosen.ids << int(gid) - int(tileset.firstGid);
    auto form = addTileFields(inspector, chosen, hooks.describeTiles);
    if (!tileset.source.isEmpty())
        inspector.addNote(
            Tr::tr("Saving the map also saves these changes, to %1.").arg(tileset.source.section('/', -1)));
    return form;
}

std::unique_ptr<PropertyForm> buildObjectPage(Inspector& inspector, EditState& state,
                                              const PageHooks& hooks) {
    const QList<int> ids = state.selectedObjects();
    const Map& map = state.map();
    if (ids.isEmpty() || !map.object(ids.first())) {
        inspector.addNote(Tr::tr("Select objects on the map (S) to change them, one or many at once."));
        return nullptr;
    }
    const auto read = [&state, id = ids.first()] {
        return state.map().object(id) ? *state.map().object(id) : MapObject();
    };
    const FieldsOf<MapObject> object{read, [&state](const QString& text, const auto& change) {
                                         state.editObjects(text,
                                                           [&](Map&, MapObject& each) { change(each); });
                                     }};
    const QString type = map.typeOf(read());
    const bool areAlike = std::ranges::all_of(
        ids, [&](int id) { return map.object(id) && map.typeOf(*map.object(id)) == type; });
    inspector.addHeading(
        ids.size() > 1 ? Tr::tr("%1 objects").arg(ids.size())
                       : Tr::tr("%1 no. %2")
                             .arg(type.isEmpty() ? Tr::tr("Object") : type, QString::number(ids.first())));
    PropertyForm::Access access = object.properties();
    access.read = [&state, read] { return state.map().propertiesOf(read()); };
    auto form = std::make_unique<PropertyForm>(inspector, access);
    if (areAlike)
        hooks.describeObjects(*form, type);
    if (areAlike && hooks.takesTile(type)) {
        inspector.addButton(Tr::tr("Use the Palette's Tile as Its Picture"), [&state] {
            const Gid gid = stampTiles(state).value(0);
            state.editObjects(Tr::tr("Change an object's picture"), [gid](Map& edited, MapObject& each) {
                if (gid == noTile || each.hasPoints())
                    return;
                const QRectF place = edited.boundsOf(each);
                each.gid = gid;
                each.size = place.size();
                each.position += place.topLeft() - edited.boundsOf(each).topLeft();
            });
        });
    }
    inspector.addText(Tr::tr("Name"), object.bind(
                                          Tr::tr("Name"), [](MapObject & it) -> auto& { return it.name; }));
    inspector.addText(Tr::tr("Type"), object.bind(
                                          Tr::tr("Type"), [](MapObject & it) -> auto& { return it.type; }));
    if (ids.size() == 1 && read().shape == Shape::Text)
        inspector.addText(Tr::tr("Text"),
                          object.bind(
                              Tr::tr("Text"), [](MapObject & it) -> auto& { return it.text; }));
    const auto addNumber = [&](const QString& label, const Inspector::Range& range, auto field) {
        inspector.addNumber(label, range, object.bind(label, field));
    };
    addNumber(
        Tr::tr("X"), pixelRange, [](MapObject & it) -> auto& { return it.position.rx(); });
    addNumber(
        Tr::tr("Y"), pixelRange, [](MapObject & it) -> auto& { return it.position.ry(); });
    if (!read().hasPoints() && read().shape != Shape::Point) {
        addNumber(
            Tr::tr("Width"), {0, 1e7, " px", 1}, [](MapObject & it) -> auto& { return it.size.rwidth(); });
        addNumber(
            Tr::tr("Height"), {0, 1e7, " px", 1}, [](MapObject & it) -> auto& { return it.size.rheight(); });
    }
    addNumber(
        Tr::tr("Rotation"), {-360, 360, "°", 1, 15}, [](MapObject & it) -> auto& { return it.rotation; });
    inspector.addToggle(Tr::tr("Visible"),
                        object.bind(
                            Tr::tr("Visible"), [](MapObject & it) -> auto& { return it.visible; }));
    return form;
}

} // namespace tricade::tiling
