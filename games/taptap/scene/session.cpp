#include "games/taptap/scene/session.h"

#include "games/core/file_error.h"
#include "games/engine/audio/audio.h"
#include "games/taptap/content/simfile/simfile.h"
#include "games/taptap/content/song_marks.h"
#include "games/taptap/scene/preference_options.h"
#include "games/taptap/scene/results.h"
#include "games/taptap/scene/results_sheet.h"
#include "games/taptap/scene/tutorial.h"

#include <QVBoxLayout>

namespace tricade::taptap {
namespace {

constexpr std::chrono::milliseconds resumeCountdown{1200};
/// Also the time in which a press that was held up on its way can still change the outcome.
constexpr std::chrono::milliseconds lossOutro{900};
constexpr std::chrono::milliseconds winOutro{1800};
constexpr int notesBetweenAnnouncements = 25;

bool isForANewcomer(const SessionSetup& setup, const ScoreKeeper* scores) {
    return setup.welcomesNewcomer && setup.song && !setup.isWatched() && !setup.loop &&
           !setup.options.secondChart && !setup.options.noFail && scores &&
           scores->runsOfGame(gameId, 1).empty();
}

SessionSetup withoutFailingIf(bool isWelcoming, SessionSetup setup) {
    setup.options.noFail = setup.options.noFail || isWelcoming;
    return setup;
}

} // namespace

Session::Session(SessionSetup setup, const GameContext& context)
    : m_isWelcoming(isForANewcomer(setup, context.scores)),
      m_setup(withoutFailingIf(m_isWelcoming, std::move(setup))), m_scores(context.scores),
      m_audio(context.audio), m_settings(context.settings), m_announce(context.announce),
      m_preferences(Preferences::load(m_settings)), m_match(m_setup.newMatch()),
      m_correction(readCorrection()),
      m_soundtrack(std::in_place, m_audio, m_setup, m_match, m_preferences, m_correction),
      m_controls(fieldPlacesOf(m_match, m_preferences), bindings(m_settings)),
      m_view(m_setup, m_match, m_preferences, bindings(m_settings)),
      m_script(inputsOf(m_setup.replay.value_or(Replay()), m_match)) {
    if (m_isWelcoming)
        m_soundtrack->addCountIn(m_match);
    m_now = timeAt({});
    if (m_scores)
        m_view.setRecord(loadRecord(*m_scores));
}

std::optional<Micros> Session::readCorrection() const {
    if (!m_scores || !m_setup.song)
        return std::nullopt;
    try {
        const QMap<QString, Micros> corrections = readSongMarks(m_scores->folder()).corrections;
        const auto found =
            corrections.find(TimedChart(*m_setup.song, m_setup.chartOf(m_match, 0), {}).hash());
        return found == corrections.end() ? std::nullopt : std::optional(*found);
    } catch (const FileError& error) {
        qWarning("%s", error.what());
        return std::nullopt;
    }
}

SessionSetup Session::setupOnRecord() const {
    SessionSetup recorded = m_setup;
    recorded.options = m_match.options();
    if (m_isWelcoming)
        recorded.options.noFail = ranOutOfLife(m_match.rules(0));
    return recorded;
}

Record Session::loadRecord(const ScoreKeeper& scores) const {
    const auto table = scoreTable();
    if (!table || m_match.playerCount() > 1)
        return {};
    Record record{.scores = scores.scores(*table)};
    try {
        if (const auto best = scores.bestReplay(*table)) {
            SessionSetup earlier = m_setup;
            const Options recorded = readOptions(*best);
            earlier.options.turn = recorded.turn;
            earlier.options.shuffleSeed = recorded.shuffleSeed;
            earlier.options.version = recorded.version;
            // Its inputs go by the song as it was synced then.
            if (m_setup.song && best->contentHash != m_match.contentHash()) {
                earlier.song = std::make_shared<const Song>(songOf(*best));
                earlier.options = recorded;
            }
            Match ghost = earlier.newMatch();
            if (!best->contentHash.isEmpty() && best->contentHash != ghost.contentHash())
                return record;
            runMatch(ghost, inputsOf(*best, ghost), best->end);
            record.pace.emplace(ghost.rules(0));
        }
    } catch (const FileError& error) {
        // A damaged record must not keep the song from being played.
        qWarning("%s", error.what());
    }
    return record;
}

void Session::start(Instant /*now*/) {
    m_announce(m_setup.title() + '\n' + m_setup.chartLabel(m_match, 0));
    if (m_isWaiting)
        m_announce(Tr::tr("Press an arrow key to begin."));
    else
        m_soundtrack->start(m_match);
}

void Session::advance(Instant now) {
    m_frameInstant = now;
    if (m_over || m_isWaiting)
        return;
    finishCountdown(now);
    m_now = std::max(m_now, timeAt(now));
    const auto end = m_setup.replay ? m_setup.replay->end : std::nullopt;
    const Micros until = std::min(m_now, end.value_or(m_now));
    for (; m_scriptDone < m_script.size() && m_script[m_scriptDone].time <= until; ++m_scriptDone)
        apply(m_script[m_scriptDone]);
    m_match.advanceTo(until);
    playVerdictSounds();
    announceScore();
    checkForEnd(now);
    if (end && m_now >= *end && m_match.outcome() == Outcome::Playing)
        endEarly(now);
}

void Session::draw(DrawList& list) {
    const auto count =
        m_countdownEnd
            ? std::clamp(1 + static_cast<int>(3 * (*m_countdownEnd - m_frameInstant) / resumeCountdown), 1, 3)
            : m_soundtrack->countAt(m_now);
    m_view.draw(list, {.now = m_now,
                       .lap = m_lap,
                       .lastLap = m_lastLap ? &*m_lastLap : nullptr,
                       .count = count,
                       .isWaiting = m_isWaiting,
                       .musicTrouble = m_soundtrack->trouble()});
}

void Session::checkForEnd(Instant now) {
    const Outcome outcome = m_match.outcome();
    const bool inSection = m_setup.loop && m_now < m_match.options().until.value_or(m_now);
    if (outcome == Outcome::Playing || inSection) {
        m_decidedAt.reset();
        return;
    }
    m_decidedAt = m_decidedAt.value_or(now);
    if (now - *m_decidedAt < (outcome == Outcome::Won && !m_setup.loop ? winOutro : lossOutro))
        return;
    if (m_setup.loop)
        return startLap();
    m_over = true;
    m_audio.stopMusic();
    m_audio.playSound(outcome == Outcome::Won ? ":/sounds/taptap/won.ogg" : ":/sounds/taptap/lost.ogg", 0.6F);
}

void Session::startLap() {
    if (m_setup.raisesRate && m_match.percent(0) >= passMark)
        m_setup.options.rate = std::min(1.0, std::round((m_setup.options.rate + rateStep) * 100) / 100);
    m_lastLap = std::exchange(m_match, m_setup.newMatch());
    ++m_lap;
    m_scriptDone = 0;
    m_decidedAt.reset();
    m_view.layOutFields();
    m_view.writeCaptions();
    m_soundtrack.emplace(m_audio, m_setup, m_match, m_preferences, m_correction);
    m_soundtrack->start(m_match);
    m_now = timeAt(m_frameInstant);
}

void Session::playVerdictSounds() {
    int mines = 0;
    int misses = 0;
    for (int player = 0; player < m_match.playerCount(); ++player) {
        const Tally& tally = m_match.rules(player).tally();
        mines += tally.count(Judgement::Mine);
        misses += m_match.options().scoring == Scoring::Arcade ? tally.misses : 0;
    }
    const bool missed = misses > std::exchange(m_missesHeard, misses);
    if (mines > std::exchange(m_minesHeard, mines))
        m_audio.playSound(":/sounds/taptap/mine.ogg", 0.6F);
    else if (missed)
        m_audio.playSound(":/sounds/taptap/miss.ogg", 0.35F);
}

void Session::announceScore() {
    // Speech would drown the music if it followed every arrow.
    const Tally& tally = m_match.rules(0).tally();
    const int milestone = (tally.hits + tally.misses) / notesBetweenAnnouncements;
    if (std::exchange(m_milestoneAnnounced, milestone) == milestone)
        return;
    const Scoring scoring = m_match.options().scoring;
    m_announce(Tr::tr("Score: %1.").arg(scoreText(shownScore(m_match, 0), scoreUnit(scoring))) + ' ' +
               (scoring == Scoring::Arcade
                    ? Tr::tr("Hearts: %1.").arg(std::max(0, missesToLose - tally.misses))
                    : Tr::tr("Life: %1%.").arg(100 * tally.life / fullLife)));
}

bool Session::key(const KeyInput& key) {
    finishCountdown(key.time);
    input(m_controls.key(key, [this] { return nearerSide(); }), key.time);
    return bindings(m_settings).match(key).has_value();
}

void Session::pointer(const PointerInput& pointer) {
    finishCountdown(pointer.time);
    input(m_controls.pointer(pointer), pointer.time);
}

void Session::input(std::optional<LaneEvent> event, Instant time) {
    if (!event || m_setup.isWatched() || m_over || m_countdownEnd)
        return;
    if (m_isWaiting) {
        m_isWaiting = !event->pressed;
        if (event->pressed)
            m_soundtrack->start(m_match);
        return;
    }
    event->time = timeAt(time);
    // The song's clock steps back when it is corrected, which must not put a release before its press.
    if (time >= m_lastInputInstant && !m_match.inputs().empty())
        event->time = std::max(event->time, m_match.inputs().back().time);
    m_lastInputInstant = std::max(m_lastInputInstant, time);
    apply(*event);
}

void Session::apply(const LaneEvent& event) {
    m_match.apply(event);
    m_view.showPress(event);
}

Lane Session::nearerSide() const {
    const Rules& rules = m_match.rules(0);
    return rules.nextArrowTime(0) <= rules.nextArrowTime(padLanes - 1) ? Lane::Left : Lane::Right;
}

void Session::pause(Instant /*now*/) {
    m_countdownEnd.reset();
    m_audio.pauseMusic();
}

void Session::resume(Instant now) {
    // The keys may have been rebound from the pause card.
    m_view.writeCaptions();
    if (!m_isWaiting)
        m_countdownEnd = now + resumeCountdown;
}

void Session::finishCountdown(Instant now) {
    if (!m_countdownEnd || now < *m_countdownEnd)
        return;
    m_countdownEnd.reset();
    // The pause let go of every key. A hold goes on if its key has been taken up again.
    for (int player = 0; player < m_match.playerCount(); ++player) {
        for (int lane = 0; lane < m_match.rules(player).laneCount(); ++lane) {
            if (m_match.rules(player).hasHold(lane) && m_controls.isDown(player, static_cast<Lane>(lane)))
                input(LaneEvent{.button = static_cast<Lane>(lane), .player = player}, now);
        }
    }
    m_audio.resumeMusic();
}

void Session::endEarly(Instant /*now*/) {
    m_over = true;
    m_countdownEnd.reset();
    m_audio.stopMusic();
    if (m_lastLap)
        m_match = *std::exchange(m_lastLap, std::nullopt);
}

std::optional<Ending> Session::ending() const {
    if (!m_over)
        return std::nullopt;
    return Ending{.outcome = m_match.outcome(),
                  .headline = headlineOf(m_match),
                  .score = std::max(shownScore(m_match, 0), shownScore(m_match, m_match.playerCount() - 1)),
                  .sequel = m_setup.sequel};
}

QWidget* Session::createResults(const Scores& before) {
    Results results = resultsOf(setupOnRecord(), m_match, m_setup.isWatched() ? nullptr : m_scores, before);
    results.background = m_view.background();
    auto* sheet = new ResultsSheet(std::move(results));
    if (!m_setup.isWatched() && m_match.playerCount() == 1)
        sheet->offerOffset(m_settings, m_preferences.soundOffset);
    return sheet;
}

QWidget* Session::createPauseDetails() {
    if (m_match.isClassic())
        return nullptr;
    auto* rows = new QWidget;
    auto* column = new QVBoxLayout(rows);
    column->setContentsMargins({});
    column->setSpacing(0);
    const TimedChart& chart = m_match.chart(0);
    const auto shown = m_setup.song->shownTempos(m_setup.chartOf(m_match, 0));
    const double fastest = shown.value_or(chart.timing.bpmRange(chart.endTick)).second;
    for (const Option& option : PreferenceOptions(m_settings, fastest * m_match.options().rate).speed()) {
        auto* row = new OptionRow(option);
        column->addWidget(row);
        QObject::connect(row, &OptionRow::changed, rows, [this, rows] {
            const Preferences chosen = Preferences::load(m_settings);
            m_preferences.speedMode = chosen.speedMode;
            m_preferences.scrollSpeed = chosen.scrollSpeed;
            m_preferences.speedMultiple = chosen.speedMultiple;
            m_view.layOutFields();
            std::ranges::for_each(rows->findChildren<OptionRow*>(), &OptionRow::refresh);
            // The stopped game behind the card shows the new spacing.
            rows->window()->update();
        });
    }
    return rows;
}

Tutorial Session::tutorial() const {
    return tutorialFor(m_match, m_settings);
}

std::optional<ScoreTable> Session::scoreTable() const {
    if (m_setup.isWatched())
        return std::nullopt;
    const SessionSetup recorded = setupOnRecord();
    ScoreTable table = scoreTableOf(m_match.stepsHash(), m_match.contentHash(), recorded.options);
    table.title =
        (QStringList{m_setup.title(), m_setup.chartLabel(m_match, 0)} << recorded.specialModes()).join(" · ");
    return table;
}

KeptFiles Session::keepContent(const ContentStore& store) const {
    if (!m_setup.song)
        return {};
    // The music is too large to keep. It is looked for beside the song's own file.
    const SimfileFormat format = simfileFormatOf(m_setup.file).value_or(SimfileFormat::Ssc);
    return {{mainContent,
             store.keep(serializeSong(*m_setup.song, format), format == SimfileFormat::Sm ? "sm" : "ssc")}};
}

Replay Session::replay() const {
    const SessionSetup recorded = setupOnRecord();
    Replay replay{
        .game = gameId,
        .setup = {.content = m_setup.file, .options = writeOptions(recorded.options, m_match.isClassic())}};
    // A key may have been stamped later than the last frame.
    const Micros lastInput = m_match.inputs().empty() ? Micros::zero() : m_match.inputs().back().time;
    const Micros end = m_match.inputs().empty() ? m_match.time() : std::max(m_match.time(), lastInput);
    Match match = recorded.newMatch();
    runMatch(match, m_match.inputs(), end);
    if (match.outcome() == Outcome::Playing || end > lastInput + longestRunOn)
        replay.end = end;
    replay.inputs = writeButtonEvents(match.inputs(), laneNames);
    replay.contentHash = match.contentHash();
    replay.rulesVersion = match.options().version;
    replay.result = match.result();
    return replay;
}

} // namespace tricade::taptap
