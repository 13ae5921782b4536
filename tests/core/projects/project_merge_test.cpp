#include "core/edit/erasing.h"
#include "core/edit/roads.h"
#include "core/formats/conflict_markers.h"
#include "core/formats/project_file.h"
#include "core/formats/project_merge.h"
#include "core/generate/recipe.h"
#include "core/model/catalogue.h"
#include "core/model/schema.h"
#include "core/tools/editor.h"
#include "tests/support/networks.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

namespace chicane {

class ProjectMergeTest : public QObject {
    Q_OBJECT

    static Document zigzag() { return roadThrough({{0, 0}, {0, 200}, {150, 300}, {150, 500}, {0, 700}}); }

    /// As it comes out of an editor that has opened it.
    static Document branch(const Document& base) { return Editor(base).committed(); }

    static Document withNode(Document document, const std::function<void(Node&)>& modify)
    {
        document.change(nth<Node>(document, 1), modify);
        return document;
    }

    static Document withStage(Document document, const std::function<void(Stage&)>& modify)
    {
        document.change(firstStage(document), modify);
        return document;
    }

    static Document randomBranch(Document document, Dice& dice, qsizetype edits)
    {
        document.seedIds(std::uint64_t(dice.below(1LL << 60)));
        for (; edits > 0; --edits)
            document = randomEdit(document, dice);
        return document;
    }

    /// How many records that only `side` has changed, added or removed are otherwise in `merged`.
    static int changesLost(const Document& base, const Document& side, const Document& other, const Document& merged)
    {
        int lost = 0;
        forEachTable([&]<class Record>(const char*, const Record&) {
            for (const Id<Record> id : side.all<Record>().changesSince(base.all<Record>())) {
                const auto in = [&](const Document& one) { return one.find(id) ? one[id] : Record(); };
                lost += in(other) == in(base) && in(merged) != in(side) ? 1 : 0;
            }
        });
        return lost;
    }

    /// By table and id. One record may be named once for each of its users.
    static QSet<QString> recordsNamedBy(const Merge& merge)
    {
        QSet<QString> records;
        for (const QString& clash : merge.clashes)
            records.insert(clash.section(u':', 0, 0).section(u' ', 0, 1));
        return records;
    }

    /// Keeps a random side of each conflict.
    static QByteArray settledAtRandom(const QByteArray& text, Dice& dice)
    {
        QByteArray settled;
        bool keeps = true;
        for (const QByteArray& line : text.split('\n')) {
            if (line.startsWith('<'))
                keeps = dice.below(2) == 0;
            else if (line.startsWith('=') || line.startsWith('>'))
                keeps = !keeps || line.startsWith('>');
            else if (keeps)
                settled += line;
        }
        return settled;
    }

private slots:
    static void differentFieldsOfOneRecordMerge()
    {
        const auto ourEdit = [](Stage& stage) {
            stage.camera.horizon = 200;
            stage.traffic.density = 9;
            stage.properties["music"] = QString("surf");
        };
        const auto theirEdit = [](Stage& stage) {
            stage.camera.focalLength = 700;
            stage.traffic.speed = 33;
            stage.properties["laps"] = 3.0;
            stage.name = "Città";
        };
        const Merge merge = mergeProjects(zigzag(), withStage(zigzag(), ourEdit), withStage(zigzag(), theirEdit));
        QCOMPARE(merge.clashes, {});
        QCOMPARE(bytesOf(merge.withOurs), bytesOf(withStage(withStage(zigzag(), ourEdit), theirEdit)));
    }

    static void aStageTakesTheSplitsOfBothSides()
    {
        const Document base = zigzag();
        const Merge merge = mergeProjects(base, splitRoad(branch(base), nth<Road>(base, 1), 50).document,
                                          splitRoad(branch(base), nth<Road>(base, 2), 50).document);
        QCOMPARE(merge.clashes, {});
        QCOMPARE(merge.withOurs[firstStage(base)].route.size(), 6);
        QVERIFY(Editor(merge.withOurs).breaks().isEmpty());
    }

