#include "core/base/files.h"
#include "core/generate/town.h"
#include "core/model/catalogue.h"
#include "core/tools/bulk_edit.h"
#include "core/tools/inspection.h"
#include "core/tools/transform_tool.h"
#include "tests/ui/window_driver.h"

#include <QSemaphore>

namespace chicane {

class LargeProjectTest : public QObject {
    Q_OBJECT

    /// Its roads alone are enough for the background.
    static Document largeTown() { return generateTown(BulkEdit::leastForBackground, 1); }

    static void keyAndWait(WindowDriver& user, const QString& key)
    {
        user.key(key);
        user.waitForFiles();
    }

private slots:
    static void allIsDraggedAsAnOutlineAndMovedOnRelease()
    {
        const Document town = largeTown();
        WindowDriver user(town);
        user.key("Ctrl+A");
        const NodeId node = nth<Node>(town, 900);
        const QPoint from = user.onPlan(node);
        user.press(from);
        const QImage pressed = user.pictureOf("plan");
        user.moveTo(from + QPoint(30, 0));
        QVERIFY(user.pictureOf("plan") != pressed);
        QVERIFY(user.document().sameRecordsAs(town));
        user.release(from + QPoint(30, 0));
        user.waitForFiles();
        QVERIFY((user.onPlan(node) - from - QPoint(30, 0)).manhattanLength() <= 1);
        const NodeId other = nth<Node>(town, 3);
        QVERIFY(norm(user.document()[other].position - town[other].position - user.document()[node].position +
                     town[node].position) < 1e-6);
        QCOMPARE(user.editor().network().bounds(), Network(user.document()).bounds());
        keyAndWait(user, "Ctrl+Z");
        QCOMPARE(bytesOf(user.document()), bytesOf(town));
    }

    static void allIsTurnedAsAnOutlineAndOnRelease()
    {
        const Document town = largeTown();
        WindowDriver user(town);
        user.key("Ctrl+A");
        user.key("Shift+V");
        const auto handles = dynamic_cast<TransformTool&>(user.workspace().plan().tool()).handles().value();
        const QPoint east = user.pixelIn("plan", handles.scaling);
        user.press(user.pixelIn("plan", handles.turning));
        user.moveTo(east, Qt::ShiftModifier);
        QVERIFY(user.document().sameRecordsAs(town));
        user.release(east, Qt::ShiftModifier);
        user.waitForFiles();
        const NodeId node = nth<Node>(town, 900);
        COMPARE_NEAR(
            norm(user.document()[node].position - handles.pivot.at - rightOf(town[node].position - handles.pivot.at)),
            0, 1e-6);
        QCOMPARE(user.editor().history().index(), 1);
    }

    static void aScrubOfAllShowsItsNumberAndIsMadeOnRelease()
    {
        const Document town = largeTown();
        WindowDriver user(town);
        user.key("Ctrl+A");
        QTRY_VERIFY(user.workspace().inspector()->isCurrent());
        user.settle();
        const QString before = user.textOf("height");
        const QPoint label = user.within("height.label");
        for (const bool kept : {false, true}) {
            user.press(label);
            user.moveTo(label + QPoint(50, 0));
            const QString slid = user.textOf("height");
            QVERIFY(slid != before);
            QVERIFY(user.document().sameRecordsAs(town));
            if (!kept)
                user.key("Esc");
            user.release(label + QPoint(50, 0));
            user.waitForFiles();
            QTRY_COMPARE(user.textOf("height"), kept ? slid : before);
            QCOMPARE(user.editor().history().index(), kept ? 1 : 0);
        }
        const Table<Node>& nodes = user.document().all<Node>();
        QVERIFY(std::all_of(nodes.begin(), nodes.end(),
                            [&](const Node& node) { return node.height == user.textOf("height").toDouble(); }));
    }

