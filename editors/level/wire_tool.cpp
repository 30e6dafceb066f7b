#include "editors/level/wire_tool.h"

#include "games/engine/look/theme.h"
#include "games/knight/content/level_file.h"
#include "games/knight/content/wires.h"

#include <QPainter>

namespace tricade::knight {
namespace {

class WireTool : public tiling::Tool {
public:
    using Tool::Tool;

    void paint(QPainter& painter, const tilemap::Viewport& /*view*/) override {
        if (!start() || !pointer().isLeft())
            return;
        painter.setPen(QPen(theme::text, 2, Qt::DashLine));
        painter.drawLine(canvas().fromMap(start()->onMap), canvas().fromMap(pointer().onMap));
    }

private:
    std::optional<ThingKind> kindOf(int id) const {
        return map().object(id) ? thingKindOf(map(), *map().object(id)) : std::nullopt;
    }

    void released() override {
        const int from = objectAt(start().value_or(pointer()).onMap);
        const int to = objectAt(pointer().onMap);
        const auto source = kindOf(from);
        const auto target = kindOf(to);
        if (!source || !schemaOf(*source).startsWires()) {
            emit state().refused(Tr::tr("A wire starts at something that happens: a switch, trigger, gate, "
                                        "enemy, spawner, gem or sequence."));
        } else if (pointer().isRight()) {
            state().document().edit(Tr::tr("Remove wires"), [&](tilemap::Map& edited) {
                setWires(edited.object(from)->properties, {});
            });
        } else if (from == to || !target || !canBeSetOff(*target)) {
            emit state().refused(Tr::tr("A wire ends at something that can be set off: a door, block, "
                                        "platform, gate, spawner, enemy or sequence."));
        } else {
            state().document().edit(Tr::tr("Wire"), [&](tilemap::Map& edited) {
                tilemap::Properties& properties = edited.object(from)->properties;
                QList<int> wires = wiresOf(properties);
                wires.removeIf([&](int id) { return !map().object(id); });
                setWires(properties, wires.contains(to) ? wires : wires << to);
                if (target == ThingKind::Platform)
                    edited.object(to)->properties.setText("starts_when",
                                                          nameOf(platformStartNames, PlatformStart::SetOff));
            });
        }
    }
};

} // namespace

std::unique_ptr<tiling::Tool> makeWireTool(tiling::EditState& state, tiling::MapCanvas& canvas) {
    return std::make_unique<WireTool>(
        tiling::Tool::Info{"wire", Tr::tr("Wire"), "lightning-charge-fill", Qt::Key_K,
                           Tr::tr("Drag from a switch, trigger, gate, enemy or sequence to what it sets off. "
                                  "Right-click removes its wires."),
                           tilemap::LayerKind::Objects},
        state, canvas);
}

} // namespace tricade::knight
