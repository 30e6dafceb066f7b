#include "games/taptap/scene/preference_options.h"

#include "games/core/tr.h"
#include "games/taptap/scene/skin.h"

#include <QLocale>

namespace tricade::taptap {

void PreferenceOptions::edit(const std::function<void(Preferences&)>& change) const {
    Preferences preferences = read();
    change(preferences);
    preferences.save(*m_settings);
}

template <class Enum>
Option PreferenceOptions::choice(const Option& option, const QStringList& names,
                                 Enum Preferences::*member) const {
    return choiceOption(
        option.name, option.label, option.help, names,
        [*this, member] { return static_cast<int>(read().*member); },
        [*this, member](int index) {
            edit([=](Preferences& edited) { edited.*member = static_cast<Enum>(index); });
        });
}

Option PreferenceOptions::percentage(Option option, int Preferences::*member, int least, int most,
                                     const QString& atZero) const {
    option.value = [=, *this] { return read().*member == 0 ? atZero : QString("%1%").arg(read().*member); };
    option.change = [=, *this](int steps) {
        edit([=](Preferences& edited) {
            edited.*member = std::clamp(edited.*member + 10 * steps, least, most);
        });
    };
    return option;
}

Option PreferenceOptions::offset(Option option, Micros Preferences::*member) const {
    option.value = [*this, member] { return signedMillis(read().*member); };
    option.change = [*this, member](int steps) {
        edit([=](Preferences& edited) {
            edited.*member = std::clamp(fromMillis(std::round(toMillis(edited.*member)) + steps),
                                        -largestOffset, largestOffset);
        });
    };
    return option;
}

QList<Option> PreferenceOptions::speed() const {
    const auto value = [*this] {
        const Preferences now = read();
        if (now.speedMode != SpeedMode::Multiple)
            return QString::number(now.scrollSpeed);
        const double multiple = now.speedMultiple / 100.0;
        return QString(QLocale().toString(multiple, 'f', 2) + "×" +
                       (m_tempo ? QString(" (%1)").arg(multiple * *m_tempo, 0, 'f', 0) : QString()));
    };
    const auto change = [*this](int steps) {
        edit([steps](Preferences& edited) {
            if (edited.speedMode == SpeedMode::Multiple)
                edited.speedMultiple =
                    std::clamp(edited.speedMultiple + 25 * steps, smallestMultiple, largestMultiple);
            else
                edited.scrollSpeed =
                    std::clamp(edited.scrollSpeed + 25 * steps, slowestScroll, fastestScroll);
        });
    };
    return {{"speed", Tr::tr("Speed"),
             Tr::tr("The tempo at which arrows a beat apart would touch, or a multiple of the song's."),
             value, change},
            choice({"speedMode", Tr::tr("Speed is"),
                    Tr::tr("Constant ignores changes of tempo and stops. Maximum is the speed of the song's "
                           "fastest part.")},
                   {Tr::tr("At the main tempo"), Tr::tr("A multiple (X)"), Tr::tr("Constant (C)"),
                    Tr::tr("A maximum (M)")},
                   &Preferences::speedMode)};
}

QList<Option> PreferenceOptions::arrows() const {
    return speed() << choice({"skin", Tr::tr("Note skin")},
                             {Tr::tr("Arrows"), Tr::tr("Chevrons"), Tr::tr("Orbs"), Tr::tr("Bars")},
                             &Preferences::skin)
                   << percentage({"mini", Tr::tr("Size (mini)"),
                                  Tr::tr("Smaller arrows let you see further ahead.")},
                                 &Preferences::fieldSize, smallestField, 100)
                   << choice({"reverse", Tr::tr("Direction")},
                             {Tr::tr("Rising"), Tr::tr("Falling (reverse)")}, &Preferences::reverse)
                   << percentage({"cover", Tr::tr("Lane cover"), Tr::tr("Hides the arrows as they come in.")},
                                 &Preferences::laneCover, 0, deepestCover, Tr::tr("Off"));
}

QList<Option> PreferenceOptions::screen() const {
    const QStringList places{Tr::tr("Hidden"), Tr::tr("Beyond the targets"), Tr::tr("Near the targets"),
                             Tr::tr("In the middle"), Tr::tr("At the far end")};
    const QString help = Tr::tr("In the lanes it lies behind the arrows.");
    return {
        percentage({"background", Tr::tr("Background"),
                    Tr::tr("How bright a song's own pictures are. Without them there is the dance floor.")},
                   &Preferences::backgroundBrightness, 0, 100, Tr::tr("Off")),
        choice({"judgement", Tr::tr("Judgement"), help}, places, &Preferences::judgementPlace),
        choice({"combo", Tr::tr("Combo"), help}, places, &Preferences::comboPlace),
        choice({"errorBar", Tr::tr("Error bar"), help}, places, &Preferences::errorBarPlace)};
}

QList<Option> PreferenceOptions::offsets() const {
    return {
        offset({"soundOffset", Tr::tr("Sound offset"),
                Tr::tr("Moves the judging. Raise it if your presses arrive late.")},
               &Preferences::soundOffset),
        offset({"pictureOffset", Tr::tr("Picture offset"), Tr::tr("Moves only the arrows on the screen.")},
               &Preferences::pictureOffset),
        choice({"packBias", Tr::tr("9 ms pack bias"),
                Tr::tr("Many In The Groove packs have their arrows 9 ms early on purpose. This is for "
                       "packs with no Pack.ini that says. Built-in songs and your own are never moved.")},
               {Tr::tr("Off"), Tr::tr("On")}, &Preferences::packBias)};
}

Option PreferenceOptions::assistTick() const {
    return choice({"assistTick", Tr::tr("Assist tick"), Tr::tr("A clap on each arrow.")},
                  {Tr::tr("Off"), Tr::tr("On")}, &Preferences::assistTick);
}

} // namespace tricade::taptap
