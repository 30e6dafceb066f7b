#include "editors/level/arena.h"

#include "games/core/file_error.h"
#include "games/engine/draw/software_renderer.h"
#include "games/engine/user_settings.h"
#include "games/knight/scene/hud.h"

#include <QKeyEvent>
#include <QPainter>

namespace tricade::knight {
namespace {

constexpr std::chrono::seconds restsAfter(20);

} // namespace

Arena::Arena(Document& document, std::function<LoadedLevel()> makeLevel, UserSettings& settings)
    : m_makeLevel(std::move(makeLevel)), m_bindings(bindings(settings)), m_list(settings.player()) {
    setObjectName("arena");
    setAccessibleName(tr("Arena"));
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(240, 135);
    m_timer.setInterval(std::chrono::milliseconds(16));
    connect(&m_timer, &QTimer::timeout, this, &Arena::advance);
    connect(&document, &Document::changed, this, &Arena::rebuild);
    rebuild();
}

void Arena::rebuild() {
    const bool hadLevel = m_level.has_value();
    try {
        m_level = m_makeLevel();
        m_scene.emplace(*m_level);
        setShowsHitShapes(m_showsHitShapes);
    } catch (const FileError& error) {
        m_level.reset();
        m_error = error.detail();
    }
    if (hadLevel && m_level)
        bringEnemyBack();
    else
        restart();
    wake();
}

void Arena::restart() {
    if (m_level)
        m_state = startState(*m_level->level);
    wake();
}

void Arena::bringEnemyBack() {
    const Knight knight = m_state.knights[0];
    m_state = startState(*m_level->level, {.at = knight.feet});
    m_state.knights[0] = knight;
    m_state.knights[0].hearts = m_level->level->settings.hearts;
    m_goneFor = 0;
}

void Arena::setShowsHitShapes(bool on) {
    m_showsHitShapes = on;
    if (m_scene)
        m_scene->setShowsHitShapes(on);
    update();
}

void Arena::wake() {
    m_lastTouched = steadyNow();
    if (isVisible() && !m_timer.isActive()) {
        m_clock.start(m_lastTouched - timeOf(m_ticks));
        m_timer.start();
    }
    update();
}

void Arena::advance() {
    update();
    if (!m_level || steadyNow() - m_lastTouched > restsAfter) {
        m_timer.stop();
        return;
    }
    const Ticks due = tickAt(m_clock.at(steadyNow()));
    Events events;
    for (m_ticks = std::max(m_ticks, due - ticksPerSecond / 4); m_ticks < due; ++m_ticks) {
        if (m_showsOff && !hasFocus())
            showOff();
        step(m_state, *m_level->level, m_controls, &events);
        m_controls[0].endTick();
        const bool isGone = m_state.enemies.empty() || m_state.enemies.front().origin < 0 ||
                            !boxOf(m_state.enemies.front(), *m_level->level).overlaps(m_state.view());
        m_goneFor = isGone && !m_level->level->species.empty() ? m_goneFor + 1 : 0;
        if (m_goneFor > ticksPerSecond || m_state.outcome != Outcome::Playing)
            bringEnemyBack();
    }
    for (const Event& event : events)
        m_scene->effects().add(event, {m_state, *m_level->level, 1, toSeconds(timeOf(m_ticks))});
    emit advanced(m_ticks);
    emit enemyStateChanged(m_goneFor > 0 || m_state.enemies.empty() ? -1 : m_state.enemies.front().state);
}

void Arena::showOff() {
    constexpr Ticks round = 4 * ticksPerSecond;
    const int column = cellAt(m_state.knights[0].feet.x);
    m_heading = column <= 3 ? Button::Right : column >= 23 ? Button::Left : m_heading;
    const Ticks moment = m_ticks % round;
    const auto hold = [&](Button button, bool isDown) {
        if (m_controls[0].holds(button) != isDown)
            m_controls[0].set(button, isDown);
    };
    for (const Button way : {Button::Left, Button::Right})
        hold(way, way == m_heading && moment < round * 3 / 4);
    hold(Button::Jump, moment > round / 4 && moment < round / 2);
    hold(Button::Attack, moment == round * 7 / 8);
}

void Arena::paintEvent(QPaintEvent* /*event*/) {
    m_list.begin(viewUnits);
    if (m_level) {
        const Snapshot snapshot{m_state, *m_level->level, 1, toSeconds(timeOf(m_ticks))};
        m_scene->draw(m_list, snapshot);
        drawHud(m_list, snapshot, {}, m_scene->cast());
    }
    if (!m_level)
        drawFootnote(m_list, m_error);
    else if (!hasFocus() || !m_timer.isActive())
        drawFootnote(m_list, tr("Click here to play, with the game's keys"));
    QPainter painter(this);
    painter.fillRect(rect(), theme::night);
    paintView(painter, m_list, fitView(viewUnits, size()).toRect(), m_rasters);
}

bool Arena::takeKey(const QKeyEvent& event) {
    const KeyInput key = keyInputOf(event);
    const auto match = m_bindings.match(key);
    if (!match || !buttonOf(*match))
        return false;
    if (const auto input = m_keys.translate(key, *buttonOf(*match), 0))
        m_controls[0].set(input->button, input->pressed);
    wake();
    return true;
}

void Arena::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(takeKey(*event));
}

void Arena::keyReleaseEvent(QKeyEvent* event) {
    event->setAccepted(takeKey(*event));
}

void Arena::mousePressEvent(QMouseEvent* /*event*/) {
    wake();
}

void Arena::focusInEvent(QFocusEvent* /*event*/) {
    m_controls = {};
}

void Arena::focusOutEvent(QFocusEvent* /*event*/) {
    m_controls = {};
    m_keys = {};
    update();
}

void Arena::showEvent(QShowEvent* /*event*/) {
    wake();
}

void Arena::hideEvent(QHideEvent* /*event*/) {
    m_timer.stop();
}

} // namespace tricade::knight
