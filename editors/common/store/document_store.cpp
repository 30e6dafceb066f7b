#include "editors/common/store/document_store.h"

#include "games/core/text.h"
#include "games/project/renamer.h"

#include <QFileInfo>

namespace tricade {
namespace {

bool isAmong(const std::vector<DocumentPointer>& documents, const DocumentPointer& document) {
    return std::ranges::find(documents, document) != documents.end();
}

void addWithDependencies(const DocumentPointer& document, std::vector<DocumentPointer>& found) {
    if (isAmong(found, document))
        return;
    found.insert(found.begin(), document);
    for (const DocumentPointer& dependency : document->dependencies())
        addWithDependencies(dependency, found);
}

Document::Stored storedStateOf(const SourceFile& file) {
    return {contentHash(file.bytes()), file.stamp(), guessedEncodingOf(file.bytes())};
}

/// Whether a save there would put text whose encoding is a guess into UTF-8.
bool wouldSettleGuess(const Document& document, const QString& path) {
    if (!document.stored().guessedEncoding.value_or(Encoding()).isGuess)
        return false;
    const QByteArray bytes = document.serializer(path)();
    return bytes.isValidUtf8() && asciiOf(bytes).size() != bytes.size();
}

/// The path, numbered if it is taken or its type objects to it.
QString acceptablePath(const FileType& type, const QString& path) {
    const QFileInfo file(path);
    const auto pathOf = [&](const QString& name) { return file.path() + '/' + name + '.' + file.suffix(); };
    return pathOf(firstFreeName(file.completeBaseName(), [&](const QString& name) {
        return !QFileInfo::exists(pathOf(name)) && !type.objectionTo(pathOf(name));
    }));
}

} // namespace

DocumentStore::DocumentStore(Services services)
    : m_services(std::move(services)), m_versions(m_services.profileFolder),
      m_recovery(m_services.profileFolder), m_saves(m_versions) {
    connect(&m_watcher, &FileWatcher::changed, this, &DocumentStore::followDisk);
    connect(&m_saves, &SaveQueue::saved, this, [this](const Document& document) {
        if (!find(document.path()))
            return;
        watchFiles();
        // Another program may have written to it in the same moment.
        m_watcher.doubt(document.path());
    });
}

DocumentStore::~DocumentStore() {
    while (!m_entries.empty())
        remove(*m_entries.back().document);
}

std::vector<DocumentPointer> DocumentStore::documents() const {
    std::vector<DocumentPointer> all;
    std::ranges::transform(m_entries, std::back_inserter(all), &Entry::document);
    return all;
}

DocumentPointer DocumentStore::find(const QString& path) const {
    const QFileInfo file(path);
    const auto found = std::ranges::find_if(m_entries, [&](const Entry& entry) {
        const Document& document = *entry.document;
        return !document.stored().hash.isEmpty() &&
               (document.path() == path || (file.exists() && QFileInfo(document.path()) == file));
    });
    return found == m_entries.end() ? nullptr : found->document;
}

const DocumentStore::Entry& DocumentStore::entryOf(const Document& document) const {
    const auto found = std::ranges::find_if(
        m_entries, [&](const Entry& entry) { return entry.document.get() == &document; });
    if (found == m_entries.end())
        throw FileError(document.path(), tr("is no longer open"));
    return *found;
}

const FileType& DocumentStore::typeOf(const Document& document) const {
    return *entryOf(document).type;
}

DocumentPointer DocumentStore::pointerTo(const Document& document) const {
    return entryOf(document).document;
}

DocumentPointer DocumentStore::open(const FileType& type, const SourceFile& file) {
    if (DocumentPointer document = find(file.path()))
        return document;
    DocumentPointer document = m_services.load(type, file);
    if (!document)
        return nullptr;
    document->setStored(storedStateOf(file));
    add(type, document);
    return document;
}

void DocumentStore::add(const FileType& type, const DocumentPointer& document) {
    m_entries.push_back({document, &type});
    m_recovery.follow(*document, type.id());
    connect(document.get(), &Document::statusChanged, this, &DocumentStore::statusChanged);
    connect(document.get(), &Document::usedFilesChanged, this, &DocumentStore::watchFiles);
    connect(document.get(), &Document::usedFilesChanged, this, &DocumentStore::statusChanged);
    watchFiles();
    m_watcher.doubt(document->path());
    emit opened(*document);
}

DocumentPointer DocumentStore::openAsNew(const FileType& type, const SourceFile& file) {
    DocumentPointer document = m_services.load(type, file);
    if (document)
        add(type, document);
    return document;
}

void DocumentStore::remove(Document& document) {
    m_recovery.forget(document);
    document.disconnect(this);
    std::erase_if(m_entries, [&](const Entry& entry) { return entry.document.get() == &document; });
}

void DocumentStore::hold(const Document& document) {
    for (Entry& entry : m_entries)
        entry.isHeld = entry.isHeld || entry.document.get() == &document;
}

std::vector<DocumentPointer> DocumentStore::closingWith(const Document& document) const {
    std::vector<DocumentPointer> used;
    for (const Entry& entry : m_entries) {
        if (entry.isHeld && entry.document.get() != &document)
            addWithDependencies(entry.document, used);
    }
    std::vector<DocumentPointer> unused = documents();
    std::erase_if(unused, [&](const DocumentPointer& each) { return isAmong(used, each); });
    return unused;
}

void DocumentStore::release(const Document& document) {
    for (Entry& entry : m_entries)
        entry.isHeld = entry.isHeld && entry.document.get() != &document;
    for (const DocumentPointer& unused : closingWith(document))
        remove(*unused);
    watchFiles();
}

void DocumentStore::watchFiles() {
    QStringList paths;
    for (const Entry& entry : m_entries) {
        if (entry.document->hasOwnFile())
            paths << entry.document->path();
        paths << entry.document->watchedFiles();
    }
    paths.removeIf(isBuiltIn);
    paths.removeDuplicates();
    m_watcher.watch(paths);
}

QString DocumentStore::homeOf(const Document& document) const {
    const FileType& type = typeOf(document);
    QString path = document.homeIn(m_services.project().folder(type.description().folder));
    // The user's copy of a built-in file is meant to stand in for it.
    const bool standsIn =
        isBuiltIn(document.path()) && QFileInfo(path).fileName() == QFileInfo(document.path()).fileName();
    return standsIn ? path : acceptablePath(type, path);
}

bool DocumentStore::save(const Document& document) {
    const DocumentPointer saved = pointerTo(document);
    if (const auto destination = m_saves.destinationOf(document))
        return startSaves(saved, *destination);
    // A new document's place is not taken until it is written.
    if (!document.hasOwnFile() && !m_saves.isEmpty())
        finishSaves();
    return startSaves(saved, document.hasOwnFile() ? document.savePath() : homeOf(document));
}

bool DocumentStore::saveAs(const Document& document, const QString& path) {
    finishSaves();
    const Entry entry = entryOf(document);
    if (const DocumentPointer other = find(path); other && other != entry.document)
        throw FileError(path, tr("is open, or is used by an open file; close that first"));
    if (const auto objection = entry.type->objectionTo(path);
        objection && QFileInfo(path).fileName() != QFileInfo(document.path()).fileName())
        throw FileError(path, *objection);
    return startSaves(entry.document, path);
}

bool DocumentStore::startSaves(const DocumentPointer& document, const QString& path) {
    std::vector<DocumentPointer> dependenciesFirst;
    addWithDependencies(pointerTo(*document), dependenciesFirst);
    std::vector<std::pair<DocumentPointer, QString>> saves;
    for (const DocumentPointer& each : dependenciesFirst) {
        if (each == document || (each->isModified() && each->hasOwnFile()))
            saves.emplace_back(each, each == document ? path : each->path());
    }
    std::erase_if(saves, [this](const auto& save) { return m_saves.isSavingNow(*save.first); });
    // Every question comes before any writing, so that Cancel changes nothing.
    for (const auto& [each, destination] : saves) {
        const bool mayClash = destination == each->path() && !m_saves.destinationOf(*each);
        if (mayClash && each->isChangedOnDisk() && !m_services.prompter.mayOverwrite(*each))
            return false;
        if (const QStringList losses = each->lossesAt(destination);
            !losses.isEmpty() && !m_services.prompter.mayLose(destination, losses))
            return false;
        if (wouldSettleGuess(*each, destination) && !m_services.prompter.mayTrustGuess(*each))
            return false;
    }
    for (const auto& [each, destination] : saves)
        m_saves.save(each, destination);
    return true;
}

bool DocumentStore::finishSaves() {
    if (m_saves.isEmpty())
        return true;
    // The event loop may run during the wait, and announce a failure before finish() can.
    bool hasFailed = false;
    const QObject listener;
    connect(&m_saves, &SaveQueue::failed, &listener, [&] { hasFailed = true; });
    m_services.prompter.whileSaving([this](const WorkProgress& progress) { m_saves.wait(progress); });
    m_saves.finish();
    return !hasFailed;
}

QString DocumentStore::duplicate(const Document& document) {
    finishSaves();
    const Entry entry = entryOf(document);
    QString path = acceptablePath(*entry.type, homeOf(document));
    if (wouldSettleGuess(document, path) && !m_services.prompter.mayTrustGuess(document))
        return {};
    m_services.prompter.whileSaving([&, serialize = entry.document->prepareSave(path)](WorkProgress&) {
        m_saves.write(path, serialize());
    });
    return path;
}

void DocumentStore::keepUnsavedChanges(const Document& document) {
    if (!document.isModified())
        return;
    const QString keptAs = document.losslessPath();
    m_services.prompter.whileSaving(
        [&, path = document.path(), serialize = document.serializer(keptAs)](WorkProgress&) {
            m_versions.keepUnsaved(path, serialize(), extensionOf(keptAs));
        });
}

DocumentPointer DocumentStore::replaceContent(const DocumentPointer& document, const SourceFile& file) {
    if (document->reloadFrom(file)) {
        document->undoStack().clear();
        return document;
    }
    const Entry old = entryOf(*document);
    DocumentPointer fresh = m_services.load(*old.type, file);
    if (!fresh)
        return nullptr;
    fresh->setStored(document->stored());
    fresh->setPath(document->path());
    remove(*document);
    add(*old.type, fresh);
    if (old.isHeld)
        hold(*fresh);
    emit replaced(*document, fresh);
    return fresh;
}

DocumentPointer DocumentStore::loadAsChanges(const FileType& type, const QString& path,
                                             const SourceFile& content, const Document::Stored& stored) {
    const DocumentPointer open = stored.hash.isEmpty() ? nullptr : find(path);
    DocumentPointer document = open ? replaceContent(open, content) : openAsNew(type, content);
    if (!document)
        return nullptr;
    document->setStored(
        {stored.hash, stored.stamp,
         stored.guessedEncoding ? stored.guessedEncoding : guessedEncodingOf(content.bytes())});
    document->setPath(path);
    document->undoStack().resetClean();
    watchFiles();
    m_watcher.doubt(path);
    return document;
}

void DocumentStore::chooseEncoding(const Document& document, const Encoding& encoding) {
    finishSaves();
    const Entry entry = entryOf(document);
    const Document::Stored& stored = document.stored();
    const SourceFile edited = document.losslessCopy();
    const QByteArray& bytes = edited.bytes();
    const QString text =
        bytes.isValidUtf8() ? stored.guessedEncoding.value_or(Encoding())
                                  .rereadEdited(QString::fromUtf8(bytes), readFile(document.path()), encoding)
                            : encoding.decode(bytes);
    loadAsChanges(*entry.type, QString(document.path()), SourceFile(edited.path(), text.toUtf8()),
                  {stored.hash, stored.stamp, Encoding{encoding.name}});
}

DocumentPointer DocumentStore::restore(const UnsavedWork& work) {
    const SourceFile content(work.keptAs, work.bytes);
    const FileType* type = work.typeId.isEmpty() ? &types().identify(content) : types().withId(work.typeId);
    if (!type)
        throw FileError(work.path, tr("this version has no editor for it"));
    // Changes to the same file from another run must not replace those that are open.
    const DocumentPointer open = find(work.path);
    const bool isSecond = open && open->isModified();
    Document::Stored stored{isSecond ? QString() : work.storedHash};
    // The copy may be in UTF-8, but its text is no surer than the file's.
    if (const QFileInfo file(work.path);
        !stored.hash.isEmpty() && file.isReadable() && file.size() <= largestFile)
        stored.guessedEncoding = guessedEncodingOf(readFile(work.path));
    DocumentPointer document = loadAsChanges(*type, work.path, content, stored);
    if (!document)
        return nullptr;
    m_recovery.rescueAttachments(*document, work);
    document->undoStack().clear();
    document->undoStack().resetClean();
    m_recovery.keep(*document, work);
    return document;
}

DocumentPointer DocumentStore::restoreVersion(const QString& path, const Version& version) {
    finishSaves();
    // Read first, since keeping another version may push this one out.
    const SourceFile content(withExtension(path, extensionOf(version.file)), readFile(version.file));
    const DocumentPointer open = find(path);
    if (open)
        keepUnsavedChanges(*open);
    if (content.path() != path) {
        const FileType& type = open ? typeOf(*open) : types().identify(content);
        return loadAsChanges(type, path, content,
                             {QFileInfo::exists(path) ? hashOfFile(path) : version.hash});
    }
    m_services.prompter.whileSaving([&](WorkProgress&) { m_versions.write(path, content.bytes()); });
    if (open)
        reload(open);
    return nullptr;
}

void DocumentStore::reload(const DocumentPointer& document) {
    const SourceFile file(document->path());
    if (const DocumentPointer fresh = replaceContent(document, file)) {
        fresh->setStored(storedStateOf(file));
        m_watcher.doubt(file.path());
    } else {
        document->undoStack().resetClean();
    }
}

void DocumentStore::followRename(const QString& from, const QString& to) {
    for (const DocumentPointer& document : documents()) {
        if (const QString path = Rename{from, to}.placeOf(document->path());
            document->hasOwnFile() && path != document->path())
            document->setPath(path);
    }
    watchFiles();
    m_watcher.doubt(to);
    followDisk();
}

void DocumentStore::followDisk() {
    // A file that is being saved has changed, but not from outside.
    if (!m_saves.isEmpty() || !m_services.prompter.canPrompt())
        return;
    const QStringList changed = m_watcher.takeChanged();
    for (const DocumentPointer& document : documents()) {
        if (isAmong(documents(), document) && document->hasOwnFile() && changed.contains(document->path()))
            followFile(document);
    }
    for (const DocumentPointer& document : documents()) {
        QStringList own = changed.isEmpty() ? QStringList() : document->watchedFiles();
        own.removeIf([&](const QString& path) { return !changed.contains(path); });
        if (!own.isEmpty())
            document->followWatchedFiles(own);
    }
}

void DocumentStore::followFile(const DocumentPointer& document) {
    const QString path = document->path();
    if (!QFileInfo::exists(path)) {
        document->undoStack().resetClean();
        emit vanished(path);
        return;
    }
    const bool wasModified = document->isModified();
    if (!document->isChangedOnDisk() || (wasModified && !m_services.prompter.mayReload(*document)))
        return;
    try {
        keepUnsavedChanges(*document);
        reload(document);
        if (!wasModified)
            emit reloaded(path);
    } catch (const FileError& error) {
        // What is open may now be the only sound copy.
        document->undoStack().resetClean();
        emit reloadFailed(path, error);
    }
}

} // namespace tricade
