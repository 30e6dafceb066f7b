#include "games/interloper/content/rule_mix.h"

#include "games/core/built_in_text.h"
#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/interloper/content/folders.h"
#include "games/interloper/content/rule_table.h"
#include "games/project/project.h"

#include <QFileInfo>

#include <algorithm>

namespace tricade::interloper {
namespace {

constexpr int longestQuote = 40;
constexpr int longestFormula = 4000;

QString unknownPreset(const QString& id) {
    QStringList ids;
    for (const Preset& preset : presets())
        ids << preset.id;
    return Tr::tr("\"%1\" is not one of the rule sets: %2")
        .arg(id.trimmed().left(longestQuote), ids.join(", "));
}

/// What is wrong with the change, if anything.
std::optional<QString> applyChange(const std::vector<Rule>& table, Rules& rules, const QString& id,
                                   const QString& value) {
    const auto rule = std::ranges::find(table, id.trimmed().toLower(), &Rule::id);
    if (rule == table.end())
        return Tr::tr("there is no rule \"%1\"").arg(id.trimmed().left(longestQuote));
    const std::optional<int> number = rule->read(value);
    if (!number)
        return QString("%1: %2").arg(rule->id, rule->expectation());
    rule->set(rules, *number);
    return std::nullopt;
}

} // namespace

Rules RuleMix::presetRules() const {
    return findPreset(preset).value().rules;
}

QString RuleMix::formula() const {
    QStringList parts{preset};
    for (const Rule& rule : rulesThatDiffer(presetRules(), rules))
        parts << rule.id + '=' + rule.spell(rule.get(rules));
    return parts.join(", ");
}

QString RuleMix::label() const {
    const auto changes = rulesThatDiffer(presetRules(), rules).size();
    const QString title = findPreset(preset).value().title;
    return changes == 0 ? title : Tr::tr("%1, %2 changed").arg(title).arg(changes);
}

RuleMix parseFormula(const QString& formula, const QString& file, const QString& place) {
    if (formula.size() > longestFormula)
        throw FileError(file, place,
                        Tr::tr("the rules are over the limit of %1 characters").arg(longestFormula));
    const QStringList parts = formula.split(',');
    const std::optional<Preset> preset = findPreset(parts.first());
    if (!preset)
        throw FileError(file, place, unknownPreset(parts.first()));
    RuleMix mix = RuleMix::of(*preset);
    const std::vector<Rule> table = parts.size() > 1 ? ruleTable() : std::vector<Rule>();
    for (const QString& part : parts.mid(1)) {
        if (part.trimmed().isEmpty())
            continue;
        if (const auto fault = applyChange(table, mix.rules, part.section('=', 0, 0), part.section('=', 1)))
            throw FileError(file, place, *fault);
    }
    return mix;
}

RuleFile parseRuleFile(QByteArrayView bytes, const QString& path) {
    if (bytes.size() > mebibyte)
        throw FileError(path, Tr::tr("is over the limit of 1 MiB for a rule set"));
    const JsonFields fields(parseOurJson(bytes, path, rulesFormat), path);
    const QString presetId = fields.text("preset", standardRules);
    const std::optional<Preset> preset = findPreset(presetId);
    if (!preset)
        fields.fail("preset", unknownPreset(presetId));
    RuleFile file{fields.text("title", QFileInfo(path).completeBaseName()), RuleMix::of(*preset),
                  fields.raw()};
    const std::vector<Rule> table = ruleTable();
    const QJsonObject changes = fields.object("changes").raw();
    for (auto change = changes.begin(); change != changes.end(); ++change) {
        if (const auto fault =
                applyChange(table, file.mix.rules, change.key(), change.value().toVariant().toString()))
            fields.fail("changes", *fault);
    }
    for (const char* known : {"format", "version", "title", "preset", "changes"})
        file.extras.remove(known);
    // A rule beside "changes" would otherwise be ignored without a word.
    for (const Rule& rule : table) {
        if (file.extras.contains(rule.id))
            fields.fail(rule.id, Tr::tr("is a rule, and belongs under \"changes\""));
    }
    return file;
}

RuleFile readRuleFile(const QString& path) {
    return parseRuleFile(readFile(path), path);
}

QByteArray serializeRuleFile(const RuleFile& file) {
    QJsonObject changes;
    for (const Rule& rule : rulesThatDiffer(file.mix.presetRules(), file.mix.rules)) {
        const int value = rule.get(file.mix.rules);
        changes[rule.id] = rule.kind == RuleKind::Switch   ? QJsonValue(value != 0)
                           : rule.kind == RuleKind::Number ? QJsonValue(value)
                                                           : QJsonValue(rule.spell(value));
    }
    QJsonObject object = file.extras;
    object["title"] = file.title;
    object["preset"] = file.mix.preset;
    object["changes"] = changes;
    return serializeOurJson(object, rulesFormat);
}

std::vector<RuleFile> namedRules(const std::optional<Project>& project) {
    std::vector<RuleFile> files;
    for (const QString& path :
         (project ? ruleFilesIn(*project) : QStringList()) + ruleFilesIn(Project::builtIn())) {
        try {
            files.push_back(readRuleFile(path));
            files.back().title = shownText(files.back().title);
            files.back().path = path;
        } catch (const FileError& error) {
            qWarning("%s", qPrintable(error.message()));
        }
    }
    std::vector<Preset> all = presets();
    std::ranges::reverse(all);
    for (const Preset& preset : all)
        files.push_back({preset.title, RuleMix::of(preset)});
    return files;
}

RuleMix findRules(const QString& name, const QString& map) {
    if (extensionOf(name) == "json")
        return readRuleFile(name).mix;
    const bool isFormula = findPreset(name.section(',', 0, 0)).has_value();
    if (const auto root = isFormula || map.isEmpty() ? std::nullopt : Project::rootAbove(map)) {
        if (const auto path = findFile(Project::open(*root).folder(rulesFolder), name + ".json"))
            return readRuleFile(*path).mix;
    }
    return parseFormula(name, {}, "--rules");
}

} // namespace tricade::interloper
