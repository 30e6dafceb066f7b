#pragma once

#include "games/taptap/content/song.h"

#include <QStringList>

// A song's music and pictures, which go with it when it is saved in another folder.
namespace tricade::taptap {

/// Where a song's references may lead from: the path of its simfile, then those that it had earlier.
using SongHomes = QStringList;

/// As findReferenced(), from any of the homes.
std::optional<QString> findAttachment(const Song& song, const SongHomes& homes, const QString& reference);

/// The files that a save into `folder` would have to copy, but for built-in ones.
QStringList attachmentsBeyond(Song song, const SongHomes& homes, const QString& folder);

/// The song with its references made absolute, wherever they lead to a file.
Song withAbsoluteAttachments(Song song, const SongHomes& homes);

/// Copies whatever cannot be reached from `folder` into it, overwriting nothing. Throws FileError.
void copyAttachments(Song song, const SongHomes& homes, const QString& folder);

/// The song with its references turned to the copies in `folder`, where there are any.
Song withAttachmentsIn(Song song, const SongHomes& homes, const QString& folder);

} // namespace tricade::taptap
