#include "app/models/typed_number.h"
#include "core/tools/inspection.h"
#include "tests/ui/shell/shell_journeys.h"

namespace chicane {

class NumberFieldsTest : public QObject {
    Q_OBJECT

private slots:
    static void cleanup() { QSettings().clear(); }

    static void unitsAreConverted_data()
    {
        QTest::addColumn<QString>("unit");
        QTest::addColumn<double>("expected");
        const auto row = [](const char* typed, const QString& unit, double expected) {
            QTest::newRow(typed) << unit << expected;
        };
        row("1.2 km", "m", 1200);
        row("1,2km", "m", 1200);
        row("30 ft", "m", 9.144);
        row("-6'", "m", -1.8288);
        row(" 1 MI ", "m", 1609.344);
        row("1 250,5 m", "m", 1250.5);
        row("1e3", "m", 1000);
        row("2e-1 cm", "m", 0.002);
        row(".5m", "m", 0.5);
        row("90 km/h", "m/s", 25);
        row("60 mph", "km/h", 96.56064);
        row("9 m/s2", "m/s²", 9);
        row("12°", "°", 12);
        row("1 rad", "°", 57.2957795131);
        row("1:30", "s", 90);
        row("2 min", "s", 120);
        row("50%", "", 0.5);
        row("8 %", "%", 8);
        row("120 + 35", "m", 155);
        row("1 km-20", "m", 980);
        row("10 - 2 - 3", "m", 5);
        row("-2*-3 + 1e-1", "m", 6.1);
        row("100/3*3", "m", 100);
        row("100 + 30 ft", "m", 109.144);
        row("0.1+0.2", "m", 0.3);
        row("2*(3+4)/7", "m", 2);
        row("(1+2)*(3-1)", "m", 6);
        row("1/2 mi", "m", 804.672);
        row("90 km/h / 2", "m/s", 12.5);
        row("1:30 + 15", "s", 105);
    }

    static void unitsAreConverted()
    {
        QFETCH(QString, unit);
        QFETCH(double, expected);
        const Result<double> number = typedNumber(QString::fromUtf8(QTest::currentDataTag()), unit);
        VERIFY_OK(number);
        QCOMPARE(*number, expected);
    }

    static void whatIsWrongOrAmbiguousIsExplained()
    {
        const QMap<QString, QString> reasons{{"1,250", "could be 1250 or 1.25"},
                                             {"1,250 km", "could be"},
                                             {"60 mph", "use one of: m, km"},
                                             {"km", "is not a number"},
                                             {"", "is not a number"},
                                             {"5 ft 6 in", "is not a number"},
                                             {"1:30", "is not a number"},
                                             {"1e999 km", "is not a number"},
                                             {"1/0", "is not a number"},
                                             {"5'-6\"", "is not a number"},
                                             {"1.5 + 10%", "typed alone"},
                                             {"(1 km + 5) * 2 km", "may have a unit"},
                                             {"2 km * 3 km", "may have a unit"},
                                             {"5 +", "is not a number"},
                                             {"(1 + 2", "is not a number"}};
        for (const auto& [typed, reason] : reasons.asKeyValueRange()) {
            const Result<double> number = typedNumber(typed, "m");
            QVERIFY2(!number, qPrintable(typed));
            VERIFY_CONTAINS(number.error().message, reason);
        }
    }

    static void aFieldTakesUnitsAndSaysWhatItRefuses()
    {
        WindowDriver user(threeLegs());
        const NodeId node = nth<Node>(user.document(), 1);
        user.click(user.onPlan(node));
        user.typeInto("height", "30 ft");
        QCOMPARE(user.document()[node].height, 9.144);
        user.typeInto("height", "60 mph");
        VERIFY_CONTAINS(user.textOf("status"), "mph");
        QCOMPARE(user.textOf("height"), "9.14");
    }

    static void aDragShowsLiveAndIsOneStepOrNone_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"height", "height.label", "horizon", "bend.0.3"})
            QTest::newRow(name) << name;
    }

    static void aDragShowsLiveAndIsOneStepOrNone()
    {
        QFETCH(QString, name);
        WindowDriver user(threeLegs());
        const RecordSet selection{nth<Node>(user.document(), 1)};
        user.editor().select(selection);
        user.settle();
        const QPoint from = user.within(name);
        for (const QString key : {"Esc", "Ctrl+Z"}) {
            user.press(from);
            user.moveTo(from - QPoint(20, 0));
            QVERIFY(bytesOf(user.document()) != bytesOf(threeLegs()));
            user.key(key);
            user.moveTo(from - QPoint(30, 0));
            user.release(from - QPoint(30, 0));
            QCOMPARE(bytesOf(user.document()), bytesOf(threeLegs()));
            QVERIFY(!user.editor().history().canUndo() && user.editor().selection() == selection);
        }
        user.drag(from, from - QPoint(40, 0));
        QCOMPARE(user.editor().history().index(), 1);
    }

    static void shiftIsFineAndArrowsStep()
    {
        WindowDriver user(threeLegs());
        const NodeId node = nth<Node>(user.document(), 1);
        user.click(user.onPlan(node));
        const QPoint from = user.within("height.label");
        user.drag(from, from + QPoint(50, 0));
        QCOMPARE(user.textOf("height"), "10");
        user.drag(from, from + QPoint(50, 0), Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(user.textOf("height"), "11");
        user.click("height");
        user.key("Down");
        user.key("Down");
        QCOMPARE(user.document()[node].height, 9);
    }

    static void aSlideThatOutlivesItsProjectDoesNothing()
    {
        Editor editor(threeLegs());
        FieldModel fields(editor, selectionFields);
        fields.slide(fields.rowCount({}) - 1, 1);
        Document other = threeLegs();
        const Stage stage = other[firstStage(other)];
        other.add(stage);
        other.remove(stage.id);
        editor.reset(other);
        fields.slide(fields.rowCount({}) - 1, 2);
        fields.endSliding(true);
        QCOMPARE(bytesOf(editor.document()), bytesOf(other));
    }

    static void aRecipesNumbersScrubToo()
    {
        WindowDriver user(threeLegs());
        run(user, "generate.highway");
        user.waitForFiles();
        const QPoint from = user.within("recipe.seed");
        user.press(from);
        user.moveTo(from + QPoint(21, 0));
        QCOMPARE(user.textOf("recipe.seed"), "5");
        user.key("Esc");
        user.release(from);
        QCOMPARE(user.textOf("recipe.seed"), "1");
        user.click("recipe.seed.label");
        user.key("7");
        user.key("Return");
        QCOMPARE(user.textOf("recipe.seed"), "7");
    }
};

CHICANE_SUITE(NumberFieldsTest)

} // namespace chicane

#include "number_fields_test.moc"
