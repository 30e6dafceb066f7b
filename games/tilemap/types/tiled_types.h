#pragma once

#include "games/project/file_type.h"
#include "games/tilemap/images/map_painter.h"

#include <QHash>
#include <QMutex>

// Tiled's files, as file types. What is given a SourceFile throws FileError.
namespace tricade::tilemap {

/// What a map, a tileset and a template have in common: how they refer to other files.
class TiledType : public FileType {
public:
    using FileType::FileType;

    std::optional<QByteArray> relink(const SourceFile& file, LinkRewriter& links) const override;
};

/// The maps of one game. A map says which game it is for; one that does not may be for any.
class MapType : public TiledType {
public:
    MapType(Description description, QString game);

    virtual const Map& read(const SourceFile& file) const { return mapOf(file); }
    static const Map& mapOf(const SourceFile& file);

    Match match(const SourceFile& file) const override;
    QStringList filesIn(const Project& project) const override;
    QString titleInPlay(const QString& path) const override;
    void verify(const SourceFile& file) const override { read(file); }
    /// What is wrong with a map whichever game it is for.
    Problems check(const SourceFile& file) const override;
    QJsonObject info(const SourceFile& file) const override;
    /// To one of the type's extensions, or to a picture.
    Conversion convert(const SourceFile& file, const QString& to) const override;

protected:
    /// How the game shows its objects in a picture of a map that says it is this game's.
    virtual ObjectDrawer objectDrawer(const SourceFile& /*file*/) const { return {}; }

private:
    QString m_game;
    /// By path: the file's stamp, and its title. A game's chapters are listed again after every letter typed.
    mutable QHash<QString, std::pair<QString, QString>> m_titles;
    mutable QMutex m_mutex;
};

const Tileset& tilesetOf(const SourceFile& file);

FileTypePointer tilesetType();
FileTypePointer templateType();

} // namespace tricade::tilemap
