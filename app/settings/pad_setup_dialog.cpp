#include "app/settings/pad_setup_dialog.h"

#include "app/settings/mat_picture.h"
#include "games/engine/look/plain_text.h"
#include "games/engine/look/theme.h"

#include <QAccessible>
#include <QEvent>
#include <QPushButton>
#include <QVBoxLayout>

namespace tricade {
namespace {

using SetupStep = PadSetup::Step;

QLabel* wrappedSetupLabel(const char* name) {
    QLabel* label = plainLabel({});
    label->setObjectName(name);
    label->setWordWrap(true);
    return label;
}

/// Not A or B, which SDL takes the arrows of some mats for.
bool declinesSetup(std::optional<PadButton> name) {
    return name == PadButton::Start || name == PadButton::Select || name == dancePadStart ||
           name == dancePadSelect;
}

} // namespace

PadSetupDialog::PadSetupDialog(const PadInfo& pad, Cause cause, QWidget* parent)
    : QDialog(parent), m_model(pad.model), m_cause(cause), m_picture(new MatPicture(m_setup)),
      m_prompt(wrappedSetupLabel("prompt")), m_advice(wrappedSetupLabel("advice")),
      m_warning(wrappedSetupLabel("warning")), m_skip(new QPushButton(tr("Skip"))),
      m_again(new QPushButton(tr("Start Again"))), m_close(new QPushButton) {
    setObjectName("padSetup");
    setWindowTitle(cause == Cause::Offered ? tr("Set Up a New Pad") : tr("Set Up a Pad"));
    setProperty("roomy", true);
    setFocusPolicy(Qt::ClickFocus);
    setMinimumWidth(660);
    QLabel* name = wrappedSetupLabel("padName");
    name->setText(pad.name);
    name->setProperty("dim", true);
    m_prompt->setStyleSheet("font-size: 22px; font-weight: bold;");
    m_warning->setStyleSheet("color: " + theme::amber.name());

    m_skip->setObjectName("skip");
    m_again->setObjectName("again");
    m_close->setObjectName("close");
    m_close->setDefault(true);
    connect(m_skip, &QPushButton::clicked, this, [this] {
        m_setup.skip();
        refresh();
    });
    connect(m_again, &QPushButton::clicked, this, &PadSetupDialog::startAgain);
    connect(m_close, &QPushButton::clicked, this, &QDialog::reject);

    auto* words = new QVBoxLayout;
    words->setSpacing(10);
    for (QLabel* label : {name, m_prompt, m_advice, m_warning})
        words->addWidget(label);
    words->addStretch();
    auto* middle = new QHBoxLayout;
    middle->setSpacing(26);
    middle->addWidget(m_picture, 0, Qt::AlignTop);
    middle->addLayout(words, 1);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QPushButton* button : {m_again, m_skip, m_close})
        buttons->addWidget(button);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(24, 22, 24, 18);
    layout->setSpacing(16);
    layout->addLayout(middle);
    layout->addLayout(buttons);
    refresh();
    setFocus();
}

bool PadSetupDialog::event(QEvent* event) {
    if (event->type() == QEvent::WindowActivate)
        QMetaObject::invokeMethod(this, &PadSetupDialog::announce, Qt::QueuedConnection);
    return QDialog::event(event);
}

bool PadSetupDialog::isFor(const PadInfo& pad) const {
    return pad.model == m_model && m_index.value_or(pad.index) == pad.index;
}

std::optional<MatParts> PadSetupDialog::found() const {
    return m_setup.step() == SetupStep::Done ? std::optional(m_setup.result()) : std::nullopt;
}

void PadSetupDialog::take(const PadInfo& pad, const PadMotion& motion) {
    const SetupStep step = m_setup.step();
    const std::optional<PadPart> part = m_setup.take(motion);
    if (m_setup.awaitsRelease())
        m_index = pad.index;
    if (part && step == SetupStep::Left && m_cause == Cause::Offered &&
        declinesSetup(pad.layout.nameOf(*part)))
        reject();
    else if (part && step == SetupStep::Done && m_setup.nameOf(*part) == PadButton::Select)
        startAgain();
    else if (part && step == SetupStep::Done)
        accept();
    else
        refresh();
}

