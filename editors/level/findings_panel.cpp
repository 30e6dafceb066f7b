#include "editors/level/findings_panel.h"

#include "games/engine/look/icons.h"

#include <QListWidget>
#include <QPushButton>
#include <QScrollBar>
#include <QVBoxLayout>

namespace tricade::knight {
namespace {

constexpr QColor goodColour{0x7D, 0xE8, 0x9A};
constexpr std::size_t mostSpotsListed = 8;
constexpr Ticks tightWindow = ticksPerSecond * 3 / 20;
constexpr Ticks narrowWindow = ticksPerSecond / 4;

} // namespace

QString labelOf(Skill skill) {
    return std::array{FindingsPanel::tr("Novice"), FindingsPanel::tr("Average"),
                      FindingsPanel::tr("Expert")}[static_cast<std::size_t>(skill)];
}

QString windowText(const TimedJump& jump) {
    const auto millis = qRound(toMillis(timeOf(jump.window)));
    QStringList parts{jump.window >= longestWindow ? FindingsPanel::tr("%1+ ms").arg(millis)
                                                   : FindingsPanel::tr("%1 ms").arg(millis)};
    for (const auto& [ability, name] : abilityNames) {
        if (jump.with.has(ability))
            parts << labelOf(ability).toLower();
    }
    return parts.join(", ");
}

QColor colourOfWindow(Ticks window) {
    return window < tightWindow ? theme::danger : window < narrowWindow ? theme::amber : goodColour;
}

FindingsPanel::FindingsPanel(const LevelDocument& document, SkipHunt& hunt, BotTrial& trial)
    : m_document(document), m_hunt(hunt), m_trial(trial), m_list(new QListWidget) {
    m_list->setObjectName("findings");
    m_list->setAccessibleName(tr("Findings"));
    m_list->setWordWrap(true);
    m_list->setIconSize({14, 14});
    m_list->setSpacing(1);
    m_list->setTextElideMode(Qt::ElideNone);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    auto* clear = new QPushButton(themeIcon("x-lg"), tr("Forget These"));
    clear->setObjectName("clearFindings");
    clear->setFocusPolicy(Qt::TabFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_list, 1);
    layout->addWidget(clear, 0, Qt::AlignRight);

    connect(clear, &QPushButton::clicked, this, [this] {
        m_hunt.clear();
        m_trial.clear();
    });
    const auto choose = [this](const QListWidgetItem* item) {
        const Target target = m_targets[m_list->row(item)];
        if (target.trail)
            emit trailChosen(*target.trail);
        if (target.place)
            emit placeChosen(*target.place);
    };
    connect(m_list, &QListWidget::itemClicked, this, choose);
    connect(m_list, &QListWidget::itemActivated, this, choose);
    connect(&hunt, &SkipHunt::changed, this, &FindingsPanel::refresh);
    connect(&trial, &BotTrial::changed, this, &FindingsPanel::refresh);
    refresh();
}

void FindingsPanel::refresh() {
    const int scrolled = m_list->verticalScrollBar()->value();
    const int current = m_list->currentRow();
    m_list->clear();
    m_targets.clear();
    if (m_hunt.isRunning() || m_hunt.end() || !m_hunt.findings().empty())
        listHunt();
    if (m_trial.isRunning() || m_trial.report()) {
        addHeading(tr("Play-test"));
        if (const auto& report = m_trial.report())
            listTrial(*report);
        else
            addLine(tr("The bots are learning the way…"));
    }
    if (m_targets.empty())
        addLine(tr("Can It Be Skipped? and Play-test, under the level, list what they find here."));
    m_list->setCurrentRow(current);
    m_list->doItemsLayout();
    m_list->verticalScrollBar()->setValue(scrolled);
}

void FindingsPanel::addHeading(const QString& text) {
    addLine(text);
    QListWidgetItem* item = m_list->item(m_list->count() - 1);
    QFont bold = font();
    bold.setBold(true);
    item->setFont(bold);
    item->setForeground(theme::amber);
}

void FindingsPanel::addLine(const QString& text, const QString& icon, const QColor& colour, Target target) {
    auto* item = new QListWidgetItem(icon.isEmpty() ? QIcon() : themeIcon(icon, colour), text, m_list);
    if (!target.place && !target.trail)
        item->setFlags(Qt::ItemIsEnabled);
    if (icon.isEmpty())
        item->setForeground(theme::dimText);
    m_targets.push_back(std::move(target));
}

QString FindingsPanel::cellText(Vec feet) const {
    const QPoint cell = cellOfFeet(feet) + MapScale(m_document.map()).firstCell();
    return QString("%1, %2").arg(cell.x()).arg(cell.y());
}

QString FindingsPanel::nameOf(const Mark& mark) const {
    return mark.ability
               ? labelOf(*mark.ability)
               : placeOf({.kind = mark.kind, .box = mark.box}, MapScale(m_document.map()).firstCell());
}

void FindingsPanel::listHunt() {
    addHeading(tr("Can it be skipped?"));
    const std::vector<Finding>& findings = m_hunt.findings();
    if (m_hunt.isOutdated())
        return addLine(tr("Trying the trails again…"));
    for (const Finding& finding : findings)
        listFinding(finding);
    if (m_hunt.isRunning())
        return addLine(tr("Hunting…"));
    const auto end = m_hunt.end();
    if (!end)
        return addLine(tr("These trails are tried again after every edit. Hunt again to look for others."));
    const bool hasDeadEnd =
        std::ranges::any_of(findings, [](const Finding& finding) { return !finding.mark; });
    if (end == HuntEnd::Stopped)
        addLine(tr("The hunt was stopped."));
    else if (end == HuntEnd::NoWin)
        addLine(tr("No way to win was found at all, so there is nothing to skip."),
                "exclamation-triangle-fill", theme::amber);
    else if (end == HuntEnd::Partial)
        addLine(hasDeadEnd ? tr("There were too many places to try them all.")
                           : tr("Dead ends: none found, but there were too many places to try them all."));
    else if (!hasDeadEnd)
        addLine(tr("Dead ends: none found."), "check-lg", goodColour);
    if (m_document.recentLevel()->marks.empty())
        addLine(tr("Nothing is marked. Set \"To win\" on a key, an enemy or a switch, place a route mark, or "
                   "choose moves on the Map page."));
}

void FindingsPanel::listFinding(const Finding& finding) {
    const bool isAbility = finding.mark && finding.mark->ability;
    const Target target{isAbility ? std::nullopt : std::optional(finding.place), finding.trail};
    if (!finding.mark) {
        const bool isRestart = finding.trail && finding.trail->options.checkpoint;
        const QString text = !finding.holds ? tr("The trail to the dead end at %1 no longer ends in one.")
                             : isRestart
                                 ? tr("Dead end: no win found for one who restarts at the checkpoint at %1.")
                                 : tr("Dead end: no win found from %1.");
        const QString cause = !finding.holds || !finding.cause ? QString()
                              : finding.cause->kind == ThingKind::Crate
                                  ? tr("She has moved %1.").arg(nameOf(*finding.cause))
                                  : tr("She has passed %1 by.").arg(nameOf(*finding.cause));
        return addLine((text.arg(cellText(finding.place)) + ' ' + cause).trimmed(),
                       finding.holds ? "sign-stop-fill" : "question-circle",
                       finding.holds ? theme::danger : theme::dimText, target);
    }
    const Mark& mark = *finding.mark;

    const bool isRequired = mark.intent == Intent::Required;
    const QString text = finding.holds   ? isRequired ? tr("%1 can be skipped: this trail wins without it.")
                                                      : tr("%1 is not needed: this trail wins without it.")
                           : finding.trail ? tr("%1: the trail that did without it no longer does.")
                         : isRequired    ? tr("%1: no way round it found.")
                                         : tr("%1 may be needed: no win without it found.");
    const bool isAsMeant = finding.holds != isRequired;
    // A trail may fail by its timing alone.
    if (finding.trail && !finding.holds)
        return addLine(text.arg(nameOf(mark)), "question-circle", theme::dimText, target);
    addLine(text.arg(nameOf(mark)), isAsMeant ? "check-lg" : "exclamation-triangle-fill",
            isAsMeant       ? goodColour
            : finding.holds ? theme::danger
                            : theme::amber,
            target);
}

void FindingsPanel::listTrial(const PlaytestReport& report) {
    if (m_trial.isStale())
        addLine(tr("The level has changed since."), "clock-history", theme::amber);
    if (!report.knowsAWin)
        addLine(Tr::tr("No way to win was found, so the bots went only as far as the search did."),
                "exclamation-triangle-fill", theme::amber);
    for (const auto& [skill, name] : skillNames) {
        const PlaytestReport::Player& player = report.players[static_cast<std::size_t>(skill)];
        QString text = tr("%1: wins %2 of %3").arg(labelOf(skill)).arg(player.wins.size()).arg(player.runs);
        if (const auto median = player.median())
            text = tr("%1, in %2 s").arg(text).arg(qRound(toSeconds(timeOf(*median))));
        addLine(text, "person-fill", theme::text);
    }
    const std::vector<HardSpot> spots = report.hardSpots();
    for (const HardSpot& spot : std::span(spots).first(std::min(spots.size(), mostSpotsListed))) {
        const Vec feet = feetOf(boxOfCell(spot.cell.x(), spot.cell.y()));
        addLine(tr("Hurt or stuck %n time(s) at %1", nullptr, spot.failures).arg(cellText(feet)),
                "heartbreak-fill", theme::danger, {feet});
    }
    std::vector<TimedJump> jumps = report.jumps;
    std::erase_if(jumps, [](const TimedJump& jump) { return jump.window >= longestWindow; });
    std::ranges::stable_sort(jumps, {}, &TimedJump::window);
    for (const TimedJump& jump : std::span(jumps).first(std::min(jumps.size(), mostSpotsListed)))
        addLine(tr("Jump at %1: %2").arg(cellText(jump.takeOff), windowText(jump)), "stopwatch",
                colourOfWindow(jump.window), {jump.takeOff});
    addLine(tr("The bots are a model, and were not calibrated on people."));
}

} // namespace tricade::knight
