#include "games/core/files.h"
#include "games/core/zip/zip_reader.h"
#include "games/core/zip/zip_writer.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>
#include <QtEndian>

namespace tricade::test {

class ZipTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_dir;
    WorkProgress m_progress;

    QString zipPath() const { return m_dir->filePath("a.zip"); }
    QString target() const { return m_dir->filePath("in/here"); }

    void makeZip(const QStringList& names) {
        std::vector<ZipItem> items;
        for (const QString& name : names)
            items.push_back({name, {}, QByteArray(5000, 'x')});
        writeZip(zipPath(), items, m_progress);
    }

    /// Changes a field of the last entry in the zip's directory, and of its local header if it has one there.
    void forge(int directoryOffset, quint32 value, std::optional<int> localOffset = {}) const {
        QByteArray bytes = readFile(zipPath());
        qToLittleEndian(value, bytes.data() + bytes.lastIndexOf("PK\1\2") + directoryOffset);
        if (localOffset)
            qToLittleEndian(value, bytes.data() + bytes.lastIndexOf("PK\3\4") + *localOffset);
        writeFile(zipPath(), bytes);
    }

    QString refusal() {
        return errorOf([this] { ZipReader(zipPath()).unpackAs(target(), m_progress); });
    }

    QStringList leftBehind() const {
        return QDir(m_dir->filePath("in")).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

private slots:
    void init() { m_dir = std::make_unique<QTemporaryDir>(); }

    void aPackFromWindowsOrAMacUnpacks() {
        makeZip({"Pack\\曲 1\\a.sm", "Pack/./b/b.sm", "__MACOSX/Pack/._a.sm", "Pack/.git/config"});
        QCOMPARE(ZipReader(zipPath()).topFolder(), QString("Pack"));
        QCOMPARE(ZipReader(zipPath()).files(), QStringList({"曲 1/a.sm", "b/b.sm"}));
        QCOMPARE(refusal(), QString());
        QCOMPARE(readFile(target() + "/曲 1/a.sm"), QByteArray(5000, 'x'));
        QCOMPARE(leftBehind(), QStringList("here"));
    }

    void aNameThatLeadsOutRefusesTheWholeZip() {
        for (const QString& name :
             QStringList{"../out", "a/../../out", "..\\out", "a/.. /out", "C:/out", m_dir->filePath("out")}) {
            makeZip({"good", name});
            VERIFY_CONTAINS(refusal(), "would be written outside the chosen folder");
            QCOMPARE(QDir(m_dir->path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                     QStringList("a.zip"));
        }
    }

    void aLinkIsLeftOut() {
        constexpr int externalAttributes = 38;
        makeZip({"link/through", "other", "link"});
        forge(externalAttributes, 0120777U << 16U);
        QCOMPARE(ZipReader(zipPath()).leftOut(), QStringList("link"));
        QCOMPARE(refusal(), QString());
        QVERIFY(!QFileInfo(target() + "/link").isSymLink());
    }

    void nothingIsOverwrittenOrFollowed() {
        SKIP_ON_WINDOWS("Making a symbolic link needs an administrator.");
        makeZip({"a"});
        writeFile(target() + "/a", "mine");
        VERIFY_CONTAINS(refusal(), "here: is already there");
        QCOMPARE(readFile(target() + "/a"), QByteArray("mine"));
        QDir(target()).removeRecursively();
        QVERIFY(QFile::link(m_dir->filePath("nowhere"), target()));
        VERIFY_CONTAINS(refusal(), "here: is already there");
        makeZip({"a/b", "a\\b", "c"});
        VERIFY_CONTAINS(refusal(), "a/b: is in the zip twice");
    }

    void sizesAreBoundedWhetherTrueOrFalse() {
        constexpr int sizeInDirectory = 24;
        constexpr int sizeInHeader = 22;
        makeZip({"good", "bomb"});
        forge(sizeInDirectory, 600 * mebibyte, sizeInHeader);
        VERIFY_CONTAINS(refusal(), "more than the limit of 512 MiB");
        forge(sizeInDirectory, 10, sizeInHeader);
        VERIFY_CONTAINS(refusal(), "bomb: is damaged: its size is not what the zip says");
        QCOMPARE(leftBehind(), QStringList());
        makeZip({QString("a/").repeated(32) + 'b'});
        VERIFY_CONTAINS(refusal(), "limit of 32 folders");
    }

    void aCutOffZipIsRefused() {
        makeZip({"a"});
        writeFile(zipPath(), readFile(zipPath()).chopped(30));
        VERIFY_CONTAINS(refusal(), "a.zip: is damaged");
    }
};

TRICADE_TEST_SUITE(ZipTest)

} // namespace tricade::test

#include "zip_test.moc"
