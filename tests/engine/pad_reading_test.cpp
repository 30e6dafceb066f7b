#include "games/engine/controls/pad_reader.h"
#include "tests/support/suite.h"

namespace tricade::test {

class PadReadingTest : public QObject {
    Q_OBJECT

    /// "+pad:0 -pad:0", for an axis that starts at the first value.
    static QString changesOf(PadReader& reader, int axis, std::initializer_list<int> values) {
        QStringList all;
        for (const int value : values) {
            for (const auto& [trigger, pressed] :
                 reader.read({PadPart::Kind::Axis, axis, value, *values.begin()}))
                all << (pressed ? '+' : '-') + storedName(trigger);
        }
        return all.join(' ');
    }

private slots:
    /// The forms are those of SDL_GameControllerAddMapping's documentation and of SDL's own table.
    void everyFormOfAMappingIsRead() {
        using enum PadPart::Kind;
        const PadLayout layout = PadLayout::fromMapping(
            "0300,a:b9,crc:e86c,a:b2,guide:b8,dpup:h0.1,dpleft:-a4,lefty:a1~,+leftx:b5,righttrigger:a5~,"
            "lefttrigger:+a2,rightx:a3,x:,hint:!SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,platform:Linux,");
        const std::map<PadPart, PadButton> expected{{{Button, 2}, PadButton::South},
                                                    {{Button, 5}, PadButton::Right},
                                                    {{Hat, 0, PadPart::HatUp}, PadButton::Up},
                                                    {{Axis, 4, PadPart::Minus}, PadButton::Left},
                                                    {{Axis, 1, PadPart::Minus}, PadButton::Down},
                                                    {{Axis, 1, PadPart::Plus}, PadButton::Up},
                                                    {{Axis, 5, PadPart::Minus}, PadButton::RightTrigger},
                                                    {{Axis, 2, PadPart::Plus}, PadButton::LeftTrigger}};
        QCOMPARE(layout.names, expected);
    }

    void aTriggerAtRestPressesNothing() {
        PadReader reader(PadLayout::fromMapping(",,lefttrigger:a2"));
        QCOMPARE(changesOf(reader, 2, {-32768, -20000, 0}), "");
        QCOMPARE(changesOf(reader, 2, {-32768, 5000, -32768}), "+pad:12 -pad:12");
        QCOMPARE(changesOf(reader, 3, {32767, -32768, 32767}), "+axis:3:-1 -axis:3:-1");
    }

    void aStickThatWasHeldWhenPluggedInStillCentres() {
        PadReader reader(PadLayout::numbered(0));
        QCOMPARE(changesOf(reader, 0, {-32768, -13000, 0, 17000, 19000}), "+pad:0 -pad:0 +pad:3");
    }

    void aNameIsDownWhileAnyOfItsPartsIs() {
        PadReader reader(PadLayout::numbered(0));
        QCOMPARE(reader.read({PadPart::Kind::Hat, 0, PadPart::HatLeft}).size(), 1U);
        QCOMPARE(changesOf(reader, 0, {0, -32768, 0, -32768}), "");
        QCOMPARE(reader.releaseAll().size(), 1U);
    }
};

TRICADE_TEST_SUITE(PadReadingTest)

} // namespace tricade::test

#include "pad_reading_test.moc"
