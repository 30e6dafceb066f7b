#pragma once

#include "editors/common/document.h"
#include "editors/common/version_difference.h"
#include "games/engine/game_session.h"
#include "games/engine/look/plain_text.h"
#include "games/engine/user_settings.h"

#include <QMainWindow>

namespace tricade {

/// What the workspace lends to an editor; it outlives the editor.
struct EditorContext {
    Audio& audio;
    UserSettings& settings;
    /// The project that new things go into. It is made on first use, and may throw FileError.
    std::function<Project()> project;
    /// Opens another file in its own tab.
    std::function<void(const QString& path)> open;
};

/// One tab of the workspace: a canvas as its central widget, with its own tool bars, panels and menus.
/// The workspace supplies the File, Edit and Test menus, and the problem list and history panels.
class Editor : public QMainWindow {
    Q_OBJECT
public:
    enum class TestFrom { Start, Cursor };

    ~Editor() override;

    Document& document() const { return *m_document; }

    /// The real game on a copy of the unsaved document. May throw FileError.
    virtual SessionFactory createTest(TestFrom from) = 0;
    /// What was played in the test that just ended.
    virtual void testFinished(const Replay& /*run*/) {}
    virtual void goTo(const Problem& /*problem*/) {}

    virtual void cut() {}
    virtual void copy() {}
    virtual void paste() {}
    virtual void deleteSelection() {}
    virtual void selectAll() {}

    const QList<QMenu*>& menus() const { return m_menus; }
    const QString& hint() const { return m_hint; }
    const QString& readout() const { return m_readout; }

    // For subclasses and their parts.

    /// The menu of that title, made on first use. It is in the menu bar while this tab is current.
    QMenu* menu(const QString& title);
    /// An action in that menu, and so in the command list. `icon` names one of Bootstrap Icons, or is empty.
    /// A FileError thrown by `run` is shown as a message.
    QAction* addCommand(QMenu* menu, const QString& text, const QString& icon, const QKeySequence& shortcut,
                        std::function<void()> run);
    /// `name` is not translated: the panel's place is remembered under it.
    QDockWidget* addPanel(const QString& name, const QString& title, QWidget* content,
                          Qt::DockWidgetArea area = Qt::RightDockWidgetArea);
    /// What the current tool does, at the left of the status bar.
    void setHint(const QString& hint);
    /// Position, zoom and the like, at the right of the status bar.
    void setReadout(const QString& readout);

signals:
    void statusTextChanged();
    /// For an editor's own Test button or menu item.
    void testRequested(tricade::Editor::TestFrom from);

protected:
    explicit Editor(std::unique_ptr<Document> document);

private:
    Document* m_document;
    QList<QMenu*> m_menus;
    QString m_hint;
    QString m_readout;
};

/// One kind of document, as the app lists it.
struct EditorKind {
    /// Not translated: settings and recovery files are kept under it.
    QString id;
    /// "Song", as in New › Song.
    QString noun;
    /// "Songs", in the project tree.
    QString plural;
    QString icon;
    Shelf shelf = Shelf::Songs;
    /// Without dots; the first is the one for new files.
    QStringList extensions;
    /// May ask the user first, and gives null if they cancel. May throw FileError.
    std::function<std::unique_ptr<Editor>(const EditorContext&, QWidget* dialogParent)> create;
    /// From bytes, which need not be what is at `path` now. Throws FileError.
    std::function<std::unique_ptr<Editor>(const EditorContext&, const QString& path, const QByteArray& bytes)>
        open;
    /// Without it, versions are compared as text.
    VersionComparer compare;
    /// What F1 opens: a page of docs/, without ".md".
    QString manualPage = "window";
};

} // namespace tricade
