#include "core/model/validation.h"
#include "tests/core/checks/checked.h"

#include <QTemporaryDir>

namespace chicane {

/// Each rule finds its fault where it was planted, and passes a near miss.
class CheckRulesTest : public QObject {
    Q_OBJECT

    static void passes(const Document& document, const QString& rule)
    {
        QCOMPARE(described(foundIn(document, rule)), "");
    }

    static void findsOne(const Document& document, const QString& rule, Vec2 position, double within = 1,
                         bool error = false)
    {
        const Findings found = foundIn(document, rule);
        QVERIFY2(found.size() == 1, qPrintable(rule + ": " + described(found)));
        COMPARE_NEAR(norm(found.front().site->position - position), 0, within);
        QCOMPARE(found.front().isError(), error);
    }

    /// The fix of the rule's first finding leaves a sound project with no findings at all.
    static void fixClears(const Document& document, const QString& rule)
    {
        const Finding finding = foundIn(document, rule).at(0);
        QVERIFY(!finding.fix.isEmpty());
        const Result<Document> fixed = finding.rule->fix(Network(document), finding);
        VERIFY_OK(fixed);
        QVERIFY(checkChanges(document, *fixed));
        passes(*fixed, {});
    }

    /// A road that joins nothing.
    static Document withLooseRoad(Document document, Vec2 from, Vec2 to, double height = 0)
    {
        const NodeId start = document.add(Node{{}, from, height, {}, {}});
        const NodeId end = document.add(Node{{}, to, height, {}, {}});
        document.add(Road{{}, start, end, nth<RoadType>(document, 0)});
        return document;
    }

    static Document withHeight(Document document, Vec2 node, double height)
    {
        document.change(nodeNear(document, node), [&](Node& own) { own.height = height; });
        return document;
    }

    /// On the first stage's whole route.
    static Document withSpan(Document document, Span span)
    {
        const Route route = document[firstStage(document)].route;
        span.extent = {route, {route.front().road, RoadEnd::Start, 0}, {route.back().road, RoadEnd::End, 0}};
        document.add(span);
        return document;
    }

    static Document straight() { return roadThrough({{0, 0}, {0, 400}}); }
    static Document rightAngle(double radius)
    {
        return roadThrough({{0, 0}, {0, 400}, {400, 400}}, {CurveKind::Arc, radius});
    }

private slots:
    static void brokenRoute()
    {
        Document document = roadThrough({{0, 0}, {0, 100}, {0, 200}, {0, 300}});
        passes(document, {});
        const RoadId middle = nth<Road>(document, 1);
        document.change(firstStage(document), [](Stage& stage) { stage.route.removeAt(1); });
        findsOne(document, "broken-route", {0, 100}, 0.01, true);
        fixClears(document, "broken-route");

        document.remove(middle);
        const Finding finding = foundIn(document, "broken-route").at(0);
        QVERIFY(!finding.rule->fix(Network(document), finding));
    }

    static void aBranchThatIsNeverReachedIsABreak()
    {
        Document document = withLooseRoad(straight(), {50, 0}, {50, 100});
        document.change(firstStage(document),
                        [&](Stage& stage) { stage.branches = {Route{Leg{nth<Road>(document, 1)}}}; });
        findsOne(document, "broken-route", {50, 0}, 0.01, true);
    }

    static void tightBend()
    {
        findsOne(rightAngle(3.5), "tight-bend", {0, 400}, 2);
        findsOne(rightAngle(0), "tight-bend", {0, 400});
        passes(rightAngle(4), "tight-bend");
        passes(roadThrough({{0, 0}, {0, 100}, {90, 200}}, {CurveKind::Arc, 0}), "tight-bend");
        fixClears(rightAngle(2), "tight-bend");
        fixClears(fromBendRows("100,104,90\n104,200,0"), "tight-bend");
        QCOMPARE(foundIn(fromBendRows("100,112,170\n112,200,0"), "tight-bend").size(), 1);
        QCOMPARE(foundIn(roadThrough({{0, 0}, {0, 2}, {2, 2}}), "tight-bend").at(0).fix, "");
    }

    static void braking()
    {
        // A sweeper that is flat out, then a bend of 10 m, which allows 65 km/h.
        const auto withStraight = [](double length) {
            Document document =
                roadThrough({{0, 0}, {0, 900}, {110 + length, 900}, {110 + length, 600}}, {CurveKind::Arc, 100});
            document.change(nth<Node>(document, 2), [](Node& node) { node.corner.size = 10; });
            return document;
        };
        findsOne(withStraight(70), "braking", {170, 900});
        passes(withStraight(90), "braking");
        QCOMPARE(foundIn(withThreshold(withStraight(90), "brakingUsed", 40.0), "braking").size(), 1);
    }

