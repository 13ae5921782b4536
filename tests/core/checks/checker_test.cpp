#include "core/checks/whereabouts.h"
#include "core/edit/nodes.h"
#include "core/formats/formats.h"
#include "core/formats/junit.h"
#include "core/generate/recipe.h"
#include "core/generate/town.h"
#include "core/model/validation.h"
#include "tests/core/checks/checked.h"

#include <QDir>
#include <QXmlStreamReader>

namespace chicane {

class CheckerTest : public QObject {
    Q_OBJECT

    static int rounds(int usual) { return std::max(usual, qEnvironmentVariableIntValue("CHICANE_SEEDS")); }

    static void hasNoErrors(const Document& document, const QString& name)
    {
        Findings errors = foundIn(document);
        std::erase_if(errors, [](const Finding& finding) { return !finding.isError(); });
        QVERIFY2(errors.empty(), qPrintable(name + ": " + described(errors)));
    }

    /// The usual random edits, and as often one that is likely to make or mend a fault.
    static Document carelessEdit(const Document& before, Dice& dice)
    {
        Document document = before;
        if (document.all<Road>().empty() || firstPath(document).empty() || dice.below(2) == 0)
            return randomEdit(document, dice);
        const auto someNode = nth<Node>(document, dice.below(document.all<Node>().size()));
        const double choice = dice.between(0, 4);
        if (choice < 1)
            addSolid(document, "Crag", dice.between(0, firstPath(document).length()), dice.between(-9, 9));
        else if (choice < 2)
            document.change(someNode, [&](Node& node) { node.height = dice.between(-20, 20); });
        else if (choice < 3)
            document = moveNodes(document, {someNode}, Vec2{dice.between(-90, 90), dice.between(-90, 90)});
        else
            document = withRoad(document, document[someNode].position + Vec2{-60, 20},
                                document[someNode].position + Vec2{70, 9}, true);
        return document;
    }

    /// Returns how many there were.
    static int tryEachFix(const Document& document)
    {
        Checker checker;
        int count = 0;
        for (const SharedFinding& finding : checker.update(document).added) {
            const Result<Document> fixed =
                finding->fix.isEmpty() ? failure("") : finding->rule->fix(checker.network(), *finding);
            if (fixed) {
                ++count;
                removesFinding(checker, *fixed, finding);
                checker.update(document);
            }
        }
        return count;
    }

    static void removesFinding(Checker& checker, const Document& fixed, const SharedFinding& finding)
    {
        QVERIFY(checkChanges(checker.network().document(), fixed));
        const FindingChanges changes = checker.update(fixed);
        const auto isSame = [&](const SharedFinding& other) { return other->key() == finding->key(); };
        QVERIFY2(std::any_of(changes.removed.begin(), changes.removed.end(), isSame) &&
                     std::none_of(changes.added.begin(), changes.added.end(), isSame),
                 qPrintable(described({*finding})));
    }

private slots:
    static void samplesHaveNoFindings()
    {
        for (const char* name : {"coast", "night-highway", "town"})
            QCOMPARE(described(foundIn(sampleProject(name))), "");
    }

    static void generatedStagesHaveNoErrors()
    {
        for (std::uint64_t seed = 1; seed <= std::uint64_t(rounds(10)); ++seed) {
            for (const Recipe::Kind kind : {Recipe::Kind::Highway, Recipe::Kind::Circuit})
                hasNoErrors(addGenerated(newProject(), {kind, seed}).document,
                            QString("Kind %1, seed %2").arg(int(kind)).arg(seed));
            hasNoErrors(generateTown(200, seed), QString("Town %1").arg(seed));
        }
    }

    static void realMapsHaveNoErrorsAndFewWarnings()
    {
        const QString folder = corpusFile("sage/maps");
        if (folder.isEmpty())
            QSKIP("The corpus is not there");
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*.map"})) {
            const FindingList list = findingsIn(loadDocument(file.filePath()).value());
            // Their pavements and markings are roads too, which overlap by the hundred.
            QCOMPARE(list.count(Finding::Severity::Error), 0);
            QVERIFY2(list.count(Finding::Severity::Warning) <= 60, qPrintable(file.fileName()));
        }
    }

