#pragma once

#include "editors/common/store/document_store.h"
#include "editors/common/version_difference.h"
#include "games/engine/game_session.h"
#include "games/engine/look/plain_text.h"
#include "games/engine/user_settings.h"

#include <QAction>
#include <QJsonObject>
#include <QMainWindow>

namespace tricade {

/// What the workspace lends to an editor; it outlives the editor.
struct EditorContext {
    Audio& audio;
    UserSettings& settings;
    DocumentStore& documents;
    /// The project that new things go into. It is made on first use, and may throw FileError.
    std::function<Project()> project;
    /// Opens another file in its own tab.
    std::function<void(const QString& path)> open;
    /// These act on the user's project as it is saved, after offering to save.
    std::function<void()> playProject;
    std::function<void()> shareProject;
    std::function<void()> exportProject;
};

/// One tab of the workspace: a canvas as its central widget, with its own tool bars, panels and menus.
/// The workspace supplies the File, Edit and Test menus, and the problem list and history panels.
class Editor : public QMainWindow {
    Q_OBJECT
public:
    enum class TestFrom { Start, Cursor };

    ~Editor() override;

    Document& document() const { return *m_document; }

    virtual bool canTest() const { return true; }
    /// The real game on a copy of the unsaved document. May throw FileError.
    virtual SessionFactory createTest(TestFrom from) = 0;
    /// What was played in the test that just ended.
    virtual void testFinished(const Replay& /*run*/) {}
    /// The document's, and any that it takes the editor to find.
    virtual Problems problems() const { return m_document->problems(); }
    virtual void goTo(const Problem& /*problem*/) {}
    /// For a file that holds several things to play.
    virtual void showChart(int /*chart*/) {}
    /// Does what the problem's `fix` offers.
    virtual void fix(const Problem& /*problem*/) {}

    /// Files of the project may have come, gone or changed.
    virtual void followFiles() {}

    /// Where the user is in the document, to be taken up after a restart.
    virtual QJsonObject viewState() const { return {}; }
    /// The document may have changed since.
    virtual void restoreViewState(const QJsonObject& /*state*/) {}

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
    /// A command that is on or off.
    QAction* addSwitch(QMenu* menu, const QString& text, const QString& icon, const QKeySequence& shortcut,
                       bool on, const std::function<void(bool)>& set);
    /// `name` is not translated: the panel's place is remembered under it.
    QDockWidget* addPanel(const QString& name, const QString& title, QWidget* content,
                          Qt::DockWidgetArea area = Qt::RightDockWidgetArea);
    /// What the current tool does, at the left of the status bar.
    void setHint(const QString& hint);
    /// Position, zoom and the like, at the right of the status bar.
    void setReadout(const QString& readout);
    /// A tool bar that names its commands.
    void addLabelledToolBar(const QList<QAction*>& actions);

signals:
    void statusTextChanged();
    /// It has written a file that is no document.
    void filesChanged();
    /// For another file, in a tab of its own.
    void openRequested(const QString& path);
    /// For an editor's own Test button or menu item.
    void testRequested(tricade::Editor::TestFrom from);

protected:
    explicit Editor(DocumentPointer document);

private:
    DocumentPointer m_document;
    QList<QMenu*> m_menus;
    QString m_hint;
    QString m_readout;
};

/// A panel that can be closed and moved, but not floated. Its place is remembered under `name`.
QDockWidget* addDockPanel(QMainWindow& window, const QString& name, const QString& title, QWidget* content,
                          Qt::DockWidgetArea area);

/// How the files of one type are edited. What makes or loads a document may ask the user first and give null
/// if they cancel, and may throw FileError.
struct EditorKind {
    /// Starts a new document from another type of file.
    struct Importer {
        FileTypePointer type;
        /// Runs once the new document's editor is showing. May throw FileError.
        std::function<void(Editor&, const QString& path)> fill;
    };

    FileTypePointer type;
    /// Without it the type is not offered under New.
    std::function<DocumentPointer(const EditorContext&)> create;
    std::function<DocumentPointer(const EditorContext&, const SourceFile&)> load;
    std::function<std::unique_ptr<Editor>(const EditorContext&, const DocumentPointer&)> edit;
    /// Without it, versions are compared as text.
    VersionComparer compare;
    std::optional<Importer> importer;
    /// What F1 opens: a page of docs/ without ".md", perhaps followed by "#section".
    QString manualPage = "window";

    const QString& id() const { return type->id(); }
};

/// An EditorKind's `edit`, for an editor that is made of its own kind of document and the context.
template <class SomeEditor, class SomeDocument>
std::unique_ptr<Editor> editorOn(const EditorContext& context, const DocumentPointer& document) {
    return std::make_unique<SomeEditor>(std::static_pointer_cast<SomeDocument>(document), context);
}

} // namespace tricade
