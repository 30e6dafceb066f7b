#include "editors/level/skip_hunt.h"

#include "games/core/file_error.h"

namespace tricade::knight {

SkipHunt::SkipHunt(LevelDocument& document) : m_document(document) {
    m_afterEdits.setSingleShot(true);
    m_afterEdits.setInterval(std::chrono::milliseconds(150));
    connect(&m_afterEdits, &QTimer::timeout, this, &SkipHunt::tryTrailsAgain);
    connect(&m_hunt, &Job::runningChanged, this, &SkipHunt::changed);
    connect(&m_retrial, &Job::runningChanged, this, &SkipHunt::changed);
    connect(&document, &LevelDocument::mapChanged, this, [this] {
        m_hunt.stop();
        m_retrial.stop();
        // That none was found says nothing about the level as it is now.
        const bool hadVerdicts =
            std::erase_if(m_findings, [](const Finding& finding) { return !finding.trail; }) > 0;
        if (!m_findings.empty())
            m_afterEdits.start();
        if (std::exchange(m_end, std::nullopt) || hadVerdicts || !m_findings.empty())
            emit changed();
    });
}

void SkipHunt::toggle() {
    if (m_hunt.isRunning()) {
        m_end = HuntEnd::Stopped;
        return m_hunt.stop();
    }
    clear();
    m_hunt.start([this, level = m_document.level()](const Job::Handle& job) {
        const auto report = [&](const Finding& finding) {
            job.post([this, finding] {
                m_findings.push_back(finding);
                emit changed();
            });
        };
        job.post([this, end = hunt(*level, {job.keepGoing(), report})] { m_end = end; });
    });
}

void SkipHunt::clear() {
    m_hunt.stop();
    m_retrial.stop();
    m_afterEdits.stop();
    m_findings.clear();
    m_end.reset();
    emit changed();
}

void SkipHunt::noteWin(const Script& run) {
    if (std::erase_if(m_findings, [&](const Finding& finding) {
            return !finding.mark && finding.trail && follows(run, *finding.trail);
        }) == 0)
        return;
    if (isOutdated())
        tryTrailsAgain();
    emit changed();
}

void SkipHunt::tryTrailsAgain() {
    m_retrial.start([this, level = m_document.level(), old = m_findings](const Job::Handle& job) {
        std::vector<Finding> findings;
        for (const Finding& finding : old) {
            if (auto again = tryAgain(level, finding, job.keepGoing()))
                findings.push_back(std::move(*again));
        }
        job.post([this, findings] { m_findings = findings; });
    });
}

QJsonArray SkipHunt::save() const {
    QJsonArray saved;
    for (const Finding& finding : m_findings) {
        if (!finding.trail)
            continue;
        QJsonObject entry{{"inputs", writeButtonEvents(finding.trail->inputs, buttonNames)},
                          {"ticks", finding.trail->end.value_or(0)},
                          {"x", qint64{finding.place.x / unit}},
                          {"y", qint64{finding.place.y / unit}}};
        if (const auto checkpoint = finding.trail->options.checkpoint)
            entry["options"] = QJsonObject{{"checkpoint", *checkpoint}};
        if (finding.mark)
            entry["mark"] = finding.mark->ability ? QJsonValue(nameOf(abilityNames, *finding.mark->ability))
                                                  : QJsonValue(finding.mark->objectId);
        saved << entry;
    }
    return saved;
}

void SkipHunt::restore(const QJsonArray& saved) {
    for (const auto& value : saved) {
        const QJsonObject entry = value.toObject();
        const Ticks end = std::clamp(entry["ticks"].toInt(), 0, tickAt(longestRunOn));
        const Replay replay{.setup = {.options = entry["options"].toObject()},
                            .inputs = entry["inputs"].toArray(),
                            .end = timeOf(end)};
        const Mark mark{.ability = fromName(abilityNames, entry["mark"].toString()),
                        .objectId = entry["mark"].toInt()};
        try {
            m_findings.push_back({entry.contains("mark") ? std::optional(mark) : std::nullopt,
                                  readScript(replay),
                                  false,
                                  {entry["x"].toInt() * unit, entry["y"].toInt() * unit}});
        } catch (const FileError& error) {
            qWarning("%s", qPrintable(error.message()));
        }
    }
    if (!m_findings.empty())
        tryTrailsAgain();
}

} // namespace tricade::knight
