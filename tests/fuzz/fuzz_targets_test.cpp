#include "core/geometry/dice.h"
#include "tests/fuzz/targets.h"
#include "tests/support/suite.h"

namespace chicane {

class FuzzTargetsTest : public QObject {
    Q_OBJECT

private slots:
    static void seedsAreAcceptedAndDamageDoesNoHarm_data()
    {
        QTest::addColumn<QByteArray>("name");
        for (const auto& [name, target] : fuzzTargets())
            QTest::newRow(name) << name;
    }

    static void seedsAreAcceptedAndDamageDoesNoHarm()
    {
        QFETCH(const QByteArray, name);
        const FuzzTarget& target = fuzzTargets().at(name);
        Dice dice(1);
        for (const QByteArray& seed : target.seeds) {
            QCOMPARE(target.run(seed), FuzzTarget::Outcome::Accepted);
            for (int round = 0; round < 50 * qEnvironmentVariable("CHICANE_SEEDS", "2").toInt(); ++round) {
                QByteArray damaged = seed;
                damaged[dice.below(seed.size())] = char(dice.below(256));
                QVERIFY2(target.run(damaged) != FuzzTarget::Outcome::Wrong, damaged.toHex());
            }
        }
    }
};

CHICANE_SUITE(FuzzTargetsTest)

} // namespace chicane

#include "fuzz_targets_test.moc"
