#include "games/engine/menu/inspector.h"

#include "games/engine/look/plain_text.h"
#include "games/engine/look/theme.h"
#include "games/engine/menu/deferred.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QEvent>
#include <QFormLayout>
#include <QLineEdit>
#include <QPixmap>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScroller>
#include <QTimer>

namespace tricade {
namespace {

template <class SpinBox>
SpinBox* spinBoxFor(const Inspector::Range& range) {
    auto* box = new SpinBox;
    if constexpr (std::is_same_v<SpinBox, QDoubleSpinBox>)
        box->setDecimals(range.decimals);
    box->setRange(range.low, range.high);
    box->setSingleStep(range.step);
    box->setSuffix(range.unit);
    box->setKeyboardTracking(false);
    return box;
}

} // namespace

Inspector::Inspector(QWidget* parent) : QScrollArea(parent) {
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(220);
    setFocusPolicy(Qt::NoFocus);
    QScroller::grabGesture(viewport());
    clear();
}

template <class Value>
auto Inspector::writer(const Binding<Value>& binding) {
    return [this, binding, form = m_form](const Value& value) {
        if (!m_refreshing && form == m_form && value != binding.get())
            binding.set(value);
    };
}

void Inspector::clear() {
    m_refreshers.clear();
    auto* page = new QWidget;
    m_form = new QFormLayout(page);
    m_form->setContentsMargins(8, 6, 8, 6);
    m_form->setVerticalSpacing(5);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    // Or else the focus would jump to some far part of the window.
    if (isAncestorOf(window()->focusWidget()))
        setFocus();
    // The field that caused this may still be handling its event.
    if (QWidget* old = takeWidget())
        deleteOnceNoDialogIsOpen(old);
    setWidget(page);
}

void Inspector::refresh() {
    const bool wasRefreshing = std::exchange(m_refreshing, true);
    for (const auto& refresher : m_refreshers)
        refresher();
    m_refreshing = wasRefreshing;
}

void Inspector::addHeading(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setWordWrap(true);
    label->setStyleSheet("font-weight: bold; color: " + theme::amber.name());
    label->setContentsMargins(0, m_form->rowCount() == 0 ? 0 : 8, 0, 0);
    m_form->addRow(label);
}

void Inspector::addNote(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setWordWrap(true);
    label->setProperty("dim", true);
    m_form->addRow(label);
}

QWidget* Inspector::addText(const QString& label, const Binding<QString>& binding) {
    auto* edit = new QLineEdit;
    const auto handOver = [edit, write = writer(binding)] {
        if (edit->isModified()) {
            edit->setModified(false);
            write(edit->text());
        }
    };
    const auto show = [this, edit, binding, label] {
        if (m_typing && m_typing->label == label)
            return;
        if (const QString text = binding.get(); text != edit->text()) {
            edit->setText(text);
            edit->setCursorPosition(0);
        }
    };
    connect(edit, &QLineEdit::editingFinished, this, handOver);
    // Text that only the field holds would not survive a crash, so it is handed over while it is typed.
    auto* timer = new QTimer(edit);
    timer->setSingleShot(true);
    connect(edit, &QLineEdit::textEdited, timer, [timer] {
        if (!timer->isActive())
            timer->start(std::chrono::seconds(1));
    });
    connect(timer, &QTimer::timeout, this, [=, this] {
        m_typing = {label, edit->text(), edit->cursorPosition()};
        handOver();
        m_typing.reset();
    });
    addWidget(label, edit, show);
    if (m_typing && m_typing->label == label) {
        edit->setText(m_typing->text);
        edit->show();
        edit->setFocus();
        edit->setCursorPosition(m_typing->cursor);
    }
    return edit;
}

QWidget* Inspector::addParagraph(const QString& label, const Binding<QString>& binding) {
    auto* edit = new QPlainTextEdit;
    edit->setObjectName(label);
    edit->setAccessibleName(label);
    edit->setTabChangesFocus(true);
    edit->setUndoRedoEnabled(false);
    edit->setFixedHeight(fontMetrics().lineSpacing() * 6);
    edit->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_form->addRow(plainLabel(label));
    addWidget({}, edit, [edit, binding] {
        if (const QString text = binding.get(); text != edit->toPlainText())
            edit->setPlainText(text);
    });
    connect(edit, &QPlainTextEdit::textChanged, this,
            [edit, write = writer(binding)] { write(edit->toPlainText()); });
    return edit;
}

QWidget* Inspector::addColour(const QString& label, const Binding<QColor>& binding) {
    auto* button = new QPushButton;
    connect(button, &QPushButton::clicked, this, [this, label, binding, write = writer(binding)] {
        if (const QColor chosen = QColorDialog::getColor(binding.get(), this, label); chosen.isValid())
            write(chosen);
    });
    return addWidget(label, button, [button, binding] {
        QPixmap swatch(14, 14);
        swatch.fill(binding.get());
        button->setIcon(swatch);
        button->setText(binding.get().name());
    });
}

QWidget* Inspector::addInteger(const QString& label, const Range& range, const Binding<int>& binding) {
    auto* box = spinBoxFor<QSpinBox>(range);
    addWidget(label, box, [box, binding] { box->setValue(binding.get()); });
    connect(box, &QSpinBox::valueChanged, this, writer(binding));
    return box;
}

QWidget* Inspector::addNumber(const QString& label, const Range& range, const Binding<double>& binding) {
    auto* box = spinBoxFor<QDoubleSpinBox>(range);
    addWidget(label, box, [box, binding] { box->setValue(binding.get()); });
    connect(box, &QDoubleSpinBox::valueChanged, this, writer(binding));
    return box;
}

QWidget* Inspector::addToggle(const QString& label, const Binding<bool>& binding) {
    auto* box = new QCheckBox(withoutMnemonics(label));
    box->setObjectName(label);
    addWidget({}, box, [box, binding] { box->setChecked(binding.get()); });
    connect(box, &QCheckBox::toggled, this, writer(binding));
    return box;
}

QWidget* Inspector::addChoice(const QString& label, const QStringList& choices, const Binding<int>& binding) {
    auto* box = new QComboBox;
    box->addItems(choices);
    addWidget(label, box, [box, binding] { box->setCurrentIndex(binding.get()); });
    connect(box, &QComboBox::currentIndexChanged, this, writer(binding));
    return box;
}

QWidget* Inspector::addButton(const QString& text, const std::function<void()>& run) {
    auto* button = new QPushButton(withoutMnemonics(text));
    button->setObjectName(text);
    connect(button, &QPushButton::clicked, this, run);
    return addWidget({}, button);
}

QWidget* Inspector::addWidget(const QString& label, QWidget* widget, std::function<void()> refresh) {
    if (label.isEmpty()) {
        m_form->addRow(widget);
    } else {
        widget->setObjectName(label);
        widget->setAccessibleName(label);
        widget->setSizePolicy(QSizePolicy::Ignored, widget->sizePolicy().verticalPolicy());
        m_form->addRow(plainLabel(label), widget);
    }
    for (QWidget* part : QList{widget} + widget->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (part->focusPolicy() == Qt::WheelFocus) {
            part->setFocusPolicy(Qt::StrongFocus);
            part->installEventFilter(this);
        }
    }
    if (refresh) {
        refresh();
        m_refreshers.push_back(std::move(refresh));
    }
    return widget;
}

bool Inspector::eventFilter(QObject* watched, QEvent* event) {
    // Scrolling the form must not edit whichever field slides under the pointer.
    const auto* field = event->type() == QEvent::Wheel ? qobject_cast<QWidget*>(watched) : nullptr;
    if (field && widget()->isAncestorOf(field->parentWidget()) && !field->hasFocus()) {
        event->ignore();
        return true;
    }
    return QScrollArea::eventFilter(watched, event);
}

} // namespace tricade
