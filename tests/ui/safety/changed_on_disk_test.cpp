#include "core/formats/conflict_markers.h"
#include "tests/ui/exchange/file_journeys.h"

namespace chicane {

class ChangedOnDiskTest : public QObject {
    Q_OBJECT

    static QByteArray withHeight(double height)
    {
        Document document = fromBendRows("0,300,0");
        document.change(nth<Node>(document, 1), [&](Node& node) { node.height = height; });
        return bytesOf(document);
    }

    static double heightIn(WindowDriver& user) { return user.document()[nth<Node>(user.document(), 1)].height; }
    static bool modified(WindowDriver& user) { return user.workspace().files()->modified(); }

    static QString opened(WindowDriver& user, const QByteArray& bytes = withHeight(0))
    {
        dropFile(user, "a.chicane", bytes);
        return user.pathOf("a.chicane");
    }

    static void awaitQuestion(WindowDriver& user)
    {
        QTRY_VERIFY(user.find("prompt.accept"));
        user.settle();
    }

private slots:
    static void withoutEditsItReloadsHoweverItIsWritten()
    {
        WindowDriver user({});
        const QString path = opened(user);
        QVERIFY(writeFile(path, withHeight(1)));
        QTRY_COMPARE(heightIn(user), 1);

        QFile inPlace(path);
        QVERIFY(inPlace.open(QIODevice::WriteOnly) && inPlace.write(withHeight(2)) > 0 && inPlace.flush());
        QTRY_COMPARE(heightIn(user), 2);

        QVERIFY(QFile::remove(path));
        QTRY_VERIFY(modified(user));
        QVERIFY(writeFile(path, withHeight(3)));
        QTRY_COMPARE(heightIn(user), 3);
        QVERIFY(!modified(user) && !user.find("prompt.dismiss"));
    }

    static void withEditsItAsksAndAReloadCanBeUndone()
    {
        WindowDriver user({});
        const QString path = opened(user);
        user.typeInto("horizon", "200");
        QVERIFY(writeFile(path, withHeight(1)));
        awaitQuestion(user);
        QCOMPARE(heightIn(user), 0);
        user.click("prompt.accept");
        QCOMPARE(bytesOf(user.document()), withHeight(1));
        QVERIFY(!modified(user));
        user.key("Ctrl+Z");
        QCOMPARE(user.textOf("horizon"), "200");
    }

    static void editsCanBeMergedWithTheChange()
    {
        WindowDriver user({});
        const QString path = opened(user);
        user.typeInto("horizon", "200");
        QVERIFY(writeFile(path, withHeight(7)));
        awaitQuestion(user);
        user.click("prompt.other");
        user.key("Ctrl+S");
        VERIFY_CONTAINS(contentsOf(path), "\"horizon\":200");
        VERIFY_CONTAINS(contentsOf(path), "\"height\":7,");
    }

    static void saveAsksBeforeItReplacesAChange()
    {
        WindowDriver user({});
        const QString path = opened(user);
        user.typeInto("horizon", "200");
        // Before the editor can have heard of it.
        QVERIFY(writeFile(path, withHeight(1)));
        user.workspace().files()->save();
        awaitQuestion(user);
        user.key("Return");
        QCOMPARE(contentsOf(path), withHeight(1));
        user.click("prompt.accept");
        VERIFY_CONTAINS(contentsOf(path), "\"horizon\":200");
        QVERIFY(!modified(user));
    }

    static void aBrokenFileIsReportedAndReloadsOnceMended()
    {
        WindowDriver user({});
        const QString path = opened(user);
        QVERIFY(writeFile(path, withHeight(1).first(200)));
        QTRY_VERIFY(user.find("failure.close"));
        QCOMPARE(bytesOf(user.document()), withHeight(0));
        QVERIFY(writeFile(path, withHeight(1)));
        QTRY_COMPARE(heightIn(user), 1);
    }

    static void conflictsAreSettledInTheWindow()
    {
        WindowDriver user({});
        const QString path = opened(user, withConflictMarkers(withHeight(1), withHeight(2)));
        awaitQuestion(user);
        VERIFY_CONTAINS(user.textOf("prompt.lines"), ", theirs: ");
        user.click("prompt.accept");
        user.key("Ctrl+S");
        QCOMPARE(contentsOf(path), withHeight(2));

        QVERIFY(writeFile(path, withConflictMarkers(withHeight(3), withHeight(4))));
        awaitQuestion(user);
        user.click("prompt.other");
        user.key("Ctrl+S");
        QCOMPARE(contentsOf(path), withHeight(3));
    }
};

CHICANE_SUITE(ChangedOnDiskTest)

} // namespace chicane

#include "changed_on_disk_test.moc"
