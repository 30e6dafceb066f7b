#pragma once

#include "games/engine/controls/pad_setup.h"

#include <QWidget>

namespace tricade {

/// A mat seen from above, with the panels that a set-up asks for lit, and those that it has found filled in.
class MatPicture : public QWidget {
public:
    explicit MatPicture(const PadSetup& setup);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const PadSetup& m_setup;
};

} // namespace tricade
