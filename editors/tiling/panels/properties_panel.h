#pragma once

#include "editors/tiling/edit_state.h"
#include "editors/tiling/panels/property_form.h"

class QTabBar;

namespace tricade::tiling {

/// The inspector, with a page each for the map, the current layer, the stamp's tiles and the selected
/// objects.
class PropertiesPanel : public QWidget {
    Q_OBJECT
public:
    enum class Page { Map, Layer, Tile, Object };

    /// What a game adds at the top of each page.
    struct Hooks {
        std::function<void(PropertyForm&)> describeMap;
        std::function<void(PropertyForm&, const Layer&)> describeLayer;
        std::function<void(PropertyForm&)> describeTiles;
        /// Only when all the selected objects are of one type.
        std::function<void(PropertyForm&, const QString& type)> describeObjects;
        std::function<void()> resizeMap;
        std::function<void()> chooseLayerImage;
    };

    PropertiesPanel(EditState& state, Hooks hooks, QWidget* parent = nullptr);

    void showPage(Page page);
    /// Makes the form again.
    void rebuild();
    QSize sizeHint() const override { return {260, 260}; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    Page page() const;
    /// What the page is about: when it changes, the form must be made again.
    QStringList subject() const;
    void refresh();
    void followSelection();
    /// The different tiles of the stamp, in its order, without flags.
    QList<Gid> stampTiles() const;

    // properties_pages.cpp
    void buildMapPage();
    void buildLayerPage();
    void buildTilePage();
    void addAnimationFields(const QList<Gid>& tiles);
    void buildObjectPage();
    void editTiles(const QString& text, const QList<Gid>& tiles, const std::function<void(Tile&)>& change);

    EditState& m_state;
    Hooks m_hooks;
    QTabBar* m_tabs;
    Inspector* m_inspector;
    std::optional<PropertyForm> m_form;
    QStringList m_subject;
    QList<int> m_lastSelected;
};

} // namespace tricade::tiling
