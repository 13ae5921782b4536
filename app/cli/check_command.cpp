#include "app/cli/commands.h"

#include "core/base/text.h"
#include "core/checks/finding_list.h"
#include "core/checks/whereabouts.h"
#include "core/formats/json.h"

#include <QRegularExpression>

namespace chicane {
namespace {

/// A project's findings, in each of the forms that the command writes.
class CheckReport {
public:
    CheckReport(const Document& document, bool strict) : m_strict(strict)
    {
        m_list.setWaivers(document.settings().waivers);
        m_list.apply(m_checker.update(document));
    }

    bool fails() const
    {
        return m_list.count(Finding::Severity::Error) > 0 || (m_strict && m_list.count(Finding::Severity::Warning) > 0);
    }

    QByteArray text(bool all);
    QByteArray json();
    QList<JUnitCase> cases();

private:
    const Document& document() const { return m_checker.network().document(); }
    QString lineFor(const Finding& finding);
    void write(JsonWriter& json, const Finding& finding);

    bool m_strict;
    Checker m_checker;
    FindingList m_list;
    Whereabouts m_whereabouts{m_checker.network()};
};

QString CheckReport::lineFor(const Finding& finding)
{
    QString place = finding.site ? planPlaceText(finding.site->position) : Text::tr("project");
    if (const std::optional<Whereabouts::OnStage> on = m_whereabouts.of(finding))
        place =
            Text::tr("%1 at %2 m (%3)").arg(quoted(document()[on->stage].name), roundedNumber(on->distance, 0), place);
    else if (finding.stage)
        place = QStringLiteral("%1 (%2)").arg(quoted(document()[finding.stage].name), place);
    static const QRegularExpression controls("\\p{Cc}");
    return QStringLiteral("%1: %2: %3 [%4]")
        .arg(nameOf(finding.severity), place, finding.message, finding.rule->id)
        .replace(controls, " ");
}

QByteArray CheckReport::text(bool all)
{
    constexpr qsizetype usualWarnings = 10;
    QStringList lines;
    for (const auto& [group, members] : m_list.groups()) {
        if (group.waived)
            continue;
        const qsizetype count = std::ssize(members);
        const qsizetype shown =
            all || group.severity == Finding::Severity::Error ? count : std::min(count, usualWarnings);
        for (qsizetype i = 0; i < shown; ++i)
            lines.append(lineFor(*members[size_t(i)]));
        if (shown < count)
            lines.append(Text::tr("... and %1 more [%2], which --all lists").arg(count - shown).arg(group.rule->id));
    }
    lines.append(Text::tr("Errors: %1. Warnings: %2. Waived: %3.")
                     .arg(m_list.count(Finding::Severity::Error))
                     .arg(m_list.count(Finding::Severity::Warning))
                     .arg(m_list.waivedCount()));
    return lines.join(u'\n').toUtf8() + '\n';
}

void CheckReport::write(JsonWriter& json, const Finding& finding)
{
    json.key("rule").value(finding.rule->id);
    json.key("severity").value(nameOf(finding.severity));
    json.key("message").value(finding.message);
    const Vec2 position = roundTo(finding.site ? finding.site->position : Vec2(), 0.001);
    json.key("position").tuple(position.x, position.y);
    if (const std::optional<Whereabouts::OnStage> on = m_whereabouts.of(finding)) {
        json.key("stage").value(document()[on->stage].name);
        json.key("distance").value(roundTo(on->distance, 0.001));
    } else if (finding.stage) {
        json.key("stage").value(document()[finding.stage].name);
    }
    json.key("key").value(finding.key());
}

QByteArray CheckReport::json()
{
    FindingList::Members open;
    for (const auto& [group, members] : m_list.groups()) {
        if (!group.waived)
            open.insert(open.end(), members.begin(), members.end());
    }
    JsonWriter json;
    json.object([&] {
        json.key("problems").array(open, [&](const SharedFinding& finding) {
            json.object([&] { write(json, *finding); });
        });
        json.key("waived").value(m_list.waivedCount());
    });
    QByteArray bytes;
    json.moveTo(bytes);
    return bytes + '\n';
}

/// One for each rule, so that a build server's history follows the same cases from run to run.
QList<JUnitCase> CheckReport::cases()
{
    QList<JUnitCase> cases;
    for (const CheckRule& rule : checkRules()) {
        JUnitCase& one = cases.emplaceBack(JUnitCase{rule.id});
        for (const auto& [group, members] : m_list.groups()) {
            if (group.waived || group.rule != &rule)
                continue;
            if (one.failure.isEmpty() && (m_strict || group.severity == Finding::Severity::Error))
                one.failure = lineFor(*members.front());
            for (const SharedFinding& finding : members)
                one.details += lineFor(*finding) + u'\n';
        }
    }
    return cases;
}

Status checkProject(Arguments& arguments, const Document& document)
{
    arguments.note(arguments.operand(0), thresholdComplaints(document.settings()));
    CheckReport report(document, arguments.has("strict"));
    arguments.setFoundErrors(report.fails());
    const Status saved = arguments.has("junit") ? saveJUnit(arguments, "check", report.cases()) : Status();
    return saved.and_then(
        [&] { return print(arguments.has("json") ? report.json() : report.text(arguments.has("all"))); });
}

} // namespace

Command checkCommand()
{
    return {"check",
            Text::tr("Lists a project's problems, and fails if any is an error."),
            {"FILE"},
            withInputOptions({{"json", Text::tr("Prints JSON.")},
                              {"all", Text::tr("Lists every warning, and not only the first 10 of each rule.")},
                              {"strict", Text::tr("Fails on warnings too.")},
                              junitOption()}),
            [](Arguments& arguments) {
                return loadInput(arguments).and_then(
                    [&](const Document& document) { return checkProject(arguments, document); });
            }};
}

} // namespace chicane
