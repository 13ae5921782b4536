#include "core/edit/bend_list.h"
#include "core/edit/bend_numbers.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace chicane {

class BendNumbersTest : public QObject {
    Q_OBJECT

    static Document threeBends() { return fromBendRows("100,200,40\n350,450,-60\n650,750,50\n750,900,0"); }

    static Result<Document> typed(const Document& document, size_t index, BendField field, double value,
                                  Following following)
    {
        return setBendNumber(document, firstStage(document), index, field,
                             field == BendField::Turn ? radians(value) : value, following);
    }

    static void compareBend(const Bend& bend, double start, double end, double turn)
    {
        COMPARE_NEAR(bend.start, start, 0.005);
        COMPARE_NEAR(bend.end, end, 0.005);
        COMPARE_NEAR(degrees(bend.turn), turn, 0.005);
    }

private slots:
    static void carryingKeepsTheShapeOfWhatFollows_data()
    {
        QTest::addColumn<double>("turn");
        QTest::addColumn<int>("nodes");
        QTest::newRow("sharper") << -100.0 << 1;
        QTest::newRow("other way") << 25.0 << 1;
        QTest::newRow("hairpin") << -180.0 << 2;
        QTest::newRow("loop") << 360.0 << 3;
    }

    static void carryingKeepsTheShapeOfWhatFollows()
    {
        QFETCH(double, turn);
        QFETCH(int, nodes);
        const Result<Document> edited = typed(threeBends(), 1, BendField::Turn, turn, Following::IsCarried);
        VERIFY_OK(edited);
        const std::vector<Bend> bends = firstBends(*edited);
        compareBend(bends.at(0), 100, 200, 40);
        compareBend(bends.at(1), 350, 450, turn);
        compareBend(bends.at(2), 650, 750, 50);
        QCOMPARE(bends[1].nodes.size(), nodes);
        COMPARE_NEAR(firstPath(*edited).length(), 900, 0.005);

        const Result<Document> back = typed(*edited, 1, BendField::Turn, -60, Following::IsCarried);
        VERIFY_OK(back);
        QCOMPARE(back->all<Node>().size(), 5);
        COMPARE_NEAR(
            norm(firstPath(*back).sample(900).pose.position - firstPath(threeBends()).sample(900).pose.position), 0,
            0.005);
    }

    static void keepingLeavesEveryOtherNodeInPlace_data()
    {
        QTest::addColumn<int>("field");
        QTest::addColumn<double>("value");
        QTest::newRow("straight") << int(BendField::Straight) << 120.0;
        QTest::newRow("start") << int(BendField::Start) << 330.0;
        QTest::newRow("end") << int(BendField::End) << 430.0;
        QTest::newRow("turn") << int(BendField::Turn) << -70.0;
    }

    static void keepingLeavesEveryOtherNodeInPlace()
    {
        QFETCH(int, field);
        QFETCH(double, value);
        const Document document = threeBends();
        const Result<Document> edited = typed(document, 1, BendField(field), value, Following::Stays);
        VERIFY_OK(edited);
        const double got = valueOf(firstBends(*edited), 1, BendField(field));
        COMPARE_NEAR(BendField(field) == BendField::Turn ? degrees(got) : got, value, 0.005);
        compareBend(firstBends(*edited).at(0), 100, 200, 40);
        QVERIFY(edited->all<Node>().changesSince(document.all<Node>()) == std::vector{nth<Node>(document, 2)});
    }

    static void everyBendOfTheSampleLoopTakesANewNumber()
    {
        const Document document = sampleProject("coast");
        const std::vector<Bend> bends = firstBends(document);
        for (size_t index = 0; index < bends.size(); ++index) {
            for (const Following following : {Following::Stays, Following::IsCarried}) {
                if (following == Following::IsCarried && index + 2 >= bends.size()) {
                    VERIFY_CONTAINS(typed(document, index, BendField::Turn, 50, following).error().message,
                                    "choose Stays");
                    continue;
                }
                const Result<Document> turned =
                    typed(document, index, BendField::Turn, degrees(bends[index].turn) + 1, following);
                VERIFY_OK(turned);
                COMPARE_NEAR(firstBends(*turned).at(index).turn, bends[index].turn + radians(1), 1e-4);
                const Result<Document> later =
                    typed(document, index, BendField::Start, bends[index].start + 3, following);
                VERIFY_OK(later);
                COMPARE_NEAR(firstBends(*later).at(index).start, bends[index].start + 3, 0.005);
                QVERIFY(firstPath(*turned).closed() && firstPath(*later).closed());
            }
        }
    }

    static void lengtheningAStraightLeavesChevronsOnTheirBend()
    {
        Document document = threeBends();
        const ObjectId onBend = addCone(document, 370, 6);
        const ObjectId later = addCone(document, 700, -6);
        const Result<Document> edited = typed(document, 1, BendField::Straight, 400, Following::IsCarried);
        VERIFY_OK(edited);
        compareBend(firstBends(*edited).at(1), 600, 700, -60);
        const Network network(*edited);
        COMPARE_NEAR(norm(network.footing(onBend).position - firstPath(*edited).sample(620).pose.toPlan({6, 0})), 0,
                     0.005);
        COMPARE_NEAR(norm(network.footing(later).position - firstPath(*edited).sample(950).pose.toPlan({-6, 0})), 0,
                     0.005);
    }

    static void objectsKeepTheirDistanceWhenABendGainsNodes()
    {
        Document document = threeBends();
        const ObjectId cone = addCone(document, 410, 6);
        const Result<Document> edited = typed(document, 1, BendField::Turn, -300, Following::IsCarried);
        VERIFY_OK(edited);
        COMPARE_NEAR(norm(Network(*edited).footing(cone).position - firstPath(*edited).sample(410).pose.toPlan({6, 0})),
                     0, 0.005);
    }

    static void impossibleNumbersAreRefusedWithTheReason()
    {
        VERIFY_CONTAINS(typed(threeBends(), 1, BendField::Start, 150, Following::IsCarried).error().message,
                        "no room for it before 200 m");
        VERIFY_CONTAINS(typed(threeBends(), 1, BendField::End, 300, Following::IsCarried).error().message,
                        "comes before the start");
        VERIFY_CONTAINS(typed(threeBends(), 1, BendField::Turn, 9000, Following::IsCarried).error().message, "limit");
        VERIFY_CONTAINS(typed(threeBends(), 1, BendField::Turn, 60, Following::Stays).error().message, "Bend 2");
    }

    static void appendingBuildsAStageFromNothing()
    {
        Document document = roadThrough({});
        for (int i = 0; i < 2; ++i)
            document = appendBend(document, firstStage(document))->document;
        QCOMPARE(document.all<Node>().size(), 4);
        compareBend(firstBends(document).at(1), 220, 320, 30);
    }
};

CHICANE_SUITE(BendNumbersTest)

} // namespace chicane

#include "bend_numbers_test.moc"
