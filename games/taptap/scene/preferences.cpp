#include "games/taptap/scene/preferences.h"

#include "games/engine/user_settings.h"

#include <algorithm>

namespace tricade::taptap {

Preferences Preferences::load(const UserSettings& user) {
    QSettings settings = user.stored();
    settings.beginGroup("taptap");
    const auto offset = [&](const char* key) {
        const double limit = toMillis(largestOffset);
        return fromMillis(std::fmax(-limit, std::fmin(settings.value(key).toDouble(), limit)));
    };
    return {.scrollSpeed = std::clamp(settings.value("scroll_speed", Preferences().scrollSpeed).toInt(),
                                      slowestScroll, fastestScroll),
            .constantSpeed = settings.value("constant_speed").toBool(),
            .reverse = settings.value("reverse").toBool(),
            .assistTick = settings.value("assist_tick").toBool(),
            .soundOffset = offset("sound_offset_ms"),
            .pictureOffset = offset("picture_offset_ms"),
            .packBias = settings.value("pack_bias").toBool()};
}

void Preferences::save(UserSettings& user) const {
    QSettings settings = user.stored();
    settings.beginGroup("taptap");
    settings.setValue("scroll_speed", scrollSpeed);
    settings.setValue("constant_speed", constantSpeed);
    settings.setValue("reverse", reverse);
    settings.setValue("assist_tick", assistTick);
    settings.setValue("sound_offset_ms", toMillis(soundOffset));
    settings.setValue("picture_offset_ms", toMillis(pictureOffset));
    settings.setValue("pack_bias", packBias);
}

} // namespace tricade::taptap
