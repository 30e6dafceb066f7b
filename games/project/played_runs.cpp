#include "games/project/played_runs.h"

#include "games/core/file_error.h"
#include "games/core/zip/zip_reader.h"
#include "games/core/zip/zip_writer.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <cmath>

namespace tricade {
namespace {

constexpr auto runsEntry = "runs.json";
/// Places are stored as whole tenths of a cell.
constexpr double tenths = 10;
constexpr int farthestTenths = 20'000'000;

QJsonArray writePoints(const QList<QPointF>& points) {
    QJsonArray numbers;
    for (const QPointF point : points)
        numbers << qRound(point.x() * tenths) << qRound(point.y() * tenths);
    return numbers;
}

QList<QPointF> readPoints(const QJsonValue& value, const JsonFields& run, const QString& key,
                          qsizetype& room) {
    const QJsonArray numbers = value.toArray();
    room -= std::max<qsizetype>(1, numbers.size() / 2);
    if (room < 0)
        run.fail(key, Tr::tr("has more than the limit of %1 points").arg(mostTrailPoints));
    const auto isPlace = [](const QJsonValue& number) {
        return number.isDouble() && std::abs(number.toDouble()) <= farthestTenths;
    };
    if (!value.isArray() || numbers.size() % 2 != 0 || !std::all_of(numbers.begin(), numbers.end(), isPlace))
        run.fail(key, Tr::tr("must be pairs of numbers"));
    QList<QPointF> points;
    for (qsizetype index = 0; index < numbers.size(); index += 2)
        points << QPointF(std::round(numbers[index].toDouble()), std::round(numbers[index + 1].toDouble())) /
                      tenths;
    return points;
}

PlayedRun readRun(const JsonFields& fields) {
    PlayedRun run{fields.text("stage"), fields.choice("outcome", outcomeNames)};
    qsizetype room = mostTrailPoints;
    for (const auto& stroke : fields.array("strokes"))
        run.trail.strokes << readPoints(stroke, fields, "strokes", room);
    room = mostTrailPoints;
    run.trail.falls = readPoints(fields.array("falls"), fields, "falls", room);
    return run;
}

/// Every other point, and the last.
QList<QPointF> thinned(const QList<QPointF>& stroke) {
    QList<QPointF> kept;
    for (qsizetype index = (stroke.size() + 1) % 2; index < stroke.size(); index += 2)
        kept << stroke[index];
    return kept;
}

/// The earlier file's runs, if the later ones begin with them. Stages may have been renamed since.
std::optional<QList<PlayedRun>> beginningOf(const PlayedRuns& later, const QString& earlierFile) {
    const auto isSameTry = [](const PlayedRun& one, const PlayedRun& other) {
        return one.outcome == other.outcome && one.trail == other.trail;
    };
    try {
        const PlayedRuns earlier = readRuns(earlierFile);
        if (earlier.player == later.player &&
            std::ranges::equal(earlier.runs, later.runs.mid(0, earlier.runs.size()), isSameTry))
            return earlier.runs;
    } catch (const FileError& error) {
        qWarning("%s", error.what());
    }
    return std::nullopt;
}

} // namespace

void PlayedRuns::add(PlayedRun run) {
    QList<QList<QPointF>>& strokes = run.trail.strokes;
    strokes.removeAll(QList<QPointF>());
    strokes = strokes.mid(std::max<qsizetype>(0, strokes.size() - mostTrailPoints));
    const auto addSize = [](qsizetype sum, const QList<QPointF>& stroke) { return sum + stroke.size(); };
    while (std::accumulate(strokes.cbegin(), strokes.cend(), qsizetype{0}, addSize) > mostTrailPoints)
        std::ranges::transform(strokes, strokes.begin(), thinned);
    run.trail.falls = run.trail.falls.mid(0, mostTrailPoints / 10);
    runs << run;
    runs = runs.mid(std::max<qsizetype>(0, runs.size() - mostRuns));
}

QString describeRuns(const QList<PlayedRun>& runs) {
    const auto count = [&](Outcome outcome) {
        return std::ranges::count(runs, outcome, &PlayedRun::outcome);
    };
    return Tr::tr("Won %1 · Lost %2 · Gave up %3")
        .arg(count(Outcome::Won))
        .arg(count(Outcome::Lost))
        .arg(count(Outcome::Playing));
}

PlayedRuns parseRuns(QByteArrayView bytes, const QString& path) {
    const JsonFields fields(parseOurJson(bytes, path, runsFormat), path);
    if (fields.array("runs").size() > mostRuns)
        fields.fail("runs", Tr::tr("has more than the limit of %1 runs").arg(mostRuns));
    PlayedRuns played{fields.text("game_id"), fields.text("game_title", QString()),
                      fields.text("player", QString())};
    for (const JsonFields& run : fields.objects("runs"))
        played.runs << readRun(run);
    return played;
}

QByteArray serializeRuns(const PlayedRuns& runs) {
    QJsonArray list;
    for (const PlayedRun& run : runs.runs) {
        QJsonArray strokes;
        for (const QList<QPointF>& stroke : run.trail.strokes)
            strokes.append(writePoints(stroke));
        list << QJsonObject{{"stage", run.stage},
                            {"outcome", nameOf(outcomeNames, run.outcome)},
                            {"strokes", strokes},
                            {"falls", writePoints(run.trail.falls)}};
    }
    // On one line: indented, each number would take a line of its own.
    return QJsonDocument(QJsonObject{{"format", runsFormat.name},
                                     {"version", runsFormat.version},
                                     {"game_id", runs.gameId},
                                     {"game_title", runs.gameTitle},
                                     {"player", runs.player},
                                     {"runs", list}})
        .toJson(QJsonDocument::Compact);
}

PlayedRuns readRuns(const QString& path) {
    return parseRuns(extensionOf(path) == runsFileExtension ? ZipReader(path).read(runsEntry, largestRuns)
                                                            : readFile(path, largestRuns),
                     path);
}

void writeRunsToSend(const PlayedRuns& runs, const QString& path) {
    WorkProgress progress;
    writeZip(path, {{runsEntry, path, serializeRuns(runs)}}, progress);
}

QString keepFeedback(const Project& project, const PlayedRuns& runs) {
    const QString name = runs.player.trimmed().isEmpty() ? Tr::tr("A player") : fileNameFor(runs.player);
    std::optional<QList<PlayedRun>> known;
    const QString path =
        unusedPath(project.folder(feedbackFolder), name, "json", [&](const QString& earlier) {
            known = beginningOf(runs, earlier);
            return known.has_value();
        });
    QHash<QString, QString> renamed;
    for (qsizetype index = 0; known && index < known->size(); ++index)
        renamed[runs.runs[index].stage] = known->at(index).stage;
    PlayedRuns kept = runs;
    for (PlayedRun& run : kept.runs) {
        if (!isFile(project.root() + '/' + run.stage))
            run.stage = renamed.value(run.stage, run.stage);
    }
    writeFile(path, serializeRuns(kept));
    return path;
}

QList<PlayedRun> feedbackOn(const QString& stage) {
    const auto root = Project::rootAbove(stage);
    QList<PlayedRun> found;
    for (const QString& file : root ? filesUnder(Project::folderIn(*root, feedbackFolder)) : QStringList()) {
        try {
            std::ranges::copy_if(readRuns(file).runs, std::back_inserter(found),
                                 [name = QDir(*root).relativeFilePath(stage)](const PlayedRun& run) {
                                     return run.stage == name;
                                 });
        } catch (const FileError& error) {
            qWarning("%s", error.what());
        }
    }
    return found;
}

} // namespace tricade
