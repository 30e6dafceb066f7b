#pragma once

#include "games/interloper/rules/rules.h"

#include <QPushButton>

namespace tricade::interloper {

/// A button whose menu ticks the switches that a puzzle must need.
class NeedsPicker : public QPushButton {
    Q_OBJECT
public:
    explicit NeedsPicker(QWidget* parent = nullptr);

    const QStringList& needs() const { return m_needs; }
    /// It offers the switches that are on in `rules`, and those already chosen.
    void setNeeds(const QStringList& ids, const Rules& rules);

signals:
    void picked();

private:
    void fillMenu();

    QStringList m_needs;
    Rules m_rules;
};

} // namespace tricade::interloper
