#pragma once

#include "games/project/links.h"
#include "games/project/project.h"

#include <QJsonObject>
#include <QMap>

namespace tricade {

inline constexpr JsonFormat gameProgressFormat{"tricade-game-progress", 1};

/// How far a player has come in one game. It follows the game's id, wherever the game's files are.
class GameProgress {
public:
    /// Throws FileError. A damaged file is set aside first, so that the next call starts afresh.
    static GameProgress read(const QString& profileFolder, const QString& root, const Manifest& game);
    /// With nothing played.
    GameProgress(const QString& profileFolder, QString root, Manifest game);

    /// Throws FileError.
    void write() const;
    /// Throws FileError.
    void parse(QByteArrayView bytes);

    // Stages count through all the chapters, from 0.
    bool isWon(int stage) const { return m_records.value(keyOf(stage)).isWon; }
    bool isOpen(int stage) const;
    std::optional<int> checkpoint(int stage) const { return m_records.value(keyOf(stage)).checkpoint; }
    int wonCount() const;
    bool isBegun() const { return !m_records.isEmpty(); }
    /// Where Continue leads; nothing once all is won.
    std::optional<int> next() const;

    void notePlayed(int stage, std::optional<int> checkpoint);
    void noteWon(int stage);
    void clear();

    /// For a stage's file that is renamed.
    static std::optional<QByteArray> relink(QJsonObject progress, LinkRewriter& links);

private:
    /// A file within the game, and its chart or -1.
    using Key = std::pair<QString, int>;
    struct Record {
        bool isWon = false;
        std::optional<int> checkpoint;
    };

    Key keyOf(int stage) const { return m_keys.value(stage); }

    QString m_path;
    QString m_root;
    Manifest m_game;
    QList<Key> m_keys;
    QMap<Key, Record> m_records;
    std::optional<Key> m_last;
};

/// Where the profile keeps something about a game, less the extension.
QString gameRecordPath(const QString& profileFolder, const Manifest& game);

} // namespace tricade
