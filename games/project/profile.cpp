#include "games/project/profile.h"

#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/project/score_titles.h"

#include <QDir>
#include <QJsonDocument>
#include <QSqlError>
#include <QSqlQuery>
#include <QUuid>

namespace tricade {
namespace {

constexpr int schemaVersion = 2;
constexpr auto inMemory = ":memory:";

/// Of version 1, which addResults() brings up to date.
constexpr std::array schema{
    "CREATE TABLE IF NOT EXISTS runs (id INTEGER PRIMARY KEY, table_key TEXT NOT NULL, title TEXT, unit TEXT,"
    " lower_is_better INTEGER, game TEXT, score REAL, outcome TEXT, played_at TEXT, replay TEXT)",
    "CREATE INDEX IF NOT EXISTS runs_by_table ON runs (table_key)", "PRAGMA user_version = 1"};

constexpr auto bestFirst = "CASE WHEN lower_is_better THEN score ELSE -score END, id";

constexpr EnumNames<ScoreUnit, 4> storedUnits{{{ScoreUnit::None, ""},
                                               {ScoreUnit::Percent, "%"},
                                               {ScoreUnit::Turns, " turns"},
                                               {ScoreUnit::Rows, " rows"}}};

/// Version 0.1 stored the word in the language of the day.
ScoreUnit unitOf(const QString& stored, bool lowerIsBetter) {
    return fromName(storedUnits, stored).value_or(lowerIsBetter ? ScoreUnit::Turns : ScoreUnit::Rows);
}

QString resultText(const Replay& replay) {
    return QString::fromUtf8(QJsonDocument(replay.result).toJson(QJsonDocument::Compact));
}

/// SQLite's codes for a damaged file, and for one that is no database.
bool meansDamage(const QSqlError& error) {
    return error.nativeErrorCode() == "11" || error.nativeErrorCode() == "26";
}

} // namespace

Profile::Profile(QString folder, QObject* parent)
    : QObject(parent), m_folder(std::move(folder)), m_connection(QUuid::createUuid().toString()) {}

Profile::~Profile() {
    if (QSqlDatabase::contains(m_connection))
        QSqlDatabase::removeDatabase(m_connection);
}

QSqlDatabase Profile::database() const {
    if (!QSqlDatabase::contains(m_connection)) {
        QSqlDatabase::addDatabase("QSQLITE", m_connection);
        QDir().mkpath(m_folder);
        if (!openDatabase(QDir(m_folder).filePath("scores.sqlite")))
            openDatabase(inMemory);
    }
    return QSqlDatabase::database(m_connection, false);
}

bool Profile::openDatabase(const QString& path) const {
    const auto giveUp = [&](const QString& cause) {
        emit trouble(
            tr("%1\nScores are kept only until Tricade closes.").arg(FileError(path, cause).message()));
        return false;
    };
    QSqlDatabase db = QSqlDatabase::database(m_connection, false);
    db.setDatabaseName(path);
    if (!db.open())
        return giveUp(db.lastError().databaseText());

    QSqlQuery query(db);
    const bool checked = query.exec("PRAGMA quick_check(1)") && query.next();
    if (checked ? query.value(0).toString() != "ok" : meansDamage(query.lastError())) {
        db.close();
        const auto aside = setAside(path);
        if (!aside)
            return giveUp(tr("is damaged"));
        emit trouble(FileError(path, tr("was damaged, and has been set aside as %1").arg(*aside)).message());
        return openDatabase(path);
    }
    if (!query.exec("PRAGMA user_version") || !query.next())
        return giveUp(query.lastError().databaseText());
    const int version = query.value(0).toInt();
    if (version > schemaVersion)
        return giveUp(tr("was written by a newer Tricade"));
    if (version == 0 && !std::ranges::all_of(schema, [&](const char* step) { return query.exec(step); }))
        return giveUp(query.lastError().databaseText());
    query.finish();
    return version == schemaVersion || addResults(db) || giveUp(tr("cannot be brought up to date"));
}

bool Profile::addResults(QSqlDatabase& db) const {
    QSqlQuery query(db);
    bool isDone = db.transaction() && query.exec("ALTER TABLE runs ADD COLUMN result TEXT");
    QSqlQuery old("SELECT id, replay FROM runs WHERE replay != ''", db);
    query.prepare("UPDATE runs SET result = ? WHERE id = ?");
    while (isDone && old.next()) {
        try {
            query.addBindValue(resultText(readReplay(QDir(m_folder).filePath(old.value(1).toString()))));
            query.addBindValue(old.value(0));
            isDone = query.exec();
        } catch (const FileError& error) {
            qWarning("%s", error.what());
        }
    }
    old.finish();
    if (isDone && query.exec("PRAGMA user_version = 2") && db.commit())
        return true;
    db.rollback();
    return false;
}

std::vector<Profile::Run> Profile::selectRuns(const QString& rest, const QVariantList& values) const {
    QSqlQuery query(database());
    query.prepare(
        "SELECT table_key, title, lower_is_better, unit, game, score, outcome, played_at, replay, result " +
        rest);
    for (const QVariant& value : values)
        query.addBindValue(value);
    std::vector<Run> found;
    for (query.exec(); query.next();) {
        const auto text = [&](int column) { return query.value(column).toString(); };
        found.push_back({{text(0), inPresentLanguage(text(1)), query.value(2).toBool(),
                          unitOf(text(3), query.value(2).toBool())},
                         text(4),
                         query.value(5).toDouble(),
                         fromName(outcomeNames, text(6)).value_or(Outcome::Lost),
                         QDateTime::fromString(text(7), Qt::ISODate),
                         text(8).isEmpty() ? QString() : QDir(m_folder).filePath(text(8)),
                         QJsonDocument::fromJson(text(9).toUtf8()).object()});
    }
    return found;
}

std::vector<Profile::Run> Profile::runs(const ScoreTable& table, int most) const {
    return selectRuns("FROM runs WHERE table_key IN (?, ?) ORDER BY id DESC LIMIT ?",
                      {table.key, table.formerKey, most});
}

std::vector<Profile::Run> Profile::runsOfGame(const QString& game, int most) const {
    return selectRuns("FROM runs WHERE game = ? ORDER BY id DESC LIMIT ?", {game, most});
}

std::optional<Profile::Run> Profile::bestRun(const ScoreTable& table) const {
    const auto best =
        selectRuns(QString("FROM runs WHERE table_key IN (?, ?) ORDER BY %1 LIMIT 1").arg(bestFirst),
                   {table.key, table.formerKey});
    return best.empty() ? std::nullopt : std::optional(best.front());
}

std::vector<Profile::Run> Profile::bestRuns(int most) const {
    return selectRuns(
        QString("FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY table_key ORDER BY %1) AS place,"
                " MAX(id) OVER (PARTITION BY table_key) AS latest FROM runs)"
                " WHERE place = 1 ORDER BY latest DESC LIMIT ?")
            .arg(bestFirst),
        {most});
}

Scores Profile::scores(const ScoreTable& table) const {
    const auto last = runs(table, 1);
    const auto best = bestRun(table);
    return best && !last.empty() ? Scores{last.front().score, best->score} : Scores();
}

std::optional<Replay> Profile::bestReplay(const ScoreTable& table) const {
    try {
        if (const auto best = bestRun(table))
            return readReplay(best->replayPath);
    } catch (const FileError& error) {
        qWarning("%s", error.what());
    }
    return std::nullopt;
}

void Profile::moveTables(const QMap<QString, QString>& keys) {
    QSqlDatabase db = database();
    db.transaction();
    QSqlQuery query(db);
    query.prepare("UPDATE runs SET table_key = ? WHERE table_key = ?");
    for (auto key = keys.begin(); key != keys.end(); ++key) {
        query.addBindValue(key.value());
        query.addBindValue(key.key());
        query.exec();
    }
    // If it fails, they are still found under their former keys.
    if (!db.commit())
        db.rollback();
}

void Profile::record(const ScoreTable& table, double score, Outcome outcome, const Replay& replay) {
    if (!table.formerKey.isEmpty())
        moveTables({{table.formerKey, table.key}});
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const QDir folder(m_folder);
    QString replayPath =
        unusedPath(folder.filePath("replays"), now.toString("yyyyMMdd-HHmmss-") + replay.game, "json");
    try {
        writeReplay(replay, replayPath);
        replayPath = folder.relativeFilePath(replayPath);
    } catch (const FileError& error) {
        emit trouble(tr("The replay was not kept. %1").arg(error.message()));
        replayPath.clear();
    }
    QSqlQuery query(database());
    query.prepare("INSERT INTO runs (table_key, title, lower_is_better, unit, game, score, outcome, "
                  "played_at, replay, result)"
                  " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    for (const QVariant& value : QVariantList{
             table.key, table.title, table.lowerIsBetter, nameOf(storedUnits, table.unit), replay.game, score,
             nameOf(outcomeNames, outcome), now.toString(Qt::ISODate), replayPath, resultText(replay)})
        query.addBindValue(value);
    if (!query.exec()) {
        emit trouble(
            tr("The score was not kept. %1")
                .arg(FileError(database().databaseName(), query.lastError().databaseText()).message()));
    }
    emit changed();
}

} // namespace tricade
