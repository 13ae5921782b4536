#include "app/shell/action_groups.h"
#include "app/workspace/workspace.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace chicane {

class ActionsTest : public QObject {
    Q_OBJECT

private slots:
    static void everyKeyIsValidAndBelongsToOneActionInEachWorkspace()
    {
        Workspace workspace;
        QMultiHash<QKeySequence, QString> owners;
        for (const QString& id : workspace.actions()->idsWithKeys()) {
            for (const QString& key : workspace.actions()->find(id)->keys()) {
                const QKeySequence sequence(key);
                const QStringList others = owners.values(sequence);
                const bool clashes = std::any_of(others.begin(), others.end(),
                                                 [&](const QString& other) { return shareAWorkspace(id, other); });
                QVERIFY2(sequence.count() == 1 && sequence[0].key() != Qt::Key_unknown && !clashes, qPrintable(key));
                owners.insert(sequence, id);
            }
        }
    }

    static void theManualListsEveryKey()
    {
        Workspace workspace;
        const QString manual = contentsOf(sourcePath("docs/keys.md"));
        QStringList missing;
        for (const QString& id : workspace.actions()->idsWithKeys()) {
            const CommandAction& action = *workspace.actions()->find(id);
            const QString row = QString("| %1 | `%2` |").arg(action.text(), action.keys().join("`, `"));
            if (!manual.contains(row))
                missing.append(row);
        }
        for (const QString& row : missing)
            qInfo("missing: %s", qPrintable(row));
        QVERIFY(missing.isEmpty());
    }
};

CHICANE_SUITE(ActionsTest)

} // namespace chicane

#include "actions_test.moc"
