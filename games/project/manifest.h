#pragma once

#include "games/core/files.h"
#include "games/core/json.h"

#include <QJsonObject>

namespace tricade {

inline constexpr JsonFormat projectFormat{"tricade-project", 2};
inline constexpr qint64 largestManifest = 4 * mebibyte;
inline constexpr int mostStages = 10'000;

/// Words and a picture that are shown between stages.
struct StoryCard {
    QString text;
    QString picture;

    bool isEmpty() const { return text.trimmed().isEmpty() && picture.isEmpty(); }
    bool operator==(const StoryCard&) const = default;
};

/// A song, level or map, in its place in a game.
struct GameStage {
    QString file;
    /// Empty to go by the file's.
    QString title;
    /// For a file that has several.
    std::optional<int> chart;
    /// Shown before it.
    StoryCard story;

    bool operator==(const GameStage&) const = default;
};

struct Chapter {
    QString title;
    /// Shown before its first stage.
    StoryCard story;
    QList<GameStage> stages;

    bool operator==(const Chapter&) const = default;
};

enum class Unlocking { ByStage, ByChapter, AllOpen };

/// What a project says about itself as a game. Paths are absolute.
struct Manifest {
    /// Stays the same from one version of a game to the next, so that players keep their progress.
    QString id;
    QString title;
    QString author;
    QString description;
    QString licence;
    QString cover;
    /// For the title screen and the story cards.
    QString music;
    Unlocking unlocking = Unlocking::ByStage;
    QList<Chapter> chapters;
    StoryCard ending;
    QString credits;
    /// Fields of the file that this version does not know; they are saved again.
    QJsonObject unknown;

    /// Of all its chapters, in order.
    QList<GameStage> stages() const;
    /// The pictures and music that it names.
    QStringList media() const;

    bool operator==(const Manifest&) const = default;
};

/// Throws FileError.
Manifest parseManifest(QByteArrayView bytes, const QString& path);
QByteArray serializeManifest(const Manifest& manifest, const QString& path);

QString newGameId();

} // namespace tricade
