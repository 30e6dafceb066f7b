#pragma once

#include "editors/common/store/document.h"
#include "games/knight/content/level_file.h"

namespace tricade::knight {

class EnemyDocument : public Document {
    Q_OBJECT
public:
    /// `home` is where it is or will be saved, which decides what it can spawn.
    EnemyDocument(const QString& path, EnemyKind kind, QString home);

    const EnemyKind& kind() const { return m_kind; }
    /// One undo step, or none if nothing changes.
    void edit(const QString& text, const std::function<void(EnemyKind&)>& change);
    /// Transitions to it go too. The last state stays.
    void removeState(int index);
    void makeFirst(int index);

    QStringList enemyNames() const { return EnemyLibrary(m_home).names(); }
    /// A small level with this enemy in it, as it is now. Throws FileError if what it spawns is missing.
    LoadedLevel arena() const;

    QString title() const override { return m_kind.title; }
    QString homeIn(const QString& folder) const override;
    Problems problems() const override;
    Serializer serializer(const QString& path) const override;

private:
    EnemyKind m_kind;
    QString m_home;
};

} // namespace tricade::knight
