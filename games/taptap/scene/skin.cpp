#include "games/taptap/scene/skin.h"

#include "games/engine/draw/software_renderer.h"

#include <QLocale>
#include <QPainter>

#include <map>

namespace tricade::taptap {

namespace {

struct SkinShapes {
    explicit SkinShapes(const QString& name)
        : body(stageArt(name)), trim(stageArt(name + "-trim")), receptor(stageArt(name + "-receptor")) {}

    Art body, trim, receptor;
};

const SkinShapes& shapesOf(NoteSkin skin) {
    static const std::array all{SkinShapes("arrow"), SkinShapes("chevron"), SkinShapes("orb"),
                                SkinShapes("bar")};
    return all[static_cast<std::size_t>(skin)];
}

double rotationOf(const NoteLook& look) {
    return look.skin == NoteSkin::Bar ? 0 : laneRotation(look.lane);
}

void drawSized(DrawList& list, Art art, QPointF centre, double size, const SpriteStyle& style) {
    QRectF place({}, art.size() * size);
    place.moveCenter(centre);
    list.draw(art, place, style);
}

/// The coloured body and its trim as one upright picture, which has half the pixels to draw.
Art noteArt(const NoteLook& look) {
    static std::map<std::tuple<NoteSkin, QRgb, double>, Art> known;
    const double rotation = rotationOf(look);
    Art& art = known[{look.skin, look.color.rgb(), rotation}];
    if (art.isNull()) {
        const SkinShapes& shapes = shapesOf(look.skin);
        art = composedArt(QString("note %1").arg(known.size()), shapes.body.size(), {},
                          [shapes, rotation, color = look.color](DrawList& list) {
                              const QRectF place({}, shapes.body.size());
                              list.draw(shapes.body, place, {.tint = color, .rotation = rotation});
                              list.draw(shapes.trim, place, {.rotation = rotation});
                          });
    }
    return art;
}

} // namespace

Art stageArt(const QString& name, const QString& element) {
    return Art::svg(":/art/taptap/" + name + ".svg", element);
}

QColor colorOfDivision(int division, Palette palette) {
    // By Palette, and then by snap; the last of each is for anything finer.
    constexpr std::array<std::array<QRgb, snaps.size()>, 3> colors{{
        {0xFF454F, 0x3D8BFF, 0xB45CFF, 0xF6E03C, 0xFF7AD0, 0xFF942E, 0x3CE0E0, 0x5CE064, 0xA8B4B4},
        {0xD55E00, 0x2F7BFF, 0xE8F4FF, 0xFFF03C, 0xCC79A7, 0xE69F00, 0x7ACBF0, 0x009E73, 0x8A9494},
        {0xFF2A2A, 0x14D2E6, 0x7A4FB4, 0xFFFFFF, 0xFFA0BE, 0xB45A28, 0x0A828C, 0xB4F0F0, 0x8A9494},
    }};
    return colors[static_cast<std::size_t>(palette)]
                 [std::find(snaps.begin(), snaps.end() - 1, division) - snaps.begin()];
}

QColor colorOf(Judgement judgement) {
    switch (judgement) {
    case Judgement::Fantastic: return {0x6E, 0xE7, 0xFF};
    case Judgement::Excellent: return {0xFF, 0xD2, 0x4A};
    case Judgement::Great:
    case Judgement::Held: return {0x74, 0xE8, 0x6C};
    case Judgement::Decent: return {0xC0, 0x84, 0xFF};
    case Judgement::WayOff: return {0xF0, 0x9A, 0x5A};
    case Judgement::Hit: return theme::icterine;
    default: return theme::danger;
    }
}

QColor colorOf(Difficulty difficulty) {
    constexpr std::array<QRgb, 6> colors{0x6ED7FF, 0x74E86C, 0xF6E03C, 0xFF7A5C, 0xC084FF, 0xB4C2C2};
    return colors[static_cast<std::size_t>(difficulty)];
}

QColor colorOf(Lamp lamp) {
    switch (lamp) {
    case Lamp::None: return theme::slate;
    case Lamp::Failed: return theme::danger;
    case Lamp::Cleared: return Qt::white;
    case Lamp::FullCombo: return colorOf(Judgement::Great);
    case Lamp::FullExcellent: return colorOf(Judgement::Excellent);
    default: return colorOf(Judgement::Fantastic);
    }
}

QColor colorOfGrade(const QString& grade) {
    return grade.startsWith(u'★')   ? theme::icterine
           : grade.startsWith(u'S') ? colorOf(Judgement::Fantastic)
           : grade.startsWith(u'A') ? colorOf(Judgement::Great)
           : grade.startsWith(u'B') ? colorOf(Judgement::Decent)
           : grade.startsWith(u'F') ? theme::danger
                                    : colorOf(Judgement::WayOff);
}

QString signedMillis(Micros time) {
    const double millis = std::round(toMillis(time) * 10) / 10;
    return Tr::tr("%1 ms").arg((millis > 0   ? "+"
                                : millis < 0 ? "−"
                                             : "") +
                               QLocale().toString(std::abs(millis)));
}

QString displayName(Lamp lamp) {
    switch (lamp) {
    case Lamp::None: return {};
    case Lamp::Failed: return Tr::tr("Failed");
    case Lamp::Cleared: return Tr::tr("Cleared");
    case Lamp::FullCombo: return Tr::tr("Full Combo");
    case Lamp::FullExcellent: return Tr::tr("Full Excellent Combo");
    default: return Tr::tr("Full Fantastic Combo");
    }
}

QString displayName(Turn turn) {
    switch (turn) {
    case Turn::None: return Tr::tr("Off");
    case Turn::Mirror: return Tr::tr("Mirror");
    case Turn::Left: return Tr::tr("Turned left");
    case Turn::Right: return Tr::tr("Turned right");
    default: return Tr::tr("Shuffle");
    }
}

QString displayName(Judgement judgement) {
    switch (judgement) {
    case Judgement::Fantastic: return Tr::tr("Fantastic");
    case Judgement::Excellent: return Tr::tr("Excellent");
    case Judgement::Great: return Tr::tr("Great");
    case Judgement::Decent: return Tr::tr("Decent");
    case Judgement::WayOff: return Tr::tr("Way off");
    case Judgement::Held: return Tr::tr("Held");
    case Judgement::Dropped: return Tr::tr("Dropped");
    case Judgement::Mine: return Tr::tr("Mine");
    case Judgement::Hit: return Tr::tr("Hit");
    default: return Tr::tr("Miss");
    }
}

QString displayName(ClassicLevel level) {
    return level == ClassicLevel::Easy   ? Tr::tr("Easy")
           : level == ClassicLevel::Hard ? Tr::tr("Hard")
                                         : Tr::tr("Normal");
}

QString displayName(Scoring scoring) {
    return scoring == Scoring::Arcade ? Tr::tr("Arcade") : Tr::tr("Precision");
}

double laneRotation(int lane) {
    return std::array{-90.0, 180.0, 0.0, 90.0}[lane % padLanes];
}

void drawNote(DrawList& list, QPointF centre, const NoteLook& look) {
    static const Art lift = stageArt("lift");
    static const Art mine = stageArt("mine");
    if (look.type == NoteType::Mine) {
        drawSized(list, mine, centre, look.size,
                  {.opacity = look.opacity, .rotation = std::fmod(look.beat * 45, 360)});
    } else if (look.type == NoteType::Lift) {
        drawSized(
            list, lift, centre, look.size,
            {.tint = look.color.lighter(120), .opacity = look.opacity, .rotation = laneRotation(look.lane)});
    } else {
        const double opacity = look.opacity * (look.type == NoteType::Fake ? 0.35 : 1);
        drawSized(list, noteArt(look), centre, look.size, {.opacity = opacity});
    }
}

void drawTail(DrawList& list, QPointF head, double endY, const NoteLook& look) {
    static const Art body = stageArt("hold");
    static const Art cap = stageArt("hold-end");
    static const Art spikes = stageArt("roll");
    const double spikeSpacing = 34 * look.size;
    const double width = body.size().width() * look.size;
    const bool roll = look.type == NoteType::Roll;
    const QColor color = roll ? QColor(0xFF, 0xA0, 0x3C) : QColor(0x62, 0xE8, 0xB0);
    const bool upwards = endY < head.y();
    const double top = std::max(std::min(head.y(), endY), -arrowSize);
    const double bottom = std::min(std::max(head.y(), endY), list.viewSize().height() + arrowSize);
    const SpriteStyle style{.tint = color, .opacity = look.opacity, .flipY = upwards};
    list.stretch(body, {head.x() - width / 2, top, width, bottom - top}, style);
    drawSized(list, cap, {head.x(), endY + (upwards ? -1 : 1) * (cap.size().height() * look.size / 2 - 1)},
              look.size, style);
    // The spikes keep their places relative to the end, so that they scroll with it.
    const double firstSpike =
        top + std::fmod(std::fmod(endY - top, spikeSpacing) + spikeSpacing, spikeSpacing);
    for (int spike = 0; roll && firstSpike + spike * spikeSpacing < bottom - 1; ++spike)
        drawSized(list, spikes, {head.x(), firstSpike + spike * spikeSpacing}, look.size,
                  {.tint = color.lighter(140), .opacity = look.opacity});
}

void drawReceptor(DrawList& list, QPointF centre, const NoteLook& look, double squeeze) {
    drawSized(list, shapesOf(look.skin).receptor, centre, look.size,
              {.tint = look.color, .rotation = rotationOf(look), .scale = squeeze});
}

void drawFlash(DrawList& list, QPointF centre, const NoteLook& look, double scale) {
    static const Art flash = stageArt("flash");
    const bool isArrow = look.skin == NoteSkin::Arrow;
    drawSized(list, isArrow ? flash : shapesOf(look.skin).body, centre, look.size,
              {.tint = look.color,
               .opacity = look.opacity,
               .rotation = rotationOf(look),
               .scale = isArrow ? scale : scale * 0.8,
               .additive = true});
}

Art composedArt(const QString& name, QSizeF size, Palette palette,
                const std::function<void(DrawList&)>& draw) {
    return Art::painted(QString("taptap/%1 %2").arg(name).arg(static_cast<int>(palette)), {QPointF(), size},
                        [size, palette, draw](QPainter& painter) {
                            const PlayerSettings settings{.palette = palette};
                            DrawList list(settings);
                            list.begin(size);
                            draw(list);
                            RasterCache rasters;
                            const QTransform toDevice = painter.transform();
                            painter.resetTransform();
                            paintSprites(painter, list, toDevice, rasters);
                        });
}

} // namespace tricade::taptap
