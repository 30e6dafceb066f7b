#include "games/taptap/content/simfile/dwi.h"

#include "games/core/file_error.h"
#include "games/core/tr.h"
#include "games/taptap/content/simfile/layout.h"

#include <QHash>
#include <QRegularExpression>

#include <array>
#include <map>
#include <numeric>

namespace tricade::taptap {
namespace {

struct DwiStyle {
    const char* tag;
    const char* type;
    /// A pad's panels from left to right, by the letter for a step on each.
    QStringView panels;
    int pads;
};

constexpr std::array<DwiStyle, 4> dwiStyles{{{"SINGLE", "dance-single", u"4286", 1},
                                             {"DOUBLE", "dance-double", u"4286", 2},
                                             {"COUPLE", "dance-couple", u"4286", 2},
                                             {"SOLO", "dance-solo", u"4C28D6", 1}}};

/// A step on one panel stands for itself.
QString panelsOfStep(QChar step) {
    static const QHash<QChar, QString> jumps{{u'1', "24"}, {u'3', "26"}, {u'7', "84"}, {u'9', "86"},
                                             {u'A', "82"}, {u'B', "46"}, {u'E', "4C"}, {u'F', "C2"},
                                             {u'G', "C8"}, {u'H', "C6"}, {u'I', "4D"}, {u'J', "2D"},
                                             {u'K', "8D"}, {u'L', "D6"}, {u'M', "CD"}};
    return jumps.value(step, step);
}

/// How long each step takes after that bracket; nothing for any other letter.
std::optional<Ticks> stepLengthAfter(QChar letter) {
    switch (letter.unicode()) {
    case u'(': return ticksPerMeasure / 16;
    case u'[': return ticksPerMeasure / 24;
    case u'{': return ticksPerMeasure / 64;
    case u'`': return 1;
    default: break;
    }
    return QStringView(u")]}'>").contains(letter) ? std::optional(ticksPerMeasure / 8) : std::nullopt;
}

/// One chart's steps, on their way to being the rows of an .sm file.
class DwiChart {
public:
    explicit DwiChart(const DwiStyle& style)
        : m_style(style), m_emptyRow(style.panels.size() * style.pads, u'0') {}

    void readPad(int pad, QStringView steps) {
        Ticks length = ticksPerMeasure / 8;
        Ticks tick = 0;
        for (qsizetype at = 0; at < steps.size();) {
            qsizetype end = at + 1;
            if (const auto changed = stepLengthAfter(steps[at])) {
                length = *changed;
            } else if (steps[at] == u'<') {
                // These brackets hold steps taken at once. In older files they hold 192nds, which have rests.
                end = endOfGroup(steps, at);
                if (end < steps.size() && steps[end] == u'0') {
                    length = 1;
                    end = at + 1;
                } else {
                    place(pad, std::exchange(tick, tick + length), steps.sliced(at + 1, end - at - 1));
                    ++end;
                }
            } else if (steps[at] != u'!') {
                end = steps.sliced(end).startsWith(u'!') ? std::min(at + 3, steps.size()) : end;
                place(pad, std::exchange(tick, tick + length), steps.sliced(at, end - at));
            }
            at = end;
        }
    }

    QString noteData() {
        endHolds();
        QStringList measures;
        const Ticks last = m_rows.empty() ? 0 : m_rows.rbegin()->first;
        for (Ticks start = 0; start <= last; start += ticksPerMeasure) {
            Ticks spacing = ticksPerBeat;
            for (auto row = m_rows.lower_bound(start); row != m_rows.lower_bound(start + ticksPerMeasure);
                 ++row)
                spacing = std::gcd(spacing, row->first);
            QString& text = measures.emplace_back();
            for (Ticks tick = start; tick < start + ticksPerMeasure; tick += spacing)
                text += (m_rows.contains(tick) ? m_rows[tick] : m_emptyRow) + '\n';
        }
        return measures.join(",\n");
    }

private:
    static qsizetype endOfGroup(QStringView steps, qsizetype at) {
        while (at < steps.size() && steps[at] != u'>' && steps[at] != u'0')
            ++at;
        return at;
    }

    /// The letter after a "!" names the panels that are held.
    void place(int pad, Ticks tick, QStringView letters) {
        for (qsizetype at = 0; at < letters.size(); ++at) {
            const bool isHeld = at > 0 && letters[at - 1] == u'!';
            for (const QChar panel : panelsOfStep(letters[at])) {
                if (const qsizetype lane = m_style.panels.indexOf(panel); lane >= 0)
                    m_rows.try_emplace(tick, m_emptyRow).first->second[pad * m_style.panels.size() + lane] =
                        isHeld ? u'2' : u'1';
            }
        }
    }

    /// A hold lasts until the next step on its panel, which is not taken.
    void endHolds() {
        std::vector<bool> isHeld(m_emptyRow.size());
        for (auto& [tick, row] : m_rows) {
            for (qsizetype lane = 0; lane < row.size(); ++lane) {
                if (row[lane] == u'0')
                    continue;
                if (isHeld[lane])
                    row[lane] = u'3';
                isHeld[lane] = row[lane] == u'2';
            }
        }
    }

