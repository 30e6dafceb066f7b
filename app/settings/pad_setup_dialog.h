#pragma once

#include "games/engine/controls/gamepads.h"
#include "games/engine/controls/pad_setup.h"
#include "games/engine/screen/announcer.h"

#include <QDialog>

class QLabel;

namespace tricade {

/// Asks for a step on each arrow. All of it can be worked with the feet.
class PadSetupDialog : public QDialog {
    Q_OBJECT
public:
    enum class Cause { Offered, Asked };
    /// A result beside Qt's own: the pad was unplugged, so the user has declined nothing.
    static constexpr int abandoned = 2;

    PadSetupDialog(const PadInfo& pad, Cause cause, QWidget* parent);

    PadModel model() const { return m_model; }
    /// Nobody knows which of two like mats is the first, so either will do until one is stepped on.
    bool isFor(const PadInfo& pad) const;
    void take(const PadInfo& pad, const PadMotion& motion);
    void abandon() { done(abandoned); }

    /// Once the last step has been taken, however the dialog is then closed.
    std::optional<MatParts> found() const;

protected:
    bool event(QEvent* event) override;

private:
    void startAgain();
    void refresh();
    void announce();
    QString prompt() const;
    QString advice() const;
    QString warning() const;

    PadModel m_model;
    Cause m_cause;
    std::optional<int> m_index;
    PadSetup m_setup;

    QWidget* m_picture;
    QLabel* m_prompt;
    QLabel* m_advice;
    QLabel* m_warning;
    QPushButton* m_skip;
    QPushButton* m_again;
    QPushButton* m_close;
    Announcer m_announcer{*this};
};

} // namespace tricade
