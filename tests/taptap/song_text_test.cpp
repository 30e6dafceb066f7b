#include "tests/support/suite.h"
#include "tests/taptap/fixtures.h"

namespace tricade::taptap::test {
using namespace tricade::test;

class SongTextTest : public QObject {
    Q_OBJECT

private slots:
    void titlesInOldEncodingsAreRead_data() {
        QTest::addColumn<QByteArray>("hex");
        QTest::addColumn<QString>("title");
        QTest::newRow("GBK") << QByteArray("c9adc1d6c0efb5c4d4c2b9e2d0a1d2b9c7fa") << "森林里的月光小夜曲";
        QTest::newRow("Big5") << QByteArray("b4cbaa4cb8ccaabaa4eba5faa470a95da6b1") << "森林裡的月光小夜曲";
        QTest::newRow("1251") << QByteArray("cdeef7ede0ff20efe5f1edff20f1f2e0f0eee3ee20ebe5f1e0")
                              << "Ночная песня старого леса";
        QTest::newRow("932") << QByteArray("836d8343835781 5b8389836f815b835c8345838b")
                             << "ノイジーラバーソウル";
        QTest::newRow("949") << QByteArray("b0adb3b2bdbac5b8c0cf") << "강남스타일";
    }

    void titlesInOldEncodingsAreRead() {
        QFETCH(QByteArray, hex);
        QFETCH(QString, title);
        const Song song = smSong("#TITLE:" + QByteArray::fromHex(hex) + ';');
        QCOMPARE(song.details.title, title);
        QVERIFY(song.source->encoding.isGuess);
    }

    void westernTitlesStayRight() {
        for (const QString title :
             {"La última sesión", "Señorita", "Mañana", "Tiësto", "Røyksopp", "Noël", "Straße",
              "Rêveries éternelles", "Coração", "Ágætis byrjun", "¿Qué pasará?", "½ Full"})
            QCOMPARE(smSong("#TITLE:" + title.toLatin1() + ';').details.title, title);
        QCOMPARE(smSong("#TITLE:Don\x92t \x96 Stop;").details.title, "Don’t – Stop");
    }

    void unicodeIsNoGuess() {
        QVERIFY(!smSong("#TITLE:Café 夜;").source->encoding.isGuess);
        QVERIFY(!smSong("#TITLE:Plain;").source->encoding.isGuess);
    }

    void oneBadByteSpoilsOnlyItself() {
        const Song song = smSong("#TITLE:Café 夜;\n#SUBT\x81\xFFITLE:x;");
        QCOMPARE(song.details.title, "Café 夜");
        QVERIFY(song.source->encoding.isGuess);
    }

    /// 嵐 and ソウル are too short to be recognised, and half of ソ is the byte of a backslash.
    void aGuessNeverChangesTheBytes() {
        for (const QByteArray words :
             {"\x97\x92", "\x83\x5C\x83\x45\x83\x8B", "\x81\xFF\x90", "Café 夜 \x81 \x82"}) {
            const QByteArray tags = "#TITLE:" + words + ";#X:" + words + ";\n#ARTIST:;";
            const auto fileWith = [&](const QByteArray& head) {
                return smText(head, "0000").replace("::Hard", ':' + words + ":Hard");
            };
            Song song = parseSong(fileWith(tags), "a.sm");
            QVERIFY(song.source->encoding.isGuess);
            song.details.artist = "A";
            QCOMPARE(serializeSong(song, SimfileFormat::Sm), fileWith(tags.chopped(1) + "A;"));
            const QByteArray converted = serializeSong(song, SimfileFormat::Ssc);
            for (const QByteArray tag : {"#TITLE:", "#X:", "#DESCRIPTION:"})
                QVERIFY2(converted.contains(QByteArray(tag + words + ';')), tag + words.toHex());
        }
    }
};

TRICADE_TEST_SUITE(SongTextTest)

} // namespace tricade::taptap::test

#include "song_text_test.moc"
