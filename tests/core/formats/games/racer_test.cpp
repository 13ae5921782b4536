#include "tests/core/formats/games/exported.h"

#include <QJSEngine>

namespace chicane {

class RacerTest : public QObject {
    Q_OBJECT

    static constexpr double unitsPerMetre = 2000 / 3.9;
    static constexpr double step = 200 / unitsPerMetre;

    /// Runs the script in a stand-in for the game's page, whose track is already built.
    struct Page {
        QJSEngine engine;
        QString error;

        explicit Page(const Document& document)
        {
            engine.evaluate(R"(
                var segments = ['old'], segmentLength = 200, trackLength, carsOn, placed = [];
                var COLORS = {START: 'start', FINISH: 'finish'}, SPRITES = {PALM_TREE: 'palm', STUMP: 'stump'};
                function resetRoad() { throw 'the old track'; }
                function resetCars() { carsOn = segments.length; }
                function addSegment(curve, y) { segments.push({curve: curve, y: y, sprites: []}); }
                function addSprite(index, sprite, offset) {
                    segments[index].sprites.push(sprite.length);
                    placed.push({index: index, sprite: sprite, offset: offset});
                })");
            const QJSValue result = engine.evaluate(exportedAs("racer", document).bytes);
            error = result.isError() ? result.toString() : QString();
        }

        double number(const QString& expression) { return engine.evaluate(expression).toNumber(); }
        QString text(const QString& expression) { return engine.evaluate(expression).toString(); }
    };

    static QString lossesOf(const Document& document) { return exportedAs("racer", document).losses.join('\n'); }

private slots:
    static void curvesAddUpToTheTurnAndTheLapIsWhole()
    {
        Page page(fromBendRows("20,120,30\n150,250,-75\n250,400,0"));
        QCOMPARE(page.error, "");
        QCOMPARE(page.number("segments.length"), 6 * std::ceil(400 / step / 6));
        QCOMPARE(page.number("trackLength"), 200 * page.number("carsOn"));
        COMPARE_NEAR(page.number("segments.reduce((sum, s) => sum + s.curve, 0)"), 200 * radians(-45), 0.01);
        COMPARE_NEAR(page.number(QString("segments[%1].curve").arg(int(70 / step))),
                     200 * step * 1.5 * radians(30) / 100, 0.001);
        QCOMPARE(page.text("[segments[6].color, segments[1025].color]"), "start,finish");
    }

    static void aShortClimbIsLedBackToItsStart()
    {
        Document document = roadThrough({{0, 0}, {0, 39}});
        document.change(nth<Node>(document, 1), [](Node& node) { node.height = 5; });
        Page page(document);
        QCOMPARE(page.number("segments.length"), 300);
        COMPARE_NEAR(page.number("segments[99].y"), 5 * unitsPerMetre, 0.01);
        QCOMPARE(page.number("segments[299].y"), 0);
        QVERIFY(page.number("Math.max(...segments.slice(100).map((s, i) => segments[99 + i].y - s.y))") < 25);
        VERIFY_CONTAINS(lossesOf(document), "A straight of 78 m is added");
    }

    static void spritesAreMeasuredToTheirInnerEdgeAndKeptOffTheRoad()
    {
        Document document = fromBendRows("0,390,0");
        addOnFirstRoad(document, "Palm", 39, -11.7);
        addOnFirstRoad(document, "Palm", 78, 4.2);
        addOnFirstRoad(document, "Cone", 100, 5);
        document.change(addOnFirstRoad(document, "Villa", 390, 20), [](Object& object) {
            object.properties = {{"racerSprite", QString("stump")}};
        });
        Page page(document);
        QCOMPARE(page.error, "");
        QCOMPARE(page.text("placed.map(p => p.index + p.sprite)"), "100palm,200palm,1000stump");
        COMPARE_NEAR(page.number("placed[0].offset"), -(3 - 215 * 0.00375 / 2), 0.001);
        QCOMPARE(page.number("placed[1].offset"), 1);
        VERIFY_CONTAINS(lossesOf(document), "left out: \"Cone\".");
    }

    static void aSharpBendIsNotedAndANameStaysText()
    {
        QVERIFY(!lossesOf(fromBendRows("20,220,90")).contains("sharpest"));
        Document document = fromBendRows("20,40,90\n40,200,0");
        VERIFY_CONTAINS(lossesOf(document), "The sharpest curve is 9.19");
        const QString name = "\"; throw 1 </script>\n*/ \u2028";
        document.change(firstStage(document), [&](Stage& stage) { stage.name = name; });
        QVERIFY(!exportedAs("racer", document).bytes.contains("</script>"));
        QCOMPARE(Page(document).text("chicaneStage.name"), name);
    }
};

CHICANE_SUITE(RacerTest)

} // namespace chicane

#include "racer_test.moc"
