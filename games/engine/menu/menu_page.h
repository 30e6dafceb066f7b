#pragma once

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace tricade {

class Shell;

/// What every game's menu has: a way home, its title, and room for controls beside that.
class MenuPage : public QWidget {
    Q_OBJECT
public:
    MenuPage(Shell& shell, const QString& title);

    /// A control at the right of the title, such as a choice of rules.
    void addHeaderWidget(QWidget* widget);

protected:
    /// Below the header.
    QBoxLayout& body() const { return *m_body; }
    void resizeEvent(QResizeEvent* event) override;

private:
    QLabel* m_title;
    QBoxLayout* m_header;
    QBoxLayout* m_body;
};

QLabel* headingLabel(const QString& text, int pixels, const QColor& color);

} // namespace tricade
