#include "games/knight/scene/assists.h"

#include "games/core/tr.h"
#include "games/engine/look/plain_text.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QSlider>

namespace tricade::knight {
namespace {

constexpr auto endlessHeartsSetting = "player/knight_endless_hearts";
constexpr auto endlessJumpsSetting = "player/knight_endless_jumps";
constexpr int speedStep = 5;

QString speedText(int percent) {
    return Tr::tr("%1% speed").arg(percent);
}

} // namespace

Help Help::chosenIn(const UserSettings& settings) {
    const QSettings stored = settings.stored();
    return {settings.percent(speedSetting, slowestPercent),
            {stored.value(endlessHeartsSetting).toBool(), stored.value(endlessJumpsSetting).toBool()}};
}

Help Help::allowedIn(const Settings& level) const {
    return {speedPercent, {assists.endlessHearts && !level.isEndless(), assists.endlessJumps}};
}

Help Help::with(const Help& other) const {
    return {std::min(speedPercent, other.speedPercent),
            {assists.endlessHearts || other.assists.endlessHearts,
             assists.endlessJumps || other.assists.endlessJumps}};
}

QStringList Help::marks() const {
    QStringList marks;
    if (speedPercent < 100)
        marks << speedText(speedPercent);
    if (assists != Assists())
        marks << Tr::tr("assisted");
    return marks;
}

QWidget* createAssistPanel(UserSettings& settings) {
    const Help help = Help::chosenIn(settings);
    auto* panel = new QWidget;
    panel->setObjectName("assists");
    auto* grid = new QGridLayout(panel);
    grid->setContentsMargins(4, 4, 4, 4);
    QLabel* heading = plainLabel(Tr::tr("Assists. Scores made with them are marked, and kept apart."));
    heading->setProperty("dim", true);
    grid->addWidget(heading, 0, 0, 1, 2);

    const auto addToggle = [&](int column, const QString& label, const char* key, bool isOn) {
        auto* box = new QCheckBox(label);
        box->setObjectName(QString(key).section('/', -1));
        box->setChecked(isOn);
        QObject::connect(box, &QCheckBox::toggled, box,
                         [&settings, key](bool on) { settings.stored().setValue(key, on); });
        grid->addWidget(box, 1, column);
    };
    addToggle(0, Tr::tr("Endless hearts"), endlessHeartsSetting, help.assists.endlessHearts);
    addToggle(1, Tr::tr("Endless jumps"), endlessJumpsSetting, help.assists.endlessJumps);

    QLabel* figure = plainLabel(speedText(help.speedPercent));
    auto* speed = new QSlider(Qt::Horizontal);
    speed->setObjectName("speed");
    speed->setAccessibleName(Tr::tr("Speed of levels"));
    speed->setRange(slowestPercent, 100);
    speed->setSingleStep(speedStep);
    speed->setValue(help.speedPercent);
    QObject::connect(speed, &QSlider::valueChanged, figure, [&settings, figure](int value) {
        const int percent = (value + speedStep / 2) / speedStep * speedStep;
        settings.stored().setValue(speedSetting, percent);
        figure->setText(speedText(percent));
    });
    grid->addWidget(speed, 2, 0);
    grid->addWidget(figure, 2, 1);
    return panel;
}

} // namespace tricade::knight
