#pragma once

#include "editors/common/editor.h"
#include "editors/level/enemy/enemy_document.h"

namespace tricade {
class Inspector;
}

namespace tricade::knight {

class Arena;
class StateGraph;

class EnemyEditor : public Editor {
    Q_OBJECT
public:
    EnemyEditor(std::shared_ptr<EnemyDocument> document, const EditorContext& context);

    EnemyDocument& enemyDocument() const { return static_cast<EnemyDocument&>(document()); }
    Arena& arena() const { return *m_arena; }
    void importSheet(const QString& path);

    SessionFactory createTest(TestFrom from) override;
    void goTo(const Problem& problem) override;
    void cut() override;
    void copy() override;
    void paste() override;
    void deleteSelection() override;

private:
    void createCommands();
    void chooseSheet();
    void addState(EnemyState state);
    void chooseState(int state);
    void refreshForms();

    const EditorContext& m_context;
    Arena* m_arena;
    StateGraph* m_graph;
    Inspector* m_enemyForm;
    Inspector* m_stateForm;
    QDockWidget* m_stateDock = nullptr;
    int m_state = 0;
    QStringList m_formShape;
};

} // namespace tricade::knight
