#include "editors/chart/menus/menus.h"

#include "editors/chart/dialogs/dialogs.h"
#include "editors/chart/panels/song_panel.h"
#include "editors/common/editor_tabs.h"

#include <QComboBox>
#include <QStandardItemModel>

namespace tricade::taptap {
namespace {

/// The wanted one if the song does not have it yet, and else the easiest that it lacks.
Difficulty unusedDifficulty(const Song& song, const QString& type, Difficulty wanted) {
    const auto isFree = [&](Difficulty difficulty) {
        return std::ranges::none_of(song.charts, [&](const Chart& chart) {
            return chart.type == type && chart.difficulty == difficulty;
        });
    };
    if (isFree(wanted))
        return wanted;
    const auto easiest =
        std::ranges::find_if(difficultyNames, [&](const auto& named) { return isFree(named.value); });
    return easiest == difficultyNames.end() ? Difficulty::Edit : easiest->value;
}

void addChart(ChartEditor& editor, Chart chart, const QString& undoText) {
    editor.canvas().setFocus();
    ChartCursor& cursor = editor.chartCursor();
    SongDocument& song = cursor.document();
    chart.difficulty = unusedDifficulty(song.song(), chart.type,
                                        cursor.chart() ? cursor.chart()->difficulty : chart.difficulty);
    if (cursor.chart()) {
        chart.timing = cursor.chart()->timing;
        chart.music = cursor.chart()->music;
    }
    song.appendChart(undoText, chart);
    cursor.setChart(static_cast<int>(song.song().charts.size()) - 1);
}

void listCharts(QComboBox& box, const ChartCursor& cursor) {
    const Song& song = cursor.document().song();
    box.clear();
    for (const int index : song.playableCharts())
        box.addItem(song.charts[index].label(), index);
    for (const Chart& chart : song.charts) {
        if (chart.isPlayable())
            continue;
        box.addItem(Tr::tr("%1 (kept)").arg(chart.label()));
        static_cast<QStandardItemModel*>(box.model())->item(box.count() - 1)->setEnabled(false);
    }
    box.setCurrentIndex(box.findData(cursor.chartIndex()));
}

QComboBox* chartBoxFor(ChartEditor& editor) {
    ChartCursor* cursor = &editor.chartCursor();
    auto* box = new QComboBox;
    box->setObjectName("charts");
    box->setAccessibleName(Tr::tr("Chart"));
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    QObject::connect(box, &QComboBox::activated, box, [=, &editor] {
        editor.canvas().setFocus();
        cursor->setChart(box->currentData().toInt());
    });
    const auto refresh = [=] { listCharts(*box, *cursor); };
    QObject::connect(cursor, &ChartCursor::chartSwitched, box, refresh);
    QObject::connect(&editor.document(), &Document::changed, box, refresh);
    refresh();
    return box;
}

} // namespace

void addChartMenu(ChartEditor& editor, QToolBar& bar) {
    ChartCursor* cursor = &editor.chartCursor();
    QComboBox* box = chartBoxFor(editor);
    bar.addWidget(box);
    QMenu* charts = editor.menu(Tr::tr("&Chart"));
    bar.addAction(editor.addCommand(charts, Tr::tr("&New Chart"), "plus-lg", {},
                                    [&editor] { addChart(editor, {}, Tr::tr("New Chart")); }));
    editor.addCommand(charts, Tr::tr("New Dou&ble"), {}, {}, [&editor] {
        addChart(editor, {.type = nameOf(chartTypeNames, Style::Double)}, Tr::tr("New Chart"));
    });
    editor.addCommand(charts, Tr::tr("D&uplicate Chart"), "files", {}, [=, &editor] {
        if (cursor->chart())
            addChart(editor, *cursor->chart(), Tr::tr("Duplicate Chart"));
    });
    editor.addCommand(charts, Tr::tr("&Delete Chart"), "trash", {}, [=] {
        if (cursor->chart())
            cursor->document().removeChart(cursor->chartIndex());
    });
    const auto stepChart = [=](int steps) {
        if (const QVariant chart = box->itemData(box->currentIndex() + steps); chart.isValid())
            cursor->setChart(chart.toInt());
    };
    editor.addCommand(charts, Tr::tr("&Easier Chart"), {}, Qt::CTRL | Qt::Key_PageUp, [=] { stepChart(-1); });
    editor.addCommand(charts, Tr::tr("&Harder Chart"), {}, Qt::CTRL | Qt::Key_PageDown,
                      [=] { stepChart(1); });

    charts->addSeparator();
    editor.addCommand(charts, Tr::tr("Choose the &Music…"), "music-note-beamed", {},
                      [&editor] { editor.songPanel().chooseMusic(); });
    editor.addCommand(charts, Tr::tr("&Trim and Convert the Music…"), "scissors", {}, [=, &editor] {
        editor.transport().stop();
        askToCutMusic(&editor, *cursor, editor.listener(), editor.context().audio);
    });
    editor.addCommand(charts, Tr::tr("Start the &Preview Here"), {}, {}, [=] {
        cursor->document().editOutline(Tr::tr("Change Preview"), [=](Song& song) {
            song.details.sampleStart =
                std::max(0.0, std::round(cursor->timing().secondsAt(cursor->tick()) * 100) / 100);
        });
    });
    charts->addSeparator();
    editor.addCommand(charts, Tr::tr("&Release for StepMania…"), "box-seam", {}, [=, &editor] {
        commitTyping();
        editor.transport().stop();
        askToRelease(&editor, cursor->document(), editor.context());
    });
    bar.addSeparator();
}

} // namespace tricade::taptap
