#include "games/core/files.h"
#include "games/project/links.h"
#include "tests/fuzz/targets.h"
#include "tests/support/suite.h"

namespace tricade::test {

class FindingsTest : public QObject {
    Q_OBJECT

private slots:
    void everyTargetHasASeedThatItsParserTakes() {
        for (const FuzzTarget& target : fuzzTargets()) {
            int taken = 0;
            for (const QByteArray& seed : target.seeds())
                taken += feed(target, seed) ? 1 : 0;
            QVERIFY2(taken > 0, target.name);
        }
    }

    /// Each is named for the right answer to it: "taken" or "refused".
    void whatTheFuzzersFoundStaysMended() {
        for (const FuzzTarget& target : fuzzTargets()) {
            for (const QString& path : filesUnder(sourcePath("tests/fuzz/findings/") + '/' + target.name))
                QVERIFY2(feed(target, readFile(path)) == (extensionOf(path) == "taken"), qPrintable(path));
        }
    }
};

TRICADE_TEST_SUITE(FindingsTest)

} // namespace tricade::test

#include "findings_test.moc"
