#pragma once

#include "games/core/json.h"
#include "games/interloper/content/presets.h"
#include "games/project/project.h"

namespace tricade::interloper {

/// A rule set, told as a preset and what differs from it.
struct RuleMix {
    QString preset = standardRules;
    Rules rules;

    static RuleMix of(const Preset& preset) { return {preset.id, preset.rules}; }
    Rules presetRules() const;
    bool isPlainPreset() const { return rules == presetRules(); }
    /// All of it on one line, as maps and replays hold it: "standard, gray-walk=3, capture=off".
    QString formula() const;
    /// Short, for its author: "Standard, 2 changed".
    QString label() const;

    bool operator==(const RuleMix&) const = default;
};

/// Throws FileError, which names `file`, `place` and the rule at fault.
RuleMix parseFormula(const QString& formula, const QString& file = {}, const QString& place = {});

inline constexpr JsonFormat rulesFormat{"tricade-rules", 1};

/// A file in a project's rules folder.
struct RuleFile {
    QString title;
    RuleMix mix;
    /// Fields that this version does not know, which a save keeps.
    QJsonObject extras;
    /// In a list of named rules, where it was read from; empty for a preset.
    QString path;

    bool operator==(const RuleFile&) const = default;
};

/// These throw FileError. A file with no title is called by its name.
RuleFile parseRuleFile(QByteArrayView bytes, const QString& path);
RuleFile readRuleFile(const QString& path);
QByteArray serializeRuleFile(const RuleFile& file);

/// For lists to choose from: the project's mixes, the built-in ones, then the presets from the newest back.
/// A file that cannot be read is left out.
std::vector<RuleFile> namedRules(const std::optional<Project>& project);

/// What `--rules` takes: a formula, a rule file's path, or the name of one in the project that `map` lies in.
RuleMix findRules(const QString& name, const QString& map);

} // namespace tricade::interloper
