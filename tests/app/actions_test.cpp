#include "app/shell/action_groups.h"
#include "app/workspace/workspace.h"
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
};

CHICANE_SUITE(ActionsTest)

} // namespace chicane

#include "actions_test.moc"
