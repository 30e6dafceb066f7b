#include "games/interloper/scene/session.h"

#include "games/core/built_in_text.h"
#include "games/core/file_error.h"
#include "games/engine/audio/audio.h"
#include "games/engine/user_settings.h"
#include "games/interloper/content/content.h"
#include "games/interloper/content/rule_table.h"
#include "games/interloper/scene/pause_notes.h"
#include "games/interloper/scene/pictures.h"
#include "games/interloper/scene/wording.h"

#include <QClipboard>
#include <QGuiApplication>

namespace tricade::interloper {
namespace {

constexpr double celebrationSeconds = 0.9;
constexpr double secondsBetweenOwnMoves = 0.45;
/// After a defeat, before the mobs wander off: long enough to see what they did.
constexpr double secondsOfStillness = 4;
/// After this long without input the board stands still, and costs nothing.
constexpr double restlessSeconds = 20;
/// So that the click or key that lost the game does not also throw it away.
constexpr double restartGuardSeconds = 0.4;

bool isArrow(Button button) {
    return button >= Button::Up && button <= Button::Left;
}

} // namespace

Session::Session(const GameContext& context, Puzzle puzzle, GameSetup setup,
                 std::optional<std::vector<Move>> script)
    : m_context(context), m_attempt(std::move(puzzle), std::move(setup)), m_script(std::move(script)),
      m_scene(game(), context.audio, context.settings.player(), preferredColours(context.settings)),
      m_showsForecast(prefersForecast(context.settings)) {
    if (const RuleMix& mix = m_attempt.puzzle().mix; mix != RuleMix()) {
        m_rulesName = nameOfRules(mix, m_attempt.setup());
        m_ruleDifferences = describeDifferences(mix.rules).join(' ');
    }
    refreshScores();
}

void Session::setMap(const tilemap::Map& map) {
    if (map.bounds().size() != game().board().size)
        return;
    m_firstCell = map.bounds().topLeft();
    m_scene.setMap(map);
}

RunTrail Session::trail() const {
    const auto middleOf = [this](QPoint cell) { return cell + m_firstCell + QPointF(0.5, 0.5); };
    RunTrail trail{.strokes = {{middleOf(m_attempt.puzzle().board.player->cell)}}};
    for (const Move& move : m_attempt.moves())
        trail.strokes.last() << middleOf(move.to);
    if (game().outcome() == Outcome::Lost)
        trail.falls << *trail.end();
    return trail;
}

void Session::pause(Instant /*now*/) {
    m_context.audio.pauseMusic();
}

void Session::start(Instant now) {
    m_scene.startMusic();
    m_lastFrame = now;
    m_context.announce(speakPosition(game(), look()) + '\n' + shownText(m_attempt.puzzle().hint));
    checkForEnd();
}

void Session::resume(Instant now) {
    m_context.audio.resumeMusic();
    m_lastFrame = now;
    // The settings may have been visited.
    m_scene.setColours(preferredColours(m_context.settings));
    m_isDisplayStale = true;
}

void Session::beginAfterTurn(int turns) {
    m_attempt.setTurnsBefore(turns);
    resumeAfter({});
}

void Session::resumeAfter(std::vector<Move> moves) {
    m_attempt.setMoves(std::move(moves));
    m_chooser = MoveChooser(game());
    m_hints.forget();
    m_endedAt.reset();
    m_isDisplayStale = true;
    m_scene.showPosition();
    if (m_time == 0)
        m_scene.centreOnPlayer();
}

void Session::notePosition() {
    m_notice.clear();
    if (m_observer)
        m_observer(*this);
    if (!m_saveSlot)
        return;
    const bool isUnderWay = !m_attempt.moves().empty() && !game().choices().empty() && !m_hasEndedEarly;
    try {
        isUnderWay ? m_saveSlot->save(replay(), m_attempt.puzzle()) : m_saveSlot->clear();
    } catch (const FileError& error) {
        showNotice(Tr::tr("The game was not saved. %1").arg(error.message()));
    }
}

void Session::abandon() {
    try {
        if (m_saveSlot)
            m_saveSlot->abandon(game().turns());
    } catch (const FileError& error) {
        // It only leaves one more saved game in the menu.
        qWarning("%s", error.what());
    }
}

KeptFiles Session::keepContent(const ContentStore& store) const {
    return m_attempt.isGenerated() ? KeptFiles() : keepPuzzle(m_attempt.puzzle(), store);
}

void Session::showNotice(const QString& notice) {
    m_notice = notice;
    m_isDisplayStale = true;
    m_context.announce(notice);
}

void Session::refreshScores() {
    const auto table = m_context.scores ? scoreTable() : std::nullopt;
    const Scores scores = table ? m_context.scores->scores(*table) : Scores();
    if (scores.last)
        m_scores =
            Tr::tr("Last %1 · Best %2").arg(scoreText(scores.last), scoreText(scores.best, table->unit));
    m_isDisplayStale = true;
}

void Session::play(const Move& move) {
    if (game().objectionTo(move))
        return m_scene.sound("refused");
    Board before = game().board();
    Board afterShot = before;
    movePlayer(afterShot, game().rules(), *game().choiceAt(move.to), move.aim);
    m_hints.follow(move);
    TurnReport report = m_attempt.play(move);
    m_shotLesson.notePlayed(m_script ? TurnReport() : report);
    m_chooser = MoveChooser(game());
    m_context.announce(speakTurn(game(), report, look()));
    notePosition();
    m_scene.showTurn(std::move(before), std::move(afterShot), std::move(report));
    m_scene.isAnimated() ? animate(0) : finishAnimation();
}

void Session::animate(double seconds) {
    const bool wasAnimating = isAnimating();
    if (m_scene.animate(seconds))
        m_isDisplayStale = true;
    if (wasAnimating && !isAnimating()) {
        m_stillSince = m_time;
        checkForEnd();
    }
}

void Session::finishAnimation() {
    constexpr double longerThanAnyTurn = 1e3;
    animate(longerThanAnyTurn);
}

void Session::checkForEnd() {
    const bool isScriptOver = m_script && m_attempt.moves().size() == m_script->size();
    if (m_endedAt || (game().outcome() == Outcome::Playing && !isScriptOver))
        return;
    m_endedAt = m_time;
    m_scene.showOutcome();
}

void Session::advance(Instant now) {
    // Frames stop while nothing moves, and that gap is no time to skip.
    const double seconds = std::clamp(toSeconds(now - std::exchange(m_lastFrame, now)), 0.0, 0.1);
    m_time += seconds;
    if (!isAnimating() && m_time - m_stillSince >= secondsBetweenOwnMoves) {
        if (m_scene.showsAftermath() && m_scene.isAnimated() && m_time - *m_endedAt > secondsOfStillness &&
            m_time - m_lastInput < restlessSeconds) {
            m_scene.millAbout();
            refreshScores();
        } else if (m_script && m_attempt.moves().size() < m_script->size()) {
            play((*m_script)[m_attempt.moves().size()]);
        }
    }
    if (m_hints.poll())
        showHint();
    animate(seconds);
    const QRect cellsBefore = view().visibleCells();
    const QRectF cornerBefore = view().areaOf({});
    m_scene.drift(seconds);
    if (view().visibleCells() != cellsBefore || (m_showsShotLesson && view().areaOf({}) != cornerBefore))
        m_isDisplayStale = true;
}

bool Session::isMoving() const {
    return m_script || isAnimating() || isThinking() || m_time - m_lastInput < restlessSeconds;
}

void Session::draw(DrawList& list) {
    if (std::exchange(m_isDisplayStale, false))
        sketchDisplay();
    m_scene.draw(list, m_time, isAnimating() || m_script ? nullptr : &m_chooser, m_showsForecast,
                 m_pointedMob ? &*m_pointedMob : nullptr);
    if (const auto mistake = m_hints.mistake()) {
        list.outline(view().areaOf(mistake->move.to), theme::amber, 4);
        view().drawBadge(list, QString::number(m_attempt.turnOf(mistake->movesBefore)), mistake->move.to,
                         {0.2, 0.2}, theme::amber, theme::night);
    }
    m_display.addTo(list);
    if (isDefeatShown() && !m_script) {
        const double hidden = m_scene.isAnimated() ? std::max(0.0, 1 - (m_time - *m_endedAt) * 4) : 0;
        list.setOffset({300 * hidden * hidden, 0});
        m_defeatCard.addTo(list);
        list.setOffset({});
    }
}

void Session::sketchDisplay() {
    const auto& mobs = game().board().mobs;
    const auto pointed = m_pointedCell && !isAnimating() && !m_scene.showsAftermath()
                             ? std::ranges::find(mobs, *m_pointedCell, &Mob::cell)
                             : mobs.end();
    m_pointedMob = pointed == mobs.end() ? std::nullopt : std::optional(MobRange(*pointed, game()));
    m_display.clear();
    sketchHud(m_display,
              {.puzzle = m_attempt.puzzle(),
               .game = game(),
               .chooser = m_chooser,
               .look = look(),
               .keys = bindings(m_context.settings),
               .player = m_scene.player(),
               .scores = m_scores,
               .seed = m_attempt.isGenerated() ? std::optional(m_attempt.setup().seed) : std::nullopt,
               .notice = m_notice,
               .pointedMob = pointed == mobs.end() ? nullptr : &*pointed,
               .showsForecast = m_showsForecast,
               .usesTouch = m_usesTouch,
               .padInUse = m_padInUse,
               .isWatching = m_script.has_value(),
               .visibleCells = view().visibleCells(),
               .rulesName = m_rulesName,
               .ruleDifferences = m_ruleDifferences,
               .pointedCell = m_pointedCell,
               .wasHinted = wasHinted(m_attempt.setup())});
    sketchShotLesson();
    m_defeatCard.clear();
    if (game().defeat())
        sketchDefeat(m_defeatCard, *game().defeat(), m_usesTouch, game().goal().kind != GoalKind::None);
}

void Session::sketchShotLesson() {
    const QString lesson =
        isAnimating() || m_script ? QString() : m_shotLesson.wordsFor(game(), m_chooser, look());
    m_showsShotLesson = !lesson.isEmpty();
    if (m_showsShotLesson) {
        const QPoint cell = m_chooser.move().to;
        QRectF subject =
            view().areaOf(cell) | view().areaOf(cell + stepOf(m_chooser.preview().shots.front().aim));
        // So that it hides none of the cells to choose from.
        for (const Destination& choice : game().choices())
            subject |= view().areaOf(QPoint(cell.x(), choice.cell.y()));
        sketchCallout(m_display, lesson, subject, look());
    }
}

QWidget* Session::createEndingDetails() {
    QWidget* picture = createEndingPicture(m_attempt, look());
    return m_createWinDetails && game().outcome() == Outcome::Won ? m_createWinDetails(picture) : picture;
}

QWidget* Session::createPauseDetails() {
    return createPauseNotes(m_attempt, canEndEarly(), m_saveSlot.has_value());
}

void Session::endEarly(Instant /*now*/) {
    m_hasEndedEarly = true;
    m_hints.forget();
    notePosition();
}

bool Session::canEndEarly() const {
    return !m_script && game().outcome() == Outcome::Playing &&
           (m_attempt.isGenerated() || game().goal().kind == GoalKind::None);
}

std::optional<Ending> Session::ending() const {
    const bool isDrawnHere = isDefeatShown() && !m_script;
    if (!m_hasEndedEarly && !isDrawnHere && (!m_endedAt || m_time - *m_endedAt < celebrationSeconds))
        return std::nullopt;
    Ending ending = endingOf(m_attempt, m_script.has_value());
    ending.drawnByScene = isDrawnHere;
    if (ending.outcome == Outcome::Won && !m_attempt.isGenerated() && !game().isRace())
        ending.sequel = m_sequel;
    return ending;
}

Tutorial Session::tutorial() const {
    return tutorialIn(look(), bindings(m_context.settings));
}

std::optional<ScoreTable> Session::scoreTable() const {
    return m_script || game().isRace() ? std::nullopt
                                       : std::optional(scoreTableOf(m_attempt.puzzle(), m_attempt.setup()));
}

bool Session::key(const KeyInput& input) {
    std::optional<Button> button;
    if (input.modifiers.testFlag(Qt::ControlModifier))
        button =
            shortcutKey(input.key, input.place) == Qt::Key_Z ? std::optional(Button::Undo) : std::nullopt;
    else if (const auto match = bindings(m_context.settings).match(input))
        button = static_cast<Button>(match->control);
    if (m_script || !button)
        return false;
    if (!input.pressed || (input.repeat && !isArrow(*button) && button != Button::Undo))
        return true;
    m_lastInput = m_time;
    m_usesTouch = false;
    m_padInUse = input.pad ? std::optional(input.pad->model) : std::nullopt;
    m_isDisplayStale = true;
    if (button != Button::Inspect)
        m_pointedCell.reset();
    finishAnimation();
    isArrow(*button) ? moveCursor(*button, input.repeat) : press(*button);
    return true;
}

void Session::moveCursor(Button button, bool isRepeat) {
    if (game().outcome() != Outcome::Playing)
        return;
    m_chooser.isCellFixed = false;
    const bool hasMoved = m_chooser.step(directions[std::size_t(button) - std::size_t(Button::Up)]);
    if (hasMoved || !isRepeat)
        acknowledge(hasMoved);
}

void Session::pointer(const PointerInput& input) {
    if (m_script)
        return;
    m_lastInput = m_time;
    const std::optional<QPoint> cell = view().cellAt(input.position);
    if (input.phase == PointerInput::Phase::Hover)
        return hover(cell);
    // A finger acts when it lifts, so that it can slide to the right cell first.
    if (input.phase != (input.touch ? PointerInput::Phase::Up : PointerInput::Phase::Down))
        return;
    m_usesTouch = input.touch;
    m_isDisplayStale = true;
    const bool isOnLeave = isDefeatShown() && areaOf(Button::Leave).contains(input.position);
    finishAnimation();
    if (isOnLeave)
        press(Button::Leave);
    else if (const std::optional<Button> button = buttonAt(input.position))
        press(*button);
    else if (game().outcome() != Outcome::Playing)
        press(Button::Confirm);
    else if (cell && input.button != Qt::RightButton)
        choose(*cell, input.touch);
    else
        m_chooser.isCellFixed = false;
}

void Session::acknowledge(bool accepted) {
    m_scene.sound(accepted ? "cursor" : "refused");
    if (!accepted)
        return;
    if (m_hints.hasPlan() && m_hints.nextMove() && !m_notice.isEmpty()) {
        m_notice = m_hints.nextMove() == m_chooser.move()
                       ? m_hints.advice(m_attempt, true)
                       : Tr::tr("This is not the hinted move. Hint puts the cursor back on it.");
    }
    QStringList lines{speakChoice(game(), m_chooser, look()),
                      m_shotLesson.wordsFor(game(), m_chooser, look()),
                      m_showsForecast ? forecastText(game(), m_chooser, view().visibleCells()) : QString()};
    lines.removeAll(QString());
    m_context.announce(lines.join('\n'));
}

void Session::askForHint() {
    if (game().isRace() || isThinking())
        return acknowledge(false);
    if (const auto mistake = m_hints.mistake()) {
        goBackTo(mistake->movesBefore);
        return showNotice(Tr::tr("You are back before turn %1, and can still win. Try another move.")
                              .arg(m_attempt.turnOf(mistake->movesBefore)));
    }
    if (m_hints.hasPlan())
        return showHint();
    m_hints.search(m_attempt);
    showNotice(Tr::tr("Looking for a way…"));
}

void Session::showHint() {
    const std::optional<Move> move = m_hints.nextMove();
    const bool hasMove = move && m_chooser.select(*move);
    // So that the mouse, on its way from the Hint button to Go, does not move the cursor.
    m_chooser.isCellFixed = hasMove;
    if ((hasMove || m_hints.mistake()) && !wasHinted(m_attempt.setup())) {
        m_attempt.noteHint();
        notePosition();
    }
    acknowledge(hasMove);
    showNotice(m_hints.advice(m_attempt, hasMove));
}

void Session::press(Button button) {
    if ((game().outcome() == Outcome::Won || (game().isRace() && game().defeat())) &&
        button != Button::Colours)
        return;
    switch (button) {
    case Button::Confirm:
        if (isDefeatShown())
            m_wantsRestart = m_time - *m_endedAt >= restartGuardSeconds;
        else
            play(Move(m_chooser.move()));
        break;
    case Button::Aim: acknowledge(m_chooser.turnAim()); break;
    case Button::Undo:
        m_attempt.moves().empty() ? acknowledge(false) : goBackTo(m_attempt.moves().size() - 1);
        break;
    case Button::Inspect: pointAtNextMob(); break;
    case Button::Hint: askForHint(); break;
    case Button::Describe: m_context.announce(speakPosition(game(), look())); break;
    case Button::Leave: m_wantsLeave = true; break;
    case Button::Forecast:
        m_showsForecast = !m_showsForecast;
        setPrefersForecast(m_context.settings, m_showsForecast);
        acknowledge(true);
        break;
    case Button::Share:
        if (m_attempt.isGenerated()) {
            const QString code = seedCode(m_attempt.setup().seed, m_attempt.puzzle().mix.formula());
            QGuiApplication::clipboard()->setText(code);
            showNotice(Tr::tr("Copied. Whoever puts %1 in the Seed box of the Maps page gets this board.")
                           .arg(code));
        }
        break;
    case Button::Restart: m_wantsRestart = true; break;
    case Button::Colours:
        m_scene.setColours(colourPairNames[(std::size_t(look().pair()) + 1) % colourPairNames.size()].value);
        setPreferredColours(m_context.settings, look().pair());
        acknowledge(true);
        break;
    default: break;
    }
}

void Session::pointAtNextMob() {
    const Board& board = game().board();
    const auto rank = [&](QPoint cell) {
        return std::pair(distance(cell, game().player().cell), board.indexOf(cell));
    };
    const Mob* next = nullptr;
    for (const Mob& mob : board.mobs) {
        if (view().visibleCells().contains(mob.cell) &&
            (!m_pointedCell || rank(mob.cell) > rank(*m_pointedCell)) &&
            (!next || rank(mob.cell) < rank(next->cell)))
            next = &mob;
    }
    m_pointedCell = next ? std::optional(next->cell) : std::nullopt;
    m_scene.sound("cursor");
    if (next)
        m_context.announce(speakPlace(game(), next->cell, look()) + '\n' +
                           describeMob(*next, m_chooser.mover(), game().rules()));
}

void Session::goBackTo(std::size_t moves) {
    const auto kept = std::span(m_attempt.moves()).first(moves);
    resumeAfter({kept.begin(), kept.end()});
    m_context.announce(speakPosition(game(), look()));
    notePosition();
    m_scene.sound("undo");
}

void Session::hover(std::optional<QPoint> cell) {
    if (std::exchange(m_pointedCell, cell) == cell)
        return;
    m_isDisplayStale = true;
    if (!cell)
        return;
    const Move before = m_chooser.move();
    m_chooser.isCellFixed ? m_chooser.aimAt(*cell) : m_chooser.select(*cell);
    if (m_chooser.move() != before && !isAnimating())
        acknowledge(true);
}

void Session::choose(QPoint cell, bool byTouch) {
    if (m_chooser.pick(cell, !byTouch))
        return press(Button::Confirm);
    m_pointedCell = cell;
    acknowledge(m_chooser.isCellFixed);
}

} // namespace tricade::interloper
