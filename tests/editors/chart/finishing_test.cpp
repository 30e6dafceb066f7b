#include "editors/chart/dialogs/cut_view.h"
#include "editors/chart/finishing/music_tags.h"
#include "editors/chart/panels/song_panel.h"
#include "editors/common/file_actions.h"
#include "games/core/zip/zip_reader.h"
#include "games/engine/audio/decoder.h"
#include "games/taptap/content/packs.h"
#include "tests/audio/test_sounds.h"
#include "tests/editors/chart/chart_rig.h"
#include "tests/editors/chart/made_music.h"
#include "tests/support/program.h"
#include "tests/support/tools.h"
#include "tests/taptap/fixtures.h"

#include <QComboBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

#include <sndfile.h>

namespace tricade::taptap::test {

class FinishingTest : public QObject, ChartRig {
    Q_OBJECT

    QString pathOf(const QString& name) const { return m_rig->folder.filePath(name); }
    QStringList filesIn(const QString& folder) const {
        return filesUnder(pathOf(folder)).replaceInStrings(pathOf(folder) + '/', "");
    }
    ProgramResult tricade(const QStringList& arguments) const {
        return runProgram(m_rig->folder.path(), arguments);
    }

    void writePicture(const QString& name) const {
        QImage image(8, 8, QImage::Format_RGB32);
        image.fill(static_cast<QRgb>(qHash(name)));
        QDir().mkpath(QFileInfo(pathOf(name)).path());
        image.save(pathOf(name));
    }

    /// Six seconds of a steady level, with a click at each of the seconds 1 to 5.
    void writeClicks(const QString& name, int format = SF_FORMAT_WAV | SF_FORMAT_PCM_16) const {
        QDir().mkpath(QFileInfo(pathOf(name)).path());
        writeSound(pathOf(name), format, outputRate, 2, 6, [](std::int64_t frame, int) {
            return frame >= outputRate && frame % outputRate < 100
                       ? 0.9F
                       : 0.2F * std::sin(static_cast<float>(frame % 96) * 0.06545F);
        });
    }

    static Samples soundOf(const QString& path) {
        Decoder decoder(path);
        Samples sound(decoder.frameCount());
        decoder.read(sound);
        return sound;
    }

    /// Whether every step of the first chart is within a millisecond of a click of the song's music.
    static bool stepsOnClicks(const Song& song, const QString& music) {
        const std::vector<std::int64_t> clicks = findAttacks(soundOf(music), 0.55F);
        return !stepTimes(song).empty() && std::ranges::all_of(stepTimes(song), [&](qint64 step) {
            return std::ranges::any_of(clicks, [&](std::int64_t click) {
                return std::abs(durationOfFrames(click).count() - step) < 1000;
            });
        });
    }

    QString unpacked(const QString& zip) const {
        WorkProgress progress;
        const QString folder = unusedPath(m_rig->folder.path(), "unpacked");
        ZipReader(pathOf(zip)).unpackAs(folder, progress);
        return QFileInfo(folder).fileName();
    }

private slots:
    void init() {
        SKIP_WITHOUT_DISPLAY();
        QVERIFY(showRig());
        m_rig->project();
    }

    void cleanup() { m_rig.reset(); }

    void tagsAreReadFromEveryFormat() {
        SKIP_WITHOUT_SOUND_TOOLS();
        writeClicks("a.wav");
        writePicture("cover.png");
        const QString tags = " -metadata title=Señorita -metadata artist=桜 -metadata genre=Pop ";
        for (const QString& file : QStringList{"b.mp3", "b.flac", "b.ogg", "b.opus", "b.wav"}) {
            const bool hasCover = file == "b.mp3" || file == "b.flac";
            QVERIFY(runTool(
                m_rig->folder.path(),
                "ffmpeg -i a.wav" +
                    QString(hasCover ? " -i cover.png -map 0 -map 1 -c:v copy -disposition:v attached_pic"
                                     : "") +
                    tags + file));
            const MusicTags read = readMusicTags(pathOf(file));
            QCOMPARE(file + read.title + read.artist + read.genre, file + "Señorita桜Pop");
            QCOMPARE(read.cover, hasCover ? readFile(pathOf("cover.png")) : QByteArray());
        }
        QCOMPARE(readMusicTags(pathOf("a.wav")).title + readMusicTags(pathOf("none.mp3")).title, "");
    }

