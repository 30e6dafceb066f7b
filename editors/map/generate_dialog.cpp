#include "editors/map/generate_dialog.h"

#include "editors/common/form_dialog.h"
#include "editors/map/board_widget.h"
#include "games/interloper/content/generator.h"
#include "games/interloper/content/rule_table.h"

#include <QRandomGenerator>
#include <QSpinBox>

namespace tricade::interloper {

std::optional<Board> askForGeneratedBoard(QWidget* parent, QSize size, ColourPair colours) {
    constexpr int largestSeed = 999'999;
    constexpr int cellsForEachMob = 16;
    constexpr int previewSide = 380;
    FormDialog dialog(parent, Tr::tr("Fill at Random"));
    auto* preview = new BoardWidget(colours, &dialog);
    preview->makePreview();
    preview->setAccessibleName(Tr::tr("Preview"));
    preview->setGeometry(10, 10, previewSide, previewSide);
    dialog.setContentsMargins(previewSide + 10, 0, 0, 0);
    dialog.setMinimumHeight(previewSide + 20);

    Rules rules{.generation = {.width = size.width(),
                               .height = size.height(),
                               .startY = 0,
                               .mobs = static_cast<int>(std::min<qint64>(
                                   qint64(size.width()) * size.height() / cellsForEachMob, mostCells))}};
    QSpinBox* seed =
        dialog.addInteger(Tr::tr("Seed"), 0, largestSeed, QRandomGenerator::global()->bounded(1, 1000));
    const auto showBoard = [&] {
        preview->setGame({generateBoard(rules.generation, seed->value()), {}, rules});
    };
    QObject::connect(seed, &QSpinBox::valueChanged, &dialog, showBoard);
    for (const Rule& rule : ruleTable()) {
        if (rule.group != RuleGroup::NewBoards)
            continue;
        QSpinBox* field = dialog.addInteger(rule.name, rule.low, rule.high, rule.get(rules));
        field->setToolTip(rule.sentence);
        rule.set(rules, field->value());
        QObject::connect(field, &QSpinBox::valueChanged, &dialog, [&, set = rule.set](int value) {
            set(rules, value);
            showBoard();
        });
    }
    showBoard();
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return generateBoard(rules.generation, seed->value());
}

} // namespace tricade::interloper
