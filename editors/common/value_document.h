#pragma once

#include "editors/common/store/document.h"
#include "games/engine/menu/inspector.h"

namespace tricade {

/// A document that is one small value with a `title`, and is copied whole for each undo step.
template <class Value>
class ValueDocument : public Document {
public:
    struct Format {
        std::function<QByteArray(const Value&, const QString& path)> serialize;
        std::function<Problems(const Value&)> check;
        /// The pictures and sound that it names.
        std::function<QStringList(const Value&)> files;
    };

    ValueDocument(const QString& path, Value value, Format format)
        : Document(path), m_value(std::move(value)), m_format(std::move(format)) {}

    const Value& value() const { return m_value; }

    /// One undo step, or none if nothing changes. Neighbouring edits with the same `mergeKey` become one
    /// step.
    void edit(const QString& text, const std::function<void(Value&)>& change, const QString& mergeKey = {}) {
        Value after = m_value;
        change(after);
        if (after != m_value)
            undoStack().push(new ChangeValue<Value>(
                text, m_value, after, [this](const Value& value) { setValue(value); }, mergeKey));
    }

    /// For an inspector. `field` gives a reference into the value.
    template <class Field, class Part = std::remove_reference_t<std::invoke_result_t<Field, Value&>>>
    Inspector::Binding<Part> bind(const QString& label, Field field, const QString& mergeKey = {}) {
        return {[this, field] {
                    Value copy = m_value;
                    return Part(std::invoke(field, copy));
                },
                [=, this](const Part& part) {
                    edit(
                        Document::tr("Change %1").arg(label),
                        [&](Value& value) { std::invoke(field, value) = part; }, mergeKey);
                }};
    }

    QString title() const override {
        return m_value.title.trimmed().isEmpty() ? Document::title() : m_value.title;
    }
    Problems problems() const override { return m_format.check(m_value); }
    Serializer serializer(const QString& path) const override {
        return [value = m_value, serialize = m_format.serialize, path] { return serialize(value, path); };
    }
    QStringList watchedFiles() const override { return m_format.files(m_value); }
    void followWatchedFiles(const QStringList& /*changed*/) override { emit changed(); }

private:
    void setValue(const Value& value) {
        const QStringList files = m_format.files(m_value);
        m_value = value;
        if (m_format.files(m_value) != files)
            emit usedFilesChanged();
    }

    Value m_value;
    Format m_format;
};

} // namespace tricade
