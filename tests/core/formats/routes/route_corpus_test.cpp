#include "core/edit/routing.h"
#include "core/formats/project_file.h"
#include "core/formats/routes/line_readers.h"
#include "core/network/topology.h"
#include "tests/core/formats/routes/route_fixtures.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace chicane {

class RouteCorpusTest : public QObject {
    Q_OBJECT

    static void addFiles(bool networks)
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QJsonObject>("expected");
        const QString list = corpusFile("routes/expected.json");
        if (list.isEmpty())
            QSKIP("The corpus of real routes is not here.");
        const QJsonObject files = QJsonDocument::fromJson(contentsOf(list))["files"].toObject();
        for (const QString& name : files.keys()) {
            if (files[name].toObject().contains("junctions") == networks)
                QTest::newRow(qPrintable(name)) << name << files[name].toObject();
        }
    }

    static QByteArray bytesNamed(const QString& name) { return contentsOf(corpusFile("routes/" + name)); }

private slots:
    static void routesKeepTheirLengthAndPassTheirPoints_data() { addFiles(false); }

    static void routesKeepTheirLengthAndPassTheirPoints()
    {
        QFETCH(QString, name);
        QFETCH(QJsonObject, expected);
        const Result<Import> import = importBytes(name, bytesNamed(name));
        VERIFY_OK(import);
        const Network network(import->document);
        const double length = expected["lap_length_m"].toDouble(expected["length_m"].toDouble());
        COMPARE_NEAR(roadLengthOf(network), length, 0.002 * length);

        const double furthest = furthestFromRoads(network, import->sourceLines);
        QVERIFY2(furthest <= 2, qPrintable(QString::number(furthest)));
        COMPARE_NEAR(import->largestDeviation, furthest, 0.01);

        const std::vector<StagePath> paths = pathsOf(import->document);
        QCOMPARE(std::ssize(paths), std::max<qsizetype>(1, expected["parts"].toArray().size()));
        QCOMPARE(paths.front().closed(), expected["closed"].toBool());
        if (const QJsonArray heights = expected["elevation_m"].toArray(); !heights.isEmpty()) {
            std::set<double> built;
            for (const Road& road : import->document.all<Road>()) {
                for (const Rib& rib : network.shape(road.id)->ribs)
                    built.insert(rib.height);
            }
            COMPARE_NEAR(*built.begin(), heights[0].toDouble(), 4);
            COMPARE_NEAR(*built.rbegin(), heights[1].toDouble(), 4);
        }
        if (!name.endsWith(".csv"))
            return;
        QVERIFY(import->document.all<Node>().size() * 30 <= expected["points"].toInt());
        const Result<SourceLines> table = readCentreLine({bytesNamed(name)});
        for (const SourcePoint& point : table->lines.front().points)
            QVERIFY(distanceToRoads(network, point.position) <= *point.width / 4);
    }

    static void networksKeepTheirLengthAndJunctions_data() { addFiles(true); }

    static void networksKeepTheirLengthAndJunctions()
    {
        QFETCH(QString, name);
        QFETCH(QJsonObject, expected);
        const Result<Import> import = importBytes(name, bytesNamed(name));
        VERIFY_OK(import);
        const Document& document = import->document;
        const Network network(document);
        const double length = expected["drivable_length_m"].toDouble();
        COMPARE_NEAR(roadLengthOf(network), length, 0.003 * length);
        QCOMPARE(countOf<Node>(document, [&](const Node& node) { return drawnArms(document, node.id).size() >= 3; }),
                 expected["junctions"].toInt());
        QCOMPARE(countOf<Node>(document, [&](const Node& node) { return drawnArms(document, node.id).size() == 1; }),
                 expected.value("degree_histogram")["1"].toInt());
        QVERIFY2(import->largestDeviation <= 2, qPrintable(QString::number(import->largestDeviation)));

        const Route route = document.all<Stage>().begin()->route;
        QVERIFY(std::all_of(route.begin(), route.end(), [&](Leg leg) { return mayDrive(document, leg); }));
        QVERIFY(!firstPath(document).brokenAt() && firstPath(document).length() > 1000);
        QCOMPARE(bytesOf(*readProject(bytesOf(document), QDir::root())),
                 bytesOf(importBytes(name, bytesNamed(name))->document));
    }
};

CHICANE_SUITE(RouteCorpusTest)

} // namespace chicane

#include "route_corpus_test.moc"
