#pragma once

#include "editors/level/look/look_editor.h"

class QListWidget;

namespace tricade::knight {

using SceneryDocument = ValueDocument<Scenery>;

class SceneryEditor : public LookEditor {
    Q_OBJECT

public:
    SceneryEditor(const std::shared_ptr<SceneryDocument>& document, const EditorContext& context);

    /// In front of the others, standing on the bottom of the view.
    void addPicture(const QString& path);
    void deleteSelection() override;

private:
    const Scenery& scenery() const { return m_document.value(); }
    void createCommands();
    void moveLayer(int steps);
    void followScenery();
    void buildForm();
    void addLayerFields();

    SceneryDocument& m_document;
    QListWidget* m_layers;
    /// The layer that the form was made for; -1 for none.
    std::optional<int> m_formLayer;
};

} // namespace tricade::knight
