#pragma once

#include <QByteArray>
#include <QIODevice>
#include <QString>
#include <QStringList>

#include <functional>
#include <memory>
#include <optional>

namespace tricade {

inline constexpr qint64 mebibyte = 1024 * 1024;
inline constexpr qint64 largestFile = 256 * mebibyte;

// Whatever reads here also follows a PackedPath into a game file.

bool isFile(const QString& path);

/// Throws FileError unless `path` is an ordinary file.
void requireFile(const QString& path);

/// For reading in parts. Throws FileError.
std::unique_ptr<QIODevice> openFile(const QString& path);

/// The whole file. Throws FileError if it is missing, unreadable or larger than `limit` bytes.
QByteArray readFile(const QString& path, qint64 limit = largestFile);

/// Replaces the file in one step, making its folder if need be. Throws FileError and leaves the old file
/// whole if anything fails.
void writeFile(const QString& path, QByteArrayView bytes);

/// Copies through writeFile's guarantees; the copy is writable even if the original is not.
void copyFile(const QString& from, const QString& to);

/// Whether the two paths differ only in letter case, on a disk that ignores it.
bool isSameIgnoringCase(const QString& existing, const QString& other);

/// Moves a file or a folder, and never over another. Throws FileError.
void moveFile(const QString& from, const QString& to);

/// Equal for names that differ only in letter case, or in how an accent is composed.
QString looseName(const QString& name);

/// The file that `reference` names from `folder`, forgiving backslashes and letter case.
std::optional<QString> findFile(const QString& folder, const QString& reference);

/// While one exists, findFile on its thread lists each folder only once. It is for work that follows the
/// references of many files and adds no file meanwhile.
class FolderListings {
public:
    FolderListings();
    ~FolderListings();
    FolderListings(const FolderListings&) = delete;
    FolderListings& operator=(const FolderListings&) = delete;
};

/// Every file under the folder that is neither hidden nor reached through a symbolic link to a folder,
/// sorted.
QStringList filesUnder(const QString& folder);

/// The names of the folder's own files that match one of the patterns, such as "*.ogg", sorted.
QStringList fileNamesIn(const QString& folder, const QStringList& patterns = {"*"});

/// Changes whenever the file does; empty if there is none.
QString stampOf(const QString& path);

/// The extension in lower case, without its dot.
QString extensionOf(const QString& path);

/// Without "." and "..", so that one file has one spelling.
QString absolutePathOf(const QString& path);

/// The path as it is if it has that extension, and otherwise with that in place of its own.
QString withExtension(const QString& path, const QString& extension);

/// Built-in content is embedded in the program, and so cannot be changed.
bool isBuiltIn(const QString& path);

bool isAtOrUnder(const QString& path, const QString& place);

/// The first of "name", "name 2", "name 3"... that `isFree` accepts.
QString firstFreeName(const QString& name, const std::function<bool(const QString&)>& isFree);

/// `folder/name.extension`, numbered if that is taken. With no extension it names a folder. A file that
/// `canBeReused` accepts, such as an earlier copy of the same thing, does not count as taking its name.
QString unusedPath(const QString& folder, const QString& name, const QString& extension = {},
                   const std::function<bool(const QString& path)>& canBeReused = {});

/// Renames a damaged file to "NAME.damaged", so that its place is free and nothing reads it again. Gives the
/// new path; nothing if it cannot be moved.
std::optional<QString> setAside(const QString& path);

/// Runs `read`. If it finds the file damaged, the file is set aside and the FileError says where. A file that
/// is from a later version, or merely cannot be opened, is left alone.
void readOrSetAside(const QString& path, const std::function<void()>& read);

/// Changes whenever the file is written or replaced: a key for whatever is cached from it.
QString fileStamp(const QString& path);

/// A title made fit to be a file's name on any system.
QString fileNameFor(const QString& title);

/// Identifies content in replays and score tables.
QString contentHash(QByteArrayView bytes);
/// The contentHash of a file of any size. Throws FileError.
QString hashOfFile(const QString& path);

} // namespace tricade
