#include "games/knight/scene/knight_session.h"

#include "games/core/built_in_text.h"
#include "games/core/file_error.h"
#include "games/engine/audio/audio.h"
#include "games/knight/content/kept_level.h"
#include "games/knight/scene/records.h"
#include "games/knight/scene/words.h"

#include <QPolygonF>

namespace tricade::knight {
namespace {

/// After a longer stall the game goes on from where it was seen, rather than where it would have got to.
constexpr Micros longestCatchUp = std::chrono::milliseconds(250);
constexpr double secondsBeforeEndCard = 0.9;

} // namespace

SessionFactory sessionFactory(SessionSetup setup) {
    return [setup = std::move(setup)](const GameContext& context) {
        SessionSetup run = setup;
        if (run.drawSeed)
            run.script.options.seed = run.drawSeed();
        return std::make_unique<KnightSession>(std::move(run), context);
    };
}

SessionFactory watchReplay(const Replay& replay) {
    const LoadedLevel level = levelOf(replay.setup, readingOf(replay));
    requireRecordedContent(replay, hashOf(*level.level));
    return sessionFactory({.level = level, .script = readScript(replay), .watches = true});
}

KnightSession::KnightSession(SessionSetup setup, const GameContext& context)
    : m_setup(std::move(setup)), m_audio(context.audio), m_settings(context.settings),
      m_announce(context.announce), m_soundtrack(m_audio), m_run(m_setup.level.level, m_setup.script),
      m_scene(m_setup.level), m_narrator(state()) {
    if (!m_setup.watches) {
        m_run.advanceTo(m_setup.takeOverAt);
        m_run.takeOver();
        takeHelp();
    }
    m_idleState = state();
    const Settings& settings = m_run.level().settings;
    m_opening = {shownText(settings.title), goalText(settings), openingPrompt(bindings(m_settings)),
                 movesText(state().granted)};
    m_scenePrompt = scenePrompt(bindings(m_settings));
    if (const auto table = KnightSession::scoreTable(); table && context.scores)
        loadRecords(*context.scores, *table);
}

void KnightSession::takeHelp() {
    m_help = Help::chosenIn(m_settings).allowedIn(m_run.level().settings);
    m_helpUsed = state().tick == 0 ? m_help : m_helpUsed.with(m_help);
    m_helpNote = m_helpUsed.marks().join(" · ");
    m_run.assist(m_help.assists);
}

void KnightSession::loadRecords(const ScoreKeeper& scores, const ScoreTable& table) {
    m_scores = scores.scores(table);
    if (m_setup.script.options.checkpoint)
        return;
    const auto fastest = fastestRun(scores, table);
    const bool isTimeTrial = m_run.level().settings.isTimeTrial();
    if (fastest && isTimeTrial) {
        m_bestTime = fastest->time;
        m_bestTimeText = timeText(fastest->time);
    }
    std::optional<Replay> best = m_bestTime ? std::nullopt : scores.bestReplay(table);
    // One that began at a checkpoint would come out of nowhere.
    if (!best || best->setup.options.contains("checkpoint"))
        best = fastest ? std::optional(fastest->replay) : std::nullopt;
    try {
        if (best)
            m_ghost.emplace(m_setup.level.level, readScript(*best));
    } catch (const FileError& error) {
        qWarning("%s", qPrintable(error.message()));
    }
}

std::optional<ScoreTable> KnightSession::scoreTable() const {
    return m_setup.watches ? std::nullopt
                           : std::optional(scoreTableOf(m_run.level(), state().players, m_helpUsed));
}

void KnightSession::start(Instant now) {
    m_sceneClock.start(now);
    m_soundtrack.follow(state(), m_run.level());
    m_announce(m_opening.title + '\n' + m_opening.goal + '\n' + m_opening.prompt);
    if (m_setup.watches)
        begin(now);
}

void KnightSession::playSound(Sound sound) {
    m_audio.playSound(m_run.level().look.skin.soundFile(sound));
}

void KnightSession::begin(Instant now) {
    m_waiting = false;
    m_lastInputTime = {};
    m_playClock.start(now, timeOf(state().tick), m_help.speedPercent / 100.0);
}

void KnightSession::advance(Instant now) {
    m_seconds = toSeconds(m_sceneClock.at(now));
    if (m_waiting) {
        for (Knight& knight : m_idleState.playing())
            knight.stanceAge =
                knight.stance == Stance::Idle ? tickAt(m_sceneClock.at(now)) : knight.stanceAge;
        return;
    }
    if (m_run.isOver())
        return;
    if (const Micros behind = m_playClock.at(now) - timeOf(state().tick); behind > longestCatchUp)
        m_playClock.skip(behind - longestCatchUp);
    paceSequence();
    const Micros time = m_playClock.at(now);
    for (const Input& input : m_gestures.advance(time))
        m_run.add(input);
    m_run.advanceTo(tickAt(time), &m_events);
    // By the clock, which leaves out the scenes that one of the two may have skipped.
    while (m_ghost && !m_ghost->isOver() && m_ghost->state().clock < state().clock)
        m_ghost->step();
    m_blend =
        m_run.isOver() ? 1 : std::clamp(toSeconds(time - timeOf(state().tick)) * ticksPerSecond, 0.0, 1.0);
    react();
}

void KnightSession::paceSequence() {
    const LinePacer::Wish wish = m_pacer.wish(state(), m_seconds);
    const SequenceStep* step = stepBeingPlayed(state(), m_run.level());
    if (!step || !state().sequence)
        return;
    // One who races her best time has seen it.
    if (wish == LinePacer::Wish::Skip || m_bestTime) {
        for (const bool pressed : {true, false})
            m_run.add({{}, Button::Attack, pressed});
    } else if (wish == LinePacer::Wish::NextLine) {
        m_playClock.skip(-timeOf(ticksIn(step->seconds) - state().sequence->age));
    }
}

void KnightSession::react() {
    std::optional<Event::Kind> lastHeard;
    bool areFindsDue = m_run.isOver();
    for (const Event& event : m_events) {
        m_scene.effects().add(event, snapshot());
        if (std::exchange(lastHeard, event.kind) != event.kind)
            playSound(soundOf(event.kind));
        if (event.kind == Event::Kind::Checkpoint && m_setup.onCheckpoint)
            m_setup.onCheckpoint(*checkpoint());
        areFindsDue =
            areFindsDue || event.kind == Event::Kind::Checkpoint || event.kind == Event::Kind::Discovery;
    }
    if (areFindsDue && m_setup.onFinds)
        m_setup.onFinds(state());
    m_events.clear();
    if (const QString news = m_narrator.news(snapshot(), m_scene.cast()); !news.isEmpty())
        m_announce(news);
    if (!m_run.isOver())
        return m_soundtrack.follow(state(), m_run.level());
    m_overSince = m_seconds;
    m_audio.stopMusic();
    if (state().outcome != Outcome::Playing)
        playSound(state().outcome == Outcome::Won ? Sound::Won : Sound::Lost);
    if (state().outcome == Outcome::Won && m_setup.onWin)
        m_setup.onWin();
}

Snapshot KnightSession::snapshot() const {
    return {m_waiting ? m_idleState : state(), m_run.level(), m_blend, m_seconds};
}

void KnightSession::draw(DrawList& list) {
    m_scene.draw(list, snapshot(), m_ghost && m_showsGhost ? &m_ghost->state() : nullptr);
    drawHud(list, snapshot(), m_scores, m_scene.cast(), m_bestTimeText);
    if (state().sequence)
        drawScenePrompt(list, m_scenePrompt);
    if (m_waiting && state().tick == 0)
        drawOpening(list, m_opening, m_seconds);
    else if (m_waiting)
        drawPrompt(list, Tr::tr("Press a key to go on from here"));
    if (m_setup.watches && !state().sequence)
        drawCornerNote(list, Tr::tr("Replay"));
    else if (!state().sequence)
        drawCornerNote(list, m_helpNote);
}

void KnightSession::take(Input input, Instant when) {
    if (m_setup.watches || m_run.isOver() || (m_waiting && !input.pressed))
        return;
    if (m_waiting)
        begin(when);
    if (m_pacer.takes(input, state(), toSeconds(m_sceneClock.at(when))))
        return;
    // The clock steps back over a stall, which must not put this before an earlier input.
    input.time = m_lastInputTime = std::max(m_lastInputTime, m_playClock.at(when));
    m_run.add(input);
}

bool KnightSession::key(const KeyInput& input) {
    const bool freshPress = input.pressed && !input.repeat;
    const auto match = bindings(m_settings).match(input, state().players);
    if (match && buttonOf(*match)) {
        if (const auto button = m_keys.translate(input, *buttonOf(*match), match->player))
            take(*button, input.time);
    } else if (freshPress && match && static_cast<ViewControl>(match->control) == ViewControl::HitShapes) {
        m_scene.setShowsHitShapes(!m_scene.showsHitShapes());
    } else if (freshPress && match) {
        m_showsGhost = !m_showsGhost;
    } else if (freshPress && m_waiting && input.trigger() == Trigger(Qt::Key_Return)) {
        // Only a button starts the wood moving, and Down is the one that does least.
        take({{}, Button::Down, true}, input.time);
        take({{}, Button::Down, false}, input.time);
    } else {
        return false;
    }
    return true;
}

void KnightSession::pointer(const PointerInput& input) {
    for (const Input& button :
         m_gestures.pointer(input, m_waiting ? timeOf(state().tick) : m_playClock.at(input.time)))
        take(button, input.time);
}

void KnightSession::renameKeys() {
    m_opening.prompt = openingPrompt(bindings(m_settings));
    m_scenePrompt = scenePrompt(bindings(m_settings));
}

void KnightSession::pause(Instant now) {
    m_playClock.pause(now);
    m_sceneClock.pause(now);
    m_audio.pauseMusic();
    // Leaving goes by way of a pause.
    if (m_setup.onFinds)
        m_setup.onFinds(state());
}

void KnightSession::resume(Instant now) {
    // The keys may have been rebound from the pause card.
    renameKeys();
    m_playClock.resume(now);
    if (!m_setup.watches && !m_run.isOver()) {
        takeHelp();
        m_playClock.start(now, m_playClock.at(now), m_help.speedPercent / 100.0);
    }
    m_sceneClock.resume(now);
    m_audio.resumeMusic();
}

std::optional<Ending> KnightSession::ending() const {
    if (!m_overSince || m_seconds - *m_overSince < secondsBeforeEndCard)
        return std::nullopt;
    Ending ending = endingOf(state(), m_run.level(), m_setup.rivals);
    if (m_bestTime && state().outcome == Outcome::Won && state().clock < *m_bestTime)
        ending.headline = Tr::tr("A New Best Time");
    if (m_bestTime)
        ending.figures.push_back({Tr::tr("Best before"), m_bestTimeText});
    if (m_run.script().options.checkpoint)
        ending.figures.push_back({Tr::tr("From a checkpoint"), Tr::tr("The time does not count")});
    if (!m_helpNote.isEmpty())
        ending.figures.push_back({Tr::tr("Marked"), m_helpNote});
    if (state().outcome == Outcome::Won) {
        ending.sequel = m_setup.next;
    } else if (state().outcome == Outcome::Lost && state().checkpoint >= 0 && !m_setup.watches) {
        SessionSetup again = m_setup;
        again.takeOverAt = 0;
        again.script.options.checkpoint = checkpoint();
        ending.sequel = Sequel{Tr::tr("From the Checkpoint"), sessionFactory(again)};
    }
    return ending;
}

QWidget* KnightSession::createEndingDetails() {
    return createMedalPanel(state(), m_run.level().settings, !m_run.script().options.checkpoint);
}

QWidget* KnightSession::createPauseDetails() {
    return m_setup.watches ? nullptr : createAssistPanel(m_settings);
}

Tutorial KnightSession::tutorial() const {
    return tutorialFor(m_run.level(), m_scene.cast(), state().players, m_settings);
}

RunTrail KnightSession::trail() const {
    RunTrail trail = trailOf(m_run, m_setup.level.level);
    const QTransform toMap =
        QTransform::fromTranslate(m_setup.level.map.bounds().x(), m_setup.level.map.bounds().y());
    for (QList<QPointF>& stroke : trail.strokes)
        stroke = toMap.map(QPolygonF(stroke));
    trail.falls = toMap.map(QPolygonF(trail.falls));
    return trail;
}

std::optional<int> KnightSession::checkpoint() const {
    return state().checkpoint < 0 ? std::nullopt
                                  : std::optional(m_run.level().things[state().checkpoint].objectId);
}

KeptFiles KnightSession::keepContent(const ContentStore& store) const {
    return keepLevel(m_setup.level, store);
}

Replay KnightSession::replay() const {
    Replay replay = writeReplay(m_run, m_setup.level.path);
    if (m_helpUsed.speedPercent < 100)
        replay.setup.options["speed_percent"] = m_helpUsed.speedPercent;
    return replay;
}

} // namespace tricade::knight
