#include "editors/level/ground_marks.h"

namespace tricade::knight {

using tiling::TileMark;

TileMark markOf(Ground ground) {
    for (const TurnedFitting& fitting : turnedFittings) {
        if (ground != fitting.spikes && ground != fitting.spring)
            continue;
        TileMark upright = markOf(ground == fitting.spikes ? Ground::Spikes : Ground::Spring);
        upright.shape = QTransform()
                            .translate(0.5, 0.5)
                            .rotate(fitting.pointing.y > 0 ? 180 : 90.0 * double(fitting.pointing.x))
                            .translate(-0.5, -0.5)
                            .map(upright.shape);
        return upright;
    }
    const TileMark solid = tiling::solidMark();
    const auto mark = [&](const QString& label, const QColor& colour, const QList<QPointF>& shape) {
        return TileMark{solid.property, nameOf(groundNames, ground), label, colour, shape};
    };
    switch (ground) {
    case Ground::OneWay:
        return mark(Tr::tr("Ledge"), {0x29, 0xAD, 0xFF}, {{0, 0}, {1, 0}, {1, 0.3}, {0, 0.3}});
    case Ground::SlopeUp: return mark(Tr::tr("Slope up"), solid.colour, {{0, 1}, {1, 0}, {1, 1}});
    case Ground::SlopeDown: return mark(Tr::tr("Slope down"), solid.colour, {{0, 0}, {1, 1}, {0, 1}});
    case Ground::Spikes:
        return mark(Tr::tr("Spikes"), {0xFF, 0xF0, 0x40},
                    {{0, 1}, {0.25, 0.4}, {0.5, 1}, {0.75, 0.4}, {1, 1}});
    case Ground::Ladder:
        return mark(Tr::tr("Ladder"), {0x40, 0xF0, 0x90}, {{0.3, 0}, {0.7, 0}, {0.7, 1}, {0.3, 1}});
    case Ground::Crumbling:
        return mark(Tr::tr("Crumbling"), {0xFF, 0x9A, 0x30},
                    {{0, 0}, {1, 0}, {1, 0.5}, {0.75, 0.3}, {0.5, 0.6}, {0.25, 0.3}, {0, 0.5}});
    case Ground::Spring:
        return mark(Tr::tr("Spring"), {0xD0, 0x80, 0xFF},
                    {{0.3, 1}, {0.3, 0.6}, {0.1, 0.6}, {0.5, 0.2}, {0.9, 0.6}, {0.7, 0.6}, {0.7, 1}});
    case Ground::FalseWall:
        return mark(Tr::tr("Hidden area"), {0xF6, 0xF4, 0x51},
                    {{0.5, 0.3}, {0.7, 0.5}, {0.5, 0.7}, {0.3, 0.5}});
    default: return solid;
    }
}

QList<TileMark> groundMarks() {
    QList<TileMark> marks;
    for (const auto& [ground, name] : groundNames) {
        if (ground != Ground::Air)
            marks << markOf(ground);
    }
    return marks;
}

} // namespace tricade::knight
