#pragma once

#include "editors/common/editor.h"
#include "editors/map/lab/comparison.h"
#include "editors/map/lab/rules_document.h"

class QComboBox;
class QSpinBox;
class QTabWidget;
class QTreeWidget;

namespace tricade::interloper {

class DuelPage;
class RuleForm;
class TrialPage;

/// Edits a mix of rules, and shows what it changes against another set.
class RuleLab : public Editor {
    Q_OBJECT
public:
    RuleLab(std::shared_ptr<RulesDocument> edited, const EditorContext& context);

    RulesDocument& rules() const { return static_cast<RulesDocument&>(document()); }
    /// From the cursor, it goes on from the position on the first board.
    SessionFactory createTest(TestFrom from) override;
    void testFinished(const Replay& run) override;
    void copy() override;
    void paste() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* createChoices();
    void createCommands();
    void listChoices();
    void loadBoard();
    void refresh();
    void listDifferences();
    void followSave();

    const EditorContext& m_context;
    Comparison m_comparison;
    std::vector<RuleFile> m_others;
    /// Every mix that its file has held while the lab was open, oldest first.
    std::vector<RuleMix> m_savedMixes;
    std::size_t m_movesBeforeTest = 0;
    QComboBox* m_other;
    QComboBox* m_board;
    QSpinBox* m_seed;
    QTabWidget* m_pages;
    RuleForm* m_form;
    DuelPage* m_duel;
    QTreeWidget* m_differences;
    TrialPage* m_trial;
};

} // namespace tricade::interloper
