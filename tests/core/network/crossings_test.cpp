#include "core/edit/joining.h"
#include "core/edit/nodes.h"
#include "core/formats/summary.h"
#include "core/model/catalogue.h"
#include "core/network/kerbs.h"
#include "tests/support/fixtures.h"
#include "tests/support/networks.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace chicane {

class CrossingsTest : public QObject {
    Q_OBJECT

    static Vec2 pointOf(const QJsonValue& pair, double scale)
    {
        return Vec2{pair[0].toDouble(), pair[1].toDouble()} * scale;
    }

    /// One of the SAGE cases as a project, in metres.
    static Document projectOf(const QJsonArray& types, const QJsonValue& sageCase)
    {
        Document document;
        QHash<QString, RoadTypeId> typeIds;
        for (const QJsonValue type : types) {
            RoadType record = bundledRoadTypes().front();
            record.width = type["RoadWidth"].toDouble() / 4;
            record.widthInTexture = type["RoadWidthInTexture"].toDouble();
            typeIds[type["name"].toString()] = document.add(record);
        }
        for (const QJsonValue node : sageCase["nodes"].toArray())
            document.add(Node{{}, pointOf(node, 0.25), 0, {}, {CurveKind::Arc, 0, true}});
        for (const QJsonValue edge : sageCase["edges"].toArray())
            document.add(Road{{},
                              nth<Node>(document, edge[1].toInt()),
                              nth<Node>(document, edge[2].toInt()),
                              typeIds[edge[0].toString()]});
        return document;
    }

    static Document withWidths(Document document, const std::vector<double>& widths)
    {
        for (size_t arm = 0; arm < widths.size(); ++arm) {
            RoadType type = bundledRoadTypes().front();
            type.width = widths[arm];
            const RoadTypeId id = document.add(type);
            document.change(nth<Road>(document, qsizetype(arm)), [&](Road& road) { road.type = id; });
        }
        return document;
    }

    static Document randomStar(Dice& dice)
    {
        std::vector<double> bearings(size_t(3 + dice.below(5)));
        std::vector<double> widths(dice.below(2) == 0 ? bearings.size() : 0);
        std::generate(bearings.begin(), bearings.end(), [&] { return dice.between(0, 360); });
        std::generate(widths.begin(), widths.end(), [&] { return dice.between(1, 10); });
        return withWidths(star(bearings, dice.between(4, 40)), widths);
    }

    static Document ringOf(int count, const Corner& corner)
    {
        std::vector<Vec2> places;
        for (int i = 0; i <= count; ++i)
            places.push_back(directionOf(2 * pi * (i % count) / count) * 35);
        return roadThrough(places, corner);
    }

