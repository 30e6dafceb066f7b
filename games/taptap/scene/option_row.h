#pragma once

#include <QAbstractButton>

#include <functional>

namespace tricade::taptap {

/// One line of a menu: a value that left and right change, or something to do.
struct Option {
    /// Not translated: the row's object name.
    QString name;
    QString label;
    /// A sentence on what it does.
    QString help;
    std::function<QString()> value;
    /// By so many steps up or down.
    std::function<void(int)> change;
    std::function<void()> run;
};

/// Goes round the names. `get` and `set` count from 0.
Option choiceOption(const QString& name, const QString& label, const QString& help, const QStringList& names,
                    const std::function<int()>& get, const std::function<void(int)>& set);
Option switchOption(const QString& name, const QString& label, const QString& help,
                    const std::function<bool()>& get, const std::function<void(bool)>& set);

/// An option that four arrows and one button can work, as a dance mat has. It draws to suit its height.
class OptionRow : public QAbstractButton {
    Q_OBJECT

public:
    explicit OptionRow(Option option, QWidget* parent = nullptr);

    /// For a value that something else has changed.
    void refresh();
    QSize sizeHint() const override { return {320, 40}; }

signals:
    void changed();
    void focused();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    QRect valueArea() const;
    void step(int steps);

    Option m_option;
    QString m_value;
    /// Which way the click that is under way changes it.
    int m_clickStep = 1;
};

} // namespace tricade::taptap
