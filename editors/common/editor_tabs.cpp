#include "editors/common/editor_tabs.h"

#include "editors/common/shortcuts.h"
#include "games/engine/look/icons.h"
#include "games/engine/menu/deferred.h"

#include <QApplication>
#include <QDir>
#include <QMenu>
#include <QStackedWidget>
#include <QTabBar>
#include <QTimer>
#include <QToolButton>

namespace tricade {
namespace {

QString panelsSettingOf(const EditorKind& kind) {
    return "panels/" + kind.id();
}

} // namespace

void commitTyping() {
    if (QWidget* focused = QApplication::focusWidget()) {
        focused->clearFocus();
        focused->setFocus();
    }
}

EditorTabs::EditorTabs(UserSettings& settings)
    : m_settings(settings), m_bar(new QTabBar), m_pages(new QStackedWidget) {
    m_bar->setObjectName("documentTabs");
    m_bar->setExpanding(false);
    // Many tabs scroll. Squeezed, they would all read alike.
    m_bar->setElideMode(Qt::ElideNone);
    m_bar->setFocusPolicy(Qt::TabFocus);
    m_bar->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    connect(m_bar, &QTabBar::currentChanged, this, &EditorTabs::currentChanged);
}

void EditorTabs::setEmptyPage(QWidget* page) {
    m_pages->insertWidget(0, page);
}

QList<Editor*> EditorTabs::editors() const {
    QList<Editor*> all;
    for (const Tab& tab : m_tabs)
        all << tab.editor;
    return all;
}

int EditorTabs::indexOf(const Editor& editor) const {
    const auto found = std::ranges::find(m_tabs, &editor, &Tab::editor);
    return found == m_tabs.end() ? -1 : static_cast<int>(found - m_tabs.begin());
}

Editor* EditorTabs::current() const {
    const int index = m_bar->currentIndex();
    return index >= 0 && index < std::ssize(m_tabs) ? m_tabs[index].editor : nullptr;
}

Editor* EditorTabs::editorOf(const Document& document) const {
    const auto found =
        std::ranges::find_if(m_tabs, [&](const Tab& tab) { return &tab.editor->document() == &document; });
    return found == m_tabs.end() ? nullptr : found->editor;
}

const EditorKind* EditorTabs::kindOf(const Editor& editor) const {
    return contains(editor) ? m_tabs[indexOf(editor)].kind : nullptr;
}

Editor& EditorTabs::insert(int index, std::unique_ptr<Editor> owned, const EditorKind& kind) {
    Editor* editor = owned.release();
    m_tabs.insert(m_tabs.begin() + index, {editor, &kind});
    m_pages->addWidget(editor);
    for (const QMenu* menu : editor->menus())
        adoptShortcuts(m_settings, kind.id(), menu->actions());
    editor->restoreState(m_settings.stored().value(panelsSettingOf(kind)).toByteArray());

    auto* close = new QToolButton;
    close->setIcon(themeIcon("x", theme::dimText));
    close->setToolTip(tr("Close"));
    close->setAccessibleName(tr("Close"));
    close->setStyleSheet("padding: 0");
    connect(close, &QToolButton::clicked, editor, [this, close, editor] {
        runAfterClick(close, [this, editor] { emit closeRequested(*editor); });
    });
    const QSignalBlocker quiet(m_bar);
    m_bar->insertTab(index, themeIcon(kind.type->description().icon), {});
    m_bar->setTabButton(index, QTabBar::RightSide, close);
    refreshTitles();
    emit added(*editor);
    return *editor;
}

Editor& EditorTabs::add(std::unique_ptr<Editor> editor, const EditorKind& kind) {
    Editor& added = insert(m_bar->count(), std::move(editor), kind);
    {
        const QSignalBlocker quiet(m_bar);
        setCurrent(added);
    }
    emit currentChanged();
    return added;
}

void EditorTabs::replace(Editor& old, std::unique_ptr<Editor> fresh) {
    const EditorKind& kind = *m_tabs[indexOf(old)].kind;
    m_settings.stored().setValue(panelsSettingOf(kind), old.saveState());
    const Editor& added = insert(indexOf(old), std::move(fresh), kind);
    if (current() == &old)
        setCurrent(added);
    remove(old);
}

void EditorTabs::remove(Editor& editor) {
    const int index = indexOf(editor);
    if (index < 0)
        return;
    m_settings.stored().setValue(panelsSettingOf(*m_tabs[index].kind), editor.saveState());
    m_tabs.erase(m_tabs.begin() + index);
    {
        const QSignalBlocker quiet(m_bar);
        m_bar->removeTab(index);
    }
    emit currentChanged();
    m_pages->removeWidget(&editor);
    deleteOnceNoDialogIsOpen(&editor);
}

void EditorTabs::setCurrent(const Editor& editor) {
    m_bar->setCurrentIndex(indexOf(editor));
}

void EditorTabs::step(int tabs) {
    if (const int count = m_bar->count(); count > 0)
        m_bar->setCurrentIndex((m_bar->currentIndex() + tabs + count) % count);
}

void EditorTabs::showCurrent() {
    Editor* editor = current();
    m_pages->setCurrentWidget(editor ? editor : m_pages->widget(0));
    if (editor && editor->centralWidget())
        editor->centralWidget()->setFocus();
}

void EditorTabs::refreshTitles() {
    for (int index = 0; index < std::ssize(m_tabs); ++index) {
        const Document& document = m_tabs[index].editor->document();
        QStringList tip{document.hasOwnFile() ? QDir::toNativeSeparators(document.path())
                                              : tr("Not saved in your project yet")};
        for (const DocumentPointer& used : document.dependencies()) {
            if (used->isModified())
                tip << tr("Unsaved changes in %1").arg(QFileInfo(used->path()).fileName());
        }
        const bool hasChanges = document.isModified() || tip.size() > 1;
        const QString title = m_bar->fontMetrics().elidedText(document.title(), Qt::ElideMiddle, 220);
        // Setting a text lays the bar out again, and this runs after every edit.
        if (const QString text = withoutMnemonics(title) + (hasChanges ? " •" : "");
            text != m_bar->tabText(index))
            m_bar->setTabText(index, text);
        m_bar->setTabToolTip(index, plainToolTip(tip.join('\n')));
    }
}

} // namespace tricade
