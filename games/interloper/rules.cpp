#include "games/interloper/rules.h"

#include "games/core/tr.h"

#include <array>

namespace tricade::interloper {

std::span<const Preset> presets() {
    static constexpr std::array<Preset, 2> all{
        {{standardRules, {}}, {"74ac27e", {.blankWorthInCapture = 1, .stuckIsDead = false}}}};
    return all;
}

QStringList presetIds() {
    QStringList ids;
    for (const Preset& preset : presets())
        ids << preset.id;
    return ids;
}

std::optional<Preset> findPreset(const QString& id) {
    for (const Preset& preset : presets()) {
        if (id.trimmed().compare(preset.id, Qt::CaseInsensitive) == 0)
            return preset;
    }
    return std::nullopt;
}

QString unknownRules(const QString& id) {
    return Tr::tr("\"%1\" is not one of the rule sets: %2").arg(id, presetIds().join(", "));
}

} // namespace tricade::interloper
