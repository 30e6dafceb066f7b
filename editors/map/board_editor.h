#pragma once

#include "editors/tiling/map_editor.h"

#include <QHash>

namespace tricade::interloper {

/// The tile tools, with Interloper's pieces, settings and game.
class BoardEditor : public tiling::MapEditor {
    Q_OBJECT
public:
    BoardEditor(const QString& path, tilemap::Map map);

    SessionFactory createTest(TestFrom from) override;

protected:
    bool drawObject(QPainter& painter, const tilemap::Map& map, const tilemap::MapObject& object) override;
    void describeMap(tiling::PropertyForm& form) override;
    void describeLayer(tiling::PropertyForm& form, const tilemap::Layer& layer) override;
    void describeTiles(tiling::PropertyForm& form) override;
    void describeObjects(tiling::PropertyForm& form, const QString& type) override;
    void tidyObjects(tilemap::Map& map, const QList<int>& ids) override;
    QString describeCell(QPoint cell) const override;

private:
    void offerPieces();
    void addPatternLayer();
    void copyAsText() const;

    /// Of pieces, by their width in pixels.
    QHash<std::pair<Art, int>, QImage> m_pictures;
};

EditorKind boardEditorKind();

} // namespace tricade::interloper
