#include "games/project/file_users.h"
#include "games/project/renamer.h"
#include "games/tilemap/map_file.h"
#include "tests/sharing/small_project.h"
#include "tests/support/catalog.h"
#include "tests/support/suite.h"

#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace tricade::test {

/// A tileset that 101 levels use is being renamed when the process dies.
class CutOffRenameTest : public QObject {
    Q_OBJECT

    static constexpr int longLevelBytes = 300'000;
    std::unique_ptr<SmallProject> m_project;
    std::unique_ptr<QTemporaryDir> m_profile;

    QString oldPath() const { return m_project->path("tilesets/stone.tsx"); }
    QString newPath() const { return m_project->path("tilesets/rock.tsx"); }
    Renamer renamer() const { return {catalog().types(), m_profile->path()}; }
    void rename() const { renamer().rename(oldPath(), newPath(), usersOf(catalog().types(), oldPath())); }

    /// The system ends the process in the middle of its first write that is longer than that.
    static void dieWhile(rlim_t longestWrite, const std::function<void()>& work) {
        catalog();
        const pid_t child = fork();
        if (child == 0) {
            const rlimit limit{longestWrite, longestWrite};
            setrlimit(RLIMIT_FSIZE, &limit);
            std::signal(SIGXFSZ, [](int) { raise(SIGKILL); });
            errorOf(work);
            _exit(0);
        }
        int status = 0;
        waitpid(child, &status, 0);
        QVERIFY(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    }

    void dieWhileRenaming(rlim_t longestWrite) const {
        dieWhile(longestWrite, [this] { rename(); });
    }

    /// How many levels load their tileset from each file; "broken" for those that cannot.
    QMap<QString, int> levelsByTileset() const {
        QMap<QString, int> counts;
        for (const QString& level : Project::open(m_project->root()).files("levels", {"tmx"})) {
            const tilemap::Tileset tileset = tilemap::readMap(level).tilesets.at(0);
            ++counts[tileset.failure.isEmpty() ? QFileInfo(tileset.source).fileName() : "broken"];
        }
        return counts;
    }

private slots:
    void init() {
        m_project = std::make_unique<SmallProject>();
        m_profile = std::make_unique<QTemporaryDir>();
        for (int level = 100; level < 200; ++level)
            m_project->write(QString("levels/%1.tmx").arg(level), m_project->read("levels/One.tmx"));
        m_project->replace("levels/133.tmx", "Ground", QByteArray(longLevelBytes, 'x'));
    }

    void noLevelIsBrokenAndTheNextStartFinishes() {
        dieWhileRenaming(longLevelBytes / 2);
        QCOMPARE(levelsByTileset(), (QMap<QString, int>{{"rock.tsx", 33}, {"stone.tsx", 68}}));

        const auto finished = renamer().finishInterrupted();
        QCOMPARE(finished.size(), 1U);
        QVERIFY(!finished[0].failure);
        QCOMPARE(finished[0].rename.to, newPath());
        QCOMPARE(levelsByTileset(), (QMap<QString, int>{{"rock.tsx", 101}}));
        QVERIFY(!QFile::exists(oldPath()));
        QVERIFY(renamer().finishInterrupted().empty());
    }

    void aDeathBeforeTheFirstChangeLeavesNothingToFinish() {
        m_project->replace("tilesets/stone.tsx", "<image",
                           "<!--" + QByteArray(longLevelBytes, 'x') + "--><image");
        dieWhileRenaming(longLevelBytes / 2);
        QVERIFY(renamer().finishInterrupted().empty());
        QCOMPARE(levelsByTileset(), (QMap<QString, int>{{"stone.tsx", 101}}));
        QVERIFY(!QFile::exists(newPath()));
    }

    void workDoneUnderTheNewNameMeanwhileIsKept() {
        dieWhileRenaming(longLevelBytes / 2);
        m_project->replace("tilesets/rock.tsx", "name=\"stone\"", "name=\"granite\"");
        renamer().finishInterrupted();
        VERIFY_CONTAINS(m_project->read("tilesets/rock.tsx"), "granite");
    }

    void aSongsFolderIsRenamedWholeAcrossADeath() {
        const QString from = m_project->path("songs/Tune/Tune.sm");
        const QString to = m_project->path("songs/Air/Air.sm");
        Project::open(m_project->root()).editManifest([&](Manifest& manifest) {
            manifest.chapters.first().stages.first().file = from;
            manifest.credits = QString(longLevelBytes, 'x');
        });
        dieWhile(longLevelBytes / 2,
                 [&] { renamer().rename(from, to, usersOf(catalog().types(), QFileInfo(from).path())); });
        const auto finished = renamer().finishInterrupted();
        QVERIFY(finished.size() == 1 && !finished[0].failure);
        QCOMPARE(Project::open(m_project->root()).manifest().stages().at(0).file, to);
        QVERIFY(QFile::exists(to) && !QFile::exists(m_project->path("songs/Tune")));
    }

    void aWriteThatFailsTakesEverythingBack() {
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit limit{longLevelBytes / 2, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &limit);
        const QString error = errorOf([this] { rename(); });
        setrlimit(RLIMIT_FSIZE, &usual);
        VERIFY_CONTAINS(error, "133.tmx: cannot be written");
        QCOMPARE(levelsByTileset(), (QMap<QString, int>{{"stone.tsx", 101}}));
        QVERIFY(!QFile::exists(newPath()));
        QVERIFY(renamer().finishInterrupted().empty());
    }
};

TRICADE_TEST_SUITE(CutOffRenameTest)

} // namespace tricade::test

#include "cut_off_rename_test.moc"