    void aTaggedMp3IsCutAndReleasedFromTheWindow() {
        SKIP_WITHOUT_SOUND_TOOLS();
        writeClicks("in/a.wav");
        writePicture("in/cover.jpg");
        QVERIFY(runTool(pathOf("in"), "ffmpeg -i a.wav -i cover.jpg -map 0 -map 1 -c:v copy -b:a 256k "
                                      "-metadata title=Who:Me? -metadata artist=Us track.mp3"));
        const QByteArray original = readFile(pathOf("in/track.mp3"));
        QVERIFY(open({}));
        editor().songPanel().setMusic(pathOf("in/track.mp3"));
        const double firstClick =
            toSeconds(durationOfFrames(findAttacks(soundOf(pathOf("in/track.mp3")), 0.55F).front()));
        editor().timingEditor().edit("Sync", [&](TimingData& timing) { timing.offset = -firstClick; });
        cursor().replace("Fill", {}, {{0, 0}, {96, 1}, {192, 2}, {384, 3}});
        QVERIFY(run("New Chart"));
        cursor().document().editOutline("Preview", [](Song& edited) {
            edited.details.sampleStart = 4;
            edited.details.sampleLength = 1;
        });

        answerNextForm(
            {{"Keep from", 1.5}, {"Keep until", 4.5}, {"Fade out over", 1}, {"Silence in front", 2}});
        QVERIFY(run("Trim and Convert the Music"));
        QVERIFY((song().charts[0].notes == Notes{{96, 1}, {192, 2}}));
        // The new music is five seconds long, and its last one fades.
        QCOMPARE(song().details.sampleStart, 3.0);
        const Samples cut = soundOf(cursor().document().musicFile());
        const auto peakAround = [&](double seconds) {
            return std::ranges::max(std::span(cut).subspan(framesIn(fromSeconds(seconds)), 200), {},
                                    &AudioFrame::left)
                .left;
        };
        QCOMPARE(cut.size(), 5U * outputRate);
        QVERIFY(peakAround(1) < 0.001 && std::abs(peakAround(3) - 0.2) < 0.02 &&
                std::abs(peakAround(4.75) - 0.05) < 0.01);

        whenDialogOpens([](QDialog& dialog) {
            for (const char* advice : {"no banner", "Is it finished?"})
                QCOMPARE(
                    dialog.findChild<QListWidget*>("checklist")->findItems(advice, Qt::MatchContains).size(),
                    1);
            dialog.accept();
        });
        whenDialogOpens([this](QDialog& dialog) {
            dynamic_cast<QFileDialog&>(dialog).selectFile(pathOf("out.zip"));
            dialog.accept();
        });
        QVERIFY(run("Release for StepMania"));
        VERIFY_CONTAINS(takeMessage(), "Released");
        QCOMPARE(ZipReader(pathOf("out.zip")).topFolder(), "Who Me");
        const QString pack = unpacked("out.zip");
        QCOMPARE(filesIn(pack),
                 (QStringList{"Pack.ini", "Who Me/Who Me.ssc", "Who Me/jacket.jpg", "Who Me/track.ogg"}));
        const Song released = readSong(pathOf(pack + "/Who Me/Who Me.ssc"));
        QCOMPARE(released.details.title + released.details.artist + released.details.jacket,
                 "Who:Me?Usjacket.jpg");
        QCOMPARE(released.charts.size(), 1U);
        QVERIFY(stepsOnClicks(released, pathOf(pack + "/Who Me/" + released.details.music)));
        VERIFY_CONTAINS(readFile(pathOf(pack + "/Pack.ini")),
                        "[Group]\nVersion=1\nDisplayTitle=Who:Me?\nBanner=\nSyncOffset=NULL\n");
        QCOMPARE(readFile(pathOf("in/track.mp3")), original);
        QVERIFY(saveAndReopen());
        QCOMPARE(filesIn("songs/Who Me"), (QStringList{"Who Me.ssc", "jacket.jpg", "track.ogg"}));
    }

