#include "editors/chart/menus/menus.h"

#include "editors/chart/analysis/meter.h"
#include "editors/chart/panels/draft_panel.h"
#include "editors/chart/panels/song_panel.h"
#include "editors/common/editor_tabs.h"

namespace tricade::taptap {

void addDraftMenu(ChartEditor& editor, QToolBar& bar) {
    ChartCursor* cursor = &editor.chartCursor();
    Drafter* drafter = &editor.drafter();
    QMenu* draft = editor.menu(Tr::tr("&Draft"));
    editor.addCommand(draft, Tr::tr("&New Song from Music…"), "music-note-beamed", {}, [&editor] {
        if (const QString path = editor.songPanel().askForMusic(); !path.isEmpty())
            emit editor.openRequested(path);
    });
    draft->addSeparator();
    const auto addDraft = [&](const QString& text, const QString& icon, const QKeySequence& key,
                              const QString& explanation, const std::function<void()>& run) {
        QAction* action = editor.addCommand(draft, text, icon, key, [run, &editor] {
            commitTyping();
            editor.canvas().setFocus();
            run();
        });
        editor.draftPanel().addCommand(action, explanation);
        return action;
    };
    const auto tell = [&editor](const QString& news) {
        if (!news.isEmpty())
            editor.setHint(news);
    };
    bar.addSeparator();
    bar.addAction(addDraft(Tr::tr("Draft the &Selection or Chart"), "magic", Qt::CTRL | Qt::Key_G,
                           Tr::tr("Asking again gives other arrows."), [=] { drafter->draftSelection(); }));
    addDraft(Tr::tr("&Carry to the Repeats"), {}, Qt::CTRL | Qt::Key_R,
             Tr::tr("Copies the selected measures to where their music comes again. With nothing selected, "
                    "it fills empty measures from written ones."),
             [=] { tell(drafter->carryToRepeats()); });
    addDraft(Tr::tr("&Derive the Easier Charts"), {}, {},
             Tr::tr("Thins this chart into one for each difficulty below it."),
             [=] { tell(drafter->deriveEasierCharts()); });
    addDraft(Tr::tr("Draft the &Missing Difficulties"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_G,
             Tr::tr("From the music. Charts that have notes stay as they are."),
             [=] { drafter->draftMissingCharts(); });
    draft->addSeparator();
    editor.addCommand(draft, Tr::tr("&Estimate the Meter"), {}, {}, [=] {
        if (cursor->chart())
            cursor->document().editOutline(Tr::tr("Estimate the Meter"), [=](Song& song) {
                song.charts[cursor->chartIndex()].meter = estimateMeter(cursor->notes(), cursor->timing());
            });
    });
}

} // namespace tricade::taptap
