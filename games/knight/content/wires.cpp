#include "games/knight/content/wires.h"

#include <QMap>

namespace tricade::knight {
namespace {

QString wireProperty(qsizetype number) {
    return number == 1 ? "target" : number == 2 ? "second_target" : "target_" + QString::number(number);
}

/// From 1; 0 for any other property.
int wireNumberOf(const QString& name) {
    const int number = name == u"target"          ? 1
                       : name == u"second_target" ? 2
                                                  : QStringView(name).mid(7).toInt();
    return number > 0 && name == wireProperty(number) ? number : 0;
}

} // namespace

bool isWireProperty(const QString& name) {
    return wireNumberOf(name) > 0;
}

QList<int> wiresOf(const tilemap::Properties& properties) {
    QMap<int, int> ids;
    for (const tilemap::Property& property : properties) {
        if (const int number = wireNumberOf(property.name); number > 0 && property.toInt().value_or(0) != 0)
            ids[number] = property.toInt().value_or(0);
    }
    return ids.values();
}

void setWires(tilemap::Properties& properties, const QList<int>& ids) {
    for (const tilemap::Property& property : tilemap::Properties(properties)) {
        if (wireNumberOf(property.name) > ids.size())
            properties.remove(property.name);
    }
    for (qsizetype wire = 0; wire < ids.size(); ++wire)
        properties.set({wireProperty(wire + 1), tilemap::PropertyType::Object, QString::number(ids[wire])});
}

} // namespace tricade::knight
