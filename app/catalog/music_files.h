#pragma once

#include <QJsonObject>

// What can be done with a bare audio file. All but the first throw FileError.
namespace tricade {

class Workspace;

bool isMusicFile(const QString& path);
void requireMusic(const QString& path);

/// What `tricade analyze` prints.
QJsonObject analyzeMusic(const QString& path);

/// Writes the music and a drafted .ssc file into the folder, and says what it wrote.
QJsonObject writeDraft(const QString& music, const QString& folder, std::uint64_t seed);

/// Opens a new song, calls `show`, and drafts its charts. Nothing is written until it is saved.
void openDraft(Workspace& workspace, const QString& music, const std::function<void()>& show);

} // namespace tricade
