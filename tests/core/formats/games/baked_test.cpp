#include "core/formats/pictures.h"
#include "tests/core/formats/games/exported.h"
#include "tests/support/fixtures.h"

#include <QTemporaryDir>
#include <rapidjson/schema.h>
#include <rapidjson/stringbuffer.h>

namespace chicane {

class BakedTest : public QObject {
    Q_OBJECT

    static QJsonValue baked(const Document& document, const QString& format = "baked")
    {
        return QJsonDocument::fromJson(exportedAs(format, document).bytes).object();
    }

    /// Where the first thing is that the published schema does not allow.
    static QString faultIn(const QByteArray& bytes)
    {
        rapidjson::Document schemaText;
        rapidjson::Document file;
        if (schemaText.Parse(contentsOf(sourcePath("docs/baked.schema.json")).constData()).HasParseError() ||
            file.Parse(bytes.constData()).HasParseError())
            return "not JSON";
        const rapidjson::SchemaDocument schema(schemaText);
        rapidjson::SchemaValidator validator(schema);
        if (file.Accept(validator))
            return {};
        rapidjson::StringBuffer place;
        validator.GetInvalidDocumentPointer().Stringify(place);
        return QString("%1 at %2").arg(validator.GetInvalidSchemaKeyword(), place.GetString());
    }

    static Document straight() { return fromBendRows("0,300,0"); }

    static Document withEveryKindOfSpan()
    {
        Document document = straight();
        const LayerId layer = document.add(Layer{{}, "Works"});
        const CustomKindId trigger = document.add(CustomKind{{}, "Trigger"});
        const EnvironmentId night = document.add(bundledEnvironment("Night"));
        for (int kind = 0; kind <= int(SpanKind::Custom); ++kind) {
            Span span = spanOnFirstRoad(document, SpanKind(kind), 50, 90);
            span.layer = layer;
            span.types = {adopt(document, bundledObjectType("Street lamp"))};
            span.texture = span.trim = span.portal = Asset::bundled(u"ground/sand.webp");
            span.environment = span.kind == SpanKind::Environment ? night : EnvironmentId();
            span.custom = span.kind == SpanKind::Custom ? trigger : CustomKindId();
            span.extent.end = document.isMarker(span) ? span.extent.start : span.extent.end;
            document.add(span);
        }
        document.change(firstStage(document), [&](Stage& stage) { stage.layers = {layer}; });
        document.change(Settings::id, [](Settings& settings) { settings.origin = GeoOrigin{43.7, 7.4}; });
        return withCredit(document, "© OpenStreetMap contributors");
    }

private slots:
    static void theSamplesAndEveryKindOfSpanPassTheSchema()
    {
        for (const QFileInfo& sample : QDir(":/assets/samples").entryInfoList({"*.chicane"}))
            QCOMPARE(faultIn(exportedAs("baked", sampleProject(sample.baseName())).bytes), "");
        const QByteArray dressed = exportedAs("baked", withEveryKindOfSpan()).bytes;
        QCOMPARE(faultIn(dressed), "");
        QCOMPARE(faultIn(QByteArray(dressed).replace("\"tunnel\"", "\"cave\"")), "enum at /spans/3/kind");

        const QJsonValue stage = baked(withEveryKindOfSpan());
        QCOMPARE(stage["spans"].toArray().size(), 8);
        QCOMPARE(stage["markers"].toArray().size(), 4);
        QCOMPARE(stage["environments"][0]["name"].toString(), "Night");
        QCOMPARE(stage["credit"].toString(), "© OpenStreetMap contributors");
    }

    static void samplesFollowTheRoad()
    {
        const QJsonValue stage = baked(fromBendRows("20,120,90\n120,200.5,0"));
        const QJsonArray samples = stage["samples"].toArray();
        QCOMPARE(samples.size(), 202);
        QCOMPARE(samples.at(20)["y"].toDouble(), 20);
        QCOMPARE(samples.at(70)["heading"].toDouble(), 45);
        COMPARE_NEAR(samples.at(70)["curvature"].toDouble(), 1.5 * (pi / 2) / 100, 1e-7);
        QCOMPARE(samples.at(201)["distance"].toDouble(), 200.5);
        QCOMPARE(stage["bends"][0]["turn"].toDouble(), 90);
    }

    static void aReversedStageSeesEverythingFromTheOtherSide()
    {
        Document document = straight();
        addOnFirstRoad(document, "Palm", 100, 8);
        Span rail = spanOnFirstRoad(document, SpanKind::Barrier, 20, 60);
        rail.side = Side::Right;
        document.add(rail);
        document.change(nth<RoadType>(document, 0), [](RoadType& type) { type.right.width = 3; });

        const QJsonValue out = baked(document);
        const QJsonValue back = baked(reversedStage(document));
        const auto seen = [](const QJsonValue& stage) {
            return QVariantList{stage["objects"][0]["distance"].toDouble(), stage["objects"][0]["offset"].toDouble(),
                                stage["spans"][0]["start"].toDouble(), stage["spans"][0]["side"].toString()};
        };
        QCOMPARE(seen(out), QVariantList({100, 8, 20, "right"}));
        QCOMPARE(seen(back), QVariantList({200, -8, 240, "left"}));
        QCOMPARE(out["roads"][0]["bands"][1]["right"], QJsonObject({{"halfWidths", 1}, {"metres", 3}, {"across", 1}}));
        QCOMPARE(back["roads"][0]["bands"][1]["left"],
                 QJsonObject({{"halfWidths", -1}, {"metres", -3}, {"across", 1}}));
    }

