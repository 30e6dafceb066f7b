#pragma once

#include "games/interloper/rules/rules.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace tricade::interloper {

inline constexpr auto standardRules = "standard";

struct Preset {
    QString id;
    QString title;
    /// What it changed, in a sentence or two.
    QString story;
    Rules rules;
};

/// The prototype's thirteen versions, oldest first, and then `standard`; in the present language.
std::vector<Preset> presets();
/// Ignores letter case and the space around the id.
std::optional<Preset> findPreset(const QString& id);

} // namespace tricade::interloper
