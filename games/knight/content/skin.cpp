#include "games/knight/content/skin.h"

#include "games/knight/content/hero.h"
#include "games/project/links.h"

namespace tricade::knight {

QString Skin::soundFile(Sound sound) const {
    const QString own = sounds.value(sound);
    return !own.isEmpty() && isFile(own) ? own : ":/sounds/knight/" + nameOf(soundNames, sound) + ".ogg";
}

Skin parseSkin(QByteArrayView bytes, const QString& path) {
    const JsonFields fields(parseOurJson(bytes, path, skinFormat), path);
    const References references(path);
    Skin skin{.title = fields.text("title", QString()),
              .unknown = fields.without({"title", "pictures", "sounds"})};
    const JsonFields pictures = fields.object("pictures");
    const SkinPicture usual;
    for (const auto& [part, name] : skinPartNames) {
        if (const JsonFields picture = pictures.object(name); pictures.has(name))
            skin.pictures[part] = {
                references.read(picture.text("file")), picture.integer("frames", 1, mostClipFrames, 1),
                picture.number("rate", slowestClip, fastestClip, usual.rate),
                picture.number("height", smallestSkinPicture, largestSkinPicture, usual.height)};
    }
    for (const auto& [sound, name] : soundNames) {
        if (const QString file = references.read(fields.object("sounds"), name); !file.isEmpty())
            skin.sounds[sound] = file;
    }
    return skin;
}

QByteArray serializeSkin(const Skin& skin, const QString& path) {
    const References references(path);
    QJsonObject pictures;
    for (auto picture = skin.pictures.begin(); picture != skin.pictures.end(); ++picture)
        pictures[nameOf(skinPartNames, picture.key())] =
            QJsonObject{{"file", references.write(picture->file)},
                        {"frames", picture->frames},
                        {"rate", picture->rate},
                        {"height", picture->height}};
    QJsonObject sounds;
    for (auto sound = skin.sounds.begin(); sound != skin.sounds.end(); ++sound)
        sounds[nameOf(soundNames, sound.key())] = references.write(*sound);
    return serializeOurJson({{"title", skin.title}, {"pictures", pictures}, {"sounds", sounds}}, skinFormat,
                            skin.unknown);
}

} // namespace tricade::knight
