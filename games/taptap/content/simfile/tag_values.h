#pragma once

#include "games/taptap/content/simfile/layout.h"

namespace tricade::taptap {

/// A tag as we write it, with its value escaped.
struct TagValue {
    QString name;
    QString value;

    bool operator==(const TagValue&) const = default;
};

using TagValues = std::vector<TagValue>;

// Each part of the model and the tags that hold it, in both directions.

SongDetails readDetails(const Tags& tags);
TagValues detailTags(const SongDetails& details);
/// These are only ever changed in a file that has them.
TagValues sceneChangeTags(const SceneChanges& changes);

/// From that tick on, the song shows another picture.
struct BackgroundChange {
    Ticks tick = 0;
    /// From the song's folder. It may be a film, or the name of an effect.
    QString file;
};

/// In order.
std::vector<BackgroundChange> backgroundChangesIn(const SceneChanges& changes);

/// `offset` applies if the tags give none.
TimingData readTiming(const Tags& tags, const Layout& layout, double offset);
TagValues timingTags(const TimingData& timing, SimfileFormat format);

/// All but the chart's timing and notes.
Chart readChartHeader(const Tags& tags, SimfileFormat format);
/// For an .sm file, the fields before the notes, in order.
TagValues chartHeaderTags(const Chart& chart, SimfileFormat format);

} // namespace tricade::taptap
