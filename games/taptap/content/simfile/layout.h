#pragma once

#include "games/taptap/content/simfile/simfile.h"
#include "games/taptap/content/simfile/tags.h"

namespace tricade::taptap {

/// The fields of an .sm file's NOTES tag.
enum SmField { SmType, SmDescription, SmDifficulty, SmMeter, SmRadar, SmNotes, SmFieldCount };

/// Before this version an .ssc file's charts have no timing of their own, and a warp gives its end.
inline constexpr double splitTimingVersion = 0.7;
inline constexpr double currentSscVersion = 0.83;

using Tags = std::vector<Tag>;

/// The last tag of that name, which is the one that counts; null if there is none.
const Tag* findTag(const Tags& tags, const QString& name);
/// That tag's value; empty if there is none.
QString textOf(const Tags& tags, const QString& name);

/// A simfile's tags, sorted into the song's and each chart's. They are views into the text.
struct Layout {
    struct ChartTags {
        /// In an .sm file, the one NOTES tag.
        Tags tags;
        /// How many of the song's tags come before it.
        std::size_t place = 0;
    };

    Layout() = default;
    /// With no format it goes by the tags.
    Layout(QStringView text, std::optional<SimfileFormat> format);

    /// A chart's note data as written.
    QStringView notesOf(int chart) const;

    SimfileFormat format = SimfileFormat::Ssc;
    double version = currentSscVersion;
    Tags songTags;
    std::vector<ChartTags> charts;
    QStringView trailer;
};

/// What the tags mean. Throws FileError.
Song interpret(const Layout& layout, const QString& file, EmptyTiming emptyTiming = EmptyTiming::Songs);

} // namespace tricade::taptap
