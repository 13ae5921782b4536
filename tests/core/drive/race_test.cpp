#include "core/drive/course.h"
#include "core/edit/stages.h"
#include "tests/core/scenery/dressing.h"

namespace chicane {

class RaceTest : public QObject {
    Q_OBJECT

    /// In whole metres.
    static QList<long> raceOf(const Document& document)
    {
        const Range race = Course(Network(document), firstPath(document)).race();
        return {std::lround(race.min), std::lround(race.max)};
    }

    static Document withGates(bool wraps)
    {
        Document document = fromBendRows("0,500,0");
        document.change(firstStage(document), [&](Stage& stage) { stage.wraps = wraps; });
        dress(document, "Start", {50, 50});
        dress(document, "Finish", {400, 400});
        return document;
    }

    static Document inReverse(const Document& document) { return *reverseStage(document, firstStage(document)); }

private slots:
    static void fromPointToPointItRunsBetweenTheGatesEitherWay()
    {
        QCOMPARE(raceOf(withGates(false)), (QList<long>{50, 400}));
        QCOMPARE(raceOf(inReverse(withGates(false))), (QList<long>{100, 450}));
    }

    static void aLapInReverseIsTimedFromItsStartLineAndNotFromItsFinishGantry()
    {
        QCOMPARE(raceOf(withGates(true)), (QList<long>{50, 500}));
        QCOMPARE(raceOf(inReverse(withGates(true))), (QList<long>{0, 500}));
    }

    static void aStartThatIsPassedAgainOnTheWayBackStaysAStartAndEndsTheRace()
    {
        Document document = roadThrough({{0, -100}, {0, 0}, {0, 500}});
        const SpanId start = dress(document, "Start", {150, 150});
        document.change(firstStage(document), [](Stage& stage) { stage.route.append(stage.route.back().turned()); });
        QCOMPARE(asMetBy(document, firstStage(document), document[start]).kind, SpanKind::Start);
        QCOMPARE(raceOf(document), (QList<long>{150, 1050}));
    }
};

CHICANE_SUITE(RaceTest)

} // namespace chicane

#include "race_test.moc"
