#pragma once

#include "editors/common/editor.h"
#include "editors/tiling/object_kind.h"

#include <QCoreApplication>

namespace tricade::tiling {

class MapEditor;

/// The prefabs of the project that a map is in: saving one, and offering them to the palette.
class PrefabCommands {
    Q_DECLARE_TR_FUNCTIONS(PrefabCommands)
public:
    /// `game` is the value of their `game` property. `changed` is called when one has been saved or deleted.
    PrefabCommands(MapEditor& editor, const EditorContext& context, QString game,
                   std::function<void()> changed)
        : m_editor(editor), m_context(context), m_game(std::move(game)), m_changed(std::move(changed)) {}

    void addTo(QMenu* menu);
    /// False if their files are as they were when kinds() last read them.
    bool haveChanged() const;
    QList<ObjectKind> kinds();

private:
    QStringList files() const;
    void saveSelection();
    void remove(const QString& path);

    MapEditor& m_editor;
    const EditorContext& m_context;
    QString m_game;
    std::function<void()> m_changed;
    QStringList m_stamps;
};

} // namespace tricade::tiling