    /// Paved wherever a road runs, and nowhere far from one.
    static void verifyGaplessAndBounded(const Document& document)
    {
        const Network network(document);
        const PlanCamera camera{{400, 400}, {}, 5};
        const QImage textured = planPicture(document, camera);
        const QImage mask = planPicture(document, camera, Shading::Mask);
        const QRgb background = planPicture(newProject(), camera).pixel(0, 0);
        for (const Road& road : document.all<Road>()) {
            const RoadShape& shape = *network.shape(road.id);
            for (const Rib& rib : shape.ribs)
                QVERIFY(std::isfinite(rib.centre.x + rib.centre.y + rib.right.x + rib.right.y + rib.halfWidth +
                                      rib.height));
            for (int step = 2; step < shape.line.length() * 5 - 2; ++step) {
                for (const double side : {-0.9, 0.0, 0.9}) {
                    // Within a crossing, a wide arm may narrow to meet the others.
                    const bool inCrossing =
                        step / 5.0 < shape.ribs.front().distance || step / 5.0 > shape.ribs.back().distance;
                    const double reach =
                        inCrossing ? 0 : side * std::max(0.0, shape.width.valueAt(step / 5.0) / 2 - 0.3);
                    const Vec2 at = camera.toScreen({shape.line.poseAt(step / 5.0).toPlan({reach, 0})});
                    const QPoint pixel(int(at.x), int(at.y));
                    QVERIFY2(!mask.valid(pixel) || (mask.pixel(pixel) == white && textured.pixel(pixel) != background),
                             qPrintable(QString("a gap at pixel %1, %2").arg(pixel.x()).arg(pixel.y())));
                }
            }
        }
        for (int i = 0; i < 40 * 40; ++i) {
            const QPoint pixel(i % 40 * 10, i / 40 * 10);
            QVERIFY(mask.pixel(pixel) == black ||
                    network.nearestRoad(camera.toPlan({pixel.x() + 0.5, pixel.y() + 0.5}, 0), 5));
        }
        for (const Node& node : document.all<Node>()) {
            const std::optional<Junction> junction = junctionAt(document, node.id);
            for (const auto& [from, to] : junction ? fanOf(*junction) : std::vector<std::array<Vec2, 2>>())
                QVERIFY(cross(from - node.position, to - node.position) >= -1e-6);
        }
    }

private slots:
    static void bothModesBuildTheSpecifiedPieces_data()
    {
        QTest::addColumn<Document>("document");
        QTest::addColumn<QJsonObject>("expected");
        const QJsonObject cases =
            QJsonDocument::fromJson(contentsOf(sourcePath("tests/core/sage/road_cases.json"))).object();
        // By default, these differ on purpose: a decal, too short an arm, and results that depend on the order of
        // roads.
        const QRegularExpression mended("Helipad|too-short|in-sequence|west-arm");
        for (const QJsonValue sageCase : cases["cases"].toArray()) {
            const QJsonObject expected = sageCase["expect"]["crossings"][0].toObject();
            if (!expected.contains("corners"))
                continue;
            Document document = projectOf(cases["types"].toArray(), sageCase);
            if (!sageCase["id"].toString().contains(mended))
                QTest::newRow(qPrintable(sageCase["id"].toString())) << document << expected;
            document.put(Settings{.asSage = true, .reference = {}, .terrain = {}});
            QTest::newRow(qPrintable(sageCase["id"].toString() + " as SAGE")) << document << expected;
        }
    }

    static void bothModesBuildTheSpecifiedPieces()
    {
        QFETCH(Document, document);
        QFETCH(QJsonObject, expected);
        const QJsonValue built = QJsonDocument::fromJson(summaryAsJson(document, true))["crossings"][0];
        QCOMPARE(built["kind"].toString(), expected["kind"].toString());
        for (int corner = 0; corner < 4; ++corner) {
            COMPARE_NEAR(norm(pointOf(built["corners"][corner], 4) - pointOf(expected.value("corners")[corner], 1)), 0,
                         0.005);
            if (expected.contains("uv"))
                COMPARE_NEAR(norm(pointOf(built["uv"][corner], 1) - pointOf(expected.value("uv")[corner], 1)), 0, 5e-5);
        }
    }

    static void whatNoAtlasPieceFitsIsAPatch()
    {
        QCOMPARE(crossingKinds(star({0, 90, 180})), QStringList{"T"});
        for (const Document& document : {star({0, 72, 144, 216, 288}), star({0, 10, 180}), star({0, 90, 180}, 3),
                                         withWidths(star({0, 90, 180}), {7.8})})
            QCOMPARE(crossingKinds(document), QStringList{"patch"});
    }

    static void awkwardNetworksAreFiniteBoundedAndGapless_data()
    {
        QTest::addColumn<Document>("document");
        for (const double angle : {1.0, 10.0, 179.0}) {
            QTest::addRow("three arms, %g apart", angle) << star({0, angle, 220});
            QTest::addRow("four arms, %g apart", angle) << star({0, angle, 180, 180 + angle});
            for (const CornerKind kind : {CornerKind::Eased, CornerKind::Angled, CornerKind::Broad}) {
                const Document corner = star({0, angle}, 35);
                QTest::addRow("corner %d of %g", int(kind), angle) << setCornerKind(corner, nth<Node>(corner, 0), kind);
            }
        }
        for (const std::vector<double>& bearings :
             {std::vector{0.0, 90.0, 180.0}, {0, 90, 180, 270}, {0, 135, 225}, {0, 135, 180}})
            QTest::addRow("atlas piece %zu %g %g", bearings.size(), bearings[1], bearings[2]) << star(bearings);
        QTest::newRow("widths of 1 to 10") << withWidths(star({0, 60, 130, 180, 270}), {1, 10, 3, 1, 10});
        QTest::newRow("two types in line") << withWidths(star({0, 180}), {1, 10});
        Document close = star({0, 90, 180});
        const Made<Node> second = splitRoad(close, nth<Road>(close, 0), 3.9);
        close = second.document;
        close.add(Road{{}, second.id, close.add(Node{{}, {-100, 3.9}, 0, {}, {}}), nth<RoadType>(close, 0)});
        QTest::newRow("two crossings half a width apart") << close;
        QTest::newRow("ring of 500, eased") << ringOf(500, {});
        QTest::newRow("ring of 500, SAGE") << ringOf(500, {CurveKind::Arc, 0, true});
        QTest::newRow("ring of wedges") << ringOf(5, {CurveKind::Arc, 0, true});
        Dice dice(5);
        for (int i = 0; i < qEnvironmentVariable("CHICANE_SEEDS", "40").toInt(); ++i)
            QTest::addRow("random %d", i) << randomStar(dice);
    }

