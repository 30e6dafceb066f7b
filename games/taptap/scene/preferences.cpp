#include "games/taptap/scene/preferences.h"

#include "games/core/enum_names.h"
#include "games/engine/user_settings.h"

#include <algorithm>

namespace tricade::taptap {

namespace {

constexpr EnumNames<SpeedMode, 4> speedModeNames{{{SpeedMode::MainTempo, "main-tempo"},
                                                  {SpeedMode::Multiple, "multiple"},
                                                  {SpeedMode::Constant, "constant"},
                                                  {SpeedMode::Maximum, "maximum"}}};
constexpr EnumNames<NoteSkin, 4> noteSkinNames{{{NoteSkin::Arrow, "arrow"},
                                                {NoteSkin::Chevron, "chevron"},
                                                {NoteSkin::Orb, "orb"},
                                                {NoteSkin::Bar, "bar"}}};
constexpr EnumNames<FeedbackPlace, 5> feedbackPlaceNames{{{FeedbackPlace::Hidden, "hidden"},
                                                          {FeedbackPlace::BeyondTargets, "beyond-targets"},
                                                          {FeedbackPlace::Near, "near"},
                                                          {FeedbackPlace::Middle, "middle"},
                                                          {FeedbackPlace::Far, "far"}}};

} // namespace

Preferences Preferences::load(const UserSettings& user) {
    QSettings settings = user.stored();
    settings.beginGroup("taptap");
    const auto offset = [&](const char* key) {
        const double limit = toMillis(largestOffset);
        return fromMillis(std::fmax(-limit, std::fmin(settings.value(key).toDouble(), limit)));
    };
    const Preferences usual;
    const auto number = [&](const char* key, int Preferences::*member, int least, int most) {
        return std::clamp(settings.value(key, usual.*member).toInt(), least, most);
    };
    const auto named = [&](const char* key, const auto& names, auto fallback) {
        return fromName(names, settings.value(key).toString()).value_or(fallback);
    };
    // Version 0.1 had only the one switch.
    const SpeedMode formerMode =
        settings.value("constant_speed").toBool() ? SpeedMode::Constant : usual.speedMode;
    return {.speedMode = named("speed_mode", speedModeNames, formerMode),
            .scrollSpeed = number("scroll_speed", &Preferences::scrollSpeed, slowestScroll, fastestScroll),
            .speedMultiple =
                number("speed_multiple", &Preferences::speedMultiple, smallestMultiple, largestMultiple),
            .fieldSize = number("field_size", &Preferences::fieldSize, smallestField, 100),
            .laneCover = number("lane_cover", &Preferences::laneCover, 0, deepestCover),
            .backgroundBrightness =
                number("background_brightness", &Preferences::backgroundBrightness, 0, 100),
            .reverse = settings.value("reverse").toBool(),
            .skin = named("skin", noteSkinNames, usual.skin),
            .judgementPlace = named("judgement_place", feedbackPlaceNames, usual.judgementPlace),
            .comboPlace = named("combo_place", feedbackPlaceNames, usual.comboPlace),
            .errorBarPlace = named("error_bar_place", feedbackPlaceNames, usual.errorBarPlace),
            .assistTick = settings.value("assist_tick").toBool(),
            .soundOffset = offset("sound_offset_ms"),
            .pictureOffset = offset("picture_offset_ms"),
            .packBias = settings.value("pack_bias").toBool()};
}

void Preferences::save(UserSettings& user) const {
    QSettings settings = user.stored();
    settings.beginGroup("taptap");
    settings.setValue("scroll_speed", scrollSpeed);
    settings.setValue("speed_mode", nameOf(speedModeNames, speedMode));
    settings.setValue("speed_multiple", speedMultiple);
    settings.setValue("field_size", fieldSize);
    settings.setValue("lane_cover", laneCover);
    settings.setValue("background_brightness", backgroundBrightness);
    settings.setValue("skin", nameOf(noteSkinNames, skin));
    settings.setValue("judgement_place", nameOf(feedbackPlaceNames, judgementPlace));
    settings.setValue("combo_place", nameOf(feedbackPlaceNames, comboPlace));
    settings.setValue("error_bar_place", nameOf(feedbackPlaceNames, errorBarPlace));
    settings.setValue("reverse", reverse);
    settings.setValue("assist_tick", assistTick);
    settings.setValue("sound_offset_ms", toMillis(soundOffset));
    settings.setValue("picture_offset_ms", toMillis(pictureOffset));
    settings.setValue("pack_bias", packBias);
}

} // namespace tricade::taptap
