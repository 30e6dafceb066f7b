#include "games/project/game_progress.h"

#include "games/core/file_error.h"

#include <QDir>
#include <QJsonArray>

#include <algorithm>

namespace tricade {

QString gameRecordPath(const QString& profileFolder, const Manifest& game) {
    // The id may be any text, so only its hash is safe in a path.
    return profileFolder + "/progress/" + contentHash(game.id.toUtf8());
}

GameProgress::GameProgress(const QString& profileFolder, QString root, Manifest game)
    : m_path(gameRecordPath(profileFolder, game) + ".json"), m_root(std::move(root)),
      m_game(std::move(game)) {
    for (const GameStage& stage : m_game.stages())
        m_keys << Key(QDir(m_root).relativeFilePath(stage.file), stage.chart.value_or(-1));
}

GameProgress GameProgress::read(const QString& profileFolder, const QString& root, const Manifest& game) {
    GameProgress progress(profileFolder, root, game);
    if (isFile(progress.m_path))
        readOrSetAside(progress.m_path, [&] { progress.parse(readFile(progress.m_path, largestManifest)); });
    return progress;
}

void GameProgress::parse(QByteArrayView bytes) {
    for (const JsonFields& stage :
         JsonFields(parseOurJson(bytes, m_path, gameProgressFormat), m_path).objects("stages")) {
        const Key key(stage.text("file"), stage.integer("chart", 0, INT_MAX, -1));
        m_records[key] = {stage.boolean("won", false),
                          stage.has("checkpoint") ? std::optional(stage.integer("checkpoint", 0, INT_MAX))
                                                  : std::nullopt};
        if (stage.boolean("last", false))
            m_last = key;
    }
}

void GameProgress::write() const {
    // What a newer Tricade has written there is left alone.
    if (isFile(m_path))
        parseOurJson(readFile(m_path, largestManifest), m_path, gameProgressFormat);
    QJsonArray stages;
    for (auto record = m_records.begin(); record != m_records.end(); ++record) {
        QJsonObject stage{{"file", record.key().first}, {"won", record->isWon}};
        if (record.key().second >= 0)
            stage["chart"] = record.key().second;
        if (record->checkpoint)
            stage["checkpoint"] = *record->checkpoint;
        if (record.key() == m_last)
            stage["last"] = true;
        stages << stage;
    }
    writeFile(m_path, serializeOurJson({{"title", m_game.title}, {"root", m_root}, {"stages", stages}},
                                       gameProgressFormat));
}

bool GameProgress::isOpen(int stage) const {
    if (m_game.unlocking == Unlocking::AllOpen || m_records.contains(keyOf(stage)))
        return true;
    if (m_game.unlocking == Unlocking::ByStage)
        return stage == 0 || isWon(stage - 1);
    int first = 0;
    for (const Chapter& chapter : m_game.chapters) {
        if (stage < first + chapter.stages.size())
            break;
        first += static_cast<int>(chapter.stages.size());
    }
    for (int earlier = 0; earlier < first; ++earlier) {
        if (!isWon(earlier))
            return false;
    }
    return true;
}

int GameProgress::wonCount() const {
    return static_cast<int>(
        std::ranges::count_if(m_keys, [this](const Key& key) { return m_records.value(key).isWon; }));
}

std::optional<int> GameProgress::next() const {
    const auto count = static_cast<int>(m_keys.size());
    const int last = m_last ? std::max(0, static_cast<int>(m_keys.indexOf(*m_last))) : 0;
    for (int step = 0; step < count; ++step) {
        if (const int stage = (last + step) % count; !isWon(stage) && isOpen(stage))
            return stage;
    }
    return std::nullopt;
}

void GameProgress::notePlayed(int stage, std::optional<int> checkpoint) {
    m_last = keyOf(stage);
    // A stage that has been won is played again from its start.
    if (Record& record = m_records[*m_last]; checkpoint && !record.isWon)
        record.checkpoint = checkpoint;
}

void GameProgress::noteWon(int stage) {
    m_last = keyOf(stage);
    m_records[*m_last] = {.isWon = true};
}

void GameProgress::clear() {
    m_records.clear();
    m_last.reset();
}

std::optional<QByteArray> GameProgress::relink(QJsonObject progress, LinkRewriter& links) {
    const QDir root(progress.value("root").toString());
    rewriteTextAt(progress, "stages.file", [&](const QString& file) {
        return root.relativeFilePath(links.absolutePath(QDir::cleanPath(root.filePath(file))));
    });
    return jsonIfChanged(progress, links);
}

} // namespace tricade
