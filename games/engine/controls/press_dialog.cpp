#include "games/engine/controls/press_dialog.h"

#include "games/core/tr.h"
#include "games/engine/controls/pad_router.h"
#include "games/engine/look/plain_text.h"
#include "games/engine/look/theme.h"
#include "games/engine/platform/keyboard.h"

#include <QDialog>
#include <QKeyEvent>
#include <QPushButton>
#include <QVBoxLayout>

namespace tricade {
namespace {

class PressDialog : public QDialog {
public:
    PressDialog(QWidget* parent, const QString& controlName, Wanted wanted)
        : QDialog(parent), m_wanted(wanted) {
        const QString prompt = wanted == Wanted::KeyOrButton  ? Tr::tr("Press a key, or a button of a pad.")
                               : wanted == Wanted::ButtonOnly ? Tr::tr("Press a button of a pad.")
                                                              : Tr::tr("Press the new shortcut.");
        setObjectName("pressDialog");
        setWindowTitle(controlName);
        setAccessibleDescription(prompt);
        QLabel* name = plainLabel(controlName);
        name->setFont(theme::font(Typeface::Bold, 20));
        auto* cancel = new QPushButton(Tr::tr("Cancel"));
        cancel->setFocusPolicy(Qt::NoFocus);
        connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(36, 24, 36, 20);
        layout->setSpacing(14);
        for (QWidget* widget : std::initializer_list<QWidget*>{name, plainLabel(prompt), cancel})
            layout->addWidget(widget, 0, Qt::AlignHCenter);
    }

    std::optional<KeyInput> pressed;

protected:
    bool event(QEvent* event) override {
        if (event->type() == PadEvent::eventType)
            takeButton(static_cast<PadEvent*>(event)->input);
        else if (event->type() == QEvent::KeyPress)
            takeKey(*static_cast<QKeyEvent*>(event));
        else if (event->type() != QEvent::ShortcutOverride)
            return QDialog::event(event);
        event->accept();
        return true;
    }

private:
    void takeButton(const KeyInput& input) {
        if (!input.pressed || input.repeat)
            return;
        if (m_wanted != Wanted::Shortcut)
            pressed = input;
        accept();
    }

    void takeKey(const QKeyEvent& event) {
        const auto key = static_cast<Qt::Key>(event.key());
        const bool isModifier = (key >= Qt::Key_Shift && key <= Qt::Key_Alt) || key == Qt::Key_AltGr;
        if (key == Qt::Key_Escape)
            return reject();
        const bool isNameless = event.key() == 0 || key == Qt::Key_unknown;
        const bool hasPlace = m_wanted == Wanted::KeyOrButton && placeOfScanCode(event.nativeScanCode());
        if (event.isAutoRepeat() || (isNameless && !hasPlace) || m_wanted == Wanted::ButtonOnly ||
            (isModifier && m_wanted == Wanted::Shortcut))
            return;
        pressed = keyInputOf(event);
        if (m_wanted == Wanted::Shortcut)
            pressed->modifiers &= ~Qt::KeypadModifier;
        accept();
    }

    Wanted m_wanted;
};

} // namespace

std::optional<KeyInput> askForPress(QWidget* parent, const QString& controlName, Wanted wanted) {
    PressDialog dialog(parent, controlName, wanted);
    dialog.exec();
    return dialog.pressed;
}

} // namespace tricade
