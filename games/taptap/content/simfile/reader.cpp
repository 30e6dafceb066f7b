#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/core/tr.h"
#include "games/taptap/content/simfile/dwi.h"
#include "games/taptap/content/simfile/note_text.h"
#include "games/taptap/content/simfile/tag_values.h"

#include <algorithm>
#include <array>

namespace tricade::taptap {
namespace {

constexpr qsizetype mostTags = 200'000;
constexpr qsizetype mostLines = 14'000'000;
constexpr qsizetype mostSeparators = 3'000'000;
constexpr size_t mostNotesInSong = 5'000'000;

/// What can be told from the bytes, before any is decoded.
void checkSimfileSize(const QByteArray& bytes, const QString& file) {
    if (bytes.size() > largestSimfile)
        throw FileError(file, Tr::tr("is larger than the limit of %1 MiB").arg(largestSimfile / mebibyte));
    std::array<qsizetype, 256> counts{};
    for (const char byte : bytes)
        ++counts[static_cast<uchar>(byte)];
    if (std::max({counts[','], counts[':'], counts['=']}) > mostSeparators)
        throw FileError(
            file, Tr::tr("has more than the limit of %L1 measures and list entries").arg(mostSeparators));
    if (counts['\n'] > mostLines)
        throw FileError(file, Tr::tr("has more than the limit of %L1 lines").arg(mostLines));
}

/// Before any note is stored, so that a refusal is quick and takes little memory.
void checkNoteCount(const Layout& layout, const QString& file) {
    std::size_t notes = 0;
    for (int index = 0; index < std::ssize(layout.charts); ++index) {
        if (const auto style = readChartHeader(layout.charts[index].tags, layout.format).style())
            notes += countNotes(layout.notesOf(index), laneCountOf(*style), file);
        if (notes > mostNotesInSong)
            throw FileError(file, Tr::tr("has more than the limit of %L1 notes in all").arg(mostNotesInSong));
    }
}

bool hasAnyOf(const Tags& tags, const TagValues& names) {
    return std::ranges::any_of(names, [&](const TagValue& known) {
        const Tag* tag = findTag(tags, known.name);
        return tag && !tag->fields.empty();
    });
}

bool hasTiming(const Tags& tags) {
    static const TagValues names = timingTags({}, SimfileFormat::Ssc);
    return hasAnyOf(tags, names);
}

bool isSimfile(const Layout& layout) {
    return !layout.charts.empty() || hasTiming(layout.songTags) ||
           hasAnyOf(layout.songTags, detailTags({})) || hasAnyOf(layout.songTags, {{"VERSION"}, {"NOTES"}});
}

} // namespace

std::optional<SimfileFormat> simfileFormatOf(const QString& path) {
    constexpr EnumNames<SimfileFormat, 2> extensions{
        {{SimfileFormat::Sm, "sm"}, {SimfileFormat::Ssc, "ssc"}}};
    return fromName(extensions, extensionOf(path));
}

Song interpret(const Layout& layout, const QString& file, EmptyTiming emptyTiming) {
    Song song;
    song.details = readDetails(layout.songTags);
    song.timing = readTiming(layout.songTags, layout, 0);
    for (int index = 0; index < std::ssize(layout.charts); ++index) {
        const Tags& tags = layout.charts[index].tags;
        Chart chart = readChartHeader(tags, layout.format);
        chart.origin = index;
        if (layout.version >= splitTimingVersion && hasTiming(tags)) {
            TimingData own = readTiming(tags, layout, song.timing.offset);
            if (emptyTiming == EmptyTiming::Own || own != TimingData{.offset = own.offset})
                chart.timing = std::move(own);
        }
        if (chart.isPlayable())
            chart.notes = parseNotes(layout.notesOf(index), chart.laneCount(), file);
        song.charts.push_back(std::move(chart));
    }
    return song;
}

Song parseSong(const QByteArray& bytes, const QString& file, EmptyTiming emptyTiming) {
    checkSimfileSize(bytes, file);
    SimfileSource source{bytes, encodingOf(bytes)};
    if (isDwi(file))
        source = smOfDwi(source, file);
    const QString text = source.encoding.decode(source.bytes);
    if (text.count('#') > mostTags)
        throw FileError(file, Tr::tr("has more than the limit of %L1 tags").arg(mostTags));
    const Layout layout(text, simfileFormatOf(file));
    if (!isSimfile(layout))
        throw FileError(file, Tr::tr("is not a song: it has no simfile tag, such as #TITLE or #NOTES"));
    if (text.size() > qsizetype{mostNotesInSong})
        checkNoteCount(layout, file);
    source.format = layout.format;
    Song song = interpret(layout, file, emptyTiming);
    song.source = std::make_shared<const SimfileSource>(std::move(source));
    return song;
}

Song readSong(const QString& path, EmptyTiming emptyTiming) {
    return parseSong(readFile(path, largestSimfile), path, emptyTiming);
}

} // namespace tricade::taptap
