#include "editors/chart/panels/draft_panel.h"

#include "editors/common/command_list.h"
#include "games/engine/look/plain_text.h"

#include <QAction>
#include <QLabel>
#include <QSpinBox>

namespace tricade::taptap {

DraftPanel::DraftPanel(ChartCursor& cursor, Drafter& drafter) {
    connect(&cursor, &ChartCursor::chartSwitched, this, &Inspector::refresh);
    connect(&cursor.document(), &Document::changed, this, &Inspector::refresh);
    QLabel* heading = plainLabel({});
    heading->setWordWrap(true);
    heading->setProperty("dim", true);
    addWidget({}, heading, [heading, &cursor] {
        const auto difficulty = static_cast<Difficulty>(
            styleIndexOf(cursor.chart() ? cursor.chart()->difficulty : Difficulty::Medium));
        heading->setText(tr("For drafts of %1 charts:").arg(displayName(difficulty)));
    });
    auto* meter = static_cast<QSpinBox*>(addInteger(tr("Target meter"), {0, 99},
                                                    {[&drafter] { return drafter.style().meter.value_or(0); },
                                                     [&drafter](int wanted) {
                                                         drafter.style().meter = wanted > 0
                                                                                     ? std::optional(wanted)
                                                                                     : std::nullopt;
                                                     }}));
    meter->setSpecialValueText(tr("As usual"));
    const auto addShare = [&](const QString& label, const std::function<double&()>& share) {
        addNumber(label, {0, 100, tr("% of steps"), 1},
                  {[share] { return std::round(share() * 1000) / 10; },
                   [share](double percent) { share() = percent / 100; }});
    };
    addShare(tr("Holds"), [&drafter]() -> double& { return drafter.style().accents.holds; });
    addShare(tr("Jumps"), [&drafter]() -> double& { return drafter.style().accents.jumps; });
    addShare(tr("Crossovers"), [&drafter]() -> double& { return drafter.style().arrows.crossovers; });
    addShare(tr("Repeated arrows"), [&drafter]() -> double& { return drafter.style().arrows.repeats; });
}

void DraftPanel::addCommand(QAction* command, const QString& explanation) {
    addButton(commandName(*command), [command] { command->trigger(); });
    addNote(explanation);
}

} // namespace tricade::taptap
