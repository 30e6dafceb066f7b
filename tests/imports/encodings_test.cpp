#include "app/window/main_window.h"
#include "editors/chart/song_document.h"
#include "editors/common/workspace.h"
#include "editors/tiling/map_document.h"
#include "games/core/zip/zip_writer.h"
#include "tests/imports/problem_rows.h"
#include "tests/support/gui.h"
#include "tests/taptap/fixtures.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace tricade::taptap::test {
using namespace tricade::test;

class EncodingsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_dir;
    std::unique_ptr<MainWindow> m_window;

    Document& document() const { return m_window->workspace().currentEditor()->document(); }
    SongDocument& song() const { return dynamic_cast<SongDocument&>(document()); }
    QString layerName() const { return dynamic_cast<tiling::MapDocument&>(document()).map().layers[0].name; }
    bool save() const { return m_window->workspace().save(*m_window->workspace().currentEditor()); }
    QByteArray saved() const { return readFile(document().path()); }

    void open(const QString& name, const QByteArray& bytes) const {
        writeFile(m_dir->filePath(name), bytes);
        m_window->open(m_dir->filePath(name));
    }

    static QByteArray level(const QByteArray& declared, const QByteArray& name) {
        return "<?xml version='1.0' encoding='" + declared +
               "'?><map width='1' height='1' tilewidth='8' tileheight='8'><properties><property name='game' "
               "value='knight'/></properties><layer name='" +
               name + "'><data encoding='csv'>0</data></layer></map>";
    }

    static QString sampleIn(const QDialog& dialog) {
        return dialog.findChild<QPlainTextEdit*>("encodingSample")->toPlainText();
    }

    bool chooseJapanese(const QString& expectedSample) const {
        whenDialogOpens([=](QDialog& dialog) {
            dialog.findChild<QComboBox*>("encoding")->setCurrentText("Japanese (Shift-JIS)");
            dialog.done(sampleIn(dialog).contains(expectedSample) ? QDialog::Accepted : QDialog::Rejected);
        });
        return ProblemRows(*m_window).click("Choose the Encoding");
    }

    /// Of one-line simfiles with those bytes for names, which no UTF-8 flag goes with.
    QByteArray zipOf(const QByteArrayList& names) const {
        std::vector<ZipItem> items;
        for (const QByteArray& name : names)
            items.push_back(
                {QString(name.size(), QChar(u'P' + static_cast<int>(items.size()))), {}, "#TITLE:a;"});
        WorkProgress progress;
        writeZip(m_dir->filePath("plain.zip"), items, progress);
        QByteArray bytes = readFile(m_dir->filePath("plain.zip"));
        for (std::size_t index = 0; index < items.size(); ++index)
            bytes.replace(items[index].name.toLatin1(), names[static_cast<qsizetype>(index)]);
        return bytes;
    }

    /// Gives what the dialog showed of the names.
    QString unpack(const QString& name, const QByteArrayList& names, const QString& choice = {}) const {
        QString shown;
        whenDialogOpens([&](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("unpackInto")->setText(m_dir->filePath("out"));
            if (auto* choices = dialog.findChild<QComboBox*>("encoding")) {
                choices->setCurrentText(choice);
                shown = sampleIn(dialog);
            }
            dialog.accept();
        });
        open(name, zipOf(names));
        return shown;
    }

    bool isUnpacked(const QString& path) const { return QFile::exists(m_dir->filePath("out/" + path)); }

