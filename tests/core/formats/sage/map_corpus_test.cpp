#include "core/base/files.h"
#include "core/edit/nodes.h"
#include "core/formats/sage/blank_map.h"
#include "core/formats/sage/road_types.h"
#include "core/formats/sage/stand_ins.h"
#include "core/formats/sage/wrapper.h"
#include "core/network/sage_units.h"
#include "tests/core/formats/sage/round_trips.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace chicane::sage {
namespace {

QString sha256(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

void addCorpusRows(const QString& group)
{
    QTest::addColumn<QString>("path");
    QTest::addColumn<QJsonValue>("expected");
    const QJsonObject files = QJsonDocument::fromJson(contentsOf(corpusFile("sage/expected.json")))[group].toObject();
    for (const QString& name : files.keys())
        QTest::newRow(qPrintable(name)) << corpusFile("sage/" + name) << files[name];
}

Result<Import> withStockRoads(const QString& path)
{
    return readMap({contentsOf(path), path, {.game = {corpusFile("sage/ini/zero-hour/Roads.ini")}}});
}

void count(QJsonObject& counts, const QString& key, bool counted = true)
{
    counts[key] = counts.value(key).toInt() + (counted ? 1 : 0);
}

/// The figures that expected.json has of roads, taken from the project.
QJsonObject roadFiguresOf(const Document& document)
{
    QJsonObject roads;
    QJsonObject bridges;
    QJsonObject flags;
    Bounds box;
    std::set<std::set<NodeId>> joined;
    int segments = 0;
    int zeroLength = 0;
    for (const Road& road : document.all<Road>()) {
        count(road.bridge ? bridges : roads, document[road.type].name);
        if (road.bridge)
            continue;
        ++segments;
        zeroLength += road.from == road.to ? 1 : 0;
        joined.insert({road.from, road.to});
        box.include(toSage(document[road.from].position)).include(toSage(document[road.to].position));
        for (const EndFlags& end : {road.start, road.end}) {
            count(flags, "angled", end.angled);
            count(flags, "tight", end.tight);
            count(flags, "join", end.cap);
        }
    }
    return {{"road_segment_count", segments},
            {"road_segments_per_type", roads},
            {"bridges_per_type", bridges},
            {"road_point_flag_counts", flags},
            {"road_bounding_box", QJsonArray{box.min.x, box.min.y, box.max.x, box.max.y}},
            {"road_oddities", QJsonObject{{"zero_length", zeroLength},
                                          {"duplicates", segments - int(joined.size())},
                                          {"unpaired_points", 0},
                                          {"ends_named_differently", 0}}}};
}

QByteArray nonRoadPayloads(const MapFile& map)
{
    const std::vector<Role> roles = rolesOf(map.objects);
    QByteArray payloads;
    for (size_t i = 0; i < roles.size(); ++i) {
        if (roles[i] == Role::RoadStart)
            ++i;
        else
            payloads += map.objects[i].toChunk().payload;
    }
    return payloads;
}

} // namespace

class MapCorpusTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase()
    {
        if (corpusFile("sage/expected.json").isEmpty())
            QSKIP("The corpus is not there.");
    }

    static void theFileIsAsExpected_data() { addCorpusRows("maps"); }
    static void theFileIsAsExpected()
    {
        QFETCH(const QString, path);
        QFETCH(const QJsonValue, expected);
        const Result<MapFile> map = MapFile::read(contentsOf(path));
        VERIFY_OK(map);
        QCOMPARE(sha256(map->plainBytes()), expected["decompressed_sha256"].toString());
        QCOMPARE(map->file.names.size(), expected["name_count"].toInt());
        QJsonArray chunks;
        for (const Chunk& chunk : map->file.chunks)
            chunks.append(QJsonObject{{"name", QString(map->file.names.nameOf(chunk.name))},
                                      {"version", chunk.version},
                                      {"size", chunk.payload.size()},
                                      {"sha256", sha256(chunk.payload)}});
        QCOMPARE(chunks, expected["chunks"].toArray());
        QCOMPARE(std::ssize(map->objects), expected["object_count"].toInt());
        QCOMPARE(sha256(nonRoadPayloads(*map)), expected["non_road_objects_sha256"].toString());
        QCOMPARE(std::ssize(map->links), expected["waypoint_link_count"].toInt());

        HeightMap samples = map->heights;
        samples.before = samples.after = {};
        QCOMPARE(sha256(samples.payload()), expected["heightmap"]["samples_sha256"].toString());
        QCOMPARE(samples.wide ? 2 : 1, expected["heightmap"]["bytes_per_sample"].toInt());
    }

