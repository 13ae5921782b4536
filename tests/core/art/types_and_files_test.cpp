#include "core/art/assets.h"
#include "core/art/libraries.h"
#include "core/base/files.h"
#include "core/model/catalogue.h"
#include "core/model/validation.h"
#include "core/tools/type_names.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace chicane {
namespace {

QString roadTypeNames(const Document& document)
{
    QStringList names;
    for (const RoadType& type : document.all<RoadType>())
        names.append(type.name);
    return names.join(", ");
}

RoadTypeId addRoadTypeWith(Document& document, const QString& name, const QString& texture = "builtin:roads/dirt.webp")
{
    RoadType type;
    type.name = name;
    type.texture = {texture};
    return addType(document, type);
}

void setGrip(Document& document, qsizetype index, double grip)
{
    document.change(nth<RoadType>(document, index), [&](RoadType& type) { type.grip = grip; });
}

} // namespace

class TypesAndFilesTest : public QObject {
    Q_OBJECT

private slots:
    static void typesAreCopiedRenamedAndReordered()
    {
        Document document = newProject();
        const RoadTypeId lane = addRoadTypeWith(document, "Lane");
        duplicateType(document, nth<RoadType>(document, 0));
        QCOMPARE(roadTypeNames(document), "Two-lane, Two-lane 2, Lane");
        QCOMPARE(roadTypeNames(moveType(document, lane, -5)), "Lane, Two-lane, Two-lane 2");
        QVERIFY(moveType(document, lane, 9).sameRecordsAs(document));
        QCOMPARE(roadTypeNames(*renameType(document, lane, " Alley ")), "Two-lane, Two-lane 2, Alley");
        QVERIFY(!renameType(document, lane, "Two-lane") && !renameType(document, lane, " "));
    }

    static void whatUsedADeletedTypeGetsItsReplacement()
    {
        const Document coast = sampleProject("coast");
        const ObjectTypeId gone = coast.all<Object>().begin()->type;
        Document document = coast;
        const TypeId other = duplicateType(document, gone);
        QVERIFY(!deleteType(document, gone, {}));
        const Result<Document> after = deleteType(document, gone, other);
        VERIFY_OK(after);
        VERIFY_OK(checkChanges({}, *after));
        QVERIFY(!after->find(gone) && !usersOf(coast, gone).empty() && usersOf(*after, other) == usersOf(coast, gone));
    }

    static void aLibraryCarriesTypesAndPrefabsBetweenProjects()
    {
        const QTemporaryDir folder;
        Library library{{folder.filePath("shared.chicane")}, {}};
        Document first;
        const RoadTypeId lane = addRoadTypeWith(first, "Lane", folder.filePath("lane.png"));
        ObjectType prefab;
        prefab.name = "Pair";
        prefab.parts = {{first.add(bundledObjectType("Cone")), {1, 0}}};
        for (const TypeId& type : {TypeId(lane), TypeId(first.add(prefab)), TypeId(first.add(Environment()))})
            QVERIFY(storeInLibrary(first, type, library));
        VERIFY_OK(writeLibrary(library));
        VERIFY_CONTAINS(contentsOf(library.file.path), "\"lane.png\"");

        // Both start from the same seed, so their ids collide.
        Document second;
        addRoadTypeWith(second, "Own");
        second.add(bundledObjectType("Palm"));
        second = linkLibrary(second, *readLibrary(library.file));
        VERIFY_OK(checkChanges({}, second));
        QCOMPARE(roadTypeNames(second), "Own, Lane");
        QCOMPARE(second[second[nth<ObjectType>(second, 2)].parts[0].type].name, "Cone");
        QCOMPARE(second.all<Environment>().begin()->library, library.file);
        QVERIFY(updateFromLibrary(second, library).sameRecordsAs(second));

        Document third;
        VERIFY_CONTAINS(storeInLibrary(third, addRoadTypeWith(third, "Lane"), library).error().message, "a different");

        setGrip(first, 0, 0.5);
        QVERIFY(storeInLibrary(first, lane, library));
        VERIFY_OK(writeLibrary(library));
        QStringList problems;
        QCOMPARE(withCurrentLibraries(second, problems)[nth<RoadType>(second, 1)].grip, 0.5);
        QVERIFY(QFile::remove(library.file.path));
        QVERIFY(withCurrentLibraries(second, problems).sameRecordsAs(second));
        QCOMPARE(problems, QStringList{library.file.path + ": no such file"});
    }

