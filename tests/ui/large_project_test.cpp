#include "core/base/files.h"
#include "core/generate/town.h"
#include "core/model/catalogue.h"
#include "core/tools/bulk_edit.h"
#include "core/tools/inspection.h"
#include "tests/ui/window_driver.h"

#include <QSemaphore>

namespace chicane {

class LargeProjectTest : public QObject {
    Q_OBJECT

    /// Its nodes, roads and objects are together enough for the background.
    static Document largeTown() { return generateTown(BulkEdit::leastForBackground / 2, 1); }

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
    }
};

CHICANE_SUITE(LargeProjectTest)

} // namespace chicane

#include "large_project_test.moc"
