#pragma once

#include "editors/tiling/edit_state.h"

#include <QCoreApplication>

class QMenu;
class QToolBar;

namespace tricade::tiling {

class MapEditor;

/// The Layer menu, and the buttons under the list of layers.
class LayerCommands {
    Q_DECLARE_TR_FUNCTIONS(LayerCommands)
public:
    /// `turnedToLayer` is called when a command has made another layer the current one.
    LayerCommands(MapEditor& editor, EditState& state, std::function<void()> turnedToLayer)
        : m_editor(editor), m_state(state), m_turnedToLayer(std::move(turnedToLayer)) {}

    void addTo(QMenu* layers, QToolBar* bar);
    void chooseLayerImage();

private:
    void addLayer(LayerKind kind);
    void editCurrentLayer(const QString& text, const std::function<void(Map&, int id)>& change);

    MapEditor& m_editor;
    EditState& m_state;
    std::function<void()> m_turnedToLayer;
};

} // namespace tricade::tiling