    static void anUpdateTakesOnlyWhatTheLibraryChanged()
    {
        Library library{{"/shared.chicane"}, {}};
        for (const char* name : {"A", "B", "C", "D"})
            addRoadTypeWith(library.types, name);
        Document project = linkLibrary({}, library);
        setGrip(project, 0, 0.4);
        project.change(nth<RoadType>(project, 3), [](RoadType& type) { type.library = {}; });

        const Document before = library.types;
        library.types = *renameType(library.types, nth<RoadType>(before, 1), "B2");
        setGrip(library.types, 3, 2);
        library.types.remove(nth<RoadType>(before, 2));
        addRoadTypeWith(library.types, "E");
        project = updateFromLibrary(project, library, before);
        QCOMPARE(roadTypeNames(project), "A, B2, C, D, E");
        QCOMPARE(project[nth<RoadType>(project, 0)].grip, 0.4);
        QCOMPARE(project[nth<RoadType>(project, 2)].library, Asset());
        QCOMPARE(project[nth<RoadType>(project, 3)].grip, 1);
    }

    static void collectingCopiesEachImageOnceAndOverwritesNothing()
    {
        const QTemporaryDir folder;
        const auto pictureOf = [](const QString& name) -> QByteArray {
            return "<svg width='8' height='8'><desc>" + name.toUtf8() + "</desc></svg>";
        };
        Document document;
        for (const QString name : {"a/road.png", "b/road.png", "game/own.png", "game/town-assets/road.png"}) {
            QDir(folder.path()).mkpath(QFileInfo(name).path());
            VERIFY_OK(writeFile(folder.filePath(name), pictureOf(name)));
            if (!name.contains("assets"))
                addRoadTypeWith(document, name, folder.filePath(name));
        }
        addRoadTypeWith(document, "Again", folder.filePath("a/road.png"));
        addRoadTypeWith(document, "Lost", folder.filePath("lost.png"));
        Library library{{folder.filePath("shared.chicane")}, {}};
        QVERIFY(storeInLibrary(document, nth<RoadType>(document, 0), library));

        const Collection collection = collectAssets(document, folder.filePath("game/town.chicane"));
        QCOMPARE(collection.copied, 2);
        QCOMPARE(collection.failures, QStringList{folder.filePath("lost.png") + ": no such file"});
        for (const qsizetype i : {0, 1, 2}) {
            const RoadType& type = collection.document[nth<RoadType>(document, i)];
            QVERIFY(type.texture.path.startsWith(folder.filePath("game/")) && type.library.path.isEmpty());
            QCOMPARE(contentsOf(type.texture.path), pictureOf(type.name));
        }
        QCOMPARE(contentsOf(folder.filePath("game/town-assets/road.png")), pictureOf("game/town-assets/road.png"));
        QCOMPARE(bytesOf(collectAssets(document, folder.filePath("game/town.chicane")).document),
                 bytesOf(collection.document));

        VERIFY_OK(writeFile(folder.filePath("diary.png"), "not a picture"));
        addRoadTypeWith(document, "Diary", folder.filePath("diary.png"));
        QCOMPARE(collectAssets(document, folder.filePath("game/town.chicane")).failures.size(), 2);
        QVERIFY(!QFile::exists(folder.filePath("game/town-assets/diary.png")));
    }

    static void relinkingOneImageFindsItsLostNeighbours()
    {
        const QTemporaryDir folder;
        Document document;
        for (const QString name : {"a.png", "b.png", "c.png"})
            addRoadTypeWith(document, name, "/moved/" + name);
        VERIFY_OK(writeFile(folder.filePath("b.png"), "b"));
        QCOMPARE(imageFilesOf(relinkImage(document, "/moved/a.png", folder.filePath("new.png"))),
                 QStringList({"/moved/c.png", folder.filePath("b.png"), folder.filePath("new.png")}));
    }
};

CHICANE_SUITE(TypesAndFilesTest)

} // namespace chicane

#include "types_and_files_test.moc"
