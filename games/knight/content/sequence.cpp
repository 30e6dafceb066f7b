#include "games/knight/content/sequence.h"

#include <algorithm>
#include <cmath>

namespace tricade::knight {

QString speakerName(const QString& name) {
    return QString(name).remove(':').simplified();
}

ParsedSteps parseSteps(const QString& text) {
    ParsedSteps parsed;
    for (const QString& raw : text.split('\n')) {
        const QString line = raw.simplified();
        if (line.isEmpty())
            continue;
        const bool isSpoken = line.startsWith(u"speak ", Qt::CaseInsensitive) && line.contains(':');
        const auto kind = isSpoken ? SequenceStep::Kind::Say : fromName(stepNames, line.section(' ', 0, 0));
        const double seconds = line.section(' ', 1, 1).toDouble();
        if (!kind || std::isnan(seconds) || seconds <= 0 || seconds > longestStep) {
            parsed.badLines << line;
            continue;
        }
        const auto cells = [&](int word) {
            return std::clamp(line.section(' ', word, word).toInt(), -farthestStep, farthestStep);
        };
        if (isSpoken)
            parsed.steps << SequenceStep{*kind,
                                         seconds,
                                         {},
                                         line.section(':', 1).trimmed(),
                                         speakerName(line.section(':', 0, 0).section(' ', 2))};
        else if (*kind == SequenceStep::Kind::Say)
            parsed.steps << SequenceStep{*kind, seconds, {}, line.section(' ', 2)};
        else
            parsed.steps << SequenceStep{*kind, seconds, {cells(2), cells(3)}};
    }
    return parsed;
}

QString writeSteps(const QList<SequenceStep>& steps) {
    QStringList lines;
    for (const SequenceStep& step : steps) {
        const QString speaker = speakerName(step.speaker);
        QString line = (speaker.isEmpty() ? nameOf(stepNames, step.kind) : "speak") + ' ' +
                       QString::number(step.seconds);
        if (!speaker.isEmpty())
            line += ' ' + speaker + ':';
        if (step.kind == SequenceStep::Kind::Say)
            line += ' ' + step.text.simplified();
        else if (step.kind != SequenceStep::Kind::Wait)
            line += ' ' + QString::number(step.offset.x());
        if (step.kind == SequenceStep::Kind::Camera)
            line += ' ' + QString::number(step.offset.y());
        lines << line;
    }
    return lines.join('\n');
}

} // namespace tricade::knight
