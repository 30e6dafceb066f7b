#include "editors/chart/dialogs/dialogs.h"

#include "editors/chart/timing_editor.h"
#include "editors/common/form_dialog.h"
#include "games/core/tr.h"
#include "games/engine/look/plain_text.h"

#include <QComboBox>
#include <QLabel>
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
    const TickSpan span = cursor.target();
    FormDialog dialog(parent, edit == BeatEdit::Insert ? Tr::tr("Insert Beats") : Tr::tr("Delete Beats"));
    dialog.addRow({}, plainLabel(Tr::tr("At %1. The music stays as it is.").arg(placeText(span.start))));
    QDoubleSpinBox* beats =
        dialog.addNumber(Tr::tr("Beats"), toBeats(1), 10'000,
                         span.end - span.start > 1 ? toBeats(span.end - 1 - span.start) : 4);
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

} // namespace tricade::taptap
