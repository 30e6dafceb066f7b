#pragma once

#include "games/interloper/content/rule_mix.h"

#include <QComboBox>

namespace tricade::interloper {

/// The role of an item's id, which the list then shows in small print after its name.
inline constexpr int ruleIdRole = Qt::UserRole + 2;

void showRuleIds(QComboBox& box);
/// Empty for a mix.
QString presetIdOf(const RuleFile& file);

} // namespace tricade::interloper
