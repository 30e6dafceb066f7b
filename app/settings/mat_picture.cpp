#include "app/settings/mat_picture.h"

#include "games/engine/look/icons.h"

#include <QPainter>

namespace tricade {
namespace {

struct MatPanel {
    PadButton button;
    QRect area;
    /// None for a panel that bears its name.
    const char* icon;
    const char* name;
};

constexpr QSize matPictureSize(212, 244);
constexpr std::array matPanels{MatPanel{PadButton::Select, {10, 10, 60, 26}, nullptr, "Select"},
                               MatPanel{PadButton::Start, {142, 10, 60, 26}, nullptr, "Start"},
                               MatPanel{PadButton::Up, {76, 42, 60, 60}, "arrow-up", nullptr},
                               MatPanel{PadButton::Left, {10, 108, 60, 60}, "arrow-left", nullptr},
                               MatPanel{PadButton::Right, {142, 108, 60, 60}, "arrow-right", nullptr},
                               MatPanel{PadButton::Down, {76, 174, 60, 60}, "arrow-down", nullptr}};

} // namespace

MatPicture::MatPicture(const PadSetup& setup) : m_setup(setup) {
    setFixedSize(matPictureSize);
}

void MatPicture::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(theme::font(Typeface::Bold, 13));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::night);
    painter.drawRoundedRect(rect(), 14, 14);
    const std::vector<PadButton> asked = PadSetup::buttonsOf(m_setup.step());
    for (const auto& [button, area, icon, name] : matPanels) {
        const bool isAsked = std::ranges::count(asked, button) > 0;
        const bool isFound = m_setup.result().parts.contains(button);
        const QColor ink = isAsked ? theme::night : isFound ? theme::text : theme::dimText;
        painter.setPen(Qt::NoPen);
        painter.setBrush(isAsked   ? (m_setup.awaitsRelease() ? theme::text : theme::amber)
                         : isFound ? theme::teal
                                   : theme::raised);
        painter.drawRoundedRect(area, 8, 8);
        painter.setPen(ink);
        if (icon)
            themeIcon(icon, ink).paint(&painter, area.adjusted(11, 11, -11, -11));
        else
            painter.drawText(area, Qt::AlignCenter, name);
    }
}

} // namespace tricade
