#include "games/knight/scene/speech.h"

#include "games/engine/draw/steady_text.h"

#include <QTextLayout>

namespace tricade::knight {
namespace {

constexpr QRectF speechBox = speechArea.adjusted(70, 6, -70, -10);
constexpr double portraitSide = 90;
constexpr double wordsLeft = speechBox.left() + portraitSide + 26;
constexpr double wordsWidth = speechBox.right() - 16 - wordsLeft;
constexpr int wordsSize = 17;
constexpr int mostLines = 3;

/// The last has all that is left.
QString lineOf(const QString& text, int wanted) {
    QTextLayout layout(text, theme::font(Typeface::Body, wordsSize));
    layout.beginLayout();
    for (int number = 0;; ++number) {
        QTextLine line = layout.createLine();
        if (!line.isValid())
            return {};
        line.setLineWidth(wordsWidth);
        if (number == wanted)
            return text.mid(line.textStart(), wanted == mostLines - 1 ? -1 : line.textLength()).trimmed();
    }
}

} // namespace

void drawSpeech(DrawList& list, const SequenceStep& step, const Cast& cast) {
    const QString text = steadyShownText(step.text);
    if (step.speaker.isEmpty()) {
        list.text(text, {viewUnits.width() / 2, viewUnits.height() - 29},
                  {.size = 18,
                   .color = theme::text,
                   .align = Qt::AlignCenter,
                   .shadow = true,
                   .maxWidth = viewUnits.width() - 32});
        return;
    }
    list.fill(speechBox, theme::panel, theme::night);
    list.outline(speechBox, theme::teal, 1.5);
    const QRectF frame(speechBox.topLeft() + QPointF(10, 10), QSizeF(portraitSide, portraitSide));
    if (const Art portrait = cast.portraitOf(step.speaker); !portrait.isNull()) {
        list.fill(frame, theme::slate, theme::raised);
        QRectF place({}, portrait.size().scaled(frame.size() - QSizeF(6, 6), Qt::KeepAspectRatio));
        place.moveCenter(frame.center());
        list.draw(portrait, place);
    }
    list.text(cast.nameOf(step.speaker), {wordsLeft, speechBox.top() + 6},
              {.face = Typeface::Title, .size = 22, .color = theme::amber, .maxWidth = wordsWidth});
    for (int line = 0; line < mostLines; ++line)
        list.text(
            steadyText([](const QString& whole, int number) { return lineOf(whole, number); }, text, line),
            {wordsLeft, speechBox.top() + 36 + line * 22},
            {.size = wordsSize, .color = theme::text, .maxWidth = wordsWidth + 8});
}

} // namespace tricade::knight
