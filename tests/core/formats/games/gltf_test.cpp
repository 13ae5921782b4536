#include "tests/core/formats/games/exported.h"

#include <QImage>
#include <QQuaternion>
#include <QtEndian>

namespace chicane {

class GltfTest : public QObject {
    Q_OBJECT

    /// Reads a file by the specification, without the library that wrote it.
    struct Glb {
        QJsonValue json;
        QByteArray binary;

        explicit Glb(const Document& document)
        {
            const QByteArray bytes = exportedAs("gltf", document).bytes;
            const auto jsonLength = qFromLittleEndian<quint32>(bytes.constData() + 12);
            json = QJsonDocument::fromJson(bytes.sliced(20, jsonLength)).object();
            binary = bytes.sliced(28 + jsonLength);
        }

        QJsonValue item(const char* list, const QJsonValue& index) const { return json[QString(list)][index.toInt()]; }

        QByteArray view(const QJsonValue& user) const
        {
            const QJsonValue found = item("bufferViews", user["bufferView"]);
            return binary.sliced(found["byteOffset"].toInt(), found["byteLength"].toInt());
        }

        template <class Element>
        QList<Element> read(const QJsonValue& accessor) const
        {
            const QByteArray bytes = view(item("accessors", accessor));
            QList<Element> elements(bytes.size() / qsizetype(sizeof(Element)));
            std::memcpy(static_cast<void*>(elements.data()), bytes.constData(), size_t(bytes.size()));
            return elements;
        }

        QList<QJsonValue> group(const QString& name) const
        {
            QList<QJsonValue> nodes;
            for (const QJsonValue root : json["scenes"][0]["nodes"].toArray()) {
                const QJsonValue node = item("nodes", root);
                for (const QJsonValue child : node["name"] == name ? node["children"].toArray() : QJsonArray())
                    nodes.append(item("nodes", child));
            }
            return nodes;
        }

        /// In the world, of those parts of a group whose material has this in its name.
        QList<QVector3D> corners(const QString& name, const QString& material) const
        {
            QList<QVector3D> all;
            for (const QJsonValue& node : group(name)) {
                for (const QJsonValue part : item("meshes", node["mesh"])["primitives"].toArray()) {
                    if (!item("materials", part["material"])["name"].toString().contains(material))
                        continue;
                    for (const QVector3D corner : read<QVector3D>(part["attributes"]["POSITION"]))
                        all.append(corner + vectorOf(node["translation"]));
                }
            }
            return all;
        }
    };

    static QVector3D vectorOf(const QJsonValue& list)
    {
        return {float(list[0].toDouble()), float(list[1].toDouble()), float(list[2].toDouble())};
    }

    static Range rangeOf(const QList<QVector3D>& corners, int axis)
    {
        Range range{qInf(), -qInf()};
        for (const QVector3D corner : corners)
            range = {std::min<double>(range.min, corner[axis]), std::max<double>(range.max, corner[axis])};
        return range;
    }

private slots:
    static void aRoadToTheNorthRunsDownZWithYUp()
    {
        Document document = roadThrough({{1000, 0}, {1000, 200}});
        document.change(nth<Node>(document, 1), [](Node& node) { node.height = 12; });
        const Glb file(document);
        const QList<QVector3D> road = file.corners("Roads", "straight");
        COMPARE_NEAR(rangeOf(road, 0).min, 1000 - 3.9, 0.002);
        COMPARE_NEAR(rangeOf(road, 0).size(), 7.8, 0.002);
        COMPARE_NEAR(rangeOf(road, 1).max, 12, 0.002);
        COMPARE_NEAR(rangeOf(road, 2).min, -200, 0.002);
        QVERIFY(rangeOf(file.corners("Ground", "Ground"), 1).max < 12);
        QVERIFY(rangeOf(file.corners("Ground", "Ground"), 0).size() > 200);
    }

