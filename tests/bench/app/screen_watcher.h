#pragma once

#include <QRgb>

#include <memory>
#include <vector>

namespace tricade::bench {

/// Looks at the X server's screen from outside, as a user would.
class ScreenWatcher {
public:
    ScreenWatcher();
    ~ScreenWatcher();

    /// One row of pixels.
    std::vector<QRgb> row(int y) const;
    /// Whether any program shows a window that is larger than a dialog.
    bool showsAWindow() const;
    /// Gives that window the keyboard, and strikes a digit.
    void strikeDigit(int digit) const;

private:
    struct Connection;
    std::unique_ptr<Connection> m_x;
};

} // namespace tricade::bench
