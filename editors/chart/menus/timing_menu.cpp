#include "editors/chart/menus/menus.h"

#include "editors/chart/dialogs/dialogs.h"
#include "editors/chart/panels/timing_panel.h"

namespace tricade::taptap {

void addTimingMenu(ChartEditor& editor) {
    QMenu* timing = editor.menu(Tr::tr("&Timing"));
    editor.addCommand(timing, Tr::tr("Find the &Tempo"), "speedometer2", Qt::CTRL | Qt::Key_T, [&editor] {
        editor.showTimingPanel();
        editor.timingPanel().findTempo();
    });
    editor
        .addCanvasCommand(timing, Tr::tr("Ta&p the Tempo"), Qt::Key_B,
                          [&editor] {
                              editor.showTimingPanel();
                              editor.timingPanel().tap();
                          })
        ->setAutoRepeat(false);
    timing->addSeparator();
    const auto editBeats = [&editor](BeatEdit edit) {
        editor.transport().stop();
        askForBeats(&editor, editor.chartCursor(), editor.timingEditor(), edit);
    };
    editor.addCommand(timing, Tr::tr("&Insert Beats…"), {}, Qt::CTRL | Qt::Key_I,
                      [=] { editBeats(BeatEdit::Insert); });
    editor.addCommand(timing, Tr::tr("&Delete Beats…"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_I,
                      [=] { editBeats(BeatEdit::Delete); });
    editor.addCommand(timing, Tr::tr("&Stop for the Selection"), {}, {},
                      [&editor] { editor.timingEditor().stopThroughSelection(); });
    timing->addSeparator();
    // First drafts were written for the beats as they were.
    const auto addMend = [&](const QString& text, const std::function<void(bool redrafts)>& mend) {
        editor.addCommand(timing, text, {}, {}, [&editor, mend] {
            editor.transport().stop();
            const bool redrafts = editor.drafter().isUntouched();
            mend(redrafts);
            if (redrafts && !editor.drafter().isUntouched())
                editor.drafter().draftWholeSong(editor.chartCursor().timingData());
        });
    };
    addMend(Tr::tr("&Even Out the Tempo…"), [&editor](bool redrafts) {
        askToEvenOut(&editor, editor.chartCursor(), editor.timingEditor(), redrafts);
    });
    addMend(Tr::tr("Start a &Measure Here"), [&editor](bool) { editor.timingEditor().startMeasure(); });
}

} // namespace tricade::taptap
