#pragma once

#include "editors/common/editor.h"

class QStackedWidget;
class QTabBar;

namespace tricade {

/// The open editors, with a tab and a page for each. The workspace places the bar and the pages.
class EditorTabs : public QObject {
    Q_OBJECT
public:
    explicit EditorTabs(UserSettings& settings);

    QTabBar& bar() const { return *m_bar; }
    QStackedWidget& pages() const { return *m_pages; }
    /// What shows while no editor is open.
    void setEmptyPage(QWidget* page);

    QList<Editor*> editors() const;
    bool contains(const Editor& editor) const { return indexOf(editor) >= 0; }
    /// These are null if there is none.
    Editor* current() const;
    Editor* editorOf(const Document& document) const;
    const EditorKind* kindOf(const Editor& editor) const;

    /// Makes it current.
    Editor& add(std::unique_ptr<Editor> editor, const EditorKind& kind);
    /// The current tab stays the current one.
    void replace(Editor& old, std::unique_ptr<Editor> fresh);
    /// The editor is deleted once that is safe.
    void remove(Editor& editor);
    void setCurrent(const Editor& editor);
    void step(int tabs);
    /// Shows the current tab's page, and gives it the keyboard.
    void showCurrent();
    void refreshTitles();

signals:
    void currentChanged();
    void added(tricade::Editor& editor);
    void closeRequested(tricade::Editor& editor);

private:
    struct Tab {
        Editor* editor;
        const EditorKind* kind;
    };

    int indexOf(const Editor& editor) const;
    Editor& insert(int index, std::unique_ptr<Editor> owned, const EditorKind& kind);

    UserSettings& m_settings;
    std::vector<Tab> m_tabs;
    QTabBar* m_bar;
    QStackedWidget* m_pages;
};

/// Makes a field that is still being typed in hand over its value.
void commitTyping();

} // namespace tricade