void PadSetupDialog::startAgain() {
    m_setup = {};
    // The left arrow may be what SDL takes for Start, and the user plainly wants the set-up.
    m_cause = Cause::Asked;
    refresh();
}

QString PadSetupDialog::prompt() const {
    switch (m_setup.step()) {
    case SetupStep::Left: return tr("Step on the left arrow");
    case SetupStep::Down: return tr("Step on the down arrow");
    case SetupStep::Up: return tr("Step on the up arrow");
    case SetupStep::Right: return tr("Step on the right arrow");
    case SetupStep::LeftAndRight: return tr("Stand on left and right together");
    case SetupStep::UpAndDown: return tr("Stand on up and down together");
    case SetupStep::Start: return tr("Step on Start");
    case SetupStep::Select: return tr("Step on Select or Back");
    case SetupStep::Done: break;
    }
    return tr("The pad is set up");
}

QString PadSetupDialog::advice() const {
    if (m_setup.awaitsRelease() && m_setup.step() != SetupStep::Done)
        return tr("Now step off.");
    switch (m_setup.step()) {
    case SetupStep::Left:
        if (m_cause == Cause::Offered)
            return tr("If this is a dance mat, ten seconds will teach Tricade where its arrows are.\n\n"
                      "A gamepad needs no set-up: press its Start or Select to leave.");
        [[fallthrough]];
    case SetupStep::Down:
    case SetupStep::Up:
    case SetupStep::Right: return tr("Then step off it again.");
    case SetupStep::LeftAndRight: return tr("If nothing happens, step on the up arrow to go on.");
    case SetupStep::UpAndDown: return tr("If nothing happens, step on the left arrow to go on.");
    case SetupStep::Start:
        return tr("It chooses in menus, and pauses a game. Any spare panel will do. To skip this, step on an "
                  "arrow.");
    case SetupStep::Select:
        return tr("It goes back in menus. Any spare panel will do. To skip this, step on an arrow.");
    case SetupStep::Done: break;
    }
    return m_setup.result().parts.contains(PadButton::Select)
               ? tr("Step on an arrow to finish, or on Select to start again.")
               : tr("Step on an arrow to finish.");
}

QString PadSetupDialog::warning() const {
    if (m_setup.wasRepeated())
        return tr("That panel is taken already. Try another.");
    const bool failsAcross = m_setup.hasFailed(SetupStep::LeftAndRight);
    const bool failsAlong = m_setup.hasFailed(SetupStep::UpAndDown);
    if (!failsAcross && !failsAlong)
        return {};
    return failsAcross && failsAlong
               ? tr("This mat cannot report opposite arrows together, so jumps on left and right, or on up "
                    "and down, "
                    "will miss. If its adapter has a dance mode, switch that on and start again.")
           : failsAcross
               ? tr("This mat cannot report left and right together, so jumps on those two will miss.")
               : tr("This mat cannot report up and down together, so jumps on those two will miss.");
}

void PadSetupDialog::refresh() {
    const bool isDone = m_setup.step() == SetupStep::Done;
    const bool isOffer = m_cause == Cause::Offered && m_setup.step() == SetupStep::Left;
    m_prompt->setText(prompt());
    m_advice->setText(advice());
    m_warning->setText(warning());
    m_picture->update();
    m_skip->setVisible(m_setup.canSkip());
    m_again->setVisible(m_setup.step() != SetupStep::Left);
    m_close->setText(isDone ? tr("Close") : isOffer ? tr("No Thanks") : tr("Cancel"));
    const QString description =
        QStringList{m_prompt->text(), m_advice->text(), m_warning->text()}.join('\n').trimmed();
    if (description == accessibleDescription())
        return;
    setAccessibleDescription(description);
    announce();
}

void PadSetupDialog::announce() {
    // The announcer leaves the focus alone while a button has it.
    if (QAccessible::isActive() && qobject_cast<QPushButton*>(focusWidget()))
        setFocus();
    m_announcer.say(m_setup.awaitsRelease() ? advice() : accessibleDescription());
}

} // namespace tricade
