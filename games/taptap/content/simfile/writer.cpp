#include "games/taptap/content/simfile/conversion.h"
#include "games/taptap/content/simfile/note_text.h"
#include "games/taptap/content/simfile/tag_values.h"

#include <algorithm>

namespace tricade::taptap {
namespace {

TagValues operator+(TagValues first, const TagValues& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

const TagValue* findValue(const TagValues& values, const QString& name) {
    const auto found = std::ranges::find(values, name, &TagValue::name);
    return found == values.end() ? nullptr : &*found;
}

TagValues allSongTags(const Song& song, SimfileFormat format) {
    return detailTags(song.details) + timingTags(song.timing, format);
}

TagValues allChartTags(const Chart& chart) {
    constexpr auto ssc = SimfileFormat::Ssc;
    return chartHeaderTags(chart, ssc) + (chart.timing ? timingTags(*chart.timing, ssc) : TagValues());
}

QString beforeFields(const Tag& tag) {
    return QStringView(tag.text.begin(), tag.fields.front().begin()).toString();
}

QString afterField(const Tag& tag, int field) {
    return QStringView(tag.fields[field].end(), tag.text.end()).toString();
}

/// Writes a song as a set of changes to the text that it was read from.
class SimfileWriter {
public:
    SimfileWriter(const Song& song, SimfileFormat format, QStringView source)
        : m_song(song), m_format(format), m_layout(source, song.source ? song.source->format : format),
          m_original(interpret(m_layout, {})) {
        if (source.contains(u'\r'))
            m_lineEnd = source.contains(u'\n') ? "\r\n" : "\r";
        m_original.source = song.source;
    }

    bool isUnchanged() const { return m_song.source && m_format == m_layout.format && m_song == m_original; }

    QString write() {
        if (canPatch())
            patchSong();
        else
            writeSongAnew();
        return m_text;
    }

private:
    bool canPatch() const {
        if (!m_song.source || m_format != m_layout.format)
            return false;
        // An old .ssc file cannot hold today's warps or a chart's own timing.
        const auto hasOwnTiming = [](const Chart& chart) { return chart.timing.has_value(); };
        return m_format == SimfileFormat::Sm || m_layout.version >= splitTimingVersion ||
               (m_song.timing.warps == m_original.timing.warps &&
                std::ranges::none_of(m_song.charts, hasOwnTiming));
    }

    void startLine() {
        if (!m_text.isEmpty() && !isLineEnd(m_text.back()))
            m_text += m_lineEnd;
    }

    QString formatTag(const TagValue& tag) const {
        return '#' + tag.name + ':' + QString(tag.value).replace('\n', m_lineEnd) + ';';
    }

    void addTag(const TagValue& tag) {
        startLine();
        m_text += formatTag(tag);
    }

    void copyTag(const Tag& tag, const QString& text) {
        // A tag with no semicolon ends only where the next one starts a line, and tags can change places.
        if (m_lastCopied != tag.lead.begin() && std::ranges::none_of(tag.lead, isLineEnd))
            startLine();
        m_text += tag.lead;
        m_text += text;
        m_lastCopied = tag.text.end();
    }

    QString patchedText(const Tag& tag, const Tags& all, const TagValues& before,
                        const TagValues& now) const {
        const TagValue* was = findValue(before, tag.name);
        const TagValue* is = findValue(now, tag.name);
        const bool changed = is && (!was || *was != *is) && findTag(all, tag.name) == &tag;
        return changed ? formatTag(*is) : tag.text.toString();
    }

    void patchTag(const Tag& tag, const Tags& all, const TagValues& before, const TagValues& now) {
        if (!findValue(before, tag.name) || findValue(now, tag.name))
            copyTag(tag, patchedText(tag, all, before, now));
    }

    void addMissingTags(const Tags& all, const TagValues& before, const TagValues& now) {
        for (const TagValue& is : now) {
            const TagValue* was = findValue(before, is.name);
            if ((!was || *was != is) && !findTag(all, is.name))
                addTag(is);
        }
    }

    void patchSong() {
        const Tags& tags = m_layout.songTags;
        const TagValues before =
            allSongTags(m_original, m_format) + sceneChangeTags(m_original.details.sceneChanges);
        const TagValues now = allSongTags(m_song, m_format) + sceneChangeTags(m_song.details.sceneChanges);
        std::size_t written = 0;
        const auto writeUpTo = [&](std::size_t place) {
            for (; written < place; ++written)
                patchTag(tags[written], tags, before, now);
        };
        writeUpTo(m_layout.charts.empty() ? tags.size() : m_layout.charts.front().place);
        addMissingTags(tags, before, now);
        for (const Chart& chart : m_song.charts) {
            if (!chart.origin) {
                writeChartAnew(chart);
                continue;
            }
            writeUpTo(m_layout.charts[*chart.origin].place);
            if (m_format == SimfileFormat::Sm)
                patchSmChart(chart, *chart.origin);
            else
                patchSscChart(chart, *chart.origin);
        }
        writeUpTo(tags.size());
        m_text += m_layout.trailer;
    }

    QString notesText(const Chart& chart) const {
        const QStringView before = chart.origin ? m_layout.notesOf(*chart.origin) : QStringView();
        if (!chart.isPlayable() ||
            (!before.isEmpty() && chart.notes == m_original.charts[*chart.origin].notes))
            return before.toString();
        return formatNotes(chart.notes, chart.laneCount(), before, m_lineEnd);
    }

    void patchSmChart(const Chart& chart, int origin) {
        const Tag& tag = m_layout.charts[origin].tags.front();
        const TagValues before = chartHeaderTags(m_original.charts[origin], m_format);
        const TagValues now = chartHeaderTags(chart, m_format);
        QString text = beforeFields(tag);
        for (int field = 0; field < SmNotes; ++field)
            text += (before[field] == now[field] ? tag.fields[field].toString() : smField(now[field])) + ':';
        copyTag(tag, text + notesText(chart) + afterField(tag, SmNotes));
    }

    void patchSscChart(const Chart& chart, int origin) {
        const Tags& tags = m_layout.charts[origin].tags;
        Chart original = m_original.charts[origin];
        // An offset that the chart does not state follows the song's, which may have changed.
        if (original.timing && !findTag(tags, "OFFSET"))
            original.timing->offset = m_song.timing.offset;
        const TagValues before = allChartTags(original);
        const TagValues now = allChartTags(chart);
        const Tag* notes = findTag(tags, "NOTES");
        for (const Tag& tag : tags) {
            if (&tag != notes)
                patchTag(tag, tags, before, now);
        }
        addMissingTags(tags, before, now);
        if (notes && !notes->fields.empty())
            copyTag(*notes, beforeFields(*notes) + notesText(chart) + afterField(*notes, 0));
        else
            addNotesTag({}, chart);
    }

    QString smField(const TagValue& field) const { return m_lineEnd + "     " + field.value; }

    void addNotesTag(const QString& fields, const Chart& chart) {
        startLine();
        m_text += "#NOTES:" + fields + notesText(chart);
        startLine();
        m_text += u';';
    }

    /// Copies the tags that are not among those we write ourselves.
    void carryOver(const Tags& tags, const TagValues& ours, const TagValues& before = {},
                   const TagValues& now = {}) {
        for (const Tag& tag : tags) {
            if (findValue(ours, tag.name))
                continue;
            startLine();
            m_text += patchedText(tag, tags, before, now);
        }
    }

    /// Under a wrong guess, half of a letter can read as a backslash, which unescaping has dropped. So where
    /// the source has the same value, its spelling is used.
    TagValue asInSource(TagValue ours, const Tags& tags) const {
        if (!m_song.source || !m_song.source->encoding.isGuess)
            return ours;
        for (const Tag& tag : tags) {
            for (const QStringView field : tag.fields) {
                const bool mayBeIt =
                    tag.name == ours.name || (tag.name == u"NOTES" && ours.name == u"DESCRIPTION");
                if (mayBeIt && field.contains(u'\\') && escaped(unescaped(field).trimmed()) == ours.value)
                    return {ours.name, field.trimmed().toString().remove('\r')};
            }
        }
        return ours;
    }

    void writeChartAnew(const Chart& chart) {
        const Tags none;
        const Tags& source = chart.origin ? m_layout.charts[*chart.origin].tags : none;
        startLine();
        m_text += m_lineEnd + "//---------------" + chart.type.simplified() + " - " +
                  nameOf(difficultyNames, chart.difficulty) + "----------------";
        QString fields;
        if (m_format == SimfileFormat::Sm) {
            for (const TagValue& field : chartHeaderTags(chart, m_format))
                fields += smField(asInSource(field, source)) + ':';
        } else {
            const TagValues tags = TagValues{{"NOTEDATA"}} + allChartTags(chart);
            for (const TagValue& tag : tags)
                addTag(asInSource(tag, source));
            carryOver(source, tags + timingTags({}, m_format) + TagValues{{"NOTES"}, {"DISPLAYBPM"}});
        }
        addNotesTag(fields, chart);
    }

    void writeSongAnew() {
        if (m_format == SimfileFormat::Ssc)
            addTag({"VERSION", QString::number(currentSscVersion)});
        for (const TagValue& tag : allSongTags(m_song, m_format))
            addTag(asInSource(tag, m_layout.songTags));
        carryOver(
            m_layout.songTags, allSongTags({}, SimfileFormat::Ssc) + TagValues{{"VERSION"}, {"DISPLAYBPM"}},
            sceneChangeTags(m_original.details.sceneChanges), sceneChangeTags(m_song.details.sceneChanges));
        for (const Chart& chart : m_song.charts)
            writeChartAnew(chart);
        startLine();
    }

    const Song& m_song;
    SimfileFormat m_format;
    Layout m_layout;
    Song m_original;
    QString m_lineEnd = "\n";
    QString m_text;
    const QChar* m_lastCopied = nullptr;
};

} // namespace

QByteArray serializeSong(const Song& song, SimfileFormat format) {
    const Encoding encoding = song.source ? song.source->encoding : Encoding();
    const QString source = song.source ? encoding.decode(song.source->bytes) : QString();
    const Song fitted = format == SimfileFormat::Sm ? withSharedTiming(song) : song;
    SimfileWriter writer(fitted, format, source);
    if (writer.isUnchanged())
        return song.source->bytes;
    const QString text = writer.write();
    if (encoding.isGuess)
        return encoding.encodeEdited(text, song.source->bytes).value_or(text.toUtf8());
    const bool isSameFormat = song.source && song.source->format == format;
    return isSameFormat ? encoding.encode(text).value_or(text.toUtf8()) : text.toUtf8();
}

} // namespace tricade::taptap
