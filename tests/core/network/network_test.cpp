#include "core/edit/roads.h"
#include "core/formats/project_file.h"
#include "core/model/catalogue.h"
#include "core/network/scenery.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace chicane {

class NetworkTest : public QObject {
    Q_OBJECT

    static void compareWithFreshLoad(const Network& network)
    {
        const QByteArray bytes = bytesOf(network.document());
        const Result<Document> loaded = readProject(bytes, QDir::root());
        VERIFY_OK(loaded);
        QCOMPARE(bytesOf(*loaded), bytes);

        const Network fresh(*loaded);
        for (const Road& road : loaded->all<Road>()) {
            QVERIFY(*network.shape(road.id) == *fresh.shape(road.id));
            QVERIFY(network.textureRun(road.id) == fresh.textureRun(road.id));
        }
        for (const Object& object : loaded->all<Object>())
            QVERIFY(network.footing(object.id) == fresh.footing(object.id));
        for (const Span& span : loaded->all<Span>()) {
            QVERIFY(network.scenery().piecesOf(span.id) == fresh.scenery().piecesOf(span.id));
            const SpanPiece& piece = fresh.scenery().piecesOf(span.id).back();
            QVERIFY(network.scenery().piecesOn(piece.road) == fresh.scenery().piecesOn(piece.road));
            QVERIFY(network.scenery().plantedBy(piece) == fresh.scenery().plantedBy(piece));
        }
        for (const RoadType& type : loaded->all<RoadType>())
            QCOMPARE(network.layerOf(type.id), fresh.layerOf(type.id));
        QCOMPARE(network.ground().heightAt({40, 150}), fresh.ground().heightAt({40, 150}));
        const Bounds area = Bounds::around({}, 300);
        QVERIFY(network.roadsIn(area) == fresh.roadsIn(area));
        QVERIFY(network.nodesIn(area) == fresh.nodesIn(area));
        QVERIFY(network.objectsIn(area) == fresh.objectsIn(area));
    }

    static Document tangleOnGrid(Dice& dice)
    {
        Document document = newProject();
        const double step = std::array{1.0, 4.0, 7.8, 30.0}[size_t(dice.below(4))];
        const Corner corner{CurveKind(dice.below(2)), double(dice.below(4)) * 20, dice.below(4) == 0};
        QList<NodeId> nodes;
        for (int i = 0; i < 8; ++i) {
            const Vec2 cell{double(dice.below(3)), double(dice.below(3))};
            nodes.append(document.add(Node{{}, cell * step, double(dice.below(2)), {}, corner}));
        }
        for (qsizetype i = 1; i < nodes.size(); ++i) {
            const NodeId from = nodes[dice.below(4) == 0 ? dice.below(i) : i - 1];
            Road road{{}, from, nodes[i], nth<RoadType>(document, 0)};
            road.insideBend = dice.below(2) == 0;
            document.add(road);
        }
        return document;
    }

private slots:
    static void afterRandomEditsAndUndosItEqualsAFreshLoad_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= qEnvironmentVariable("CHICANE_SEEDS", "4").toInt(); ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    static void afterRandomEditsAndUndosItEqualsAFreshLoad()
    {
        QFETCH(int, seed);
        Dice dice(seed);
        std::vector<Document> history{fromBendRows("20,120,30\n120,200,-190\n260,400,360\n420,470,80\n470,600,0")};
        Network network(history.back());
        for (int step = 0; step < 300 && !QTest::currentTestFailed(); ++step) {
            if (history.size() > 1 && dice.below(5) == 0)
                history.pop_back();
            else
                history.push_back(randomEdit(history.back(), dice));
            network.update(history.back());
            compareWithFreshLoad(network);
        }
    }

    /// Snapping makes exact what chance never would: nodes on top of each other, and roads in line or doubling back.
    static void roadsOnACoarseGridHaveFiniteShapes()
    {
        for (int seed = 1; seed <= 500 * qEnvironmentVariable("CHICANE_SEEDS", "4").toInt(); ++seed) {
            Dice dice(seed);
            const Document document = tangleOnGrid(dice);
            const Network network(document);
            // Not a number is the one value that differs from itself.
            for (const Road& road : document.all<Road>()) {
                const RoadShape shape = *network.shape(road.id);
                QVERIFY2(shape == *network.shape(road.id) && std::isfinite(shape.line.length()) &&
                             std::isfinite(norm(shape.bounds.size())),
                         qPrintable(QString::number(seed)));
            }
        }
    }

    static void anEditRebuildsOnlyNearbyRoads()
    {
        std::vector<Vec2> zigzag;
        zigzag.reserve(200);
        for (int i = 0; i < 200; ++i)
            zigzag.push_back({i % 2 * 50.0, i * 100.0});
        Document document = roadThrough(zigzag);
        Network network(document);
        const SharedShape near = network.shape(nth<Road>(document, 100));
        const SharedShape far = network.shape(nth<Road>(document, 110));

        document.change(nth<Node>(document, 100), [](Node& node) { node.position.x -= 10; });
        network.update(document);
        QVERIFY(network.shape(near->id) != near);
        QVERIFY(network.shape(far->id) == far);
    }

    static void theTextureRunsOnOverASplit()
    {
        const Document whole = roadThrough({{0, 0}, {0, 100}});
        const Document split = splitRoad(whole, nth<Road>(whole, 0), 37).document;
        COMPARE_NEAR(Network(split).textureRun(nth<Road>(split, 1)).at(13),
                     Network(whole).textureRun(nth<Road>(whole, 0)).at(50), 1e-9);
    }
};

CHICANE_SUITE(NetworkTest)

} // namespace chicane

#include "network_test.moc"
