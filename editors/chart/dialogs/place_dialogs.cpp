#include "editors/chart/dialogs/dialogs.h"

#include "editors/chart/analysis/carry.h"
#include "editors/chart/timing_edit.h"
#include "editors/chart/timing_editor.h"
#include "editors/common/form_dialog.h"
#include "games/core/file_error.h"
#include "games/core/tr.h"
#include "games/engine/look/plain_text.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QSpinBox>

namespace tricade::taptap {

void askWhereToGo(QWidget* parent, ChartCursor& cursor) {
    FormDialog dialog(parent, Tr::tr("Go To"));
    QDoubleSpinBox* beat = dialog.addNumber(Tr::tr("Beat from the start"), 0, toBeats(lastTick), 0);
    QSpinBox* measure = dialog.addInteger(Tr::tr("Measure"), 0, mostMeasures, 0);
    QDoubleSpinBox* time = dialog.addNumber(Tr::tr("Time"), -1e6, 1e6, 0, Tr::tr(" s"));
    Ticks place = 0;
    // The one that is being typed in stays as it is typed.
    const auto show = [&](Ticks tick, const QWidget* typed) {
        const std::array blockers{QSignalBlocker(beat), QSignalBlocker(measure), QSignalBlocker(time)};
        place = tick;
        if (typed != beat)
            beat->setValue(toBeats(tick));
        if (typed != measure)
            measure->setValue(tick / ticksPerMeasure);
        if (typed != time)
            time->setValue(cursor.timing().secondsAt(tick));
    };
    show(cursor.tick(), nullptr);
    QObject::connect(beat, &QDoubleSpinBox::valueChanged, beat,
                     [&](double value) { show(toTicks(value), beat); });
    QObject::connect(measure, &QSpinBox::valueChanged, beat,
                     [&](int value) { show(value * ticksPerMeasure, measure); });
    QObject::connect(time, &QDoubleSpinBox::valueChanged, beat,
                     [&](double value) { show(cursor.snapped(cursor.timing().beatAt(value)), time); });
    beat->selectAll();
    if (dialog.exec() == QDialog::Accepted)
        cursor.moveTo(place);
}

void askForBeats(QWidget* parent, ChartCursor& cursor, TimingEditor& timingEditor, BeatEdit edit) {
    const TickSpan span = cursor.selectedPassage().value_or(
        TickSpan{cursor.target().start, cursor.target().start + ticksPerMeasure});
    FormDialog dialog(parent, edit == BeatEdit::Insert ? Tr::tr("Insert Beats") : Tr::tr("Delete Beats"));
    dialog.addRow({}, plainLabel(Tr::tr("At %1. The music stays as it is.").arg(placeText(span.start))));
    QDoubleSpinBox* beats =
        dialog.addNumber(Tr::tr("Beats"), toBeats(1), 10'000, toBeats(span.end - span.start));
    auto* reach = dialog.addRow(Tr::tr("In"), new QComboBox);
    reach->addItems({Tr::tr("This chart's notes alone"), Tr::tr("The timing, and every chart that has it")});
    reach->setCurrentIndex(static_cast<int>(TimingEditor::Reach::AllCharts));
    beats->selectAll();
    if (dialog.exec() != QDialog::Accepted)
        return;
    cursor.clearSelection();
    cursor.moveTo(span.start);
    timingEditor.insert(toTicks(edit == BeatEdit::Insert ? beats->value() : -beats->value()),
                        static_cast<TimingEditor::Reach>(reach->currentIndex()));
}

void askToEvenOut(QWidget* parent, ChartCursor& cursor, TimingEditor& timingEditor, bool redrafts) {
    const std::optional<TickSpan> passage = cursor.selectedPassage();
    if (!passage)
        throw FileError(cursor.document().title(),
                        Tr::tr("first select from a beat that is on the music to a later one that is."));
    const TickSpan span = *passage;
    FormDialog dialog(parent, Tr::tr("Even Out the Tempo"));
    dialog
        .addRow({},
                plainLabel(Tr::tr("The selection gets one tempo. Its two ends, and all that follows, stay on "
                                  "the music. If the beat has slipped in it, change the number of beats.")))
        ->setWordWrap(true);
    QDoubleSpinBox* beats = dialog.addNumber(Tr::tr("Beats"), toBeats(1), 10'000,
                                             toBeats(likelyLengthOf(cursor.timingData(), span)));
    QLabel* result = dialog.addRow({}, plainLabel({}));
    const QString notes =
        redrafts ? Tr::tr("The charts are drafted again.")
        : timingEditor.keep == TimingEditor::Keep::Times
            ? Tr::tr("The notes in it keep their times.")
            : Tr::tr("The notes in it keep their beats, and so move against the music. Check them, or draft "
                     "them again.");
    dialog.addRow({}, plainLabel(notes))->setWordWrap(true);
    const auto show = [&] {
        const auto even = evenedOut(cursor.timingData(), span, toTicks(beats->value()));
        result->setText(even ? Tr::tr("That is %L1 BPM. Before it comes %L2, and after it %L3.")
                                   .arg(Timing(*even).bpmAt(span.start))
                                   .arg(cursor.timing().bpmAt(std::max(0, span.start - 1)))
                                   .arg(cursor.timing().bpmAt(span.end))
                             : QString());
    };
    show();
    QObject::connect(beats, &QDoubleSpinBox::valueChanged, result, show);
    beats->selectAll();
    if (dialog.exec() != QDialog::Accepted)
        return;
    cursor.clearSelection();
    cursor.moveTo(span.start);
    timingEditor.evenOut(span, toTicks(beats->value()));
}

std::vector<Carry> askWhereToCarry(QWidget* parent, ChartCursor& cursor, const std::vector<Carry>& carries) {
    FormDialog dialog(parent, Tr::tr("Carry to the Repeats"));
    dialog
        .addRow({}, plainLabel(Tr::tr("This music comes again at these measures. The notes of the ticked "
                                      "ones are replaced. Click one to see it.")))
        ->setWordWrap(true);
    QListWidget* list = dialog.addRow({}, new QListWidget);
    list->setAccessibleName(Tr::tr("Measures"));
    for (const Carry& carry : carries)
        (new QListWidgetItem(carry.destinationText(), list))->setCheckState(Qt::Checked);
    QObject::connect(list, &QListWidget::currentRowChanged, &cursor, [&](int row) {
        if (row < 0)
            return;
        const TickSpan place = carries[row].destination();
        cursor.select(place.start, place.end - 1);
        cursor.moveTo(place.start);
    });
    // At the side, where it leaves the lanes in view.
    dialog.adjustSize();
    dialog.move(parent->mapToGlobal(QPoint(parent->width() - dialog.width(), parent->height() / 4)));
    const Ticks before = cursor.tick();
    const std::optional<TickSpan> selection = cursor.selection();
    const LaneRange lanes = cursor.selectedLanes();
    const bool isAccepted = dialog.exec() == QDialog::Accepted;
    if (selection)
        cursor.select(selection->start, selection->end - 1, lanes);
    else
        cursor.clearSelection();
    cursor.moveTo(before);
    if (!isAccepted)
        return {};
    std::vector<Carry> chosen;
    for (int row = 0; row < list->count(); ++row) {
        if (list->item(row)->checkState() == Qt::Checked)
            chosen.push_back(carries[row]);
    }
    return chosen;
}

} // namespace tricade::taptap