    void anEndOfACutIsHeardWithItsFade() {
        using namespace std::chrono_literals;
        const auto timesOf = [](const MusicCut& cut) {
            return std::vector{cut.from, cut.until.value_or(0s), cut.fadeIn, cut.fadeOut, cut.leadIn};
        };
        const MusicCut cut{10s, 100s, 2s, 4s, 1s};
        QVERIFY(timesOf(partToHear(cut, CutEnd::Start)) == timesOf({10s, 17s, 2s, 0s, 1s}));
        QVERIFY(timesOf(partToHear(cut, CutEnd::End)) == timesOf({91s, 100s, 0s, 4s, 0s}));
        const MusicCut brief{10s, 18s, 2s, 4s, 1s};
        QVERIFY(timesOf(partToHear(brief, CutEnd::End)) == timesOf(brief));
    }

    void theEndsOfACutAreDraggedToMeasuresAndHeard() {
        writeClicks("a.wav");
        QVERIFY(open({}));
        editor().songPanel().setMusic(pathOf("a.wav"));
        // Measures start at 0.25 s, and last a second.
        editor().timingEditor().edit("Sync", [](TimingData& timing) {
            timing = {.offset = -0.25, .bpms = {{0, 240}}};
        });
        whenDialogOpens([this](QDialog& dialog) {
            const auto closes = qScopeGuard([&] { dialog.reject(); });
            auto* view = dialog.findChild<CutView*>();
            const auto drag = [=](double from, double to) {
                QTest::mousePress(view, Qt::LeftButton, {}, {qRound(view->xOf(from)), 60});
                QTest::mouseMove(view, {qRound(view->xOf(to)), 60});
                QTest::mouseRelease(view, Qt::LeftButton, {}, {qRound(view->xOf(to)), 60});
            };
            const auto kept = [&] {
                return QPointF(dialog.findChild<QDoubleSpinBox*>("Keep from")->value(),
                               dialog.findChild<QDoubleSpinBox*>("Keep until")->value());
            };
            drag(0, 1.6);
            drag(6, 3.9);
            QCOMPARE(kept(), QPointF(1.25, 4.25));
            drag(1.25, -0.05);
            QCOMPARE(kept(), QPointF(0, 4.25));
            QVERIFY(clickButton(dialog, "Hear the End"));
            QVERIFY(m_rig->audio.isMusicPlaying());
        });
        QVERIFY(run("Trim and Convert the Music"));
        QVERIFY(!m_rig->audio.isMusicPlaying());
        QCOMPARE(cursor().document().musicFile(), pathOf("a.wav"));
    }

