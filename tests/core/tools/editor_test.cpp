#include "core/edit/nodes.h"
#include "core/tools/editor.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QSignalSpy>

namespace chicane {

class EditorTest : public QObject {
    Q_OBJECT

    static Document bent() { return roadThrough({{0, 0}, {0, 200}, {200, 200}}); }
    static Document nudged(const Document& document, double east)
    {
        return moveNodes(document, {nth<Node>(document, 0)}, Vec2{east, 0});
    }

private slots:
    static void undoHasNoLimitAndReturnsToUnmodified()
    {
        Editor editor(bent());
        for (int step = 0; step < 3000; ++step)
            editor.apply("Move", nudged(editor.committed(), 1));
        QVERIFY(editor.modified());
        int steps = 0;
        for (; editor.history().canUndo(); ++steps)
            editor.undo();
        QCOMPARE(steps, 3000);
        QVERIFY(!editor.modified());
        QCOMPARE(bytesOf(editor.document()), bytesOf(bent()));
    }

    static void aDraftIsOneStepAndNoneIfItEndsWhereItBegan()
    {
        Editor editor(bent());
        for (const double last : {0.0, 30.0}) {
            Draft draft(editor, "Move");
            for (const double east : {10.0, 20.0, last})
                draft.show(nudged(draft.base(), east));
            QVERIFY(!editor.modified());
            draft.commit();
            QCOMPARE(editor.history().canUndo(), last != 0);
        }
        editor.undo();
        QVERIFY(!editor.history().canUndo());
    }

    static void anInterruptedDraftChangesNothingMore()
    {
        Editor editor(bent());
        Draft draft(editor, "Move");
        draft.show(nudged(draft.base(), 10));
        editor.undo();
        draft.show(nudged(draft.base(), 20));
        draft.commit();
        QCOMPARE(bytesOf(editor.document()), bytesOf(bent()));
    }

    static void anEditThatWouldNotOpenAgainIsRefused()
    {
        Editor editor(bent());
        const QSignalSpy refusals(&editor, &Editor::refused);
        QVERIFY(!editor.apply("Move", nudged(editor.committed(), 1e9)));
        Document dangling = editor.committed();
        dangling.remove(nth<Node>(dangling, 0));
        QVERIFY(!editor.apply("Remove", dangling));
        QCOMPARE(refusals.size(), 2);
        QVERIFY(!editor.modified());
    }

    static void twoEditorsOfOneFileMakeDifferentIds()
    {
        const auto newId = [] { return Document(Editor(bent()).committed()).add(Node()); };
        QVERIFY(newId() != newId());
    }

    static void thePlayheadStaysOnItsSpotWhenEarlierRoadChanges()
    {
        Editor editor(bent());
        editor.setPlayhead(350);
        const Vec2 spot = editor.path().sample(350).pose.position;
        editor.apply("Move", moveNodes(editor.committed(), {nth<Node>(bent(), 0)}, Vec2{0, -100}));
        COMPARE_NEAR(editor.playhead(), 450, 0.001);
        COMPARE_NEAR(norm(editor.path().sample(editor.playhead()).pose.position - spot), 0, 0.001);
    }
};

CHICANE_SUITE(EditorTest)

} // namespace chicane

#include "editor_test.moc"
