#include "app/common/pads.h"

#include "app/settings/pad_setup_dialog.h"
#include "games/engine/controls/shared_controls.h"
#include "games/engine/screen/game_screen.h"

#include <QApplication>

namespace tricade {

Pads::Pads(QWidget& window, const std::vector<GameModule>& games, UserSettings& settings)
    : m_window(window), m_games(games), m_settings(settings), m_known(settings),
      m_router(menuBindings(settings)) {
    m_offerTimer.setInterval(std::chrono::milliseconds(250));
    connect(&m_offerTimer, &QTimer::timeout, this, &Pads::offerSetup);
    connect(&m_devices, &Gamepads::plugged, this, &Pads::plug);
    connect(&m_devices, &Gamepads::moved, this, &Pads::move);
    connect(&m_devices, &Gamepads::unplugged, this, &Pads::unplug);
    m_devices.start();
}

void Pads::serve(GameScreen& screen) {
    m_screen = &screen;
    connect(&screen, &GameScreen::phaseChanged, this,
            [this](GameScreen::Phase phase) { m_devices.setPrecise(phase == GameScreen::Phase::Running); });
}

std::vector<PadInfo> Pads::plugged() const {
    std::vector<PadInfo> all;
    all.reserve(m_pads.size());
    for (const auto& [index, pad] : m_pads)
        all.push_back(pad.info);
    return all;
}

QString Pads::titleOf(const PadInfo& pad) {
    return tr("Pad %1: %2").arg(QString::number(pad.index + 1), pad.name);
}

void Pads::plug(const PadInfo& info) {
    const bool isNew = info.mayBeAMat && !m_known.contains(info.model);
    m_pads[info.index] = {info, PadReader(info.layout.with(m_known.partsOf(info.model))), isNew};
    if (m_screen && m_screen->phase() == GameScreen::Phase::Running)
        m_screen->showNotice(isNew ? tr("%1. Its arrows can be set up in Settings.").arg(titleOf(info))
                                   : titleOf(info));
    emit changed();
    offerSetup();
}

void Pads::unplug(int index) {
    auto gone = m_pads.extract(index);
    releaseAll(gone.mapped());
    if (m_setup && m_setup->isFor(gone.mapped().info))
        m_setup->abandon();
    if (m_screen)
        m_screen->pause(tr("A pad was unplugged."));
    emit changed();
}

void Pads::move(int index, const PadMotion& motion) {
    Pad& pad = m_pads.at(index);
    const PadModel model = pad.info.model;
    const std::vector<PadReader::Change> changes = pad.reader.read(motion);
    // The scrambled arrows of a mat that waits its turn must not work the dialog either.
    const bool isSilenced = m_setup && (pad.awaitsOffer || m_setup->model() == model);
    if (m_setup && m_setup->isFor(pad.info))
        m_setup->take(pad.info, motion);
    for (const auto& [trigger, pressed] : changes) {
        if (!isSilenced || !pressed)
            m_router.route({.pressed = pressed, .time = motion.time, .pad = PadPress{index, trigger, model}});
    }
}

void Pads::releaseAll(Pad& pad) {
    for (const PadReader::Change& change : pad.reader.releaseAll())
        m_router.route({.pressed = false,
                        .time = steadyNow(),
                        .pad = PadPress{pad.info.index, change.trigger, pad.info.model}});
}

void Pads::offerSetup() {
    const auto waiting =
        std::ranges::find_if(m_pads, [](const auto& each) { return each.second.awaitsOffer; });
    if (waiting == m_pads.end())
        return m_offerTimer.stop();
    m_offerTimer.start();
    const bool isInGame = m_screen && m_screen->phase() != GameScreen::Phase::Empty;
    if (!isInGame && !m_setup && QApplication::activeWindow() == &m_window &&
        !QApplication::activeModalWidget() && !QApplication::activePopupWidget())
        openSetup(waiting->second.info, &m_window, true);
}

void Pads::setUp(int index, QWidget* parent) {
    if (const auto pad = m_pads.find(index); pad != m_pads.end() && !m_setup)
        openSetup(pad->second.info, parent, false);
}

void Pads::openSetup(const PadInfo& info, QWidget* parent, bool isOffer) {
    m_setup = new PadSetupDialog(
        info, isOffer ? PadSetupDialog::Cause::Offered : PadSetupDialog::Cause::Asked, parent);
    m_setup->setAttribute(Qt::WA_DeleteOnClose);
    connect(m_setup, &QDialog::finished, this, [this, info](int result) {
        const std::optional<MatParts> mat = std::exchange(m_setup, nullptr)->found();
        if (mat || result != PadSetupDialog::abandoned)
            keepSetup(info, mat);
    });
    m_setup->open();
}

void Pads::keepSetup(const PadInfo& info, const std::optional<MatParts>& mat) {
    m_known.add(info.model, info.name);
    for (auto& [index, pad] : m_pads) {
        if (pad.info.model != info.model)
            continue;
        pad.awaitsOffer = false;
        if (mat) {
            releaseAll(pad);
            pad.reader = PadReader(pad.info.layout.with(*mat));
        }
    }
    if (!mat)
        return;
    m_known.setParts(info.model, *mat);
    std::vector all{&screenBindings(m_settings), &menuBindings(m_settings)};
    for (const GameModule& game : m_games)
        all.push_back(&game.bindings(m_settings));
    for (Bindings* bindings : all)
        bindings->fitToMat(info.model, info.index % bindings->playerCount());
    emit changed();
}

} // namespace tricade