    void aPackHasTheUnsavedSongsAndItsChoicesAreRemembered() {
        QImage picture(418, 164, QImage::Format_RGB32);
        picture.fill(Qt::red);
        QVERIFY(picture.save(pathOf("wide.png")));
        MadeMusic{}.writeTo(pathOf("Made.wav"));
        for (const char* title : {"Saved", "Unsaved"}) {
            QVERIFY(open({}));
            editor().songPanel().setMusic(pathOf("Made.wav"));
            QVERIFY(m_rig->typeInto("Title", title));
            cursor().stroke(0, 192, 192);
            if (title == QString("Saved"))
                pressSave();
        }
        const auto chooseFile = [this](const QString& name) {
            whenDialogOpens([=, this](QDialog& dialog) {
                dynamic_cast<QFileDialog&>(dialog).selectFile(pathOf(name));
                dialog.accept();
            });
        };
        whenDialogOpens([&](QDialog& dialog) {
            dialog.findChild<QComboBox*>("Songs")->setCurrentIndex(1);
            dialog.findChild<QLineEdit*>("Name of the pack")->setText("Two");
            chooseFile("wide.png");
            dialog.findChild<QPushButton*>("Banner of the pack")->click();
            chooseFile("Two.zip");
            dialog.accept();
        });
        QVERIFY(run("Release for StepMania"));
        VERIFY_CONTAINS(takeMessage(), "Released");
        const QStringList files{"Pack.ini",         "Saved/Made.ogg",      "Saved/Saved.ssc",
                                "Unsaved/Made.ogg", "Unsaved/Unsaved.ssc", "wide.png"};
        QCOMPARE(filesIn(unpacked("Two.zip")), files);

        QVERIFY(QFile::remove(pathOf("Two.zip")));
        for (int each = 0; each < 2; ++each)
            whenDialogOpens([](QDialog& dialog) { dialog.accept(); });
        QVERIFY(run("Release for StepMania"));
        VERIFY_CONTAINS(takeMessage(), "Released");
        const ZipReader again(pathOf("Two.zip"));
        QVERIFY(again.topFolder() == "Two" && again.find("wide.png") && again.find("Saved/Saved.ssc"));
    }

    void everyFieldHasAPlace() {
        QVERIFY(open({}));
        for (const char* field : {"Latin title", "Latin artist", "Latin subtitle", "Shown tempo"})
            QVERIFY(m_rig->typeInto(field, QString(field).right(5)));
        editor().findChild<QWidget*>("chart")->raise();
        QVERIFY(m_rig->typeInto("Name", "Mine") && m_rig->typeInto("Charted by", "Me") &&
                m_rig->typeInto("Style", "Pad") && m_rig->typeInto("Its shown tempo", "90:180"));
        pressSave();
        for (const char* tag : {"#TITLETRANSLIT:title;", "#ARTISTTRANSLIT:rtist;", "#SUBTITLETRANSLIT:title;",
                                "#CHARTNAME:Mine;", "#CREDIT:Me;", "#CHARTSTYLE:Pad;", "#DISPLAYBPM:90:180;"})
            VERIFY_CONTAINS(readFile(editor().document().path()), tag);
    }

    void savingElsewhereTakesEveryFileAlong() {
        const QStringList used{"art/flash.png",  "cd.png",      "cover.png",
                               "fx/default.lua", "tune-bn.png", "words.lrc"};
        for (const QString& name : used + QStringList{"unused.png"})
            writeFile(pathOf("songs/Tune/" + name), name.toUtf8());
        writeFile(pathOf("secret.png"), "x");
        QVERIFY(openText(sscText("#JACKET:Cover.PNG;#CDTITLE:cd.png;#BGCHANGES:4=art/flash.png=1=0,8=../../"
                                 "secret.png=1;#FGCHANGES:0=fx=1;",
                                 "1000")));
        QVERIFY(m_rig->workspace->saveActions().saveAs(editor().document(), pathOf("songs/Copy/Copy.ssc")));
        QCOMPARE(filesIn("songs/Copy"), QStringList("Copy.ssc") + used);
    }

    void aLossIsAskedAboutByTheFilesName() {
        QVERIFY(openText(sscText("#BPMS:0=120;#SCROLLS:0=2;", "1000")));
        whenDialogOpens([](QDialog& dialog) {
            VERIFY_CONTAINS(dynamic_cast<QMessageBox&>(dialog).text(), "\"Old.sm\"");
            dialog.reject();
        });
        QVERIFY(!m_rig->workspace->saveActions().saveAs(editor().document(), pathOf("songs/Tune/Old.sm")));
    }

