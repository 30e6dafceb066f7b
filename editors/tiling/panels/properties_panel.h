#pragma once

#include "editors/tiling/panels/property_pages.h"

class QTabBar;

namespace tricade::tiling {

/// The inspector, with a page each for the map, the current layer, the stamp's tiles and the selected
/// objects.
class PropertiesPanel : public QWidget {
    Q_OBJECT
public:
    enum class Page { Map, Layer, Tile, Object };

    PropertiesPanel(EditState& state, PageHooks hooks, QWidget* parent = nullptr);

    void showPage(Page page);
    /// Makes the form again.
    void rebuild();
    QSize sizeHint() const override { return {260, 260}; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// What a page is about: when it changes, the form must be made again.
    struct Subject {
        Page page = Page::Map;
        /// Of the layer, the tiles or the objects.
        QList<int> ids;
        QString objectType;
        QString tilesetFile;
        QStringList customProperties;

        bool operator==(const Subject& other) const;
    };

    Page page() const;
    Subject subject() const;
    void refresh();
    void followSelection();

    EditState& m_state;
    PageHooks m_hooks;
    QTabBar* m_tabs;
    Inspector* m_inspector;
    std::unique_ptr<PropertyForm> m_form;
    /// Nothing until the form is first made.
    std::optional<Subject> m_subject;
    QList<int> m_lastSelected;
};

} // namespace tricade::tiling
