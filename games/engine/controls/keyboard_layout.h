#pragma once

#include "games/engine/controls/key_place.h"

#include <QObject>

namespace tricade {

/// What is written on the user's keys, following each switch of layout.
class KeyboardLayout : public QObject {
    Q_OBJECT
public:
    virtual bool isKnown() const = 0;
    /// "Q" for KeyPlace::A on a French keyboard. As on a US keyboard if the layout is unknown.
    QString labelAt(KeyPlace place) const;

    enum class Reach { Plain, WithModifiers };
    /// The key that has this meaning, in the present layout or else in another that the user switches to.
    virtual std::optional<KeyPlace> placeOf(Qt::Key meaning, Reach reach) const = 0;

signals:
    void changed();

private:
    /// In the present layout; 0 for none.
    virtual char32_t characterAt(KeyPlace place, bool isShifted) const = 0;
};

} // namespace tricade