    static void whatIsStillBeingTypedIsSavedAndSteppedFrom()
    {
        // Large enough that its edits outlast the wait before the progress box.
        const Document town = generateTown(4 * BulkEdit::leastForBackground, 1);
        WindowDriver user(newProject());
        const QString path = user.pathOf("town.chicane");
        QVERIFY(writeFile(path, bytesOf(town)) && user.workspace().files()->load(path));
        const RoadTypeId type = town[nth<Road>(town, 9000)].type;
        const auto typeWidthThen = [&](const QString& digit, const QString& keys) {
            user.editor().select({type});
            user.settle();
            user.click("width");
            user.key(digit);
            user.key(keys);
            user.waitForFiles();
        };
        typeWidthThen("9", "Ctrl+S");
        QCOMPARE(loadDocument(path).value()[type].width, 9);
        typeWidthThen("5", "Up");
        COMPARE_NEAR(user.document()[type].width, 5.5, 0.499);
    }

    static void onlyTheSizeOfATypeRebuildsItsRoads()
    {
        const Document town = largeTown();
        const auto rebuilds = [&](const auto& modify) {
            Document changed = town;
            for (const RoadType& type : town.all<RoadType>())
                changed.change(type.id, modify);
            return rebuildsAtLeast(BulkEdit::leastHeldBack, town, changed);
        };
        QVERIFY(!rebuilds([](RoadType& type) { type.grip /= 2; }));
        QVERIFY(!rebuilds([](RoadType& type) { type.texture = {}; }));
        QVERIFY(rebuilds([](RoadType& type) { type.width += 1; }));
        QVERIFY(rebuilds([](RoadType& type) { type.left.width += 1; }));
    }

    static void allIsCutPastedUndoneAndRedone()
    {
        const Document town = largeTown();
        WindowDriver user(town);
        user.key("Ctrl+A");
        keyAndWait(user, "Ctrl+X");
        QVERIFY(user.document().all<Road>().empty() && user.editor().selection().empty());
        keyAndWait(user, "Ctrl+V");
        QCOMPARE(idsIn<Road>(user.editor().selection()).size(), town.all<Road>().size());
        QCOMPARE(user.document().all<Object>().size(), town.all<Object>().size());
        keyAndWait(user, "Ctrl+Z");
        keyAndWait(user, "Ctrl+Z");
        QCOMPARE(bytesOf(user.document()), bytesOf(town));
        QCOMPARE(user.editor().network().bounds(), Network(town).bounds());
        keyAndWait(user, "Ctrl+Y");
        QVERIFY(user.editor().network().bounds().empty());
    }

    static void theInspectorStaysShortAmongThousandsOfLayers()
    {
        Document layered = roadThrough({{0, 0}, {0, 300}});
        const auto usualRows = selectionFields(Editor(layered)).size();
        for (int layer = 0; layer < 2000; ++layer)
            layered.add(Layer{{}, QString::number(layer)});
        QCOMPARE(selectionFields(Editor(layered)).size(), usualRows);
    }

    static void aLargeProjectIsSavedWhole()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("town.chicane");
        QVERIFY(writeFile(path, bytesOf(newProject())));
        Editor editor;
        ProjectFiles files(editor);
        QVERIFY(files.load(path));
        Document crowded = editor.committed();
        const ObjectTypeId cone = adopt(crowded, bundledObjectTypes().front());
        for (int i = 0; i < 40'000; ++i)
            crowded.add(Object{{}, cone, {}, 0, {double(i), 0}});
        QVERIFY(editor.apply("Crowd", crowded));
        bool saved = false;
        files.save([&] { saved = true; });
        QTRY_VERIFY_WITH_TIMEOUT(saved, 60'000);
        QVERIFY(!files.modified());
        QCOMPARE(contentsOf(path), bytesOf(crowded));
    }

    static void aLongEditThatIsCancelledChangesNothing()
    {
        WindowDriver user(roadThrough({{0, 0}, {0, 300}}));
        const auto mayEnd = std::make_shared<QSemaphore>();
        user.editor().apply(BulkEdit{"Long", BulkEdit::leastForBackground, [mayEnd](Network&) {
                                         mayEnd->tryAcquire(1, 20'000);
                                         return Edited{roadThrough({{0, 0}, {50, 0}})};
                                     }});
        user.settle();
        user.click("job.cancel");
        mayEnd->release();
        QTest::qWait(100);
        QVERIFY(!user.find("job.cancel") && !user.editor().history().canUndo());
        QCOMPARE(user.workspace().status()->message(), "Cancelled: Long");
    }
};

CHICANE_SUITE(LargeProjectTest)

} // namespace chicane

#include "large_project_test.moc"
