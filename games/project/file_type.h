#pragma once

#include "games/core/encoding.h"
#include "games/core/problem.h"
#include "games/project/project.h"
#include "games/project/source_file.h"

#include <QJsonObject>
#include <QMap>

#include <memory>

namespace tricade {

class LinkRewriter;

/// One kind of file, and all that the shared code may know about it. The tree, the home screen, Open, rename
/// and the command line ask it. What is given a SourceFile may throw FileError, and may run on any thread.
class FileType {
public:
    enum class Role {
        /// A game plays it.
        Playable,
        /// It is made and checked by itself, and changes how other files play.
        Editable,
        /// It is a part of the files that use it, and is checked with them.
        Supporting,
        /// The program writes it for its own use.
        Internal,
        /// It refers to nothing, and is packed as it is.
        Media,
    };

    enum class Match {
        No,
        /// It could be one, but does not say so.
        Maybe,
        Yes,
    };

    struct Description {
        /// Not translated: settings and recovery copies are kept under it.
        QString id;
        Role role = Role::Internal;
        /// As in New › Noun.
        QString noun;
        /// Its heading in the project's tree.
        QString plural;
        /// One of Bootstrap Icons.
        QString icon;
        /// Without dots; the first is the one for new files.
        QStringList extensions;
        /// For one of our JSON files, the `format` by which it is recognised.
        QString jsonFormat;
        /// Where a project keeps these; empty if it has no place for them.
        QString folder;
        /// Each has a folder of its own there, with its pictures and sound.
        bool hasFolderEach = false;
        /// The list that put these in order in version 1 of a project's manifest, if there was one.
        QString manifestList;
        /// Types of one family share their formats, so a command may write one over another. By default a
        /// type is a family of its own.
        QString family;
    };

    /// A file in another format, not written yet.
    struct Conversion {
        /// Of the new file.
        QString family;
        /// What the new file cannot hold, a sentence each.
        QStringList losses;
        std::function<QByteArray()> serialize;
        /// Losses so grave that it is written only by force.
        QStringList objections;
    };

    explicit FileType(Description description);
    virtual ~FileType() = default;

    const Description& description() const { return m_description; }
    const QString& id() const { return m_description.id; }
    /// Whether the home screen lists these, and `check` looks at each one in a project.
    bool isContent() const;

    /// By default by its JSON format, or else by its extension.
    virtual Match match(const SourceFile& file) const;
    /// Sorted by path.
    virtual QStringList filesIn(const Project& project) const;
    /// What lists call the file. It must be quick, and cannot fail. By default the file's name.
    virtual QString title(const QString& path) const;
    /// What its game calls it in play. It cannot fail.
    virtual QString titleInPlay(const QString& path) const { return title(path); }
    /// Why a file of this type must not be given that path; nothing if it may.
    virtual std::optional<QString> objectionTo(const QString& path) const;

    /// Throws FileError unless the file is a sound one of this type. By default it runs check().
    virtual void verify(const SourceFile& file) const;
    // Unless a type overrides these, they refuse the file.
    /// The editor's problem list. Throws if the file cannot be read at all.
    virtual Problems check(const SourceFile& file) const;
    /// What `tricade info` prints.
    virtual QJsonObject info(const SourceFile& file) const;
    /// Into the format of the extension of `to`.
    virtual Conversion convert(const SourceFile& file, const QString& to) const;

    /// For a file that holds several things to play: their names, by PlayRequest::chart.
    virtual QMap<int, QString> chartsOf(const SourceFile& /*file*/) const { return {}; }

    /// The file's bytes with each reference passed through `links`; nothing if none has changed.
    virtual std::optional<QByteArray> relink(const SourceFile& file, LinkRewriter& links) const;
    /// For a type that other files name in a custom property, rather than by a path: the property's new
    /// value. By default, and for any other property, the old one.
    virtual QString relinkProperty(const QString& name, const QString& value, LinkRewriter& links) const;

private:
    Description m_description;
};

/// The warning for a file whose encoding is a guess, or has just been chosen.
Problem encodingProblem(const Encoding& guess);

using FileTypePointer = std::shared_ptr<const FileType>;

} // namespace tricade
