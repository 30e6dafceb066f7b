#include "games/taptap/content/simfile/layout.h"

#include <algorithm>

namespace tricade::taptap {
namespace {

bool isSmChart(const Tag& tag) {
    return tag.name == u"NOTES" && tag.fields.size() >= SmFieldCount;
}

/// What is in the file counts for more than its extension.
SimfileFormat formatOfTags(const Tags& tags, std::optional<SimfileFormat> named) {
    if (findTag(tags, "NOTEDATA"))
        return SimfileFormat::Ssc;
    if (std::ranges::any_of(tags, isSmChart))
        return SimfileFormat::Sm;
    return named.value_or(findTag(tags, "VERSION") ? SimfileFormat::Ssc : SimfileFormat::Sm);
}

} // namespace

const Tag* findTag(const Tags& tags, const QString& name) {
    const auto tag = std::find_if(tags.rbegin(), tags.rend(), [&](const Tag& t) { return t.name == name; });
    return tag == tags.rend() ? nullptr : &*tag;
}

QString textOf(const Tags& tags, const QString& name) {
    const Tag* tag = findTag(tags, name);
    return tag ? tag->value() : QString();
}

Layout::Layout(QStringView text, std::optional<SimfileFormat> named) {
    TaggedText tagged = splitIntoTags(text);
    trailer = tagged.trailer;
    for (Tag& tag : tagged.tags) {
        if (tag.name == u"NOTES2")
            tag.name = "NOTES";
        else if (tag.name == u"FREEZES")
            tag.name = "STOPS";
    }
    format = formatOfTags(tagged.tags, named);
    bool inChart = false;
    for (Tag& tag : tagged.tags) {
        if (format == SimfileFormat::Ssc ? tag.name == u"NOTEDATA" : isSmChart(tag)) {
            charts.push_back({{}, songTags.size()});
            inChart = true;
        }
        const bool closesChart = tag.name == u"NOTES";
        (inChart ? charts.back().tags : songTags).push_back(std::move(tag));
        inChart = inChart && !closesChart;
    }
    if (const Tag* tag = findTag(songTags, "VERSION"))
        version = leadingNumber(tag->value()).value_or(currentSscVersion);
}

QStringView Layout::notesOf(int chart) const {
    const Tag* tag = findTag(charts[chart].tags, "NOTES");
    if (!tag || tag->fields.empty())
        return {};
    return tag->fields[format == SimfileFormat::Sm ? SmNotes : 0];
}

} // namespace tricade::taptap
