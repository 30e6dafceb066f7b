#pragma once

#include "editors/common/media_field.h"
#include "editors/common/value_document.h"
#include "editors/level/arena.h"

namespace tricade::knight {

/// What the editors of heroes, scenery and skins share: a form beside an arena in which the unsaved document
/// is alive.
class LookEditor : public Editor {
    Q_OBJECT

public:
    Arena& arena() const { return *m_arena; }
    SessionFactory createTest(TestFrom from) override;

protected:
    /// `apply` puts the document, as it is then, into a look.
    LookEditor(DocumentPointer document, const EditorContext& context, std::function<void(LevelLook&)> apply);

    Inspector& form() const { return *m_form; }
    const MediaChooser& media() const { return m_media; }
    /// It goes below the arena.
    void addBelow(QWidget* widget);

private:
    std::function<LoadedLevel()> m_makeLevel;
    MediaChooser m_media;
    Arena* m_arena;
    Inspector* m_form;
};

} // namespace tricade::knight
