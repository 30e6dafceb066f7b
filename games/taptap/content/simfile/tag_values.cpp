#include "games/taptap/content/simfile/tag_values.h"

#include <algorithm>

#include <QRegularExpression>

namespace tricade::taptap {
namespace {

template <class Owner, class Value>
struct TagMember {
    const char* name;
    Value Owner::*member;
};

constexpr std::array<TagMember<SongDetails, QString>, 18> detailTexts{
    {{"TITLE", &SongDetails::title},
     {"SUBTITLE", &SongDetails::subtitle},
     {"ARTIST", &SongDetails::artist},
     {"TITLETRANSLIT", &SongDetails::titleTranslit},
     {"SUBTITLETRANSLIT", &SongDetails::subtitleTranslit},
     {"ARTISTTRANSLIT", &SongDetails::artistTranslit},
     {"GENRE", &SongDetails::genre},
     {"ORIGIN", &SongDetails::origin},
     {"CREDIT", &SongDetails::credit},
     {"BANNER", &SongDetails::banner},
     {"BACKGROUND", &SongDetails::background},
     {"PREVIEWVID", &SongDetails::previewVideo},
     {"JACKET", &SongDetails::jacket},
     {"CDIMAGE", &SongDetails::cdImage},
     {"DISCIMAGE", &SongDetails::discImage},
     {"LYRICSPATH", &SongDetails::lyrics},
     {"CDTITLE", &SongDetails::cdTitle},
     {"MUSIC", &SongDetails::music}}};

constexpr std::array<TagMember<SceneChanges, QString>, 3> sceneChangeLists{
    {{"BGCHANGES", &SceneChanges::background},
     {"BGCHANGES2", &SceneChanges::secondBackground},
     {"FGCHANGES", &SceneChanges::foreground}}};

constexpr std::array<TagMember<TimingData, QString>, 3> carriedTiming{
    {{"TIMESIGNATURES", &TimingData::timeSignatures},
     {"TICKCOUNTS", &TimingData::tickCounts},
     {"COMBOS", &TimingData::combos}}};

constexpr EnumNames<Difficulty, 12> oldDifficultyNames{{{Difficulty::Easy, "basic"},
                                                        {Difficulty::Easy, "light"},
                                                        {Difficulty::Medium, "another"},
                                                        {Difficulty::Medium, "trick"},
                                                        {Difficulty::Medium, "standard"},
                                                        {Difficulty::Medium, "difficult"},
                                                        {Difficulty::Hard, "ssr"},
                                                        {Difficulty::Hard, "maniac"},
                                                        {Difficulty::Hard, "heavy"},
                                                        {Difficulty::Challenge, "smaniac"},
                                                        {Difficulty::Challenge, "expert"},
                                                        {Difficulty::Challenge, "oni"}}};

/// Far beyond any real value, and small enough for every sum to stay finite.
constexpr double largestTagNumber = 1e12;

double numberIn(QStringView text, double fallback = 0) {
    return std::clamp(leadingNumber(text).value_or(fallback), -largestTagNumber, largestTagNumber);
}

/// Never "-0.000000".
QString formatNumber(double number) {
    return QString::number(number == 0 ? 0 : number, 'f', 6);
}

/// A `beat=...` list in order. `make` turns an entry's tick and parts into a value, or rejects it.
template <class Entry, class Make>
std::vector<Entry> readList(const QString& text, SimfileFormat format, Make make) {
    std::vector<Entry> entries;
    for (const QStringView written : QStringView(text).split(u',')) {
        const QList<QStringView> parts = written.split(u'=');
        if (parts.size() < 2 || parts[0].trimmed().isEmpty())
            continue;
        if (format == SimfileFormat::Ssc && !leadingNumber(parts[0]))
            continue;
        if (const std::optional<Entry> entry = make(toTicks(numberIn(parts[0])), parts))
            entries.push_back(*entry);
    }
    // Of the entries on one tick, the last counts.
    std::ranges::reverse(entries);
    std::ranges::stable_sort(entries, {}, &Entry::tick);
    entries.erase(std::ranges::unique(entries, {}, &Entry::tick).begin(), entries.end());
    return entries;
}

template <class Entry, class Format>
QString formatList(const std::vector<Entry>& entries, Format format) {
    QStringList written;
    for (const Entry& entry : entries)
        written << formatNumber(toBeats(entry.tick)) + '=' + format(entry);
    return written.join(",\n");
}

enum class Accept { Any, NonZero, Positive };

BeatValues readBeatValues(const QString& text, SimfileFormat format, Accept accept) {
    return readList<BeatValue>(text, format, [&](Ticks tick, const QList<QStringView>& parts) {
        const double value = numberIn(parts[1]);
        const bool wanted =
            accept == Accept::Any || (accept == Accept::NonZero ? value != 0 : value > 0 && tick >= 0);
        const bool whole = parts.size() == 2 && leadingNumber(parts[1]);
        return wanted && whole ? std::optional(BeatValue{tick, value}) : std::nullopt;
    });
}

QString formatBeatValues(const BeatValues& values) {
    return formatList(values, [](const BeatValue& entry) { return formatNumber(entry.value); });
}

void readSscTiming(const Tags& tags, double version, TimingData& timing) {
    constexpr auto ssc = SimfileFormat::Ssc;
    timing.warps = readBeatValues(textOf(tags, "WARPS"), ssc, Accept::Positive);
    for (BeatValue& warp : timing.warps) {
        if (version < splitTimingVersion && warp.value > toBeats(warp.tick))
            warp.value -= toBeats(warp.tick);
    }
    timing.fakes = readBeatValues(textOf(tags, "FAKES"), ssc, Accept::Positive);
    timing.scrolls = readBeatValues(textOf(tags, "SCROLLS"), ssc, Accept::Any);
    timing.speeds =
        readList<SpeedChange>(textOf(tags, "SPEEDS"), ssc, [](Ticks tick, const QList<QStringView>& parts) {
            const SpeedChange change{tick, numberIn(parts[1]), numberIn(parts.value(2)),
                                     numberIn(parts.value(3)) != 0};
            return leadingNumber(parts[1]) && change.length >= 0 ? std::optional(change) : std::nullopt;
        });
}

/// What StepMania makes of a chart whose file gives that word for its difficulty.
Difficulty difficultyIn(const QString& word, const Chart& chart, SimfileFormat format) {
    auto named = fromName(difficultyNames, word);
    if (!named)
        named = fromName(oldDifficultyNames, word);
    if (format == SimfileFormat::Sm && named == Difficulty::Hard &&
        QStringList{"smaniac", "challenge"}.contains(chart.description, Qt::CaseInsensitive))
        return Difficulty::Challenge;
    const Difficulty byMeter = chart.meter == 1   ? Difficulty::Beginner
                               : chart.meter <= 3 ? Difficulty::Easy
                               : chart.meter <= 6 ? Difficulty::Medium
                                                  : Difficulty::Hard;
    return named.value_or(fromName(difficultyNames, chart.description).value_or(byMeter));
}

QString difficultyWordOf(const Chart& chart, SimfileFormat format) {
    // StepMania knows the old names only in .sm files.
    if (const auto& word = chart.difficultyWord;
        word && difficultyIn(*word, chart, format) == chart.difficulty &&
        (format == SimfileFormat::Sm || !fromName(oldDifficultyNames, *word)))
        return *word;
    return nameOf(difficultyNames, chart.difficulty);
}

/// An empty DISPLAYBPM is left out, since StepMania would show it as 0 BPM.
void addDisplayBpm(TagValues& tags, const QString& displayBpm) {
    QStringList fields = displayBpm.split(':');
    std::ranges::transform(fields, fields.begin(), escaped);
    if (!displayBpm.isEmpty())
        tags.push_back({"DISPLAYBPM", fields.join(':')});
}

QStringList otherFilesIn(const Tags& tags) {
    static const QRegularExpression separators("[,=]");
    QStringList names;
    for (const char* tag : {"BGCHANGES", "BGCHANGES2", "FGCHANGES", "KEYSOUNDS", "PREVIEW"}) {
        for (const QString& part : textOf(tags, tag).split(separators)) {
            bool isNumber = false;
            part.toDouble(&isNumber);
            if (!isNumber && !part.trimmed().isEmpty())
                names << part.trimmed();
        }
    }
    names.removeDuplicates();
    return names;
}

int meterIn(const QString& text) {
    constexpr double highestMeter = 1e6;
    return text.isEmpty() ? 1 : static_cast<int>(std::clamp(numberIn(text), 0.0, highestMeter));
}

} // namespace

SongDetails readDetails(const Tags& tags) {
    SongDetails details;
    for (const auto& [name, member] : detailTexts)
        details.*member = textOf(tags, name);
    // These may be written as minutes:seconds.
    const auto seconds = [&](const QString& name) {
        double total = 0;
        for (const QString& part : textOf(tags, name).split(':').mid(0, 3))
            total = total * 60 + numberIn(part);
        return total;
    };
    details.displayBpm = textOf(tags, "DISPLAYBPM");
    for (const auto& [name, member] : sceneChangeLists)
        details.sceneChanges.*member = textOf(tags, name);
    details.otherFiles = otherFilesIn(tags);
    details.sampleStart = seconds("SAMPLESTART");
    details.sampleLength = seconds("SAMPLELENGTH");
    return details;
}

TagValues detailTags(const SongDetails& details) {
    TagValues tags;
    for (const auto& [name, member] : detailTexts)
        tags.push_back({name, escaped(details.*member)});
    tags.push_back({"SAMPLESTART", formatNumber(details.sampleStart)});
    tags.push_back({"SAMPLELENGTH", formatNumber(details.sampleLength)});
    addDisplayBpm(tags, details.displayBpm);
    return tags;
}

TagValues sceneChangeTags(const SceneChanges& changes) {
    TagValues tags;
    for (const auto& [name, member] : sceneChangeLists)
        tags.push_back({name, escaped(changes.*member)});
    return tags;
}

std::vector<BackgroundChange> backgroundChangesIn(const SceneChanges& changes) {
    return readList<BackgroundChange>(
        changes.background, SimfileFormat::Ssc, [](Ticks tick, const QList<QStringView>& parts) {
            return std::optional(BackgroundChange{tick, parts[1].trimmed().toString()});
        });
}

TimingData readTiming(const Tags& tags, const Layout& layout, double offset) {
    const SimfileFormat format = layout.format;
    const Accept signs = format == SimfileFormat::Sm ? Accept::NonZero : Accept::Positive;
    TimingData timing;
    timing.offset = findTag(tags, "OFFSET") ? numberIn(textOf(tags, "OFFSET")) : offset;
    timing.bpms = readBeatValues(textOf(tags, "BPMS"), format, signs);
    timing.stops = readBeatValues(textOf(tags, "STOPS"), format, signs);
    timing.delays = readBeatValues(textOf(tags, "DELAYS"), format, Accept::Positive);
    timing.labels =
        readList<Label>(textOf(tags, "LABELS"), format, [](Ticks tick, const QList<QStringView>& parts) {
            return std::optional(
                Label{tick, QStringView(parts[1].begin(), parts.last().end()).trimmed().toString()});
        });
    for (const auto& [name, member] : carriedTiming)
        timing.*member = textOf(tags, name);
    if (format == SimfileFormat::Ssc)
        readSscTiming(tags, layout.version, timing);
    return timing;
}

TagValues timingTags(const TimingData& written, SimfileFormat format) {
    const TimingData timing = format == SimfileFormat::Sm ? withoutWarps(written) : withWarps(written);
    TagValues tags{{"OFFSET", formatNumber(timing.offset)},
                   {"BPMS", formatBeatValues(timing.bpms)},
                   {"STOPS", formatBeatValues(timing.stops)},
                   {"DELAYS", formatBeatValues(timing.delays)}};
    if (format == SimfileFormat::Ssc) {
        tags.push_back({"WARPS", formatBeatValues(timing.warps)});
        tags.push_back({"FAKES", formatBeatValues(timing.fakes)});
        tags.push_back({"SCROLLS", formatBeatValues(timing.scrolls)});
        tags.push_back({"SPEEDS", formatList(timing.speeds, [](const SpeedChange& change) -> QString {
                            return formatNumber(change.ratio) + '=' + formatNumber(change.length) +
                                   (change.lengthInSeconds ? "=1" : "=0");
                        })});
    }
    for (const auto& [name, member] : carriedTiming)
        tags.push_back({name, escaped(timing.*member)});
    // A comma would start another label, and has no escape.
    tags.push_back({"LABELS", formatList(timing.labels, [](const Label& label) {
                        return escaped(label.text).replace(',', ' ');
                    })});
    return tags;
}

Chart readChartHeader(const Tags& tags, SimfileFormat format) {
    const auto text = [&](SmField field, const QString& name) {
        return format == SimfileFormat::Sm ? unescaped(tags.front().fields[field]).trimmed()
                                           : textOf(tags, name);
    };
    Chart chart;
    chart.type = text(SmType, "STEPSTYPE").toLower();
    chart.description = text(SmDescription, "DESCRIPTION");
    chart.meter = meterIn(text(SmMeter, "METER"));
    chart.radarValues = text(SmRadar, "RADARVALUES");
    chart.name = textOf(tags, "CHARTNAME");
    chart.credit = textOf(tags, "CREDIT");
    chart.chartStyle = textOf(tags, "CHARTSTYLE");
    chart.music = textOf(tags, "MUSIC");
    chart.displayBpm = textOf(tags, "DISPLAYBPM");
    const QString word = text(SmDifficulty, "DIFFICULTY");
    chart.difficulty = difficultyIn(word, chart, format);
    if (word != nameOf(difficultyNames, chart.difficulty))
        chart.difficultyWord = word;
    return chart;
}

TagValues chartHeaderTags(const Chart& chart, SimfileFormat format) {
    TagValues tags{{"STEPSTYPE", escaped(chart.type)},
                   {"DESCRIPTION", escaped(chart.description)},
                   {"DIFFICULTY", escaped(difficultyWordOf(chart, format))},
                   {"METER", QString::number(chart.meter)},
                   {"RADARVALUES", escaped(chart.radarValues)}};
    if (format == SimfileFormat::Ssc) {
        tags.insert(tags.begin(), {"CHARTNAME", escaped(chart.name)});
        tags.push_back({"CHARTSTYLE", escaped(chart.chartStyle)});
        tags.push_back({"CREDIT", escaped(chart.credit)});
        if (!chart.music.isEmpty())
            tags.push_back({"MUSIC", escaped(chart.music)});
        addDisplayBpm(tags, chart.displayBpm);
    }
    return tags;
}

} // namespace tricade::taptap
