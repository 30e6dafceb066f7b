#pragma once

#include "editors/level/look/look_editor.h"

class QListWidget;

namespace tricade::knight {

using SkinDocument = ValueDocument<Skin>;

class SkinEditor : public LookEditor {
    Q_OBJECT

public:
    SkinEditor(const std::shared_ptr<SkinDocument>& document, const EditorContext& context);

private:
    const Skin& skin() const { return m_document.value(); }
    SkinPart part() const;
    void setPicture(const QString& path);
    void addPictureFields();
    void addSoundFields();
    void showParts();

    SkinDocument& m_document;
    QListWidget* m_parts;
};

} // namespace tricade::knight
