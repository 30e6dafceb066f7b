#include "games/taptap/scene/session.h"

#include "games/core/file_error.h"
#include "games/engine/audio/audio.h"
#include "games/taptap/content/song_folder.h"
#include "games/taptap/scene/banner.h"
#include "games/taptap/scene/dance_floor.h"
#include "games/taptap/scene/results.h"
#include "games/taptap/scene/tutorial.h"

namespace tricade::taptap {
namespace {

constexpr std::chrono::milliseconds resumeCountdown{1200};
/// Also the time in which a press that was held up on its way can still change the outcome.
constexpr std::chrono::milliseconds lossOutro{900};
constexpr std::chrono::milliseconds winOutro{1800};
constexpr int notesBetweenAnnouncements = 25;

std::vector<double> fieldCentres(const Match& match) {
    const double middle = stageSize.width() / 2;
    return match.playerCount() == 1 ? std::vector{middle} : std::vector{middle - 232, middle + 232};
}

} // namespace

Session::Session(SessionSetup setup, const GameContext& context)
    : m_setup(std::move(setup)), m_audio(context.audio), m_announce(context.announce),
      m_match(m_setup.newMatch()), m_soundtrack(m_audio, m_setup, m_match, m_preferences),
      m_controls(fieldCentres(m_match)), m_script(inputsOf(m_setup.replay.value_or(Replay()), m_match)),
      m_now(timeAt({})) {
    layOutFields();
    writeCaptions();
    if (context.scores)
        loadRecord(*context.scores);
    if (const auto banner = m_setup.song ? findBanner(*m_setup.song, m_setup.file) : std::nullopt) {
        if (const QImage image = loadBanner(*banner, bannerShape); !image.isNull())
            m_banner = Art::image(*banner, image);
    }
}

void Session::layOutFields() {
    m_fields.clear();
    for (const double centre : fieldCentres(m_match))
        m_fields.emplace_back(m_match, static_cast<int>(m_fields.size()), centre, m_preferences);
}

void Session::loadRecord(const ScoreKeeper& scores) {
    const auto table = scoreTable();
    if (!table || m_match.playerCount() > 1)
        return;
    m_record.scores = scores.scores(*table);
    try {
        if (const auto best = scores.bestReplay(*table)) {
            SessionSetup earlier = m_setup;
            earlier.options.mirror = readOptions(best->optionFields()).mirror;
            Match ghost = earlier.newMatch();
            runMatch(ghost, inputsOf(*best, ghost), best->end);
            m_record.pace.emplace(ghost.rules(0));
        }
    } catch (const FileError& error) {
        // A damaged record must not keep the song from being played.
        qWarning("%s", error.what());
    }
}

void Session::start(Instant /*now*/) {
    m_announce(m_captions.title + '\n' + m_captions.charts[0]);
    m_soundtrack.start(m_match);
}

void Session::advance(Instant now) {
    m_frameInstant = now;
    if (m_over)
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
    m_lastLap = std::exchange(m_match, m_setup.newMatch());
    ++m_lap;
    m_scriptDone = 0;
    m_decidedAt.reset();
    layOutFields();
    m_soundtrack.start(m_match);
    m_now = timeAt(m_frameInstant);
}

void Session::playVerdictSounds() {
    int mines = 0;
    int troubles = 0;
    for (int player = 0; player < m_match.playerCount(); ++player) {
        const Tally& tally = m_match.rules(player).tally();
        mines += tally.count(Judgement::Mine);
        troubles += m_match.options().scoring == Scoring::Arcade ? tally.misses : 0;
    }
    const bool missed = troubles > std::exchange(m_troublesHeard, troubles);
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
    return bindings().match(key).has_value();
}

void Session::pointer(const PointerInput& pointer) {
    finishCountdown(pointer.time);
    input(m_controls.pointer(pointer), pointer.time);
}

void Session::input(std::optional<LaneEvent> event, Instant time) {
    if (!event || isWatched() || m_over || m_countdownEnd)
        return;
    event->time = timeAt(time);
    apply(*event);
}

void Session::apply(const LaneEvent& event) {
    m_match.apply(event);
    if (event.pressed && event.player < std::ssize(m_fields))
        m_fields[event.player].notePress(static_cast<int>(event.button), event.time);
}

Lane Session::nearerSide() const {
    const Rules& rules = m_match.rules(0);
    return rules.nextArrowTime(0) <= rules.nextArrowTime(laneCount - 1) ? Lane::Left : Lane::Right;
}

void Session::pause(Instant /*now*/) {
    m_countdownEnd.reset();
    m_audio.pauseMusic();
}

void Session::resume(Instant now) {
    // The keys may have been rebound from the pause card.
    writeCaptions();
    m_countdownEnd = now + resumeCountdown;
}

void Session::finishCountdown(Instant now) {
    if (!m_countdownEnd || now < *m_countdownEnd)
        return;
    m_countdownEnd.reset();
    // The pause let go of every key. A hold goes on if its key has been taken up again.
    for (int player = 0; player < m_match.playerCount(); ++player) {
        for (int lane = 0; lane < laneCount; ++lane) {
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
    return m_over ? std::optional(endingOf(m_match)) : std::nullopt;
}

QWidget* Session::createEndingDetails() {
    return createTimingReport(m_match, isWatched() ? std::nullopt : std::optional(m_preferences.soundOffset));
}

Tutorial Session::tutorial() const {
    return tutorialFor(m_match);
}

QString Session::chartLabel(int player) const {
    const Options& options = m_match.options();
    if (m_match.isClassic())
        return displayName(options.classic);
    return m_setup.song->charts[player == 0 ? *options.chart : *options.secondChart].label();
}

std::optional<ScoreTable> Session::scoreTable() const {
    const Options& options = m_match.options();
    if (isWatched())
        return std::nullopt;
    QStringList title{m_setup.title(), chartLabel(0)};
    return ScoreTable{.key = scoreKey(m_match.contentHash(), options),
                      .title = (title << m_setup.specialModes()).join(" · "),
                      .unit = scoreUnit(options.scoring)};
}

Replay Session::replay() const {
    Replay replay{
        .game = gameId,
        .setup = {.content = m_setup.file, .options = writeOptions(m_match.options(), m_match.isClassic())}};
    // A key may have been stamped later than the last frame.
    const Micros lastInput = m_match.inputs().empty() ? Micros::zero() : m_match.inputs().back().time;
    const Micros end = m_match.inputs().empty() ? m_match.time() : std::max(m_match.time(), lastInput);
    Match match = m_setup.newMatch();
    runMatch(match, m_match.inputs(), end);
    if (match.outcome() == Outcome::Playing || end > lastInput + longestRunOn)
        replay.end = end;
    replay.inputs = writeButtonEvents(match.inputs(), laneNames);
    replay.contentHash = match.contentHash();
    replay.rulesVersion = rulesVersion;
    replay.result = match.result();
    return replay;
}

} // namespace tricade::taptap
