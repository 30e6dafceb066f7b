#include "games/core/files.h"
#include "games/interloper/rules/simulation.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QTemporaryDir>

namespace tricade::test {

/// Boards, moves and results that came from running the prototype.
class RecordedTurnsTest : public QObject {
    Q_OBJECT
private slots:
    void everyCaseGivesItsResult() {
        SKIP_WITHOUT_SAMPLES();
        const QTemporaryDir dir;
        const QList<QByteArray> lines = readFile(samplePath("interloper/turns.jsonl")).trimmed().split('\n');
        QVERIFY(lines.size() >= 300);
        for (const QByteArray& line : lines) {
            const QJsonObject recorded = QJsonDocument::fromJson(line).object();
            const QString name = recorded["name"].toString();
            const QString path = dir.filePath(name + ".board");
            writeFile(path, "rules: 74ac27e\ngoal: none\n" + recorded["board"].toString().toUtf8());
            const Replay replay{.path = name, .setup = {path}, .inputs = recorded["inputs"].toArray()};
            QJsonObject result;
            QCOMPARE(errorOf([&] { result = interloper::simulate(replay).result; }), QString());
            QCOMPARE(name + '\n' + result["board"].toString(), name + '\n' + recorded["after"].toString());
            QCOMPARE(name + result["outcome"].toString(), name + recorded["outcome"].toString());
            QCOMPARE(result["turns"].toInt(), replay.inputs.size());
        }
    }
};

TRICADE_TEST_SUITE(RecordedTurnsTest)

} // namespace tricade::test

#include "recorded_turns_test.moc"