    static void blindCrest()
    {
        const auto hill = [](double height) {
            return withHeight(roadThrough({{0, 0}, {0, 600}, {0, 660}, {0, 720}, {0, 900}}), {0, 660}, height);
        };
        findsOne(hill(4), "blind-crest", {0, 660}, 20);
        passes(hill(1.8), "blind-crest");
    }

    static void blindBend()
    {
        const auto withCrag = [](double offset) {
            Document document = rightAngle(50);
            addSolid(document, "Crag", 350 + 25 * pi / 2, offset);
            return document;
        };
        const Vec2 apex{14.6, 385.4};
        findsOne(withCrag(9), "blind-bend", apex);
        passes(withCrag(16), "blind-bend");
        passes(withCrag(-9), "blind-bend");

        const Span tunnel{.id = {}, .kind = SpanKind::Tunnel, .extent = {}, .height = 6};
        findsOne(withSpan(rightAngle(50), tunnel), "blind-bend", apex);
        passes(withSpan(rightAngle(300), tunnel), "blind-bend");
    }

    static void aHillsideBlindsABend()
    {
        const auto withKnoll = [](float height) {
            Document document = rightAngle(50);
            document.change(Settings::id, [&](Settings& settings) {
                settings.terrain = Terrain{{-20, -20}, 200, QList<float>(200 * 200)};
                for (int i = 0; i < 200 * 200; ++i) {
                    const int row = i / 200;
                    if (norm(Vec2{i % 200 * 2.5 - 20, row * 2.5 - 20} - Vec2{50, 350}) < 42)
                        settings.terrain->heights[i] = height;
                }
            });
            return document;
        };
        findsOne(withKnoll(8), "blind-bend", {14.6, 385.4});
        passes(withKnoll(1), "blind-bend");
    }

    static void steepGrade()
    {
        // The profile eases in and out, so its steepest is 1.5 times its mean.
        findsOne(withHeight(straight(), {0, 400}, 70), "steep-grade", {0, 200}, 3);
        findsOne(withHeight(straight(), {0, 400}, -70), "steep-grade", {0, 200}, 3);
        passes(withHeight(straight(), {0, 400}, 64), "steep-grade");
    }

    static void overlap()
    {
        const auto across = [](double height) { return withLooseRoad(straight(), {-90, 150}, {90, 150}, height); };
        findsOne(across(0), "overlap", {0, 150});
        findsOne(across(3.8), "overlap", {0, 150});
        passes(across(4.2), "overlap");
        passes(withRoad(straight(), {-90, 150}, {90, 150}), "overlap");
        fixClears(across(0), "overlap");

        QCOMPARE(foundIn(withLooseRoad(straight(), {5, 100}, {5, 300}), "overlap").size(), 1);
        passes(withLooseRoad(straight(), {6.5, 100}, {6.5, 300}), "overlap");
        fixClears(withLooseRoad(straight(), {1, 150}, {90, 150}), "overlap");
        passes(withLooseRoad(straight(), {4.5, 150}, {90, 150}), "overlap");
    }

    static void aBendThatLoopsOverItselfIsJoinedThere()
    {
        for (const int turn : {250, 270, 290, -270, -300}) {
            const Document loop = fromBendRows(QString("200,420,%1\n620,700,0").arg(turn).toUtf8());
            const Finding finding = foundIn(loop, "overlap").at(0);
            const Document joined = finding.rule->fix(Network(loop), finding).value();
            const QList<NodeId> nodes = Network(joined).nodesIn(Bounds::around(finding.site->position, 2));
            QCOMPARE(nodes.size(), 1);
            QCOMPARE(joined.armsOf(nodes.front()).size(), 4);
            passes(joined, "overlap");
        }
    }

    static void theArmsOfAForkMayOverlapUntilTheyPart()
    {
        Document document = roadThrough({{0, -100}, {0, 0}, {0, 20}, {0, 200}});
        const NodeId bend = document.add(Node{{}, {4, 20}, 0, {}, {}});
        const NodeId end = document.add(Node{{}, {40, 200}, 0, {}, {}});
        document.add(Road{{}, nth<Node>(document, 1), bend, nth<RoadType>(document, 0)});
        document.add(Road{{}, bend, end, nth<RoadType>(document, 0)});
        passes(document, {});
    }

    static void looseEnds()
    {
        const auto after = [](double gap, double height = 0) {
            return withLooseRoad(straight(), {0, 400 + gap}, {0, 600}, height);
        };
        findsOne(after(3.8), "loose-ends", {0, 402}, 2);
        passes(after(4.2), {});
        passes(after(1, 6), {});
        fixClears(after(1), "loose-ends");
    }

