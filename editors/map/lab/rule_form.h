#pragma once

#include "editors/map/lab/rules_document.h"

#include <QWidget>

class QLineEdit;

namespace tricade {
class Inspector;
}

namespace tricade::interloper {

struct Rule;

/// The mix's name and preset, and a field with a sentence for every rule.
class RuleForm : public QWidget {
    Q_OBJECT
public:
    explicit RuleForm(RulesDocument& document, QWidget* parent = nullptr);

    void startSearch();
    QSize sizeHint() const override { return {330, 400}; }

private:
    void listRules();
    void addRule(const Rule& rule);

    RulesDocument& m_document;
    Rules m_presetRules;
    QLineEdit* m_search;
    Inspector* m_rules;
};

} // namespace tricade::interloper
