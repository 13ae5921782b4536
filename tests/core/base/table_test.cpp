#include "core/base/table.h"
#include "core/geometry/dice.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <map>

namespace chicane {

class TableTest : public QObject {
    Q_OBJECT

    struct Item {
        Id<Item> id;
        int value = 0;

        bool operator==(const Item&) const = default;
    };

private slots:
    static void behavesLikeAnOrderedListAndKeepsSnapshots()
    {
        QVERIFY(rc::check([](const std::vector<std::pair<std::uint8_t, int>>& operations) {
            Table<Item> table;
            std::vector<Item> model;
            for (std::uint64_t id = 1; id <= 150; ++id)
                table.put(model.emplace_back(Item{{id}}));
            const Table<Item> snapshot = table;
            const std::vector<Item> original = model;

            for (const auto& [key, value] : operations) {
                const Item item{{key + 1U}, value};
                const auto known =
                    std::find_if(model.begin(), model.end(), [&](const Item& other) { return other.id == item.id; });
                if (value % 3 == 0) {
                    table.remove(item.id);
                    std::erase_if(model, [&](const Item& other) { return other.id == item.id; });
                } else {
                    table.put(item);
                    (known == model.end() ? model.emplace_back() : *known) = item;
                }
            }
            RC_ASSERT(std::equal(table.begin(), table.end(), model.begin(), model.end()));
            RC_ASSERT(table.size() == std::ssize(model));
            RC_ASSERT(std::equal(snapshot.begin(), snapshot.end(), original.begin(), original.end()));
        }));
    }

    static void theIndexAgreesWithAMapThroughCrowdingAndRemoval()
    {
        constexpr std::uint64_t keys = 5000;
        Dice dice(1);
        IdMap<Id<Item>, int> index;
        std::map<std::uint64_t, int> model;
        for (int round = 0; round < 20; ++round) {
            const auto snapshot = std::pair(index, model);
            for (int step = 0; step < 3000; ++step) {
                if (const auto key = std::uint64_t(dice.below(keys)); dice.below(3) == 0) {
                    index.remove({key});
                    model.erase(key);
                } else {
                    index[{key}] = model[key] = step;
                }
            }
            for (const auto& [found, expected] : {snapshot, std::pair(index, model)}) {
                for (std::uint64_t key = 0; key < keys; ++key)
                    QCOMPARE(found.find({key}) ? *found.find({key}) : -1,
                             expected.contains(key) ? expected.at(key) : -1);
            }
        }
    }

    static void listsWhatChangedAndSharesTheRest()
    {
        Table<Item> before;
        for (std::uint64_t id = 1; id <= 1000; ++id)
            before.put({{id}});
        Table<Item> after = before;
        after.put({{7}, 1});
        after.remove({500});
        after.put({{2000}});

        QVERIFY((after.changesSince(before) == std::vector<Id<Item>>{{7}, {500}, {2000}}));
        QVERIFY(before.changesSince(Table(before)).empty());
        QCOMPARE(after.find({300}), before.find({300}));
    }
};

CHICANE_SUITE(TableTest)

} // namespace chicane

#include "table_test.moc"
