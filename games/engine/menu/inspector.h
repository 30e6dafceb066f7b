#pragma once

#include <QColor>
#include <QScrollArea>
#include <QString>
#include <QWidget>

#include <functional>

class QFormLayout;

namespace tricade {

/// A form over values that live elsewhere. Each field reads through `get` and writes through `set`, which
/// should push an undo step. Call refresh() when the document changes; clear() and add again when the
/// selection does, which is safe from inside a `set`. Each field's object name is its label.
class Inspector : public QScrollArea {
    Q_OBJECT
public:
    template <class Value>
    struct Binding {
        std::function<Value()> get;
        std::function<void(Value)> set;
    };

    struct Range {
        double low = 0;
        double high = 1e6;
        /// Shown after the number.
        QString unit;
        int decimals = 2;
        double step = 1;
    };

    explicit Inspector(QWidget* parent = nullptr);

    void clear();
    void refresh();

    void addHeading(const QString& text);
    void addNote(const QString& text);
    QWidget* addText(const QString& label, const Binding<QString>& binding);
    /// Several lines. It writes each letter as it is typed.
    QWidget* addParagraph(const QString& label, const Binding<QString>& binding);
    QWidget* addColour(const QString& label, const Binding<QColor>& binding);
    QWidget* addInteger(const QString& label, const Range& range, const Binding<int>& binding);
    QWidget* addNumber(const QString& label, const Range& range, const Binding<double>& binding);
    QWidget* addToggle(const QString& label, const Binding<bool>& binding);
    /// The value is an index into `choices`.
    QWidget* addChoice(const QString& label, const QStringList& choices, const Binding<int>& binding);
    QWidget* addButton(const QString& text, const std::function<void()>& run);
    /// With an empty label it takes the whole width.
    QWidget* addWidget(const QString& label, QWidget* widget, std::function<void()> refresh = {});

    QSize sizeHint() const override { return {260, 300}; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Passes a field's new value on, unless the form is only catching up with the document.
    template <class Value>
    auto writer(const Binding<Value>& binding);

    /// A text field in the middle of being typed in.
    struct Typing {
        QString label;
        QString text;
        int cursor;
    };

    QFormLayout* m_form = nullptr;
    /// Set while its text is handed over, so that refreshing or rebuilding the form leaves it as typed.
    std::optional<Typing> m_typing;
    std::vector<std::function<void()>> m_refreshers;
    bool m_refreshing = false;
};

} // namespace tricade
