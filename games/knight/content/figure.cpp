#include "games/knight/content/figure.h"

#include "games/core/files.h"

#include <QDir>

#include <map>
#include <mutex>

namespace tricade::knight {
namespace {

constexpr auto figureFolder = ":/art/knight/figures";

Animation readAnimation(const JsonFields& fields) {
    Animation animation{fields.text("name"),
                        fields.integer("ticks_per_frame", 1, 1200, 10),
                        fields.boolean("loops", true),
                        {}};
    for (const auto& text : fields.array("masks")) {
        const auto mask = Mask::fromText(text.toString());
        if (!mask)
            fields.fail("masks", Tr::tr("the mask of frame %1 is damaged").arg(animation.masks.size() + 1));
        animation.masks << *mask;
    }
    if (animation.masks.isEmpty() || animation.masks.size() > mostFrames)
        fields.fail("masks", Tr::tr("needs one mask for each of 1 to %1 frames").arg(mostFrames));
    return animation;
}

} // namespace

int Animation::frameAt(Ticks age) const {
    const auto frames = static_cast<int>(masks.size());
    return loops ? age / ticksPerFrame % frames : std::min(age / ticksPerFrame, frames - 1);
}

int Figure::indexOf(const QString& animation) const {
    const auto found = std::ranges::find(animations, animation, &Animation::name);
    return found == animations.end() ? 0 : static_cast<int>(found - animations.begin());
}

QStringList builtInFigures() {
    QStringList names = QDir(figureFolder).entryList({"*.json"}).replaceInStrings(".json", "");
    names.removeAll("knight");
    names.removeAll("sword");
    return names;
}

const Figure& builtInFigure(const QString& name) {
    static std::mutex guard;
    static std::map<QString, Figure> figures;
    const std::scoped_lock lock(guard);
    if (!figures.contains(name)) {
        const QString path = QDir(figureFolder).filePath(name + ".json");
        Figure figure = readFrames({parseJsonObject(readFile(path), path), path});
        figure.builtIn = name;
        figures.emplace(name, std::move(figure));
    }
    return figures.at(name);
}

Figure readFrames(const JsonFields& fields) {
    Figure figure{.frameSize = {fields.integer("frame_width", 1, largestFrame),
                                fields.integer("frame_height", 1, largestFrame)},
                  .animations = {}};
    for (const JsonFields& animation : fields.objects("animations"))
        figure.animations << readAnimation(animation);
    if (figure.animations.isEmpty())
        fields.fail("animations", Tr::tr("needs at least one animation"));
    return figure;
}

QJsonObject writeFrames(const Figure& figure) {
    QJsonArray animations;
    for (const Animation& animation : figure.animations) {
        QJsonArray masks;
        for (const Mask& mask : animation.masks)
            masks << mask.toText();
        animations << QJsonObject{{"name", animation.name},
                                  {"ticks_per_frame", animation.ticksPerFrame},
                                  {"loops", animation.loops},
                                  {"masks", masks}};
    }
    return {{"frame_width", figure.frameSize.width()},
            {"frame_height", figure.frameSize.height()},
            {"animations", animations}};
}

} // namespace tricade::knight