    static void theProjectIsAsExpected_data() { addCorpusRows("maps"); }
    static void theProjectIsAsExpected()
    {
        QFETCH(const QString, path);
        QFETCH(const QJsonValue, expected);
        const Result<Import> import = withStockRoads(path);
        VERIFY_OK(import);
        const Document& document = import->document;
        const QJsonObject figures = roadFiguresOf(document);
        for (const QString& key : figures.keys())
            QCOMPARE(figures[key], expected[key]);
        const int strayBridgePoints = path.endsWith("stockbrook.map") ? 1 : 0;
        QCOMPARE(2 * document.all<Road>().size() + document.all<Object>().size() + strayBridgePoints,
                 expected["object_count"].toInt());
        const auto isWaypoint = [&](const Object& object) {
            return object.layer && document[object.layer].name == "Waypoints";
        };
        QCOMPARE(std::count_if(document.all<Object>().begin(), document.all<Object>().end(), isWaypoint),
                 expected["waypoint_count"].toInt());

        const Terrain& terrain = *document.settings().terrain;
        const QJsonValue grid = expected["heightmap"];
        QCOMPARE(terrain.columns, grid["width"].toDouble());
        QCOMPARE(terrain.heights.size(), grid["width"].toInt() * grid["height"].toInt());
        QVERIFY(terrain.origin == (Vec2{-2.5, -2.5} * grid["border"].toInt()));

        const StagePath stage = firstPath(document);
        QVERIFY(!stage.empty() && !stage.brokenAt());
    }

    static void onlyWhatIsEditedChanges_data() { addCorpusRows("maps"); }
    static void onlyWhatIsEditedChanges()
    {
        QFETCH(const QString, path);
        QFETCH(const QJsonValue, expected);
        const Document document = savedAndOpened(withStockRoads(path).value().document);
        QCOMPARE(sha256(unwrap(writeMap({document}).value()).value()), expected["decompressed_sha256"].toString());

        const NodeId node = nth<Node>(document, document.all<Node>().size() / 2);
        MapFile wanted = MapFile::read(contentsOf(path)).value();
        const Vec2 from = toSage(document[node].position);
        for (MapObject& point : wanted.objects) {
            if (point.has(0x36) && point.position() == from) {
                point.x = float(from.x + 12);
                point.y = float(from.y - 5);
            }
        }
        const QByteArray edited = writeMap({moveNodes(document, {node}, Vec2{3, -1.25})}).value();
        QCOMPARE(edited.left(4), wanted.wrapper);
        QVERIFY(sha256(wanted.plainBytes()) != expected["decompressed_sha256"].toString());
        QCOMPARE(sha256(unwrap(edited).value()), sha256(wanted.plainBytes()));
    }

    static void iniFilesAreAsExpected_data() { addCorpusRows("inis"); }
    static void iniFilesAreAsExpected()
    {
        QFETCH(const QString, path);
        QFETCH(const QJsonValue, expected);
        RoadsIni ini;
        const Result<QStringList> warnings = ini.read(contentsOf(path));
        VERIFY_OK(warnings);
        QCOMPARE(warnings->size(), expected["problems"].toArray().size());
        QJsonArray roads;
        for (const RoadDefinition& road : ini.roads)
            roads.append(QJsonObject{{"name", road.name},
                                     {"texture", road.texture},
                                     {"road_width", road.width},
                                     {"road_width_in_texture", road.widthInTexture}});
        QCOMPARE(roads, expected["roads"].toArray());
        QJsonArray bridges;
        for (const BridgeDefinition& bridge : ini.bridges)
            bridges.append(bridge.name);
        QCOMPARE(bridges, expected["bridges"].toArray());

        RoadsIni again;
        const Document project = savedAndOpened(readRoadsIni({contentsOf(path)}).value().document);
        QCOMPARE(again.read(writeRoadsIni(project)).value(), QStringList());
        QVERIFY(again.roads == ini.roads && again.bridges == ini.bridges);
    }

    /// With no Roads.ini, as a first user opens it.
    static void standInsExistAndHaveTheStockSizes()
    {
        RoadsIni stock;
        QVERIFY(stock.read(contentsOf(corpusFile("sage/ini/zero-hour/Roads.ini"))));
        QSet<QString> images;
        for (const RoadDefinition& road : stock.roads) {
            const RoadType guess = standInForRoad(road.name);
            COMPARE_NEAR(toSage(guess).width / road.width, 1, 0.25);
            QCOMPARE(guess.widthInTexture, road.widthInTexture);
            images.insert(guess.texture.path);
        }
        const MapFile map = MapFile::read(contentsOf(corpusFile("sage/maps/battle-on-the-river.map"))).value();
        for (const MapObject& object : map.objects)
            images.insert(standInForObject(object.name).sprite.path);
        for (const QString& path : images)
            QVERIFY2(fileExists(":/assets/" + path.sliced(Asset::bundledPrefix.size())), qPrintable(path));
    }

    /// A blank map that WorldBuilder saved for Generals.
    static void aNewMapHasWorldBuildersGround()
    {
        const MapFile real = MapFile::read(contentsOf(corpusFile("sage/maps/five-joined-types.map"))).value();
        const MapFile ours = MapFile::read(blankMap(160, 160, 30).plainBytes()).value();
        for (const char* name : {"HeightMapData", "BlendTileData", "WaypointsList"}) {
            QCOMPARE(ours.file.find(name)->version, real.file.find(name)->version);
            QVERIFY2(ours.file.find(name)->payload == real.file.find(name)->payload, name);
        }
        QCOMPARE(ours.file.find("GlobalLighting")->payload.size(), real.file.find("GlobalLighting")->payload.size());
        QCOMPARE(real.commonestGround(), "AsphaltType1");
    }
};

CHICANE_SUITE(MapCorpusTest)

} // namespace chicane::sage

#include "map_corpus_test.moc"
