#pragma once

#include "games/tilemap/tileset.h"

namespace tricade::tilemap::tiled {

/// Puts an element together. A value that equals its `omitted` default is left out, as Tiled does.
class ElementWriter {
public:
    /// Paths are written relative to `folder`.
    ElementWriter(const QString& name, QString folder) : m_element{name}, m_folder(std::move(folder)) {}

    ElementWriter another(const QString& name) const { return {name, m_folder}; }

    void text(const QString& attribute, const QString& value, const std::optional<QString>& omitted = {});
    void number(const QString& attribute, double value, std::optional<double> omitted = {});
    void flag(const QString& attribute, bool value, std::optional<bool> omitted = {});
    void colour(const QString& attribute, std::optional<Argb> value);
    void path(const QString& attribute, const QString& absolute);
    void type(const QString& value, TypeSpelling spelling, const std::optional<QString>& omitted = QString());

    void content(QByteArray text) { m_element.text = std::move(text); }
    void add(Element child) { m_element.children.push_back(std::move(child)); }
    void properties(const Properties& all);
    void image(const Image& picture);
    /// An attribute that has been written already wins over the extra one.
    void extras(const Extras& unknown);

    Element finish() { return std::move(m_element); }

private:
    Element propertyElement(const QString& name, const Property& property) const;
    QString relative(const QString& absolute) const;

    Element m_element;
    QString m_folder;
};

} // namespace tricade::tilemap::tiled
