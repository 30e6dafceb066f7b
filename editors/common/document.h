#pragma once

#include "games/core/problem.h"
#include "games/project/project.h"

#include <QUndoStack>

#include <functional>

namespace tricade {

/// One open file: where it lives, its undo history, and whether it has been saved.
class Document : public QObject {
    Q_OBJECT
public:
    /// Makes a file's bytes from a copy of the content, so it can run on another thread while editing goes
    /// on.
    using Serializer = std::function<QByteArray()>;

    /// Calls the serializer, here or on another thread, writes the file, and gives the contentHash of what it
    /// wrote.
    using Writer = std::function<QString(const QString& path, const Serializer&)>;

    /// Another file that the next save will write or copy.
    struct Companion {
        QString path;
        /// Its unsaved text; empty for a file that will be copied as it is.
        Serializer serializer;
    };

    /// `path` is what references resolve against. For a new document nothing is there yet.
    explicit Document(QString path);
    ~Document() override;

    const QString& path() const { return m_path; }
    QUndoStack& undoStack() { return m_undoStack; }
    bool isModified() const { return !m_undoStack.isClean(); }

    /// What its tab calls it. By default the file's name.
    virtual QString title() const;
    /// Cheap enough to call a moment after every edit.
    virtual Problems problems() const = 0;

    /// The file as it would be written at `path`: in the format of its extension, with references rebased.
    /// It changes nothing on disk. Either step may throw FileError.
    virtual Serializer serializer(const QString& path) const = 0;
    /// What the format of `path` cannot hold, to be confirmed before saving; empty if nothing.
    virtual QStringList lossesAt(const QString& /*path*/) const { return {}; }
    /// An unused path on that shelf, for a new document or the user's copy of a built-in one.
    virtual QString homeIn(const QString& shelfFolder) const;

    /// path(), with another extension if its format would lose part of the document.
    virtual QString losslessPath() const { return m_path; }
    virtual std::vector<Companion> unsavedCompanions() const { return {}; }
    /// After a crash: what a companion's serializer gave. May throw FileError.
    virtual void restoreCompanion(const QString& /*path*/, const QByteArray& /*content*/) {}
    /// After a crash: a companion that has vanished, and the copy to use instead.
    virtual void replaceCompanion(const QString& /*path*/, const QString& /*copy*/) {}

    /// Throws FileError, and then the old file and this document are as they were.
    void save(const QString& path, const Writer& write = {});
    /// As save(), but this document stays with its own file.
    void saveCopy(const QString& path, const Writer& write = {});
    /// The file was moved within its folder.
    void setPath(const QString& path);

    /// Notes the bytes this document was read from, so that a change by another program is noticed.
    void setStoredBytes(QByteArrayView bytes);
    const QString& storedHash() const { return m_storedHash; }
    void setStoredHash(const QString& hash);
    /// False for a new document, and for a built-in one until it is saved as the user's own.
    bool hasOwnFile() const;
    bool isChangedOnDisk() const;

signals:
    /// After every edit, undo and redo.
    void changed();
    /// The path, the title or the modified mark.
    void statusChanged();

protected:
    /// Before the file is written: copies whatever must lie beside it, such as audio or a built-in tileset.
    virtual void saveCompanions(const QString& /*path*/) {}
    /// The part of that which may take long. What it gives is run along with the serializer, just before it.
    virtual std::function<void()> companionCopier(const QString& /*path*/) const {
        return [] {};
    }
    /// After a save to another place; path() is already the new one.
    virtual void movedFrom(const QString& /*oldPath*/) {}

private:
    QString writeTo(const QString& path, const Writer& write);

    QString m_path;
    QString m_storedHash;
    /// The stampOf the file when it had that hash; empty if unknown.
    QString m_storedStamp;
    QUndoStack m_undoStack;
};

/// An undo step that swaps one value for another. Neighbouring steps with the same non-empty `mergeKey`
/// become one, as in a drag, and vanish if they end where they began.
template <class Value>
class ChangeValue : public QUndoCommand {
public:
    ChangeValue(const QString& text, Value before, Value after, std::function<void(const Value&)> set,
                QString mergeKey = {})
        : QUndoCommand(text), m_before(std::move(before)), m_after(std::move(after)), m_set(std::move(set)),
          m_mergeKey(std::move(mergeKey)) {
        noteIfUnchanged();
    }

    void undo() override { m_set(m_before); }
    void redo() override { m_set(m_after); }
    int id() const override { return m_mergeKey.isEmpty() ? -1 : mergeableId; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto* next = dynamic_cast<const ChangeValue*>(other);
        if (!next || next->m_mergeKey != m_mergeKey)
            return false;
        m_after = next->m_after;
        noteIfUnchanged();
        return true;
    }

private:
    static constexpr int mergeableId = 0x7C0;

    void noteIfUnchanged() {
        if constexpr (std::equality_comparable<Value>)
            setObsolete(m_before == m_after);
    }

    Value m_before;
    Value m_after;
    std::function<void(const Value&)> m_set;
    QString m_mergeKey;
};

} // namespace tricade
