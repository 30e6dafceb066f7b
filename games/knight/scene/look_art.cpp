#include "games/knight/scene/look_art.h"

#include "games/core/files.h"
#include "games/core/images/image_file.h"
#include "games/knight/scene/toys.h"

#include <QImage>

#include <array>

namespace tricade::knight {
namespace {

Art partOfSheet(const QString& path, const QImage& sheet, const QRect& part) {
    const QString name =
        fileStamp(path) +
        QString(" part %1,%2 %3x%4").arg(part.x()).arg(part.y()).arg(part.width()).arg(part.height());
    return Art::image(name, sheet.copy(part));
}

QRectF standing(QSizeF size, double below = 0) {
    return {QPointF(-size.width() / 2, below - size.height()), size};
}

Prop propOf(SkinPart part) {
    // In the order of SkinPart.
    constexpr std::array props{Prop::Gem,  Prop::Heart, Prop::Key,  Prop::Checkpoint, Prop::CheckpointLit,
                               Prop::Exit, Prop::Door,  Prop::Sign, Prop::Platform,   Prop::Shot};
    static_assert(props.size() == skinPartNames.size());
    return props[static_cast<std::size_t>(part)];
}

} // namespace

HeroArt::HeroArt(const Hero& hero) {
    const QImage sheet = imageOrNothing(hero.sheet).convertedTo(QImage::Format_ARGB32_Premultiplied);
    if (sheet.isNull())
        return;
    m_facing = hero.facesLeft ? -1 : 1;
    const QSize size = hero.frameSize.boundedTo(sheet.size());
    const int columns = sheet.width() / size.width();
    const int last = columns * (sheet.height() / size.height()) - 1;
    for (const auto& [stance, name] : stanceNames) {
        Frames& frames = m_frames[stance];
        frames.clip = hero.clipFor(stance);
        for (int step = 0; step < frames.clip.frames; ++step) {
            const auto [row, column] = std::div(std::min(frames.clip.first + step, last), columns);
            frames.pictures.push_back(
                partOfSheet(hero.sheet, sheet, {QPoint(column * size.width(), row * size.height()), size})
                    .placed(standing(QSizeF(size) * hero.scale, hero.belowFeet * hero.scale)));
        }
    }
}

HeroArt::HeroArt(Art picture, QSizeF size) {
    for (const auto& [stance, name] : stanceNames)
        m_frames[stance] = {{}, {picture.placed(standing(size))}};
}

Art HeroArt::frame(Stance stance, Ticks age) const {
    if (isOwn()) {
        const Frames& frames = *m_frames.constFind(stance);
        return frames.pictures[frames.clip.frameAt(toSeconds(timeOf(age)))];
    }
    Knight knight;
    knight.stance = stance;
    knight.stanceAge = age;
    return knightArt().frame(frameOf(knight));
}

void HeroArt::draw(DrawList& list, const Knight& knight, QPointF feet, const SpriteStyle& style,
                   double stretch) const {
    list.drawPart(frame(knight.stance, knight.stanceAge),
                  QTransform(knight.facing * m_facing / stretch, 0, 0, stretch, feet.x(), feet.y()), style);
}

SkinArt::SkinArt(const Skin& skin) {
    for (auto picture = skin.pictures.begin(); picture != skin.pictures.end(); ++picture) {
        const QImage sheet = imageOrNothing(picture->file).convertedTo(QImage::Format_ARGB32_Premultiplied);
        const QSize size(sheet.width() / picture->frames, sheet.height());
        if (size.isEmpty())
            continue;
        Frames& frames = m_parts[picture.key()];
        frames.rate = picture->rate;
        for (int index = 0; index < picture->frames; ++index)
            frames.pictures.push_back(
                partOfSheet(picture->file, sheet, {QPoint(index * size.width(), 0), size})
                    .placed(standing(QSizeF(size) * picture->height / size.height())));
    }
    // A checkpoint must not turn into ours when it is reached.
    if (isOwn(SkinPart::Checkpoint) && !isOwn(SkinPart::CheckpointLit))
        m_parts.insert(SkinPart::CheckpointLit, m_parts.value(SkinPart::Checkpoint));
}

Art SkinArt::frame(SkinPart part, double seconds) const {
    const auto own = m_parts.constFind(part);
    if (own == m_parts.cend())
        return artOf(propOf(part));
    return own->pictures[static_cast<std::size_t>(std::max(0.0, seconds) * own->rate) % own->pictures.size()];
}

Art SkinArt::pictureOf(ThingKind kind) const {
    const auto part = kind == ThingKind::Checkpoint ? SkinPart::CheckpointLit
                                                    : fromName(skinPartNames, nameOf(thingNames, kind));
    if (const Art icon = iconOf({.kind = kind}); !icon.isNull())
        return icon;
    return part ? frame(*part)
                : artOf(kind == ThingKind::Trigger    ? Prop::Trigger
                        : kind == ThingKind::Sequence ? Prop::Sequence
                                                      : Prop::Spawner);
}

} // namespace tricade::knight
