#include "games/knight/scene/hud.h"

#include "games/engine/draw/steady_text.h"
#include "games/knight/scene/props.h"
#include "games/knight/scene/speech.h"
#include "games/knight/scene/toys.h"
#include "games/knight/scene/words.h"

namespace tricade::knight {
namespace {

constexpr double hudMargin = 16;
constexpr int mostHeartsDrawn = 12;
constexpr double middleX = viewUnits.width() / 2;

TextStyle shaded(double size, Qt::Alignment align = Qt::AlignLeft | Qt::AlignTop) {
    return {.face = Typeface::Title,
            .size = size,
            .color = theme::icterine,
            .bottomColor = theme::pumpkin,
            .align = align,
            .shadow = true};
}

/// Gives where the next may begin. The title face's old-style figures look like letters, so numbers are bold.
QPointF drawFigure(DrawList& list, const QString& label, const QString& value, QPointF at, double size) {
    TextStyle style = shaded(size, Qt::AlignLeft | Qt::AlignVCenter);
    list.text(label, at, style);
    at.rx() += list.widthOf(label, style) + size / 4;
    style.face = Typeface::Bold;
    style.size = size * 0.76;
    list.text(value, at, style);
    return at + QPointF(list.widthOf(value, style) + size * 0.7, 0);
}

TextStyle spoken(double size) {
    return {.size = size,
            .color = theme::text,
            .align = Qt::AlignCenter,
            .shadow = true,
            .maxWidth = viewUnits.width() - 2 * hudMargin};
}

void drawHearts(DrawList& list, const Knight& knight, int most, QPointF at, const SkinArt& skin) {
    const int drawn = most > mostHeartsDrawn ? 1 : most;
    const bool isOwn = skin.isOwn(SkinPart::Heart);
    for (int heart = 0; heart < drawn; ++heart) {
        const bool isLost = heart >= knight.hearts;
        list.draw(isLost && !isOwn ? artOf(Prop::NoHeart) : skin.frame(SkinPart::Heart),
                  {at.x() + heart * 21, at.y(), 23, isOwn ? 23.0 : 21.0},
                  {.tint = isLost && isOwn ? QColor(0, 0, 0, 110) : QColor(Qt::white)});
    }
    if (drawn < most)
        drawFigure(list, QStringLiteral("×"), steadyNumber(knight.hearts), at + QPointF(26, 10), 22);
}

/// A dark band that fades at its edges, so that words stay readable over anything.
void drawBand(DrawList& list, double top, double height) {
    const QColor dark(5, 14, 20, 220);
    const QColor clear(5, 14, 20, 0);
    list.fill({0, top - 10, viewUnits.width(), 10}, clear, dark);
    list.fill({0, top, viewUnits.width(), height}, dark);
    list.fill({0, top + height, viewUnits.width(), 10}, dark, clear);
}

void drawBossHealth(DrawList& list, const Snapshot& snapshot) {
    for (const Enemy& enemy : snapshot.state.enemies) {
        const EnemyKind& kind = snapshot.level.species[enemy.species].kind;
        if (!kind.boss || !boxOf(enemy, snapshot.level).overlaps(grown(snapshot.state.view(), viewWidth / 3)))
            continue;
        const QRectF bar(middleX - 170, viewUnits.height() - 22, 340, 9);
        list.text(steadyShownText(kind.title), {middleX, bar.top() - 1},
                  shaded(20, Qt::AlignHCenter | Qt::AlignBottom));
        list.fill(bar.adjusted(-2, -2, 2, 2), theme::night);
        list.fill({bar.topLeft(), QSizeF(bar.width() * enemy.health / kind.health, bar.height())},
                  theme::danger, QColor(170, 25, 60));
        return;
    }
}

void drawSequence(DrawList& list, const Snapshot& snapshot, const Cast& cast) {
    const PlayingSequence& playing = *snapshot.state.sequence;
    const double bar = 58 * (playing.step > 0 ? 1 : std::min(1.0, playing.age / 24.0));
    list.fill({0, 0, viewUnits.width(), bar}, Qt::black);
    list.fill({0, viewUnits.height() - bar, viewUnits.width(), bar + 1}, Qt::black);
    if (const SequenceStep* step = stepBeingPlayed(snapshot.state, snapshot.level)) {
        // At the top, where the box would hide those who speak.
        const bool isInTheWay =
            toUnits(snapshot.state.knights[0].feet.y - snapshot.state.camera.y) > speechArea.top();
        list.setOffset({0, isInTheWay && !step->speaker.isEmpty() ? 58 - speechArea.top() : 0});
        drawSpeech(list, *step, cast);
        list.setOffset({});
    }
}

void drawBelongings(DrawList& list, const State& state, QPointF at, const SkinArt& skin) {
    for (const auto& [ability, name] : grantedAbilityNames) {
        if (state.granted.has(ability)) {
            list.drawAt(pickupArt(ability), at, {.scale = 0.75});
            at.rx() += 27;
        }
    }
    for (const auto& [colour, name] : keyColourNames) {
        for (int key = 0; key < std::min(state.keysOf(colour), mostHeartsDrawn); ++key) {
            drawKey(list, colour, at, skin);
            at.rx() += 32;
        }
    }
}

QString clockText(const Snapshot& snapshot) {
    const Ticks limit = snapshot.level.settings.timeLimit;
    const int seconds = limit > 0 ? (limit - snapshot.state.clock + ticksPerSecond - 1) / ticksPerSecond
                                  : snapshot.state.clock / ticksPerSecond;
    return steadyNumber(seconds);
}

QString scoreLine(const State& state, const Settings& settings) {
    return steadyText(
        [](int players, int first, int second, int goal) {
            const QString score =
                players > 1 ? QString("%1 + %2").arg(first).arg(second) : QString::number(first);
            return goal > 0 ? score + " / " + QString::number(goal) : score;
        },
        state.players, state.knights[0].score, state.knights[1].score,
        settings.goal == Goal::Exit ? 0 : settings.goalScore);
}

} // namespace

void drawHud(DrawList& list, const Snapshot& snapshot, const Scores& scores, const Cast& cast,
             const QString& timeToBeat) {
    const SkinArt& skin = cast.skin();
    const State& state = snapshot.state;
    const Settings& settings = snapshot.level.settings;
    if (state.sequence) {
        drawSequence(list, snapshot, cast);
        return;
    }
    // Yellow figures would be lost on a bright sky.
    if (list.background().lightness() > 110)
        list.fill({0, 0, viewUnits.width(), 76}, QColor(5, 14, 20, 150), QColor(5, 14, 20, 0));
    drawFigure(list, Tr::tr("Score"), scoreLine(state, settings), {hudMargin, 25}, 30);
    drawFigure(list, Tr::tr("Time"), clockText(snapshot), {middleX - 48, 25}, 30);

    if (!timeToBeat.isEmpty())
        drawFigure(list, Tr::tr("Best"), timeToBeat, {middleX - 48, 54}, 19);
    double y = 46;
    for (const Knight& knight : state.playing()) {
        const QPointF at(hudMargin - 2, y);
        const QString number = steadyNumber(&knight - state.knights.data() + 1);
        const double indent = state.players > 1 ? 16 : 0;
        if (state.players > 1)
            drawFigure(list, {}, number, at + QPointF(-3, 10), 20);
        drawHearts(list, knight, settings.hearts, at + QPointF(indent, 0), skin);
        y += 24;
    }
    if (scores.best) {
        const QPointF next =
            drawFigure(list, Tr::tr("Last"), steadyScore(scores.last), {hudMargin, y + 11}, 19);
        drawFigure(list, Tr::tr("Best"), steadyScore(scores.best), next, 19);
        y += 24;
    }
    if (state.secrets > 0) {
        const auto tally = [](int found, std::size_t all) { return QString("%1 / %2").arg(found).arg(all); };
        drawFigure(list, Tr::tr("Secrets"), steadyText(tally, state.secrets, snapshot.level.secrets.size()),
                   {hudMargin, y + 11}, 19);
        y += 24;
    }
    drawBelongings(list, state, {hudMargin + 14, y + 14}, skin);
    drawBossHealth(list, snapshot);
    if (const Thing* sign = signBeingRead(snapshot); sign && !sign->text.isEmpty() && state.begun)
        drawFootnote(list, steadyShownText(sign->text));
    else if (const auto ability = abilityJustGained(snapshot))
        drawFootnote(list, howToUse(*ability));
}

void drawOpening(DrawList& list, const Opening& opening, double seconds) {
    drawBand(list, 128, 118);
    TextStyle title = shaded(48, Qt::AlignCenter);
    title.maxWidth = viewUnits.width() - 2 * hudMargin;
    list.text(opening.title, {middleX, 160}, title);
    list.text(opening.goal, {middleX, 202}, spoken(17));
    TextStyle prompt = spoken(14);
    prompt.color = theme::amber;
    prompt.opacity = list.settings().reducedFlashing ? 1 : 0.92 + 0.08 * std::sin(seconds * 4);
    list.text(opening.prompt, {middleX, 228}, prompt);
    if (!opening.moves.isEmpty())
        drawFootnote(list, opening.moves);
}

void drawScenePrompt(DrawList& list, const QString& text) {
    list.text(text, {hudMargin, 19},
              {.size = 15, .color = theme::amber, .maxWidth = viewUnits.width() - 200});
}

void drawCornerNote(DrawList& list, const QString& text) {
    list.text(text, {viewUnits.width() - 12, 52},
              {.size = 14, .color = theme::text, .align = Qt::AlignRight, .shadow = true});
}

void drawPrompt(DrawList& list, const QString& text) {
    drawBand(list, 128, 34);
    list.text(text, {middleX, 144}, spoken(16));
}

void drawFootnote(DrawList& list, const QString& text) {
    drawBand(list, viewUnits.height() - 34, 34);
    list.text(text, {middleX, viewUnits.height() - 19}, spoken(16));
}

} // namespace tricade::knight