    static void bothSidesMayAddToAListOfSettings()
    {
        const auto waiving = [](const QStringList& waivers) {
            Document document = zigzag();
            document.change(Settings::id, [&](Settings& settings) { settings.waivers = waivers; });
            return document;
        };
        const Merge merge = mergeProjects(waiving({"a", "b"}), waiving({"b", "c"}), waiving({"a", "b", "d"}));
        QCOMPARE(merge.withOurs.settings().waivers, QStringList({"b", "c", "d"}));
    }

    static void whatTwoEditorsAddNeverCollides()
    {
        const auto added = [](double x) {
            Document document = withRoad(branch(zigzag()), {x, 0}, {x, 100}, false);
            addCone(document, 50, x / 100);
            return addGenerated(document, {.length = x * 2}).document;
        };
        const Document ours = added(500);
        const Document theirs = added(600);
        const Merge merge = mergeProjects(zigzag(), ours, theirs);
        QCOMPARE(merge.clashes, {});
        QCOMPARE(merge.withOurs.all<Road>().size(), ours.all<Road>().size() + theirs.all<Road>().size() - 4);
        QCOMPARE(changesLost(zigzag(), theirs, ours, merge.withOurs), 0);
    }

    static void aBundledTypeThatBothSidesTakeUpIsOneType()
    {
        const auto withCone = [](double distance, const std::function<void(ObjectType&)>& modify) {
            Document document = branch(zigzag());
            const ObjectId cone = addCone(document, distance, 5);
            document.change(document[cone].type, modify);
            return document;
        };
        const auto taller = [](ObjectType& type) { type.height = 3; };
        const Document ours = withCone(50, taller);
        const Merge merge = mergeProjects(zigzag(), ours, withCone(80, [](ObjectType& type) { type.name = "Marker"; }));
        QCOMPARE(merge.clashes, {});
        QCOMPARE(merge.withOurs.all<Object>().size(), 2);
        QCOMPARE(merge.withOurs.all<ObjectType>().size(), 1);
        const ObjectType& merged = *merge.withOurs.all<ObjectType>().begin();
        QCOMPARE(merged.height, 3.0);
        QCOMPARE(merged.name, "Marker");

        const Merge clashing = mergeProjects(zigzag(), ours, withCone(80, [](ObjectType& type) { type.height = 2; }));
        QCOMPARE(clashing.clashes.size(), 1);
        QVERIFY(clashing.clashes.front().endsWith(R"("height" is 3 in ours, but 2 in theirs)"));
    }

    static void aRenamedCopyLeavesTheBundledTypeToBeUsedAgain()
    {
        Document document = zigzag();
        const ObjectTypeId first = adopt(document, bundledObjectType("Cone"));
        document.change(first, [](ObjectType& type) { type.name = "Marker"; });
        const ObjectTypeId second = adopt(document, bundledObjectType("Cone"));
        QCOMPARE(document[first].name, "Marker");
        QCOMPARE(document[second].name, "Cone");
    }

    static void anEditAfterAnUndoMakesNewIds()
    {
        // The first may have been committed to another branch.
        Editor editor(zigzag());
        const auto addOne = [&] {
            Document document = editor.committed();
            const ObjectId id = addCone(document, 50, 5);
            editor.apply("Add", document);
            editor.undo();
            return id;
        };
        QVERIFY(addOne() != addOne());
    }

    static void aClashOfFieldsIsNamedAndSparesTheOthers()
    {
        const Document ours = withNode(zigzag(), [](Node& node) { node.position.x = 5, node.height = 2; });
        const Merge merge = mergeProjects(zigzag(), ours, withNode(zigzag(), [](Node& node) { node.position.x = 7; }));
        QCOMPARE(merge.clashes,
                 {QString(R"(nodes "%1": "x" is 5 in ours, but 7 in theirs)").arg(nth<Node>(ours, 1).toString())});
        QCOMPARE(bytesOf(merge.withOurs), bytesOf(ours));
        QCOMPARE(bytesOf(merge.withTheirs), bytesOf(withNode(ours, [](Node& node) { node.position.x = 7; })));
    }

