#pragma once

#include "games/core/json.h"

#include <QJsonObject>
#include <QMap>

namespace tricade::knight {

inline constexpr JsonFormat skinFormat{"tricade-skin", 1};

enum class SkinPart { Gem, Heart, Key, Checkpoint, CheckpointLit, Exit, Door, Sign, Platform, Shot };
inline constexpr EnumNames<SkinPart, 10> skinPartNames{{{SkinPart::Gem, "gem"},
                                                        {SkinPart::Heart, "heart"},
                                                        {SkinPart::Key, "key"},
                                                        {SkinPart::Checkpoint, "checkpoint"},
                                                        {SkinPart::CheckpointLit, "checkpoint-lit"},
                                                        {SkinPart::Exit, "exit"},
                                                        {SkinPart::Door, "door"},
                                                        {SkinPart::Sign, "sign"},
                                                        {SkinPart::Platform, "platform"},
                                                        {SkinPart::Shot, "shot"}}};

enum class Sound {
    Jump,
    Land,
    Swing,
    Dash,
    Spring,
    Strike,
    Glance,
    Puff,
    Hurt,
    Gem,
    Prize,
    Door,
    Crumble,
    Shoot,
    Won,
    Lost
};
/// Also the names of the built-in files.
inline constexpr EnumNames<Sound, 16> soundNames{{{Sound::Jump, "jump"},
                                                  {Sound::Land, "land"},
                                                  {Sound::Swing, "swing"},
                                                  {Sound::Dash, "dash"},
                                                  {Sound::Spring, "spring"},
                                                  {Sound::Strike, "strike"},
                                                  {Sound::Glance, "glance"},
                                                  {Sound::Puff, "puff"},
                                                  {Sound::Hurt, "hurt"},
                                                  {Sound::Gem, "gem"},
                                                  {Sound::Prize, "prize"},
                                                  {Sound::Door, "door"},
                                                  {Sound::Crumble, "crumble"},
                                                  {Sound::Shoot, "shoot"},
                                                  {Sound::Won, "won"},
                                                  {Sound::Lost, "lost"}}};

inline constexpr double smallestSkinPicture = 4;
inline constexpr double largestSkinPicture = 480;

struct SkinPicture {
    QString file;
    /// Side by side in the file.
    int frames = 1;
    /// Frames a second.
    double rate = 8;
    /// In units. A door is stretched over its place instead.
    double height = 32;

    bool operator==(const SkinPicture&) const = default;
};

/// Pictures for a level's things, and its sounds. What it leaves out stays as it is built in. It changes
/// nothing in the play.
struct Skin {
    QString title;
    QMap<SkinPart, SkinPicture> pictures;
    QMap<Sound, QString> sounds;
    /// Top-level fields of the file that this version does not know; they are saved again.
    QJsonObject unknown;

    /// Its own, or else the built-in one.
    QString soundFile(Sound sound) const;
    bool operator==(const Skin&) const = default;
};

/// Throws FileError, naming the field.
Skin parseSkin(QByteArrayView bytes, const QString& path);
QByteArray serializeSkin(const Skin& skin, const QString& path);

} // namespace tricade::knight
