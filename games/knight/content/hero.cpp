#include "games/knight/content/hero.h"

#include "games/knight/content/figure.h"
#include "games/project/links.h"

#include <array>

namespace tricade::knight {
namespace {

constexpr std::array movementFields{
    std::pair("run", &HeroMovement::run), std::pair("jump", &HeroMovement::jump),
    std::pair("gravity", &HeroMovement::gravity), std::pair("dash", &HeroMovement::dash)};

} // namespace

int Clip::frameAt(double seconds) const {
    const auto frame = static_cast<qint64>(std::max(0.0, seconds) * rate);
    return static_cast<int>(loops ? frame % frames : std::min<qint64>(frame, frames - 1));
}

Clip Hero::clipFor(Stance stance) const {
    if (clips.contains(stance) || stance == Stance::Idle)
        return clips.value(stance);
    return clipFor(stance == Stance::Fall                                ? Stance::Jump
                   : stance == Stance::Slide || stance == Stance::Thrust ? Stance::Fall
                   : stance == Stance::Dash || stance == Stance::Climb   ? Stance::Run
                                                                         : Stance::Idle);
}

Hero parseHero(QByteArrayView bytes, const QString& path) {
    constexpr int lastFrame = 1'000'000;
    const JsonFields fields(parseOurJson(bytes, path, heroFormat), path);
    const Hero usual;
    Hero hero{.title = fields.text("title", QString()),
              .sheet = References(path).read(fields, "sheet"),
              .frameSize = {fields.integer("frame_width", 1, largestFrame, usual.frameSize.width()),
                            fields.integer("frame_height", 1, largestFrame, usual.frameSize.height())},
              .scale = fields.number("scale", smallestHeroScale, largestHeroScale, usual.scale),
              .belowFeet = fields.integer("below_feet", 0, largestFrame, 0),
              .facesLeft = fields.boolean("faces_left", false),
              .unknown = fields.without({"title", "sheet", "frame_width", "frame_height", "scale",
                                         "below_feet", "faces_left", "animations", "movement"})};
    const JsonFields animations = fields.object("animations");
    for (const auto& [stance, name] : stanceNames) {
        if (const JsonFields clip = animations.object(name); animations.has(name))
            hero.clips[stance] = {
                clip.integer("first", 0, lastFrame), clip.integer("frames", 1, mostClipFrames, 1),
                clip.number("rate", slowestClip, fastestClip, Clip().rate), clip.boolean("loops", true)};
    }
    for (const auto& [name, field] : movementFields)
        hero.movement.*field =
            fields.object("movement")
                .integer(name, leastMovement.*field, mostMovement.*field, usual.movement.*field);
    return hero;
}

QByteArray serializeHero(const Hero& hero, const QString& path) {
    QJsonObject animations;
    for (auto clip = hero.clips.begin(); clip != hero.clips.end(); ++clip)
        animations[nameOf(stanceNames, clip.key())] = QJsonObject{
            {"first", clip->first}, {"frames", clip->frames}, {"rate", clip->rate}, {"loops", clip->loops}};
    QJsonObject movement;
    for (const auto& [name, field] : movementFields)
        movement[name] = hero.movement.*field;
    return serializeOurJson(withoutEmptyTexts({{"title", hero.title},
                                               {"sheet", References(path).write(hero.sheet)},
                                               {"frame_width", hero.frameSize.width()},
                                               {"frame_height", hero.frameSize.height()},
                                               {"scale", hero.scale},
                                               {"below_feet", hero.belowFeet},
                                               {"faces_left", hero.facesLeft},
                                               {"animations", animations},
                                               {"movement", movement}}),
                            heroFormat, hero.unknown);
}

} // namespace tricade::knight
