#pragma once

#include "editors/game/game_forms.h"

#include <QResizeEvent>
#include <QShowEvent>
#include <QTimer>

class QLabel;

namespace tricade::game {

class OutlineTree;

/// A project's title screen, chapters, story cards and credits, beside a picture of what the player will see.
class GameEditor : public Editor {
    Q_OBJECT

public:
    GameEditor(std::shared_ptr<ManifestDocument> document, const EditorContext& context);

    bool canTest() const override { return false; }
    SessionFactory createTest(TestFrom from) override;
    void deleteSelection() override;

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    ManifestDocument& gameDocument() const { return static_cast<ManifestDocument&>(document()); }
    const Manifest& game() const { return gameDocument().value(); }
    const GameStage& stageAt(const Place& place) const {
        return game().chapters[place.chapter].stages[place.stage];
    }
    void createCommands();
    /// One undo step. The row that `change` gives becomes the current one.
    void arrange(const QString& text, const std::function<Place(Manifest&)>& change);
    std::vector<ListedFile> spares() const;
    void refresh(const Place& current);
    void refreshForm();
    void showPreview();

    const EditorContext& m_context;
    MediaChooser m_media;
    OutlineTree* m_tree;
    Inspector* m_form;
    QLabel* m_preview;
    QTimer m_previewTimer;
    std::vector<ListedFile> m_playable;
    /// What the form was made for: a row, and a stage's file.
    std::optional<std::pair<Place, QString>> m_formSubject;
};

} // namespace tricade::game