    static void objectsKeepTheirPlaceAndProperties()
    {
        Document document = roadThrough({{0, 0}, {200, 0}});
        const ObjectId sign = addOnFirstRoad(document, "Billboard", 50, 10);
        document.change(sign, [](Object& object) {
            object.scale = 2;
            object.properties = {{"advert", QString("città")}, {"lit", true}, {"cost", 2.5}};
        });
        const Glb file(withCredit(document, "© OpenStreetMap contributors"));
        const QJsonValue node = file.group("Objects").at(0);
        QVERIFY((vectorOf(node["translation"]) - QVector3D(50, 0, 10)).length() < 1e-4);
        QCOMPARE(vectorOf(node["scale"]), QVector3D(2, 2, 2));
        QCOMPARE(node["extras"]["id"].toString(), sign.toString());
        QCOMPARE(node["extras"]["properties"], QJsonObject({{"advert", "città"}, {"lit", true}, {"cost", 2.5}}));
        QCOMPARE(file.json["asset"]["copyright"].toString(), "© OpenStreetMap contributors");

        // Its picture faces whoever drives the stage.
        const auto facing = [](const Glb& scene) {
            const QJsonValue turn = scene.group("Objects").at(0)["rotation"];
            return QQuaternion(float(turn[3].toDouble()), vectorOf(turn)).rotatedVector({0, 0, 1});
        };
        QVERIFY((facing(file) - QVector3D(-1, 0, 0)).length() < 1e-4);
        QVERIFY((facing(Glb(reversedStage(document))) - QVector3D(1, 0, 0)).length() < 1e-4);
    }

    static void aRailAndWhatARulePlantsAreInTheScene()
    {
        Document document = roadThrough({{0, 0}, {0, 200}});
        Span rail = spanOnFirstRoad(document, SpanKind::Barrier, 20, 60);
        rail.side = Side::Right;
        rail.texture = Asset::bundled(u"ground/sand.webp");
        document.add(rail);
        Span row = spanOnFirstRoad(document, SpanKind::Row, 100, 200);
        row.types = {adopt(document, bundledObjectType("Palm"))};
        row.gap = 3;
        const SpanId rule = document.add(row);
        const Glb file(document);
        const QList<QVector3D> corners = file.corners("Trackside", "Trackside");
        COMPARE_NEAR(rangeOf(corners, 0).min, 3.9, 0.01);
        COMPARE_NEAR(rangeOf(corners, 2).min, -60, 0.01);
        QVERIFY(file.group("Objects").size() >= 10);
        QCOMPARE(file.group("Objects").at(0)["extras"]["rule"].toString(), rule.toString());
    }

    static void theTownIsSoundInEveryPart()
    {
        const Glb file(sampleProject("town"));
        for (const QString name : {"Roads", "Crossings", "Bridges", "Banks", "Ground", "Objects", "Markers"})
            QVERIFY2(!file.group(name).isEmpty(), qPrintable(name));
        for (const QJsonValue image : file.json["images"].toArray())
            QVERIFY(file.view(image).startsWith("\x89PNG"));
        for (const QJsonValue mesh : file.json["meshes"].toArray()) {
            for (const QJsonValue part : mesh["primitives"].toArray()) {
                const auto corners = file.read<QVector3D>(part["attributes"]["POSITION"]);
                const auto normals = file.read<QVector3D>(part["attributes"]["NORMAL"]);
                const auto indices = file.read<quint32>(part["indices"]);
                QVERIFY(indices.size() % 3 == 0 && *std::max_element(indices.begin(), indices.end()) < corners.size());
                QVERIFY(std::all_of(normals.begin(), normals.end(), [](QVector3D normal) {
                    return std::abs(normal.length() - 1) < 1e-4 && normal.y() > -0.1;
                }));
                QCOMPARE(file.item("accessors", part["attributes"]["POSITION"])["max"][1].toDouble(),
                         rangeOf(corners, 1).max);
            }
        }
    }

    static void aMissingImageIsListedAsALoss()
    {
        Document document = roadThrough({{0, 0}, {50, 0}});
        QVERIFY(exportedAs("gltf", document).losses.isEmpty());
        document.change(nth<RoadType>(document, 0), [](RoadType& type) { type.texture = {"/gone/road.png"}; });
        VERIFY_CONTAINS(exportedAs("gltf", document).losses.join('\n'), "road.png: no such file");
    }
};

CHICANE_SUITE(GltfTest)

} // namespace chicane

#include "gltf_test.moc"