private slots:
    void init() {
        SKIP_WITHOUT_DISPLAY();
        m_dir = std::make_unique<QTemporaryDir>();
        m_window = std::make_unique<MainWindow>();
        QVERIFY(showWindow(*m_window));
    }

    void cleanup() { m_window.reset(); }

    void aWrongGuessIsKeptHarmlessUntilItIsPutRight() {
        open("a.sm", smText("#TITLE:\x97\x92;", "1000"));
        song().editNotes("Place", 0, placing(song().song().charts[0].notes, {{0, 1}}));
        QVERIFY(save());
        VERIFY_CONTAINS(QString::fromLatin1(saved()), QString::fromLatin1("#TITLE:\x97\x92;"));

        song().editNotes("Place", 0, placing(song().song().charts[0].notes, {{0, 2}}));
        QVERIFY(chooseJapanese("#TITLE:嵐;"));
        QCOMPARE(document().title(), "嵐");
        QVERIFY(!ProblemRows(*m_window).has("guess") && save());
        QCOMPARE(saved(), smText("#TITLE:嵐;", "1110 0000 0000 0000"));
    }

    void aSaveThatNeedsUtf8AsksFirst() {
        const QByteArray bytes = smText("#TITLE:\x97\x92;", "1000");
        open("a.sm", bytes);
        song().editOutline("Type", [](Song& all) { all.details.artist = "夜"; });
        answerNextQuestion(QMessageBox::Cancel);
        QVERIFY(!save());
        QCOMPARE(saved(), bytes);
        answerNextQuestion(QMessageBox::Save);
        QVERIFY(save() && saved().isValidUtf8());
    }

    void typedTextAndASecondThoughtSurviveTheChoice() {
        open("a.sm", smText("#TITLE:\x97\x92;\n#ARTIST:;", "1000"));
        song().editOutline("Type", [](Song& all) { all.details.artist = "Café"; });
        // Windows-1252 could hold it, but it would not outlast another choice.
        answerNextQuestion(QMessageBox::Cancel);
        QVERIFY(!save());
        whenDialogOpens([](QDialog& dialog) { dialog.accept(); });
        QVERIFY(ProblemRows(*m_window).click("Choose the Encoding"));
        QVERIFY(chooseJapanese("嵐") && save());
        QCOMPARE(saved(), smText("#TITLE:嵐;\n#ARTIST:Café;", "1000"));
    }

    void aCopyThatNeedsUtf8AsksFirst() {
        // The copy would have to name the music that stands in.
        writeFile(m_dir->filePath("嵐.ogg"), readFile(":/sounds/taptap/miss.ogg"));
        open("a.sm", smText("#TITLE:\x97\x92;\n#MUSIC:\x97\x92.ogg;", "1000"));
        answerNextQuestion(QMessageBox::Cancel);
        QCOMPARE(m_window->workspace().documents().duplicate(document()), QString());
    }

    void xmlIsReadAsItDeclares() {
        const QList<std::tuple<QByteArray, QByteArray, QString>> cases{{"ISO-8859-15", "\xA4\xBD", "€œ"},
                                                                       {"Shift_JIS", "\x90\x58", "森"},
                                                                       {"koi8-r", "\xEC\xC5\xD3", "Лес"},
                                                                       {"US-ASCII", "é", "é"},
                                                                       {"utf-16", "é", "é"}};
        for (const auto& [declared, bytes, name] : cases) {
            open("levels/" + declared + ".tmx", level(declared, bytes));
            QCOMPARE(layerName(), name);
            QVERIFY(!document().stored().guessedEncoding);
        }
    }

    void aMapThatIsNotAsItDeclaresIsAGuess() {
        open("levels/a.tmx", level("UTF-8", "\x97\x92"));
        answerNextQuestion(QMessageBox::Cancel);
        QVERIFY(!save());
        QVERIFY(chooseJapanese("嵐"));
        QCOMPARE(layerName(), "嵐");
        QVERIFY(save());
        VERIFY_CONTAINS(saved(), "name=\"嵐\"");
    }

    void aGuessOutlivesACrash() {
        const QString path = m_dir->filePath("levels/a.tmx");
        writeFile(path, level("UTF-8", "\x97\x92"));
        QVERIFY(m_window->workspace().restore(
            {"", "level", path, "A", hashOfFile(path), path, {}, level("UTF-8", "—’")}));
        answerNextQuestion(QMessageBox::Cancel);
        QVERIFY(!save());
    }

    void aZipsNamesAreGuessedAndShown() {
        // Half of ソ is the byte of a backslash.
        const QByteArray folder = QByteArray::fromHex("938c95fb83708362834e 2f 835c815b8389839390df 2f");
        VERIFY_CONTAINS(unpack("a.zip", {folder + folder.mid(11, 10) + ".sm", folder + "preview.ogg"}),
                        "ソーラン節/ソーラン節.sm");
        QVERIFY(isUnpacked("東方パック/ソーラン節/ソーラン節.sm"));
        VERIFY_CONTAINS(unpack("b.zip", {"Pack/Cora\x87\xC6o/Cora\x87\xC6o.sm"}), "Coração");
        QVERIFY(isUnpacked("Pack/Coração/Coração.sm"));
    }

    void aZipsEncodingCanBeChosen() {
        unpack("a.zip", {"\x97\x92/song/a.sm"}, "Japanese (Shift-JIS)");
        QVERIFY(isUnpacked("嵐/song/a.sm"));
    }

    void anSmzipUnpacksWithNoQuestionOfEncoding() {
        QCOMPARE(unpack("pack.smzip", {"Songs/Group/Été/One.sm", "smzip.ctl"}), QString());
        QVERIFY(isUnpacked("pack/Songs/Group/Été/One.sm"));
    }
};

TRICADE_TEST_SUITE(EncodingsTest)

} // namespace tricade::taptap::test

#include "encodings_test.moc"