    static void shortArm()
    {
        const auto tee = [](double length) {
            Document document = star({0, 90, 180});
            document.change(nodeNear(document, {100, 0}), [&](Node& node) { node.position.x = length; });
            return document;
        };
        findsOne(tee(3), "short-arm", {0, 0});
        passes(tee(3.5), "short-arm");
        fixClears(tee(2), "short-arm");

        // Two crossings 3 m apart.
        Document pair = roadThrough({{0, -100}, {0, 0}, {0, 3}, {0, 100}});
        for (const auto& [node, end] : {std::pair(1, Vec2{100, 0}), std::pair(2, Vec2{-100, 3})}) {
            const NodeId far = pair.add(Node{{}, end, 0, {}, {}});
            pair.add(Road{{}, nth<Node>(pair, node), far, nth<RoadType>(pair, 0)});
        }
        fixClears(pair, "short-arm");
    }

    static void objectOnRoad()
    {
        const auto with = [](const QString& type, double offset, double lift = 0) {
            Document document = straight();
            document.change(addSolid(document, type, 100, offset), [&](Object& object) { object.lift = lift; });
            return document;
        };
        findsOne(with("Boulder", 5.4), "object-on-road", {5.4, 100});
        passes(with("Boulder", 5.6), {});
        passes(with("Boulder", 0, 3), {});
        passes(with("Bush", 0), {});
        fixClears(with("Boulder", -3), "object-on-road");

        const Span closed{.id = {}, .kind = SpanKind::ClosedLane, .extent = {}, .side = Side::Right, .width = 3.5};
        passes(withSpan(with("Cone", 2), closed), {});
    }

    static void aBuildingIsOnTheRoadByItsFootprint()
    {
        const auto with = [](double heading) {
            Document document = straight();
            ObjectType shed{{}, "Shed", {}, 4, Block{4, 30, {}}};
            shed.collisionWidth = 4;
            Object object;
            object.type = document.add(shed);
            object.position = {16, 100};
            object.heading = heading;
            document.add(object);
            return document;
        };
        passes(with(0), {});
        findsOne(with(90), "object-on-road", {16, 100});
        fixClears(with(90), "object-on-road");
    }

    static void blockedRoad()
    {
        findsOne(blockedStage(), "blocked-road", {0, 200}, 1, true);
        fixClears(blockedStage(), "blocked-road");

        const auto pair = [](double gap, double stagger) {
            Document document = straight();
            addSolid(document, "Boulder", 200, -1.9 - gap / 2);
            addSolid(document, "Boulder", 200 + stagger, 1.9 + gap / 2);
            return document;
        };
        findsOne(pair(1.9, 0), "blocked-road", {0, 200}, 1, true);
        passes(pair(2.1, 0), "blocked-road");
        findsOne(pair(0, 4), "blocked-road", {0, 200}, 1, true);
        passes(pair(0, 12), "blocked-road");
    }

    static void closedLanesAndRowsBlockToo()
    {
        Span closed{.id = {}, .kind = SpanKind::ClosedLane, .extent = {}, .side = Side::Right, .width = 3.9};
        Document document = withSpan(straight(), closed);
        passes(document, "blocked-road");
        addSolid(document, "Boulder", 120, -2);
        findsOne(document, "blocked-road", {0, 120}, 1, true);
        closed.side = Side::Both;
        findsOne(withSpan(straight(), closed), "blocked-road", {0, 200}, 1, true);

        document = straight();
        Span row{.id = {}, .extent = {}, .types = {adopt(document, bundledObjectType("Crag"))}, .interval = 250};
        QCOMPARE(foundIn(withSpan(document, row), "blocked-road").size(), 1);
        row.gap = 1;
        passes(withSpan(document, row), "blocked-road");
    }

    static void aBlockCountsOnlyForStagesThatShowIt()
    {
        Document document = blockedStage();
        const LayerId works = document.add(Layer{{}, "Works"});
        document.change(nth<Object>(document, 0), [&](Object& object) { object.layer = works; });
        passes(document, "blocked-road");
        document.change(firstStage(document), [&](Stage& stage) { stage.show(works, true); });
        findsOne(document, "blocked-road", {0, 200}, 1, true);
        document.change(firstStage(document), [&](Stage& stage) { stage.route.clear(); });
        findsOne(document, "blocked-road", {0, 200});
    }

    static void missingAsset()
    {
        const QTemporaryDir folder;
        const Asset image{folder.filePath("road.png")};
        Document document = straight();
        document.change(nth<RoadType>(document, 0), [&](RoadType& type) { type.texture = image; });
        Checker checker;
        const FindingChanges first = checker.update(document);
        QCOMPARE(first.added.size(), 1);
        QVERIFY(first.added.front()->isError() && first.added.front()->lostImage == image);
        VERIFY_CONTAINS(first.added.front()->message, "road.png");

        QVERIFY(QImage(4, 4, QImage::Format_RGB32).save(image.path));
        QVERIFY(checker.lookAtFiles().removed == first.added);
        passes(document, {});
    }
};

CHICANE_SUITE(CheckRulesTest)

} // namespace chicane

#include "check_rules_test.moc"