    static void propertiesOverrideThoseOfTheirTypeAndHiddenLayersAreLeftOut()
    {
        Document document = straight();
        const ObjectId palm = addOnFirstRoad(document, "Palm", 100, 8);
        document.change(document[palm].type, [](ObjectType& type) {
            type.properties = {{"score", 1.0}, {"solid", true}};
        });
        document.change(palm, [](Object& object) { object.properties = {{"score", 5.0}, {"say", QString("\"hi\"")}}; });
        const LayerId hidden = document.add(Layer{{}, "Hidden"});
        document.change(addOnFirstRoad(document, "Rock", 50, 8), [&](Object& object) { object.layer = hidden; });

        const QJsonValue stage = baked(document);
        QCOMPARE(stage["objects"].toArray().size(), 1);
        QCOMPARE(stage["objectTypes"].toArray().size(), 1);
        QCOMPARE(stage["objects"][0]["id"].toString(), palm.toString());
        QCOMPARE(stage["objects"][0]["properties"], QJsonObject({{"score", 5}, {"solid", true}, {"say", "\"hi\""}}));
    }

    static void rulesAndPrefabsBecomeObjectsWhoseIdsLast()
    {
        Document document = roadThrough({{0, 0}, {0, 300}, {0, 600}});
        const ObjectTypeId palm = adopt(document, bundledObjectType("Palm"));
        const RoadId later = nth<Road>(document, 1);
        Span row{{}, SpanKind::Row, {{{later}}, {later, RoadEnd::Start, 50}, {later, RoadEnd::Start, 150}}};
        row.types = {palm};
        row.gap = 3;
        row.properties = {{"sways", true}};
        const SpanId rule = document.add(row);
        ObjectType pair{{}, "Pair", {}};
        pair.parts = {{palm, {0, 0}}, {palm, {2, 5}}};
        Object object;
        object.type = document.add(pair);
        object.place = Place{nth<Road>(document, 0), RoadEnd::Start, 20};
        object.offset = 10;
        document.add(object);

        const auto idsOf = [](const QJsonValue& stage) {
            QStringList ids;
            for (const QJsonValue placed : stage["objects"].toArray())
                ids.append(placed["id"].toString());
            return ids;
        };
        const QJsonValue before = baked(document);
        QStringList ids = idsOf(before);
        QVERIFY(ids.size() >= 12 && ids.removeDuplicates() == 0);
        QCOMPARE(before["objects"][1]["distance"].toDouble(), 25);
        QCOMPARE(before["objects"][1]["offset"].toDouble(), 12);
        QCOMPARE(before["objects"][2]["rule"].toString(), rule.toString());
        QCOMPARE(before["objects"][2]["properties"]["sways"].toBool(), true);
        QCOMPARE(before["objectTypes"].toArray().size(), 1);

        document.change(nth<Node>(document, 0), [](Node& node) { node.position.y -= 77; });
        const QJsonValue after = baked(document);
        QCOMPARE(idsOf(after), ids);
        COMPARE_NEAR(after["objects"][2]["distance"].toDouble(), before["objects"][2]["distance"].toDouble() + 77,
                     1e-3);
    }

    static void aBranchIsTheMainRouteUpToItsFork()
    {
        const QJsonValue town = baked(sampleProject("town"));
        const QJsonValue branch = town["branches"][0];
        const int fork = int(branch["fork"].toDouble());
        QVERIFY(fork > 0);
        QCOMPARE(branch["samples"][fork - 2], town["samples"][fork - 2]);
        QVERIFY(branch["samples"][fork + 40] != town["samples"][fork + 40]);
    }

    static void imagesAreNamedFromTheFileOrEmbedded()
    {
        Document document = straight();
        const QTemporaryDir folder;
        QImage picture(8, 4, QImage::Format_RGB32);
        picture.fill(Qt::red);
        QVERIFY(savePng(picture, folder.filePath("red.png")));
        const Asset red{folder.filePath("red.png")};
        document.change(nth<RoadType>(document, 0), [&](RoadType& type) { type.texture = red; });

        const QJsonValue stage = baked(document, "baked-images");
        const QString name = stage["roads"][0]["bands"][2]["image"].toString();
        QCOMPARE(name, QDir("/game").relativeFilePath(red.path));
        const QByteArray data = QByteArray::fromBase64(stage["images"][name].toString().section(',', 1).toLatin1());
        QCOMPARE(QImage::fromData(data).convertToFormat(picture.format()), picture);

        QVERIFY(QFile::remove(red.path));
        const auto refused = prepareExport(document, firstStage(document), *writerNamed("baked-images"), "a.json");
        VERIFY_CONTAINS(refused.error().message, "red.png: no such file");
    }

    static void everyGameFormatStopsWhenCancelledAndRepeatsItsBytes()
    {
        const Document document = withCredit(fromBendRows("20,120,30"), "Someone");
        const Progress cancelled;
        cancelled.cancel();
        for (const QString name : {"baked", "gltf", "racer", "minimap-svg", "minimap-png"}) {
            QVERIFY(!prepareExport(document, firstStage(document), *writerNamed(name), "a", cancelled));
            const QByteArray bytes = exportedAs(name, document).bytes;
            QVERIFY2(bytes == exportedAs(name, document).bytes && bytes.contains("Someone"), qPrintable(name));
            QVERIFY(!prepareExport(newProject(), firstStage(newProject()), *writerNamed(name), "a"));
        }
        VERIFY_CONTAINS(exportedAs("samples", document).losses.join(' '), "Someone");
    }
};

CHICANE_SUITE(BakedTest)

} // namespace chicane

#include "baked_test.moc"