    static void recheckingGivesWhatCheckingAfreshDoes()
    {
        QSet<QString> rulesSeen;
        for (int seed = 0; seed < rounds(12); ++seed) {
            Dice dice(seed);
            Document document =
                seed % 2 == 0 ? generateTown(120, seed)
                              : addGenerated(newProject(), {Recipe::Kind::Circuit, std::uint64_t(seed), 1500}).document;
            std::vector<Document> history;
            Checker checker;
            FindingList list;
            for (int step = 0; step < 25; ++step) {
                list.apply(checker.update(document));
                const Findings fresh = foundIn(document);
                QVERIFY2(flattened(list) == fresh, qPrintable(QString("Seed %1, step %2:\n%3\nis not\n%4")
                                                                  .arg(seed)
                                                                  .arg(step)
                                                                  .arg(described(flattened(list)), described(fresh))));
                for (const Finding& finding : fresh)
                    rulesSeen.insert(finding.rule->id);
                history.push_back(document);
                document = step % 8 == 7 ? history[size_t(step - 3)] : carelessEdit(document, dice);
            }
        }
        QVERIFY2(rulesSeen.size() >= 8, qPrintable(rulesSeen.values().join(' ')));
    }

    static void aFixRemovesItsFindingAndLeavesASoundProject()
    {
        int count = 0;
        for (int seed = 0; seed < rounds(2); ++seed) {
            Dice dice(seed);
            Document document = generateTown(60, seed);
            for (int step = 0; step < 30; ++step)
                document = carelessEdit(document, dice);
            count += tryEachFix(document);
        }
        QVERIFY(count > 10);
    }

    static void fixesWorkOnARealTown()
    {
        const QString file = corpusFile("routes/monaco.osm");
        if (file.isEmpty())
            QSKIP("The corpus is not there");
        QVERIFY(tryEachFix(loadDocument(file).value()) > 20);
    }

    static void anEditRechecksNoMoreInALargerTown()
    {
        const auto checkedAfterMove = [](int roads) {
            const Document town = generateTown(roads, 1);
            Checker checker;
            checker.update(town);
            return checker.update(moveNodes(town, {nodeNear(town, {270, 180})}, Vec2{5, 5})).checked;
        };
        const qsizetype small = checkedAfterMove(1000);
        QVERIFY(small > 0);
        QVERIFY(checkedAfterMove(8000) <= small * 5 / 4);
    }

    static void aWaiverHidesOneFindingAndOutlastsEdits()
    {
        Document document = blockedStage();
        const Findings objects = foundIn(document, "object-on-road");
        QCOMPARE(objects.size(), 2);
        document = withWaivers(document, {objects.front().key()}, true);
        document = moveNodes(document, {nth<Node>(document, 1)}, Vec2{20, 50});
        QCOMPARE(foundIn(document, "object-on-road").size(), 1);
        QCOMPARE(foundIn(document, "object-on-road").front().key(), objects.back().key());
        QCOMPARE(findingsIn(document).waivedCount(), 1);
        QCOMPARE(findingsIn(withWaivers(document, {"object-on-road"}, true)).waivedCount(), 2);
    }

    static void aThresholdRechecksAndABadOneIsNamed()
    {
        const Document document = blockedStage();
        Checker checker;
        checker.update(document);
        const Document lax = withThreshold(document, "objectOverhang", 5.0);
        QCOMPARE(checker.update(lax).removed.size(), 2);
        QVERIFY(thresholdComplaints(lax.settings()).isEmpty());

        const Document bad = withThreshold(withThreshold(document, "objectOverhang", QString("5")), "grade", 5.0);
        QCOMPARE(checker.update(bad).added.size(), 2);
        QCOMPARE(thresholdComplaints(bad.settings()).size(), 2);
    }

    static void aFindingOnABranchIsPlacedOnTheWayOverIt()
    {
        Document document = withRoad(roadThrough({{0, 0}, {0, 400}}), {0, 200}, {200, 200});
        const NodeId fork = nodeNear(document, {0, 200});
        const RoadId side = document.armsOf(nodeNear(document, {200, 200})).front();
        document.change(firstStage(document),
                        [&](Stage& stage) { stage.branches = {Route{document.leaving(fork, side)}}; });
        document.change(addSolid(document, "Crag", 10, 0), [&](Object& object) {
            object.place = Place{side, RoadEnd::Start, 100};
        });

        const Finding blocked = foundIn(document, "blocked-road").at(0);
        QVERIFY(blocked.isError());
        const Network network(document);
        const std::optional<Whereabouts::OnStage> on = Whereabouts(network).of(blocked);
        QVERIFY(on && on->taken == BranchChoice{0});
        COMPARE_NEAR(on->distance, 300, 8);
    }

    static void junitKeepsTextAsText()
    {
        const QString text = "<a href=\"x\">&amp; ]]> é";
        QXmlStreamReader xml(junitReport(text, {{"first", text, text + QChar(1)}, {"second"}}));
        QStringList read;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"failure") {
                read << xml.attributes().value("message").toString();
                read << xml.readElementText();
            }
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QCOMPARE(read, QStringList({text, text}));
    }
};

CHICANE_SUITE(CheckerTest)

} // namespace chicane

#include "checker_test.moc"
