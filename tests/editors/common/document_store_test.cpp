#include "editors/common/store/document_store.h"
#include "editors/common/store/recovery.h"
#include "tests/support/store_rig.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QSemaphore>

namespace tricade::test {

/// A line of text. A second line names another note, which it depends on.
class NoteDocument : public Document {
public:
    NoteDocument(DocumentStore& store, const FileType& type, const SourceFile& file) : Document(file.path()) {
        const QByteArrayList lines = file.bytes().split('\n');
        text = lines[0];
        if (lines.size() > 1)
            used = store.open(type, SourceFile(QFileInfo(path()).dir().filePath(lines[1])));
    }

    void write(const QByteArray& after) {
        undoStack().push(new ChangeValue<QByteArray>("Write", text, after,
                                                     [this](const QByteArray& value) { text = value; }));
    }

    Problems problems() const override { return {}; }
    Serializer serializer(const QString& /*path*/) const override {
        return [bytes = used ? text + '\n' + QFileInfo(used->path()).fileName().toUtf8() : text] {
            return QByteArray(bytes);
        };
    }
    Serializer prepareSave(const QString& path) override {
        return [gate = gate, serialize = serializer(path)] {
            if (gate)
                gate->acquire();
            return serialize();
        };
    }
    std::vector<DocumentPointer> dependencies() const override {
        return used ? std::vector{used} : std::vector<DocumentPointer>();
    }
    bool reloadFrom(const SourceFile& file) override {
        text = file.bytes().split('\n')[0];
        return true;
    }

    QStringList attachments() const override { return attached; }

    QByteArray text;
    QStringList attached;
    DocumentPointer used;
    /// Holds a save up.
    QSemaphore* gate = nullptr;
};

class DocumentStoreTest : public QObject {
    Q_OBJECT

    std::unique_ptr<StoreRig> m_rig;

    DocumentStore& store() const { return m_rig->store; }
    QString path(const QString& name) const { return m_rig->folder.filePath("notes/" + name + ".note"); }
    QByteArray saved(const QString& name) const { return readFile(path(name)); }

    NoteDocument& open(const QString& name) const {
        auto& note = static_cast<NoteDocument&>(
            *store().open(*store().types().withId("note"), SourceFile(path(name))));
        store().hold(note);
        return note;
    }

    static NoteDocument& usedBy(const NoteDocument& note) { return static_cast<NoteDocument&>(*note.used); }

private slots:
    void init() {
        const auto type = std::make_shared<FileType>(
            FileType::Description{.id = "note", .extensions = {"note"}, .folder = "notes"});
        m_rig = std::make_unique<StoreRig>(std::vector<FileTypePointer>{type},
                                           [this](const FileType& of, const SourceFile& file) {
                                               return std::make_shared<NoteDocument>(store(), of, file);
                                           });
        writeFile(path("shared"), "old");
        writeFile(path("a"), "A\nshared.note");
        writeFile(path("b"), "B\nshared.note");
    }

    void aFileHasOneDocumentUntilItsLastUserCloses() {
        const NoteDocument& a = open("a");
        const NoteDocument& b = open("b");
        QCOMPARE(a.used, b.used);
        QCOMPARE(store().closingWith(a).size(), 1U);
        store().release(a);
        QVERIFY(store().find(path("shared")));
        QCOMPARE(store().closingWith(b).size(), 2U);
        store().release(b);
        QVERIFY(store().documents().empty());
    }

    void anAttachmentThatCouldNotBeCopiedIsTriedAgain() {
        NoteDocument& note = open("shared");
        note.attached = {path("a")};
        const QString profile = m_rig->folder.filePath("other profile");
        Recovery recovery(profile);
        const QDir runs(recoveryFolder(profile));
        const UnsavedWork work{
            .file = runs.filePath(runs.entryList(QDir::Dirs | QDir::NoDotAndDotDot).at(0) + "/1.unsaved")};
        writeFile(work.copiesFolder(), "in the way");
        connect(&recovery, &Recovery::failed, &recovery, [&] { QFile::remove(work.copiesFolder()); });
        recovery.follow(note, "note");
        note.write("new");
        QTRY_VERIFY_WITH_TIMEOUT(isFile(work.copyOf(path("a"))), 60'000);
        QCOMPARE(readFile(work.copyOf(path("a"))), saved("a"));
    }

    void aSaveTakesWhatTheDocumentUsesAndADuplicateDoesNot() {
        const NoteDocument& a = open("a");
        usedBy(a).write("new");
        QCOMPARE(store().duplicate(a), path("a 2"));
        QCOMPARE(saved("shared"), "old");
        QVERIFY(store().save(a) && store().finishSaves());
        QCOMPARE(saved("shared"), "new");
        QVERIFY(!a.used->isModified());
    }

    void decliningToOverwriteOneFileSavesNone() {
        NoteDocument& a = open("a");
        a.write("A2");
        usedBy(a).write("mine");
        writeFile(path("a"), "theirs");
        QVERIFY(!store().save(a));
        QVERIFY(store().finishSaves());
        QCOMPARE(m_rig->questions, QStringList("overwrite"));
        QCOMPARE(saved("a"), "theirs");
        QCOMPARE(saved("shared"), "old");
    }

    void anEditDuringASaveStaysUnsaved() {
        NoteDocument& note = open("shared");
        QSemaphore gate;
        note.gate = &gate;
        note.write("first");
        QVERIFY(store().save(note));
        note.write("second");
        gate.release();
        QTRY_VERIFY(store().saves().isEmpty());
        QCOMPARE(saved("shared"), "first");
        QVERIFY(note.isModified());
        store().followDisk();
        QCOMPARE(m_rig->questions, QStringList());
    }

    void savingANewDocumentTwiceMakesOneFile() {
        const DocumentPointer fresh =
            store().openAsNew(*store().types().withId("note"), {path("New"), "first"});
        auto& note = static_cast<NoteDocument&>(*fresh);
        QVERIFY(store().save(note));
        note.write("second");
        QVERIFY(store().save(note) && store().finishSaves());
        QCOMPARE(saved("New"), "second");
        QVERIFY(!QFile::exists(path("New 2")) && !note.isModified());
    }

    void saveAsDoesNotGiveAFileASecondDocument() {
        const NoteDocument& a = open("a");
        VERIFY_CONTAINS(errorOf([&] { store().saveAs(a, path("shared")); }), "is used by an open file");
    }

    void anOutsideChangeIsLoadedAndWhatItReplacesIsKept() {
        NoteDocument& shared = usedBy(open("a"));
        shared.write("mine");
        m_rig->answer = true;
        writeFile(path("shared"), "theirs");
        QTRY_COMPARE(shared.text, "theirs");
        QCOMPARE(m_rig->questions, QStringList("reload"));
        QVERIFY(!shared.isModified());
        QCOMPARE(readFile(store().versions().of(path("shared")).at(0).file), "mine");
    }

    void workFromTwoCrashesOnOneFileIsBothKept() {
        const QString hash = contentHash("old");
        const DocumentPointer first =
            store().restore({{}, "note", path("shared"), {}, hash, path("shared"), {}, "one"});
        const DocumentPointer second =
            store().restore({{}, "note", path("shared"), {}, hash, path("shared"), {}, "two"});
        QVERIFY(store().save(*first) && store().save(*second) && store().finishSaves());
        QCOMPARE(saved("shared"), "one");
        QCOMPARE(saved("shared 2"), "two");
    }
};

TRICADE_TEST_SUITE(DocumentStoreTest)

} // namespace tricade::test

#include "document_store_test.moc"