    void renamingASongRenamesItsFolder() {
        writeClicks("songs/Tune/a.wav");
        writePicture("songs/Tune/bn.png");
        QVERIFY(openText(sscText("#MUSIC:a.wav;#BPMS:0=120;", "1000")));
        m_rig->project().editManifest(
            [this](Manifest& manifest) { manifest.cover = pathOf("songs/Tune/bn.png"); });
        whenDialogOpens([](QDialog& dialog) {
            dynamic_cast<QInputDialog&>(dialog).setTextValue("Air");
            dialog.accept();
        });
        QVERIFY(run("Rename"));
        QCOMPARE(filesIn("songs"), (QStringList{"Air/Air.ssc", "Air/a.wav", "Air/bn.png"}));
        QCOMPARE(cursor().document().musicFile(), pathOf("songs/Air/a.wav"));
        QCOMPARE(m_rig->project().manifest().cover, pathOf("songs/Air/bn.png"));
        m_rig->workspace->fileActions().undoAction()->trigger();
        QCOMPARE(editor().document().path(), pathOf("songs/Tune/Tune.ssc"));
        QCOMPARE(m_rig->project().manifest().cover, pathOf("songs/Tune/bn.png"));
    }

    void aProjectIsReleasedInFormatsThatStepManiaReads() {
        writeClicks("songs/One/a.flac", SF_FORMAT_FLAC | SF_FORMAT_PCM_16);
        writePicture("songs/One/bn.webp");
        writeFile(pathOf("songs/One/One.sm"),
                  smText("#TITLE:Same;#MUSIC:A.FLAC;#BANNER:bn.webp;#OFFSET:-1;#BPMS:0=120;", "1000 0100"));
        // Synced for In The Groove's cabinet, so its steps are 9 ms early.
        writeClicks("songs/Old/one/b.wav");
        writeFile(pathOf("songs/Old/one/Two.ssc"),
                  sscText("#TITLE:same;#OFFSET:-0.991;#BPMS:0=120;", "1000 0100"));
        const ProgramResult result = tricade({"release", ".", "out.zip"});
        QCOMPARE(result.code, 0);
        QCOMPARE(result.json["songs"].toInt(), 2);
        const QString pack = unpacked("out.zip");
        QCOMPARE(filesIn(pack), (QStringList{"One 2/One.sm", "One 2/a.ogg", "One 2/bn.png", "Pack.ini",
                                             "bn.png", "one/b.ogg", "one/one.ssc"}));
        for (const char* simfile : {"/One 2/One.sm", "/one/one.ssc"}) {
            const QFileInfo file(pathOf(pack + simfile));
            const Song released = readSong(file.filePath());
            QCOMPARE(Decoder(file.dir().filePath(released.details.music)).codec(), Codec::Vorbis);
            QVERIFY(stepsOnClicks(released, file.dir().filePath(released.details.music)));
        }
        QCOMPARE(tricade({"release", "songs/Old/one/Two.ssc", "out.zip"}).code, 0);
        QCOMPARE(parsePackSync(ZipReader(pathOf("out.zip")).read("Pack.ini", 1000)), PackSync::InTheGroove);
    }

    void aReleaseRefusesWhatCannotBePlayedAndSparesOtherZips() {
        writeFile(pathOf("songs/One/One.sm"), smText("#MUSIC:a.wav;#BPMS:0=120;", "1000"));
        const ProgramResult result = tricade({"release", ".", "out.zip"});
        QVERIFY(result.code == 1 && !QFile::exists(pathOf("out.zip")));
        VERIFY_CONTAINS(result.error, "One.sm: The song has no music.");
        writeClicks("songs/One/a.wav");
        QCOMPARE(tricade({"pack", ".", "out.zip"}).code, 0);
        VERIFY_CONTAINS(tricade({"release", ".", "out.zip"}).error, "another kind of file");
        QCOMPARE(tricade({"release", ".", "out.zip", "--force"}).code, 0);
        QCOMPARE(tricade({"pack", ".", "out.zip"}).code, 1);
    }
};

TRICADE_TEST_SUITE(FinishingTest)

} // namespace tricade::taptap::test

#include "finishing_test.moc"
