#include "games/knight/rules/run.h"

#include "games/core/files.h"
#include "games/knight/content/enemy_file.h"
#include "games/knight/content/kept_level.h"

#include <QDataStream>
#include <QIODevice>

#include <climits>

namespace tricade::knight {
namespace {

void hashThing(QDataStream& out, const Thing& thing) {
    const SpawnPlan& plan = thing.plan;
    out << static_cast<int>(thing.kind) << thing.startsOpen << thing.species << thing.facing << plan.every
        << plan.waveSize << plan.waves << plan.atEdge << plan.onlyWhileScrolling << plan.waitsForLastWave
        << plan.changesEvery;
    for (const Length length :
         {thing.box.left, thing.box.top, thing.box.right, thing.box.bottom, thing.speed})
        out << qint64{length};
    for (const Vec point : thing.path.points())
        out << qint64{point.x} << qint64{point.y};
    for (const auto* indices : {&thing.targets, &plan.species})
        out << QList<int>(indices->begin(), indices->end());
    for (const SequenceStep& step : thing.steps)
        out << static_cast<int>(step.kind) << step.seconds << step.offset;
    // Only where they may count, so that a level without toys keeps its hash.
    if (isToy(thing.kind) || thing.duration != 0 || thing.slot >= 0 || thing.colour != KeyColour::Gold)
        out << thing.duration << qint64{thing.push.x} << qint64{thing.push.y} << thing.colour << thing.grants
            << thing.switchKind << thing.gate.kind << thing.gate.needed << thing.gate.inverts << thing.start
            << thing.falls;
    if (!thing.moves.isEmpty())
        out << thing.moves.bits();
}

int rulesVersionOf(const Level& level) {
    return level.reading == LevelReading::Unturned ? 1 : rulesVersion;
}

} // namespace

Run::Run(std::shared_ptr<const Level> level, Script script)
    : m_level(std::move(level)), m_script(std::move(script)),
      m_state(startState(*m_level, m_script.options)) {}

bool Run::isOver() const {
    return m_state.outcome != Outcome::Playing || (m_script.end && m_state.tick >= *m_script.end);
}

void Run::add(Input input) {
    input.time = timeOf(std::max(tickAt(input.time), m_state.tick));
    m_script.inputs.insert(std::ranges::upper_bound(m_script.inputs, input.time, {}, &Input::time), input);
}

void Run::assist(Assists assists) {
    // A change that no tick has seen yet is taken back.
    m_script.assists.resize(m_nextAssists);
    if (assists != m_state.assists)
        m_script.assists.push_back({m_state.tick, assists});
}

void Run::step(Events* events) {
    for (; m_nextAssists < m_script.assists.size() && m_script.assists[m_nextAssists].tick <= m_state.tick;
         ++m_nextAssists)
        m_state.assists = m_script.assists[m_nextAssists].assists;
    for (; m_nextInput < m_script.inputs.size() && tickAt(m_script.inputs[m_nextInput].time) <= m_state.tick;
         ++m_nextInput) {
        const Input& input = m_script.inputs[m_nextInput];
        m_controls[input.player].set(input.button, input.pressed);
    }
    knight::step(m_state, *m_level, m_controls, events);
    for (Controls& controls : m_controls)
        controls.endTick();
}

void Run::advanceTo(Ticks tick, Events* events) {
    while (m_state.tick < tick && !isOver())
        step(events);
}

void Run::takeOver() {
    m_script.inputs.resize(m_nextInput);
    m_script.end.reset();
    for (int player = 0; player < mostPlayers; ++player) {
        for (const auto& [button, name] : buttonNames) {
            if (m_controls[player].holds(button))
                add({{}, button, false, player});
        }
    }
}

LevelReading readingOf(const Replay& replay) {
    return replay.rulesVersion == 1 ? LevelReading::Unturned : LevelReading::AsDrawn;
}

Script readScript(const Replay& replay) {
    const JsonFields options = replay.optionFields();
    Script script{.options = {.seed = replay.setup.seed}, .inputs = readButtonEvents(replay, buttonNames)};
    const bool hasSecond =
        std::ranges::any_of(script.inputs, [](const Input& input) { return input.player == 1; });
    script.options.players = options.integer("players", 1, mostPlayers, hasSecond ? 2 : 1);
    if (options.has("checkpoint"))
        script.options.checkpoint = options.integer("checkpoint", 0, INT_MAX);
    if (options.has("start_x"))
        script.options.at = Vec{fromUnits(options.number("start_x", -1e6, 1e6)),
                                fromUnits(options.number("start_y", -1e6, 1e6))};
    const auto brought = grantedAbilitiesNamed(options.text("moves", QString()));
    if (!brought)
        options.fail(
            "moves",
            Tr::tr("must be some of these, with commas between: %1").arg(listNames(grantedAbilityNames)));
    script.options.brought = *brought;
    for (const JsonFields& change : options.objects("assists"))
        script.assists.push_back(
            {tickAt(fromMillis(change.number("ms", 0, toMillis(longestReplay)))),
             {change.boolean("endless_hearts", false), change.boolean("endless_jumps", false)}});
    std::ranges::stable_sort(script.assists, {}, &AssistChange::tick);
    if (replay.end)
        script.end = tickAt(*replay.end);
    return script;
}

Replay writeReplay(const Run& run, const QString& content) {
    const StartOptions& start = run.script().options;
    QJsonObject options{{"players", start.players}};
    if (start.checkpoint)
        options["checkpoint"] = *start.checkpoint;
    if (start.at) {
        options["start_x"] = toUnits(start.at->x);
        options["start_y"] = toUnits(start.at->y);
    }
    if (!start.brought.isEmpty())
        options["moves"] = namesOf(start.brought);
    QJsonArray assists;
    for (const auto& [tick, chosen] : run.script().assists)
        assists << QJsonObject{{"ms", toMillis(timeOf(tick))},
                               {"endless_hearts", chosen.endlessHearts},
                               {"endless_jumps", chosen.endlessJumps}};
    if (!assists.isEmpty())
        options["assists"] = assists;
    return {.game = gameId,
            .setup = {content == classicLevelPath ? QString() : content, start.seed, options},
            .inputs = writeButtonEvents(run.script().inputs, buttonNames),
            .end = run.state().outcome == Outcome::Playing ? std::optional(timeOf(run.state().tick))
                                                           : std::nullopt,
            .contentHash = hashOf(run.level()),
            .rulesVersion = rulesVersionOf(run.level()),
            .result = resultOf(run.state())};
}

QJsonObject resultOf(const State& state) {
    QJsonObject result{{"outcome", nameOf(outcomeNames, state.outcome)},
                       {"score", state.score()},
                       {"hearts", state.hearts()},
                       {"ms", std::round(toMillis(timeOf(state.tick)))}};
    if (state.clock != state.tick)
        result["clock_ms"] = std::round(toMillis(timeOf(state.clock)));
    if (state.secrets > 0)
        result["secrets"] = state.secrets;
    if (state.players > 1)
        result["scores"] = QJsonArray{state.knights[0].score, state.knights[1].score};
    return result;
}

QString hashOf(const Level& level) {
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setVersion(QDataStream::Qt_6_0);
    const Settings& settings = level.settings;
    const std::vector<Ground>& cells = level.terrain.cells();
    out << static_cast<int>(settings.feel) << static_cast<int>(settings.goal) << settings.goalScore
        << settings.timeLimit << settings.hearts << qint64{settings.scroll} << level.terrain.size()
        << level.terrain.loops()
        << QByteArray::fromRawData(reinterpret_cast<const char*>(cells.data()), std::ssize(cells));
    // Only where they differ from the knight's, so that every other level keeps its hash.
    if (const HeroMovement& movement = settings.movement; movement != HeroMovement() || settings.hasOwnHero)
        out << movement.run << movement.jump << movement.gravity << movement.dash << settings.hasOwnHero;
    if (!settings.granted.isEmpty())
        out << settings.granted.bits();
    for (const Thing& thing : level.things)
        hashThing(out, thing);
    for (const Species& species : level.species) {
        EnemyKind kind = species.kind;
        kind.title.clear();
        kind.figure.sheet = "/sheet";
        out << serializeEnemy(kind, "/enemy");
    }
    return contentHash(bytes);
}

RunTrail trailOf(const Run& played, std::shared_ptr<const Level> level) {
    constexpr Ticks ticksBetweenPoints = 10;
    const auto cellOf = [](Vec feet) {
        return QPointF(toUnits(feet.x), toUnits(feet.y - standingSize.y / 2)) / cellUnits;
    };
    Run run(std::move(level), played.script());
    const Knight& knight = run.state().knights[0];
    const Length floor = run.level().terrain.bounds().bottom;
    RunTrail trail{.strokes = {{cellOf(knight.feet)}}};
    while (run.state().tick < played.state().tick && !run.isOver()) {
        const Knight before = knight;
        run.step();
        const bool isSetBack = lengthOf(knight.feet - before.feet) > 2 * cellSide;
        const QPointF was = cellOf({before.feet.x, std::min(before.feet.y, floor)});
        if (knight.stunLeft > before.stunLeft || knight.hearts < before.hearts)
            trail.falls << was;
        if (isSetBack || !knight.isAlive())
            trail.strokes.last() << was;
        if (!knight.isAlive())
            break;
        if (isSetBack)
            trail.strokes.emplace_back();
        const QPointF now = cellOf({knight.feet.x, std::min(knight.feet.y, floor)});
        const bool isDue =
            run.state().tick % ticksBetweenPoints == 0 || run.state().tick == played.state().tick;
        if (isSetBack || (isDue && now != trail.strokes.last().last()))
            trail.strokes.last() << now;
    }
    return trail;
}

Simulation simulate(const Replay& replay) {
    Run run(levelOf(replay.setup, readingOf(replay)).level, readScript(replay));
    const std::vector<Input>& inputs = run.script().inputs;
    run.advanceTo(tickAt((inputs.empty() ? Micros() : inputs.back().time) + longestRunOn));
    return {resultOf(run.state()), hashOf(run.level()), rulesVersionOf(run.level())};
}

} // namespace tricade::knight
