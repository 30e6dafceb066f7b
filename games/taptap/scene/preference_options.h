#pragma once

#include "games/taptap/scene/option_row.h"
#include "games/taptap/scene/preferences.h"

namespace tricade::taptap {

/// The preferences as rows of a menu. Each row reads and writes the settings themselves, which must outlive
/// it.
class PreferenceOptions {
public:
    /// `tempo` is the song's fastest, by which a multiple is also shown as a speed.
    explicit PreferenceOptions(UserSettings& settings, std::optional<double> tempo = {})
        : m_settings(&settings), m_tempo(tempo) {}

    QList<Option> speed() const;
    QList<Option> arrows() const;
    QList<Option> screen() const;
    QList<Option> offsets() const;
    Option assistTick() const;

private:
    Preferences read() const { return Preferences::load(*m_settings); }
    void edit(const std::function<void(Preferences&)>& change) const;

    template <class Enum>
    Option choice(const Option& option, const QStringList& names, Enum Preferences::*member) const;
    /// `atZero` stands for 0%.
    Option percentage(Option option, int Preferences::*member, int least, int most,
                      const QString& atZero = {}) const;
    Option offset(Option option, Micros Preferences::*member) const;

    UserSettings* m_settings;
    std::optional<double> m_tempo;
};

} // namespace tricade::taptap