    static void aDeleteClashesWithAnEditAndWithANewUse()
    {
        const Document base = zigzag();
        const RoadId road = nth<Road>(base, 0);
        const Document deleted = erase(base, {road}).value();
        Document edited = base;
        edited.change(road, [](Road& own) { own.bridge = true; });
        VERIFY_CONTAINS(mergeProjects(base, deleted, edited).clashes.join(""),
                        "deleted in ours, but changed in theirs");

        Document used = base;
        const ObjectId cone = addCone(used, 50, 5);
        const Merge merge = mergeProjects(base, used, deleted);
        VERIFY_CONTAINS(merge.clashes.join(""),
                        QString(R"(roads "%1": deleted in theirs, but used by objects "%2" in ours)")
                            .arg(road.toString(), cone.toString()));
        QVERIFY(merge.withOurs.find(cone) && merge.withOurs.find(road));
        QVERIFY(!merge.withTheirs.find(cone) && !merge.withTheirs.find(road));
    }

    static void gitsOwnMarkersAreReadToo()
    {
        const auto sides =
            sidesOfConflicts("a\r\n<<<<<<< HEAD\r\nb\r\n||||||| base\r\nc\r\n=======\r\nd\r\n>>>>>>> x\r\n");
        QCOMPARE(sides.value().ours.simplified(), "a b");
        QCOMPARE(sides.value().theirs.simplified(), "a d");
        QCOMPARE(sides.value().summary, QStringList({"Line 3, ours: b", "Line 7, theirs: d"}));
        QVERIFY(!sidesOfConflicts("a\n<<<<<<< HEAD\nb\n=======\n"));
    }

    static void randomBranchesMergeIntoValidProjectsAndLoseNothing()
    {
        const int rounds = 75 * qEnvironmentVariable("CHICANE_SEEDS", "2").toInt();
        int clean = 0;
        for (int seed = 1; seed <= rounds; ++seed) {
            Dice dice(seed);
            const Document base = randomBranch(zigzag(), dice, 12);
            const Document ours = randomBranch(base, dice, 1 + dice.below(6));
            const Document theirs = randomBranch(base, dice, 1 + dice.below(6));
            QCOMPARE(bytesOf(mergeProjects(base, ours, base).withOurs), bytesOf(ours));
            QCOMPARE(bytesOf(mergeProjects(base, base, theirs).withOurs), bytesOf(theirs));
            QCOMPARE(bytesOf(mergeProjects(base, ours, ours).withTheirs), bytesOf(ours));

            const Merge merge = mergeProjects(base, ours, theirs);
            const QByteArray ourWay = bytesOf(merge.withOurs);
            const QByteArray theirWay = bytesOf(merge.withTheirs);
            VERIFY_OK(readProject(ourWay, QDir::root()));
            VERIFY_OK(readProject(theirWay, QDir::root()));
            QCOMPARE(ourWay == theirWay, merge.clashes.isEmpty());
            const std::pair swapped(theirs, ours);
            QCOMPARE(recordsNamedBy(mergeProjects(base, swapped.first, swapped.second)), recordsNamedBy(merge));
            QCOMPARE(changesLost(base, ours, theirs, merge.withOurs), 0);
            QCOMPARE(changesLost(base, theirs, ours, merge.withTheirs), 0);
            if (merge.clashes.isEmpty()) {
                ++clean;
                continue;
            }
            const QByteArray marked = withConflictMarkers(ourWay, theirWay);
            const ConflictSides sides = sidesOfConflicts(marked).value();
            QCOMPARE(bytesOf(readProject(sides.ours, QDir::root()).value()), ourWay);
            QCOMPARE(bytesOf(readProject(sides.theirs, QDir::root()).value()), theirWay);
            QVERIFY(QJsonDocument::fromJson(settledAtRandom(marked, dice)).isObject());
        }
        qInfo("%d of %d merged without a clash", clean, rounds);
        QVERIFY(clean > rounds / 5 && clean < rounds);
    }
};

CHICANE_SUITE(ProjectMergeTest)

} // namespace chicane

#include "project_merge_test.moc"