    static void awkwardNetworksAreFiniteBoundedAndGapless()
    {
        QFETCH(Document, document);
        verifyGaplessAndBounded(document);
    }

    static void reversingOrShufflingRoadsLeavesTheOutline()
    {
        Dice dice(11);
        const Document town = sampleProject("town");
        for (int round = 0; round < 25; ++round) {
            const Document document = round == 0 ? town : randomStar(dice);
            QList<RoadId> ids;
            for (const Road& road : document.all<Road>())
                ids.insert(dice.below(ids.size() + 1), road.id);
            Document shuffled = reverseRoads(document, ids.first(ids.size() / 2));
            for (const RoadId id : ids) {
                const Road road = shuffled[id];
                shuffled.remove(id);
                shuffled.put(road);
            }
            const PlanCamera camera =
                round == 0 ? PlanCamera{{1600, 1600}, {100.1, 30.1}, 2.5} : PlanCamera{{400, 400}, {0.03, 0.03}, 5};
            COMPARE_NEAR(differingPixels(planPicture(document, camera, Shading::Mask),
                                         planPicture(shuffled, camera, Shading::Mask)),
                         0, 2);
        }
    }

    static void splittingAStraightChangesNoPixel()
    {
        const PlanCamera camera{{500, 500}, {10.013, 20.027}, 6};
        for (const Document& whole : {star({0, 90, 180}), roadThrough({{-20, -15}, {45, 60}})}) {
            const Document split = splitRoad(whole, nth<Road>(whole, 0), 31.7).document;
            QCOMPARE(differingPixels(planPicture(whole, camera), planPicture(split, camera), 2), 0);
        }
    }

    static void aPatchTakesTheCommonestOfItsWidestTypes()
    {
        Document document = star({0, 90, 180, 270});
        const RoadTypeId first = nth<RoadType>(document, 0);
        const RoadTypeId street = document.add(document[first]);
        for (const int arm : {1, 2, 3})
            document.change(nth<Road>(document, arm), [&](Road& road) { road.type = street; });
        QVERIFY(junctionAt(document, nth<Node>(document, 0))->type == street);
        document.change(first, [](RoadType& type) { type.width += 1; });
        QVERIFY(junctionAt(document, nth<Node>(document, 0))->type == first);
    }

    static void aCapLiftsItsTypeOverTheOneItJoins()
    {
        Document document = roadThrough({{-50, 0}, {50, 0}});
        const RoadTypeId dirt = adopt(document, bundledRoadType("Dirt"));
        const NodeId end = document.add(Node{{}, {0, 2}, 0, {}, {}});
        const RoadId track = document.add(Road{{}, end, document.add(Node{{}, {10, 60}, 0, {}, {}}), dirt});
        QVERIFY(Network(document).layerOf(dirt) < Network(document).layerOf(nth<RoadType>(document, 0)));
        document.change(track, [](Road& road) { road.start.cap = true; });
        const Network network(document);
        QVERIFY(capAt(network, end)->joined == nth<Road>(document, 0));
        QVERIFY(network.layerOf(dirt) > network.layerOf(nth<RoadType>(document, 0)));
    }
};

CHICANE_SUITE(CrossingsTest)

} // namespace chicane

#include "crossings_test.moc"
