#pragma once

#include "editors/chart/chart_editor.h"
#include "editors/chart/module.h"
#include "games/core/files.h"
#include "tests/support/editor_rig.h"

#include <QSpinBox>

namespace tricade::taptap::test {
using namespace tricade::test;

/// What the suites that drive the chart editor's window share.
class ChartRig {
protected:
    [[nodiscard]] bool showRig() {
        m_rig = std::make_unique<EditorRig>(std::vector{chartEditorKind()});
        return showWindow(m_rig->window);
    }

    ChartEditor& editor() { return dynamic_cast<ChartEditor&>(*m_rig->workspace->currentEditor()); }
    ChartCursor& cursor() { return editor().chartCursor(); }
    ChartCanvas* canvas() { return &editor().canvas(); }
    const Song& song() { return cursor().document().song(); }
    QPoint at(int lane, Ticks tick) { return canvas()->chartGeometry().centreOf(lane, tick).toPoint(); }

    static void keys(std::initializer_list<QKeyCombination> combinations) {
        for (const QKeyCombination key : combinations)
            pressKey(key);
    }

    /// A new song, for an empty path.
    bool open(const QString& path) {
        const bool opened = (path.isEmpty() ? m_rig->workspace->create("song")
                                            : m_rig->workspace->open("song", path)) != nullptr;
        return opened && QTest::qWaitFor([this] { return canvas()->hasFocus() && canvas()->height() > 400; },
                                         tricade::test::patienceMillis);
    }

    /// As songs/Tune/Tune.ssc.
    bool openText(const QByteArray& text) {
        writeFile(m_rig->folder.filePath("songs/Tune/Tune.ssc"), text);
        return open(m_rig->folder.filePath("songs/Tune/Tune.ssc"));
    }

    bool saveAndReopen() {
        pressSave();
        const QString path = editor().document().path();
        return !editor().document().isModified() && m_rig->workspace->closeAll() && open(path);
    }

    /// The menu's Undo and Redo change their text with every step.
    bool run(const QString& command) {
        if (command == "Undo")
            editor().document().undoStack().undo();
        else if (command == "Redo")
            editor().document().undoStack().redo();
        else
            return m_rig->trigger(command);
        return true;
    }

    /// Sets the next dialog's numbers by their labels, and accepts it.
    static void answerNextForm(const QMap<QString, double>& numbers) {
        whenDialogOpens([numbers](QDialog& dialog) {
            for (auto number = numbers.begin(); number != numbers.end(); ++number)
                dialog.findChild<QDoubleSpinBox*>(number.key())->setValue(number.value());
            dialog.accept();
        });
    }

    std::unique_ptr<EditorRig> m_rig;
};

/// One chart of an .ssc file. Its rows are separated by spaces.
inline QByteArray chartText(const QByteArray& type, const QByteArray& tags, QByteArray rows) {
    return "#NOTEDATA:;#STEPSTYPE:" + type + ';' + tags + "#NOTES:\n" + rows.replace(' ', '\n') + "\n;\n";
}

} // namespace tricade::taptap::test
