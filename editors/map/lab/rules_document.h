#pragma once

#include "editors/common/store/document.h"
#include "games/interloper/content/rule_mix.h"

namespace tricade::interloper {

/// A named mix of rules, with its undo history.
class RulesDocument : public Document {
    Q_OBJECT
public:
    RulesDocument(QString path, RuleFile file) : Document(std::move(path)), m_file(std::move(file)) {}

    const RuleFile& file() const { return m_file; }
    /// Neighbouring edits with the same `mergeKey` become one step.
    void edit(const QString& text, const std::function<void(RuleFile&)>& change,
              const QString& mergeKey = {});

    Problems problems() const override;
    Serializer serializer(const QString& path) const override;
    QString homeIn(const QString& folder) const override;

private:
    RuleFile m_file;
};

} // namespace tricade::interloper
