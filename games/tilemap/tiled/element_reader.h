#pragma once

#include "games/core/tr.h"
#include "games/tilemap/tileset.h"

namespace tricade::tilemap::tiled {

/// The file being read.
struct Source {
    QString file;
    /// See Map::losses.
    QStringList losses;
};

/// Takes an element apart. Each call removes what it reads, so that what is left at the end is unknown to
/// the model. A wrong value throws a FileError that names the file, the place and the attribute.
class ElementReader {
public:
    ElementReader(Element element, Source& source);

    const QString& name() const { return m_element.name; }
    Source& source() const { return *m_source; }
    bool has(const QString& attribute) const { return m_element.has(attribute); }

    QString text(const QString& attribute, const QString& fallback = {});
    double number(const QString& attribute, double fallback = 0);
    /// Without a fallback the attribute must be there.
    qint64 integer(const QString& attribute, qint64 low, qint64 high, std::optional<qint64> fallback = {});
    bool flag(const QString& attribute, bool fallback);
    std::optional<Argb> colour(const QString& attribute);
    /// Absolute, whether or not the file exists.
    QString path(const QString& attribute);
    /// The `type` or `class` of an object or tile.
    QString type(TypeSpelling& spelling, const QString& fallback = {});

    template <class Enum, std::size_t Count>
    Enum choice(const QString& attribute, const EnumNames<Enum, Count>& names, Enum fallback) {
        const QString word = text(attribute);
        const auto value = word.isEmpty() ? fallback : fromName(names, word);
        if (!value)
            fail(Tr::tr("%1 \"%2\" is not one of: %3").arg(attribute, word, listNames(names)));
        return *value;
    }

    QByteArray content();
    std::optional<ElementReader> child(const QString& childName);
    std::vector<ElementReader> children(const QStringList& names);
    Properties properties();
    /// With the size that the picture has: the one in the file may be absent or out of date.
    Image image();
    /// With the size that the file states.
    Image statedImage();

    Extras rest();
    /// For an element that has no extras of its own: notes anything left as a loss.
    void dropRest();

    [[noreturn]] void fail(const QString& cause) const;

private:
    Property property();
    QString resolved(const QString& reference) const;

    Element m_element;
    Source* m_source;
    QString m_place;
};

} // namespace tricade::tilemap::tiled