    DwiStyle m_style;
    QString m_emptyRow;
    std::map<Ticks, QString> m_rows;
};

QString dwiField(const Tag& tag, std::size_t index) {
    return index < tag.fields.size() ? unescaped(tag.fields[index]).trimmed() : QString();
}

QString smChartOfDwi(const Tag& tag, const DwiStyle& style) {
    DwiChart chart(style);
    for (int pad = 0; pad < style.pads; ++pad)
        chart.readPad(pad, dwiField(tag, 2 + pad).simplified().remove(' '));
    return QString("\n#NOTES:\n     %1:\n     :\n     %2:\n     %3:\n     :\n%4;\n")
        .arg(style.type, escaped(dwiField(tag, 0)), escaped(dwiField(tag, 1)), chart.noteData());
}

/// DWI counts places in sixteenths.
QString smListOfDwi(const Tags& tags, const QStringList& names, double valueScale) {
    QStringList entries;
    for (const Tag& tag : tags) {
        for (const QString& entry : names.contains(tag.name) ? tag.value().split(',') : QStringList()) {
            const auto place = leadingNumber(entry.section('=', 0, 0));
            const auto value = leadingNumber(entry.section('=', 1));
            if (place && value > 0)
                entries << QString("%1=%2").arg(*place / 4, 0, 'f', 6).arg(*value * valueScale, 0, 'f', 6);
        }
    }
    return entries.join(",\n");
}

/// Minutes and seconds, seconds with a point, or else milliseconds.
QString smTimeOfDwi(const QString& text) {
    const double number = leadingNumber(text).value_or(0);
    return text.contains(':') || text.contains('.') ? escaped(text) : QString::number(number / 1000, 'f', 3);
}

QString smHeaderOfDwi(const Tags& tags) {
    QString text;
    const auto add = [&](const QString& name, const QString& value) {
        text += '#' + name + ':' + value + ";\n";
    };
    for (const char* name : {"TITLE", "ARTIST", "GENRE", "CDTITLE"})
        add(name, escaped(textOf(tags, name)));
    add("MUSIC", escaped(textOf(tags, "FILE")));
    add("OFFSET",
        QString::number(-std::trunc(leadingNumber(textOf(tags, "GAP")).value_or(0)) / 1000, 'f', 3));
    add("SAMPLESTART", smTimeOfDwi(textOf(tags, "SAMPLESTART")));
    // Some programs wrote whole seconds here.
    const QString length = textOf(tags, "SAMPLELENGTH");
    add("SAMPLELENGTH", leadingNumber(length) < 1000 ? escaped(length) : smTimeOfDwi(length));
    if (const QString shown = textOf(tags, "DISPLAYBPM"); !shown.isEmpty())
        add("DISPLAYBPM", leadingNumber(shown) ? escaped(shown).replace("..", ":") : "*");
    QStringList bpms{smListOfDwi(tags, {"CHANGEBPM", "BPMCHANGE"}, 1)};
    if (const auto first = leadingNumber(textOf(tags, "BPM")); first > 0)
        bpms.prepend("0.000000=" + QString::number(*first, 'f', 6));
    bpms.removeAll(QString());
    add("BPMS", bpms.join(",\n"));
    add("STOPS", smListOfDwi(tags, {"FREEZE"}, 0.001));
    return text;
}

} // namespace

bool isDwi(const QString& path) {
    return extensionOf(path) == "dwi";
}

SimfileSource smOfDwi(const SimfileSource& dwi, const QString& file) {
    if (dwi.bytes.size() > largestDwi)
        throw FileError(file,
                        Tr::tr("is larger than the limit of %1 KiB for a .dwi file").arg(largestDwi / 1024));
    // A backslash is an ordinary letter here.
    const QString source = dwi.encoding.decode(dwi.bytes).replace('\\', "\\\\");
    const Tags tags = splitIntoTags(source).tags;
    QString charts;
    for (const Tag& tag : tags) {
        for (const DwiStyle& style : dwiStyles) {
            if (tag.name == style.tag)
                charts += smChartOfDwi(tag, style);
        }
    }
    if (charts.isEmpty() && !findTag(tags, "TITLE") && !findTag(tags, "BPM"))
        throw FileError(file, Tr::tr("is not a song: it has no .dwi tag, such as #TITLE or #SINGLE"));
    const QString text = smHeaderOfDwi(tags) + charts;
    const auto bytes = dwi.encoding.isGuess ? dwi.encoding.encodeEdited(text, dwi.bytes) : std::nullopt;
    return {bytes.value_or(text.toUtf8()), bytes ? dwi.encoding : Encoding(), SimfileFormat::Sm};
}

QByteArray dwiWithMusic(const QByteArray& bytes, const QString& music) {
    static const QRegularExpression tag(R"(#FILE:\K[^;\r\n]*)", QRegularExpression::CaseInsensitiveOption);
    QString text = encodingOf(bytes).decode(bytes);
    if (QRegularExpressionMatch old; text.lastIndexOf(tag, &old) >= 0)
        text.replace(old.capturedStart(), old.capturedLength(), music);
    return text.toUtf8();
}

} // namespace tricade::taptap
