#pragma once

#include "editors/common/store/file_watcher.h"
#include "editors/common/store/recovery.h"
#include "editors/common/store/save_queue.h"
#include "games/project/file_types.h"

namespace tricade {

/// The open documents: one for a file, however many tabs and other documents use it. It opens and saves them,
/// keeps their recovery copies and versions, and follows what other programs do to their files. It has no
/// widgets. Whatever reads or writes may throw FileError.
class DocumentStore : public QObject {
    Q_OBJECT
public:
    /// Whoever asks the user what the store cannot decide.
    class Prompter {
    public:
        virtual ~Prompter() = default;
        /// False while a question would interrupt something. Changes on disk wait until it is true.
        virtual bool canPrompt() const = 0;
        /// These are asked when another program has changed the file of a modified document.
        virtual bool mayOverwrite(const Document& document) = 0;
        virtual bool mayReload(const Document& document) = 0;
        /// Asked when a format cannot hold all of a document.
        virtual bool mayLose(const QString& path, const QStringList& losses) = 0;
        /// Asked when a save would put text whose encoding is a guess into UTF-8.
        virtual bool mayTrustGuess(const Document& document) = 0;
        /// Runs work that writes files and may take long, and waits for it.
        virtual void whileSaving(const std::function<void(WorkProgress&)>& work) = 0;
    };

    /// Gives null if the user cancels.
    using Loader = std::function<DocumentPointer(const FileType&, const SourceFile&)>;

    struct Services {
        const FileTypes& types;
        QString profileFolder;
        /// Where new documents are saved.
        std::function<Project()> project;
        Loader load;
        Prompter& prompter;
    };

    explicit DocumentStore(Services services);
    ~DocumentStore() override;

    const FileTypes& types() const { return m_services.types; }
    const Versions& versions() const { return m_versions; }
    const Recovery& recovery() const { return m_recovery; }
    const SaveQueue& saves() const { return m_saves; }

    std::vector<DocumentPointer> documents() const;
    /// The document of that file; null if it is not open.
    DocumentPointer find(const QString& path) const;
    const FileType& typeOf(const Document& document) const;
    /// Throws FileError if it is no longer open.
    DocumentPointer pointerTo(const Document& document) const;

    /// The file's document, which is loaded only if it is not open yet. Null if the user cancels. A document
    /// that depends on another asks here whenever it needs it anew: one that nothing used may have been
    /// closed.
    DocumentPointer open(const FileType& type, const SourceFile& file);
    /// A document that has no file yet.
    void add(const FileType& type, const DocumentPointer& document);
    /// Loads `file` as a document that has no file yet. Null if the user cancels.
    DocumentPointer openAsNew(const FileType& type, const SourceFile& file);
    /// What a crash left behind, as a document with unsaved changes. Null if the user cancels.
    DocumentPointer restore(const UnsavedWork& work);

    /// Keeps a document open, as its tab does.
    void hold(const Document& document);
    /// Closes it, unless a held document depends on it, and with it all that no held document uses. Unsaved
    /// changes are dropped: ask about closingWith() first.
    void release(const Document& document);
    /// What release() would close.
    std::vector<DocumentPointer> closingWith(const Document& document) const;

    // These start the writing, and are false if the user declines.
    /// Saves it to its file, or into the project if it has none, and also its modified dependencies.
    bool save(const Document& document);
    bool saveAs(const Document& document, const QString& path);
    /// Waits for the saves that are under way. False if one has failed.
    bool finishSaves();
    /// Writes a copy into the project, and gives its path; empty if the user declines. No other file is
    /// changed.
    QString duplicate(const Document& document);
    /// Where in the project a document that has no file of its own would be saved.
    QString homeOf(const Document& document) const;

    /// Puts a version in the file's place, and keeps what it replaces. A version that the file's format
    /// cannot hold becomes unsaved changes instead, and then the result is the document that has them.
    DocumentPointer restoreVersion(const QString& path, const Version& version);
    /// Reads a document whose encoding was a guess in that one instead, as an unsaved change. Its other
    /// changes stay, but can no longer be undone.
    void chooseEncoding(const Document& document, const Encoding& encoding);
    void followRename(const QString& from, const QString& to);
    /// Catches up with the files that have been changed or removed.
    void followDisk();

signals:
    /// An open document has been edited or saved, or uses other files.
    void statusChanged();
    void opened(tricade::Document& document);
    /// `fresh` has taken the place of `old`, which could not reload itself.
    void replaced(tricade::Document& old, const tricade::DocumentPointer& fresh);
    /// Another program has changed the file, and there were no unsaved changes.
    void reloaded(const QString& path);
    /// The document stays as it was, and counts as unsaved.
    void reloadFailed(const QString& path, const tricade::FileError& error);
    void vanished(const QString& path);

private:
    struct Entry {
        DocumentPointer document;
        const FileType* type;
        bool isHeld = false;
    };

    const Entry& entryOf(const Document& document) const;
    void remove(Document& document);
    void watchFiles();
    bool startSaves(const DocumentPointer& document, const QString& path);
    void keepUnsavedChanges(const Document& document);
    /// Gives the document, or the one that has taken its place; null if the user cancels.
    DocumentPointer replaceContent(const DocumentPointer& document, const SourceFile& file);
    DocumentPointer loadAsChanges(const FileType& type, const QString& path, const SourceFile& content,
                                  const Document::Stored& stored);
    void reload(const DocumentPointer& document);
    void followFile(const DocumentPointer& document);

    Services m_services;
    Versions m_versions;
    std::vector<Entry> m_entries;
    Recovery m_recovery;
    FileWatcher m_watcher;
    SaveQueue m_saves;
};

} // namespace tricade
