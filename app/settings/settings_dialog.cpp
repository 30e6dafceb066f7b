#include "app/settings/settings_dialog.h"

#include "app/settings/controls_page.h"
#include "app/settings/start_up.h"
#include "games/engine/audio/audio.h"
#include "games/engine/look/language.h"
#include "games/engine/look/plain_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QPushButton>
#include <QScreen>
#include <QSlider>
#include <QTabWidget>

namespace tricade {
namespace {

constexpr int percentStep = 5;

QComboBox* addChooser(QFormLayout& form, const char* name, const QString& label) {
    auto* chooser = new QComboBox;
    chooser->setObjectName(name);
    chooser->setAccessibleName(label);
    form.addRow(label, chooser);
    return chooser;
}

void addPercentSlider(QFormLayout& form, const QString& label, int least, int start,
                      const std::function<void(int)>& set) {
    const auto text = [](int percent) { return SettingsDialog::tr("%1%").arg(percent); };
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setAccessibleName(label);
    slider->setRange(least, 100);
    slider->setSingleStep(percentStep);
    slider->setValue(start);
    QLabel* figure = plainLabel(text(start));
    figure->setMinimumWidth(48);
    QObject::connect(slider, &QSlider::valueChanged, figure, [=, last = start](int value) mutable {
        const int percent = (value + percentStep / 2) / percentStep * percentStep;
        if (std::exchange(last, percent) == percent)
            return;
        figure->setText(text(percent));
        set(percent);
    });
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(slider);
    layout->addWidget(figure);
    form.addRow(label, row);
}

} // namespace

void applyVolumes(Audio& audio, const PlayerSettings& settings) {
    // Squared, because loudness does not grow in step with amplitude.
    const auto gain = [](int percent) { return static_cast<float>(percent * percent) / 10'000; };
    audio.setVolumes({gain(settings.musicPercent), gain(settings.effectsPercent)});
}

SettingsDialog::SettingsDialog(const std::vector<GameModule>& games, Audio& audio, UserSettings& settings,
                               Pads& pads, const QString& gameId, QWidget* parent)
    : QDialog(parent), m_games(games), m_audio(audio), m_settings(settings), m_restartBar(new QWidget(this)) {
    setObjectName("settings");
    setWindowTitle(tr("Settings"));
    setProperty("roomy", true);
    resize(720, 456);
    auto* tabs = new QTabWidget;
    tabs->setAccessibleName(tr("Settings"));
    tabs->addTab(createGeneralPage(), tr("General"));
    tabs->addTab(new ControlsPage(games, settings, pads, gameId), tr("Controls"));

    auto* restart = new QPushButton(tr("Restart Now"));
    restart->setObjectName("restart");
    restart->setProperty("primary", true);
    auto* close = new QPushButton(tr("Close"));
    close->setObjectName("close");
    for (QPushButton* button : {restart, close})
        button->setAutoDefault(false);
    connect(restart, &QPushButton::clicked, this, [this] { done(restartWanted); });
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    auto* bar = new QHBoxLayout(m_restartBar);
    bar->setContentsMargins({});
    bar->addWidget(plainLabel(tr("This takes effect at the next start.")));
    bar->addWidget(restart);
    m_restartBar->setVisible(needsRestart(m_settings.player()));

    auto* foot = new QHBoxLayout;
    foot->addStretch();
    foot->addWidget(m_restartBar);
    foot->addWidget(close);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(tabs);
    layout->addLayout(foot);
}

QWidget* SettingsDialog::createGeneralPage() {
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->setContentsMargins(24, 14, 24, 0);
    form->setHorizontalSpacing(18);
    form->setVerticalSpacing(8);
    addLanguage(*form);
    addTextSize(*form);
    addPalette(*form);
    addSwitch(*form, tr("Reduce motion: no shaking, parallax or particles"), &PlayerSettings::reducedMotion);
    addSwitch(*form, tr("Reduce flashing: nothing blinks or pulses"), &PlayerSettings::reducedFlashing);
    addPercentSlider(*form, tr("Music volume"), 0, m_settings.player().musicPercent, [this](int percent) {
        change([=](PlayerSettings& settings) { settings.musicPercent = percent; });
    });
    addPercentSlider(*form, tr("Effects volume"), 0, m_settings.player().effectsPercent, [this](int percent) {
        change([=](PlayerSettings& settings) { settings.effectsPercent = percent; });
        const auto game =
            std::ranges::find_if(m_games, [](const GameModule& each) { return !each.sampleSound.isEmpty(); });
        if (game != m_games.end())
            m_audio.playSound(game->sampleSound);
    });
    for (const GameModule& game : m_games) {
        for (const PercentSetting& setting : game.percentSettings)
            addGameSetting(*form, setting);
    }
    return page;
}

void SettingsDialog::addGameSetting(QFormLayout& form, const PercentSetting& setting) {
    addPercentSlider(form, setting.label, setting.least, m_settings.percent(setting.key, setting.least),
                     [this, key = setting.key](int percent) { m_settings.stored().setValue(key, percent); });
    QLabel* note = plainLabel(setting.note);
    note->setProperty("dim", true);
    note->setWordWrap(true);
    form.addRow(QString(), note);
}

void SettingsDialog::addLanguage(QFormLayout& form) {
    QComboBox* chooser = addChooser(form, "language", tr("Language"));
    chooser->addItem(tr("As the system"));
    for (const Language& language : languages()) {
        chooser->addItem(language.name);
        if (language.code == m_settings.player().language)
            chooser->setCurrentIndex(chooser->count() - 1);
    }
    connect(chooser, &QComboBox::currentIndexChanged, this, [this](int index) {
        change([=](PlayerSettings& settings) {
            settings.language = index > 0 ? languages()[index - 1].code : "";
        });
    });
}

void SettingsDialog::addTextSize(QFormLayout& form) {
    constexpr int step = 25;
    QComboBox* chooser = addChooser(form, "textSize", tr("Text size"));
    // Everything grows with the text, so the smallest window must still fit the screen.
    const QSizeF room = QSizeF(screen()->size()) * textPercentInUse();
    const QSize least = parentWidget()->minimumSize().expandedTo({1, 1});
    const double most =
        std::min({room.width() / least.width(), room.height() / least.height(), 1.0 * largestTextPercent});
    for (int percent = 100; percent <= std::max<double>(most + 0.5, m_settings.player().textPercent);
         percent += step)
        chooser->addItem(tr("%1%").arg(percent));
    chooser->setCurrentIndex((m_settings.player().textPercent - 100) / step);
    connect(chooser, &QComboBox::currentIndexChanged, this, [this](int index) {
        change([=](PlayerSettings& settings) { settings.textPercent = 100 + index * step; });
    });
}

void SettingsDialog::addPalette(QFormLayout& form) {
    QComboBox* chooser = addChooser(form, "palette", tr("Colours"));
    chooser->addItems(
        {tr("Standard"), tr("For red-green colour blindness"), tr("For blue-yellow colour blindness")});
    chooser->setCurrentIndex(static_cast<int>(m_settings.player().palette));
    connect(chooser, &QComboBox::currentIndexChanged, this, [this](int index) {
        const auto palette = static_cast<Palette>(index);
        change([=](PlayerSettings& settings) { settings.palette = palette; });
        for (const GameModule& game : m_games) {
            if (game.followPalette)
                game.followPalette(m_settings, palette);
        }
    });
}

void SettingsDialog::addSwitch(QFormLayout& form, const QString& text, bool PlayerSettings::*field) {
    auto* box = new QCheckBox(text);
    box->setChecked(m_settings.player().*field);
    connect(box, &QCheckBox::toggled, this,
            [=, this](bool on) { change([=](PlayerSettings& settings) { settings.*field = on; }); });
    form.addRow(QString(), box);
}

void SettingsDialog::change(const std::function<void(PlayerSettings&)>& edit) {
    PlayerSettings settings = m_settings.player();
    edit(settings);
    m_settings.setPlayer(settings);
    applyVolumes(m_audio, settings);
    m_restartBar->setVisible(needsRestart(m_settings.player()));
}

} // namespace tricade
