#include "games/engine/user_settings.h"

#include "games/core/enum_names.h"
#include "games/core/files.h"
#include "games/engine/platform/keyboard.h"

#include <QFileInfo>

#include <algorithm>

namespace tricade {
namespace {

constexpr EnumNames<Palette, 3> paletteNames{{{Palette::Standard, "standard"},
                                              {Palette::RedGreenSafe, "red-green"},
                                              {Palette::BlueYellowSafe, "blue-yellow"}}};

/// QSettings takes a file of zeros, which is what a power cut leaves, for an empty one.
bool holdsNoSettingsText(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return false;
    const QByteArray bytes = file.read(16 * mebibyte);
    return !file.atEnd() || bytes.contains('\0') || !bytes.isValidUtf8();
}

} // namespace

UserSettings::UserSettings() = default;
UserSettings::~UserSettings() = default;

QSettings UserSettings::stored() const {
    return QSettings();
}

int UserSettings::percent(const QString& key, int least, int most) const {
    bool isNumber = false;
    const int value = stored().value(key).toInt(&isNumber);
    return isNumber ? std::clamp(value, least, most) : 100;
}

const PlayerSettings& UserSettings::player() const {
    if (!m_player) {
        const QSettings settings = stored();
        m_player =
            PlayerSettings{.palette = fromName(paletteNames, settings.value("player/palette").toString())
                                          .value_or(Palette::Standard),
                           .reducedMotion = settings.value("player/reduced_motion").toBool(),
                           .reducedFlashing = settings.value("player/reduced_flashing").toBool(),
                           .textPercent = percent("player/text_percent", 100, largestTextPercent),
                           .language = settings.value("player/language").toString(),
                           .musicPercent = percent("player/music_percent", 0),
                           .effectsPercent = percent("player/effects_percent", 0)};
    }
    return *m_player;
}

void UserSettings::setPlayer(const PlayerSettings& changed) {
    m_player = changed;
    QSettings settings = stored();
    settings.beginGroup("player");
    settings.setValue("palette", nameOf(paletteNames, changed.palette));
    settings.setValue("reduced_motion", changed.reducedMotion);
    settings.setValue("reduced_flashing", changed.reducedFlashing);
    settings.setValue("text_percent", changed.textPercent);
    settings.setValue("language", changed.language);
    settings.setValue("music_percent", changed.musicPercent);
    settings.setValue("effects_percent", changed.effectsPercent);
}

Bindings& UserSettings::bindings(ControlScheme (*scheme)()) {
    auto found = m_bindings.find(scheme);
    if (found == m_bindings.end())
        found = m_bindings.try_emplace(scheme, *this, scheme()).first;
    return found->second;
}

const KeyboardLayout& UserSettings::keyboard() const {
    if (!m_keyboard)
        m_keyboard = systemKeyboardLayout();
    return *m_keyboard;
}

UserSettings::FileState UserSettings::inspectFile() const {
    const QString path = stored().fileName();
    if (!QFileInfo(path).isFile())
        return FileState::Sound;
    // By its path, since the settings of an app with no organisation always report an error.
    QSettings settings(path, QSettings::IniFormat);
    // Sections are parsed, and their errors found, only once they are read.
    settings.allKeys();
    settings.sync();
    if (settings.status() == QSettings::FormatError || holdsNoSettingsText(path))
        return FileState::Damaged;
    return settings.status() == QSettings::AccessError || !settings.isWritable() ? FileState::Unusable
                                                                                 : FileState::Sound;
}

} // namespace tricade
