#pragma once

#include <QDialog>

class QDialogButtonBox;
class QDoubleSpinBox;
class QFormLayout;
class QSpinBox;

namespace tricade {

/// Labelled rows above OK and Cancel. Each field's object name is its label.
class FormDialog : public QDialog {
    Q_OBJECT
public:
    FormDialog(QWidget* parent, const QString& title);

    /// With an empty label it takes the whole width.
    template <class Widget>
    Widget* addRow(const QString& label, Widget* field) {
        place(label, field);
        return field;
    }
    QSpinBox* addInteger(const QString& label, int low, int high, int value, const QString& unit = {});
    QDoubleSpinBox* addNumber(const QString& label, double low, double high, double value,
                              const QString& unit = {});
    QDialogButtonBox* buttons() const { return m_buttons; }

private:
    void place(const QString& label, QWidget* field);

    QFormLayout* m_form;
    QDialogButtonBox* m_buttons;
};

} // namespace tricade
