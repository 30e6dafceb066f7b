#include "games/interloper/scene/pause_notes.h"

#include "games/core/tr.h"
#include "games/engine/look/plain_text.h"
#include "games/engine/look/theme.h"
#include "games/interloper/content/content.h"
#include "games/interloper/content/rule_table.h"

#include <QLabel>
#include <QScrollArea>
#include <QVBoxLayout>

namespace tricade::interloper {

QWidget* createPauseNotes(const Attempt& attempt, bool canEndEarly, bool isSaved) {
    constexpr QSize largest(330, 130);
    const RuleMix& mix = attempt.puzzle().mix;
    if (!canEndEarly && mix == RuleMix())
        return nullptr;
    auto* notes = new QWidget;
    auto* layout = new QVBoxLayout(notes);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    const auto add = [&](const QString& text, Typeface face, int size) {
        QLabel* label = plainLabel(text);
        label->setFont(theme::font(face, size));
        // The card's style sheet would overrule the font's size.
        label->setStyleSheet(QString("font-size: %1px").arg(size));
        label->setWordWrap(true);
        if (text.isEmpty())
            label->hide();
        layout->addWidget(label);
        return label;
    };
    if (canEndEarly) {
        const QString ending =
            attempt.isGenerated() && !attempt.game().isRace()
                ? Tr::tr("End Game gives this game up, and scores the row that you have reached.")
                : Tr::tr("End Game gives this game up.");
        add(isSaved ? ending + ' ' + Tr::tr("Leave keeps it, to go on with later.") : ending, Typeface::Body,
            13)
            ->setProperty("dim", true);
    }
    if (mix != RuleMix()) {
        add(Tr::tr("Rules: %1").arg(nameOfRules(mix, attempt.setup())), Typeface::Bold, 14);
        add(describeDifferences(mix.rules).join('\n'), Typeface::Body, 13);
        add(mix.formula(), Typeface::Body, 11)->setProperty("dim", true);
    }
    auto* scroll = new QScrollArea;
    scroll->setObjectName("pauseNotes");
    scroll->setAccessibleName(Tr::tr("About this game"));
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setWidgetResizable(true);
    scroll->setWidget(notes);
    notes->setAutoFillBackground(false);
    scroll->viewport()->setAutoFillBackground(false);
    // With a line to spare, since the card's style is not yet applied.
    const int height = notes->heightForWidth(largest.width()) + notes->fontMetrics().lineSpacing();
    scroll->setFixedSize(largest.width(), std::min(height, largest.height()));
    scroll->setFocusPolicy(height > largest.height() ? Qt::TabFocus : Qt::NoFocus);
    return scroll;
}

} // namespace tricade::interloper
