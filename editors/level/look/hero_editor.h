#pragma once

#include "editors/level/look/look_editor.h"
#include "editors/tiling/panels/sheet_view.h"

#include <QImage>

class QListWidget;

namespace tricade::knight {

using HeroDocument = ValueDocument<Hero>;

/// Gives each row of the sheet to a stance, in the order of the editor's list, and scales the frames to the
/// hero's height.
void assignRows(Hero& hero, const QImage& sheet);

class HeroEditor : public LookEditor {
    Q_OBJECT

public:
    HeroEditor(const std::shared_ptr<HeroDocument>& document, const EditorContext& context);

private:
    const Hero& hero() const { return m_document.value(); }
    Stance stance() const;
    void createSheet();
    void addSheetFields();
    void addClipFields();
    void addMovementFields();
    void followHero();
    void animate(Ticks ticks);
    void assign(const tiling::SheetView::Touch& touch);

    HeroDocument& m_document;
    QListWidget* m_stances;
    tiling::SheetView* m_sheet;
    QImage m_pixels;
    HeroArt m_art;
    /// The merge key of the drag over the sheet.
    QString m_drag;
};

} // namespace tricade::knight
