#include "games/taptap/menu/song_filter.h"

#include "games/core/tr.h"
#include "games/engine/user_settings.h"
#include "games/taptap/scene/lettering.h"

namespace tricade::taptap {
namespace {

constexpr std::array storedBounds{std::pair("meter", &SongFilter::meter),
                                  std::pair("tempo", &SongFilter::tempo),
                                  std::pair("seconds", &SongFilter::seconds)};

QString boundsText(Bounds bounds, const std::function<QString(int)>& textOf) {
    return bounds.least == bounds.most ? textOf(bounds.least)
           : bounds.most == 0          ? "≥ " + textOf(bounds.least)
           : bounds.least == 0         ? "≤ " + textOf(bounds.most)
                                       : textOf(bounds.least) + "–" + textOf(bounds.most);
}

} // namespace

QStringList songOrderNames() {
    return {Tr::tr("By pack"),  Tr::tr("By title"),  Tr::tr("By artist"),
            Tr::tr("By tempo"), Tr::tr("By length"), Tr::tr("By meter")};
}

bool SongFilter::admits(const SongEntry& song) const {
    return !isNarrowing() ||
           (tempo.admits(std::round(song.fastestBpm)) &&
            (seconds == Bounds() || seconds.admits(std::round(song.seconds()))) &&
            std::ranges::any_of(song.charts, [this](const ChartSummary& chart) { return admits(chart); }));
}

QString SongFilter::text() const {
    const auto number = [](int value) { return QString::number(value); };
    QStringList parts{songOrderNames()[static_cast<int>(order)]};
    if (style)
        parts << (style == Style::Single ? Tr::tr("Singles") : Tr::tr("Doubles"));
    if (meter != Bounds())
        parts << Tr::tr("Meter %1").arg(boundsText(meter, number));
    if (tempo != Bounds())
        parts << Tr::tr("%1 BPM").arg(boundsText(tempo, number));
    if (seconds != Bounds())
        parts << boundsText(seconds, minutesText);
    return parts.join(" · ");
}

SongFilter SongFilter::load(const UserSettings& settings) {
    QSettings stored = settings.stored();
    stored.beginGroup("taptap");
    SongFilter filter{static_cast<SongOrder>(
                          std::clamp(stored.value("order").toInt(), 0, static_cast<int>(SongOrder::Meter))),
                      fromName(chartTypeNames, stored.value("style").toString())};
    const auto number = [&](const QString& key) { return std::clamp(stored.value(key).toInt(), 0, 100'000); };
    for (const auto& [name, bounds] : storedBounds)
        filter.*bounds = {number(QString("least_") + name), number(QString("most_") + name)};
    return filter;
}

void SongFilter::save(UserSettings& settings) const {
    QSettings stored = settings.stored();
    stored.beginGroup("taptap");
    stored.setValue("order", static_cast<int>(order));
    stored.setValue("style", style ? nameOf(chartTypeNames, *style) : QString());
    for (const auto& [name, bounds] : storedBounds) {
        stored.setValue(QString("least_") + name, (this->*bounds).least);
        stored.setValue(QString("most_") + name, (this->*bounds).most);
    }
}

} // namespace tricade::taptap
