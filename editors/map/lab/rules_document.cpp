#include "editors/map/lab/rules_document.h"

#include "games/core/files.h"
#include "games/interloper/content/rule_table.h"

namespace tricade::interloper {

void RulesDocument::edit(const QString& text, const std::function<void(RuleFile&)>& change,
                         const QString& mergeKey) {
    RuleFile edited = m_file;
    change(edited);
    if (edited != m_file)
        undoStack().push(new ChangeValue<RuleFile>(
            text, m_file, edited, [this](const RuleFile& file) { m_file = file; }, mergeKey));
}

Problems RulesDocument::problems() const {
    return ruleProblems(m_file.mix.rules);
}

Document::Serializer RulesDocument::serializer(const QString& /*path*/) const {
    return [file = m_file] { return serializeRuleFile(file); };
}

QString RulesDocument::homeIn(const QString& folder) const {
    return unusedPath(folder, fileNameFor(m_file.title), "json");
}

} // namespace tricade::interloper
