#pragma once

#include "games/core/encoding.h"
#include "games/core/problem.h"
#include "games/project/project.h"
#include "games/project/source_file.h"

#include <QUndoStack>

#include <functional>
#include <memory>

namespace tricade {

class Document;
using DocumentPointer = std::shared_ptr<Document>;

/// One open file: where it lives, its undo history, and whether it has been saved. A DocumentStore reads and
/// writes it.
class Document : public QObject {
    Q_OBJECT
public:
    /// Makes a file's bytes from a copy of the content, so it can run on another thread while editing goes
    /// on.
    using Serializer = std::function<QByteArray()>;

    /// Its file when that was last read or written, by which a change from outside is noticed.
    struct Stored {
        /// Empty for a document that has never had a file.
        QString hash;
        /// Empty if unknown.
        QString stamp;
        /// Set if the file does not say what encoding it is in: our guess, or the user's choice.
        std::optional<Encoding> guessedEncoding;
    };

    /// `path` is what references resolve against. For a new document nothing is there yet.
    explicit Document(QString path);
    ~Document() override;

    const QString& path() const { return m_path; }
    QUndoStack& undoStack() { return m_undoStack; }
    bool isModified() const { return !m_undoStack.isClean(); }
    /// Goes up with every edit, undo and redo.
    quint64 revision() const { return m_revision; }

    /// What its tab calls it. By default the file's name.
    virtual QString title() const;
    /// Cheap enough to call a moment after every edit.
    virtual Problems problems() const = 0;

    /// The file as it would be written at `path`: in the format of its extension, with references rebased.
    /// It changes nothing on disk. Either step may throw FileError.
    virtual Serializer serializer(const QString& path) const = 0;
    /// As serializer(), for a file that really is about to be written. Either step may copy what must lie
    /// beside it; whatever takes long belongs in the second.
    virtual Serializer prepareSave(const QString& path) { return serializer(path); }
    /// What the format of `path` cannot hold, to be confirmed before saving; empty if nothing.
    virtual QStringList lossesAt(const QString& /*path*/) const { return {}; }
    /// Where Save writes it, if it has a file: that file, unless its format can only be read.
    virtual QString savePath() const { return m_path; }
    /// An unused path in that folder, for a new document or a copy.
    virtual QString homeIn(const QString& folder) const;
    /// path(), with another extension if its format would lose part of the document.
    virtual QString losslessPath() const { return m_path; }
    /// The document as it is now, as a file at losslessPath(). Nothing is written. Throws FileError.
    SourceFile losslessCopy() const;

    /// The open documents that this one uses. They stay open as long as it does, and are saved with it.
    virtual std::vector<DocumentPointer> dependencies() const { return {}; }
    /// The other files that it shows, such as pictures. They need not exist.
    virtual QStringList watchedFiles() const { return {}; }
    virtual void followWatchedFiles(const QStringList& /*changed*/) {}
    /// Takes its content afresh from `file`, or throws FileError and stays as it is. A document that others
    /// depend on must be able to. If it gives false, the store puts a new document in its place.
    virtual bool reloadFrom(const SourceFile& /*file*/) { return false; }

    /// The files elsewhere that the next save will copy to its side.
    virtual QStringList attachments() const { return {}; }
    /// After a crash: an attachment that has vanished, and the copy to use instead.
    virtual void replaceAttachment(const QString& /*path*/, const QString& /*copy*/) {}

    const Stored& stored() const { return m_stored; }
    /// False for a new document, and for a built-in one until it is saved as the user's own.
    bool hasOwnFile() const;
    bool isChangedOnDisk() const;

    // For the store.
    void setStored(Stored stored) { m_stored = std::move(stored); }
    /// It has been saved there, or its file has been renamed.
    void setPath(const QString& path);

signals:
    /// After every edit, undo and redo.
    void changed();
    /// problems() may give other ones, although the document has not been edited.
    void problemsChanged();
    /// The path, the title or the modified mark.
    void statusChanged();
    /// A subclass emits it when its dependencies() or watchedFiles() are other ones than before.
    void usedFilesChanged();

protected:
    /// path() is already the new one.
    virtual void movedFrom(const QString& /*oldPath*/) {}

private:
    QString m_path;
    Stored m_stored;
    quint64 m_revision = 0;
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
