#include "games/knight/scene/effects.h"

#include <numbers>

namespace tricade::knight {
namespace {

using Kind = Event::Kind;

constexpr double effectSeconds = 0.85;
constexpr double shakeSeconds = 0.25;
constexpr double stretchSeconds = 0.2;
constexpr double returnSeconds = 0.3;
constexpr double secondsBetweenScuffs = 0.15;
constexpr std::size_t mostEffects = 200;
constexpr QPointF scorePlace(96, 26);

struct Burst {
    Prop prop = Prop::Puff;
    int count = 0;
    double radius = 0;
    double size = 1;
    double seconds = 0.4;
    QColor colour = Qt::white;
    /// Dust spreads along the ground.
    double flatness = 1;
};

Burst burstOf(Kind kind) {
    const QColor dust(200, 215, 215, 170);
    switch (kind) {
    case Kind::Jump:
    case Kind::Land:
    case Kind::Dash:
    case Kind::Spring: return {Prop::Puff, 5, 22, 0.34, 0.32, dust, 0.2};
    case Kind::Kill: return {Prop::Puff, 9, 42, 1.05, 0.5, QColor(240, 232, 255)};
    case Kind::Spawn: return {Prop::Puff, 7, 30, 0.8, 0.5, QColor(190, 160, 240)};
    case Kind::Door:
    case Kind::Crumble: return {Prop::Puff, 5, 24, 0.45, 0.45, dust};
    case Kind::Strike:
    case Kind::Glance: return {Prop::Spark, 6, 30, 0.8, 0.25};
    case Kind::Hurt:
    case Kind::Heart: return {Prop::Spark, 8, 44, 0.9, 0.4, theme::danger};
    case Kind::Return: return {Prop::Spark, 10, 40, 0.8, 0.45, theme::amber};
    case Kind::Splash: return {Prop::Puff, 8, 34, 0.3, 0.4, QColor(190, 230, 255), 0.6};
    case Kind::Discovery: return {Prop::Spark, 14, 70, 1, 0.7, QColor(125, 255, 230)};
    case Kind::Switch:
    case Kind::Gem:
    case Kind::Key:
    case Kind::Checkpoint: return {Prop::Spark, 7, 30, 0.7, 0.4, theme::icterine};
    default: return {};
    }
}

double stretchBy(Kind kind) {
    switch (kind) {
    case Kind::Jump: return 0.2;
    case Kind::Spring: return 0.32;
    case Kind::Land: return -0.22;
    case Kind::Dash: return -0.16;
    default: return 0;
    }
}

void drawBurst(DrawList& list, const Burst& burst, QPointF at, double age) {
    const double done = age / burst.seconds;
    Random spread(static_cast<std::uint64_t>(std::llround(at.x())));
    for (int index = 0; index < burst.count && done < 1; ++index) {
        const double angle = 2 * std::numbers::pi * (index + spread.fraction()) / burst.count;
        const double distance = burst.radius * (0.5 + 0.5 * spread.fraction()) * std::sqrt(done);
        list.drawAt(artOf(burst.prop),
                    at + QPointF(std::cos(angle), std::sin(angle) * burst.flatness - done * 0.3) * distance,
                    {.tint = burst.colour,
                     .opacity = 1 - done * done,
                     .rotation = angle * 57 + done * 90,
                     .scale = burst.size * (1 - done * 0.7)});
    }
}

/// The light that it kept gets out, and rises.
void drawBossFall(DrawList& list, QPointF at, double age) {
    constexpr double seconds = 3.5;
    const double done = age / seconds;
    if (done < 0 || done >= 1)
        return;
    drawBurst(list, {Prop::Spark, 28, 260, 1.6, 1.8, theme::icterine}, at, age);
    const QPointF risen = at - QPointF(0, 320 * done * done);
    list.drawAt(Art::glow(), risen,
                {.tint = theme::amber, .opacity = 1 - done * done, .scale = 3 + 4 * done, .additive = true});
    list.drawAt(Art::disc(), risen,
                {.tint = QColor(255, 246, 216), .opacity = 1 - done * done, .scale = 0.6 + done});
}

} // namespace

void Effects::add(const Event& event, const Snapshot& snapshot) {
    if (event.kind == Kind::Hurt)
        m_shaken = snapshot.seconds;
    if (event.kind == Kind::Kill && snapshot.state.bossBeaten && !m_bossFall) {
        m_bossFall = {event, snapshot.seconds};
        m_shaken = snapshot.seconds;
    }
    if (event.kind == Kind::Return && snapshot.state.players == 1)
        m_returned = snapshot.seconds;
    for (int player = 0; player < snapshot.state.players; ++player) {
        // A crate lands too, and so does the other player.
        if (stretchBy(event.kind) != 0 &&
            contains(grown(snapshot.state.knights[player].box(), cellSide), event.at))
            m_stretches[player] = {stretchBy(event.kind), snapshot.seconds};
    }
    if (m_effects.size() >= mostEffects)
        return;
    const QString points = event.points == 0
                               ? QString()
                               : (event.points > 0 ? u'+' : u'−') + QString::number(std::abs(event.points));
    m_effects.push_back({event, snapshot.seconds, inUnits(event.at) - snapshot.view().topLeft(), points});
}

void Effects::drawScuffs(DrawList& list, const Snapshot& snapshot) {
    const bool isDue = snapshot.seconds - m_scuffs[m_lastScuff].born >= secondsBetweenScuffs;
    for (const Knight& knight : snapshot.state.playing()) {
        const bool runs = knight.stance == Stance::Run && knight.feet != knight.was &&
                          snapshot.state.outcome == Outcome::Playing;
        if (!isDue || (!runs && knight.stance != Stance::Slide))
            continue;
        const Vec side{(runs ? -knight.facing : knight.wallSide) * standingSize.x / 2, 0};
        m_lastScuff = (m_lastScuff + 1) % m_scuffs.size();
        m_scuffs[m_lastScuff] = {{Kind::Land, knight.feet + side}, snapshot.seconds};
    }
    const Burst dust{Prop::Puff, 2, 9, 0.24, 0.36, QColor(200, 215, 215, 130), 0.3};
    for (const Effect& scuff : m_scuffs)
        drawBurst(list, dust, inUnits(scuff.event.at), std::abs(snapshot.seconds - scuff.born));
}

void Effects::draw(DrawList& list, const Snapshot& snapshot) {
    if (!list.settings().reducedMotion)
        drawScuffs(list, snapshot);
    if (m_bossFall && !list.settings().reducedMotion)
        drawBossFall(list, inUnits(m_bossFall->event.at), snapshot.seconds - m_bossFall->born);
    // It hides the view's jump back to the checkpoint.
    if (const double dark = 1 - (snapshot.seconds - m_returned) / returnSeconds;
        dark > 0 && dark <= 1 && !list.settings().reducedFlashing)
        list.fill(snapshot.view().adjusted(-8, -8, 8, 8), QColor(5, 14, 20, qRound(255 * dark)));
    std::erase_if(m_effects,
                  [&](const Effect& effect) { return snapshot.seconds - effect.born > effectSeconds; });
    for (const Effect& effect : m_effects) {
        const double age = std::max(0.0, snapshot.seconds - effect.born);
        if (!list.settings().reducedMotion)
            drawBurst(list, burstOf(effect.event.kind), inUnits(effect.event.at), age);
        const double done = age / effectSeconds;
        const bool gained = effect.event.points > 0;
        const QPointF risen = effect.inView - QPointF(0, 50 * std::sqrt(done));
        list.text(effect.points,
                  snapshot.view().topLeft() + risen +
                      (scorePlace - risen) * (gained ? done * done * done : 0),
                  {.face = Typeface::Bold,
                   .size = 22,
                   .color = gained ? theme::icterine : theme::danger,
                   .align = Qt::AlignCenter,
                   .opacity = gained ? 1 : 2 - 2 * done,
                   .shadow = true});
    }
}

QPointF Effects::shake(double seconds) const {
    const double strength = std::clamp(1 - (seconds - m_shaken) / shakeSeconds, 0.0, 1.0) * 4;
    return QPointF(std::sin(seconds * 90), std::cos(seconds * 71)) * strength;
}

double Effects::stretchOf(int player, double seconds) const {
    const Stretch& stretch = m_stretches[player];
    const double left = std::clamp(1 - (seconds - stretch.since) / stretchSeconds, 0.0, 1.0);
    return 1 + stretch.amount * left * left;
}

Sound soundOf(Kind kind) {
    switch (kind) {
    case Kind::Jump: return Sound::Jump;
    case Kind::Splash:
    case Kind::Land: return Sound::Land;
    case Kind::Swing: return Sound::Swing;
    case Kind::Dash: return Sound::Dash;
    case Kind::Spring: return Sound::Spring;
    case Kind::Strike: return Sound::Strike;
    case Kind::Switch:
    case Kind::Glance: return Sound::Glance;
    case Kind::Return:
    case Kind::Kill: return Sound::Puff;
    case Kind::Hurt: return Sound::Hurt;
    case Kind::Gem: return Sound::Gem;
    case Kind::Door: return Sound::Door;
    case Kind::Crumble: return Sound::Crumble;
    case Kind::Shoot:
    case Kind::Spawn: return Sound::Shoot;
    case Kind::Heart:
    case Kind::Key:
    case Kind::Discovery:
    case Kind::Checkpoint: break;
    }
    return Sound::Prize;
}

} // namespace tricade::knight
