#include "editors/common/form_dialog.h"

#include "games/engine/look/plain_text.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>
#include <QVBoxLayout>

namespace tricade {

FormDialog::FormDialog(QWidget* parent, const QString& title)
    : QDialog(parent), m_form(new QFormLayout),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
    setWindowTitle(title);
    setMinimumWidth(320);
    m_buttons->button(QDialogButtonBox::Ok)->setProperty("primary", true);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(m_form);
    layout->addWidget(m_buttons);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void FormDialog::place(const QString& label, QWidget* field) {
    if (label.isEmpty()) {
        m_form->addRow(field);
        return;
    }
    field->setObjectName(label);
    field->setAccessibleName(label);
    m_form->addRow(plainLabel(label), field);
    if (!focusWidget())
        field->setFocus();
}

QSpinBox* FormDialog::addInteger(const QString& label, int low, int high, int value, const QString& unit) {
    auto* box = addRow(label, new QSpinBox);
    box->setRange(low, high);
    box->setValue(value);
    box->setSuffix(unit);
    return box;
}

QDoubleSpinBox* FormDialog::addNumber(const QString& label, double low, double high, double value,
                                      const QString& unit) {
    auto* box = addRow(label, new QDoubleSpinBox);
    box->setDecimals(3);
    box->setRange(low, high);
    box->setValue(value);
    box->setSuffix(unit);
    return box;
}

} // namespace tricade
