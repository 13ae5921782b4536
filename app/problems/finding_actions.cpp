#include "app/problems/finding_actions.h"

#include "app/dialogs/system_dialogs.h"
#include "app/workspace/workspace.h"
#include "core/art/assets.h"
#include "core/base/text.h"
#include "core/checks/check_rule.h"
#include "core/checks/whereabouts.h"
#include "core/images/loading.h"

namespace chicane {
namespace {

std::optional<double> distanceOnShownStage(const Editor& editor, const Finding& finding)
{
    if (!finding.site || (finding.stage && finding.stage != editor.stage()))
        return {};
    return editor.path().distanceOf(finding.site->road, finding.site->along);
}

void takeCameraTo(Editor& editor, const Finding& finding)
{
    constexpr double standBack = 25;
    if (!distanceOnShownStage(editor, finding)) {
        if (const std::optional<Whereabouts::OnStage> on = Whereabouts(editor.network()).of(finding)) {
            editor.showStage(on->stage);
            editor.takeBranches(on->taken);
        }
    }
    if (const std::optional<double> distance = distanceOnShownStage(editor, finding))
        editor.setPlayhead(*distance - standBack);
}

void relinkLostImage(Workspace& workspace, const Asset& lost)
{
    askForImage(workspace.files()->folder(), [&workspace, lost](const QString& path) {
        Editor& editor = workspace.editor();
        editor.apply(Text::tr("Relink image"), loadImage({path}).map([&](const QImage&) {
            return relinkImage(editor.committed(), lost.path, path);
        }));
    });
}

} // namespace

QString placeTextOf(const Editor& editor, const Finding& finding)
{
    if (const std::optional<double> distance = distanceOnShownStage(editor, finding))
        return Text::tr("At %1 m").arg(roundedNumber(*distance, 0));
    QStringList parts;
    if (const Stage* stage = editor.document().find(finding.stage))
        parts.append(stage->name);
    if (finding.site)
        parts.append(planPlaceText(finding.site->position));
    return parts.join(", ");
}

void goTo(Workspace& workspace, const Finding& finding)
{
    Editor& editor = workspace.editor();
    editor.interrupt();
    editor.select({finding.culprits.begin(), finding.culprits.end()});
    if (!finding.site || !editor.document().find(finding.site->road))
        return;
    takeCameraTo(editor, finding);
    const double height = editor.network().shape(finding.site->road)->height.valueAt(finding.site->along);
    workspace.plan().moveCamera([&](PlanCamera& camera) {
        constexpr double leastPixelsPerMetre = 3;
        camera.scale = std::max(camera.scale, leastPixelsPerMetre);
        camera.centre = finding.site->position;
        camera.centreHeight = height;
    });
}

QString fixNameOf(const Finding& finding)
{
    return finding.lostImage.path.isEmpty() ? finding.fix : Text::tr("Find the image…");
}

void applyFix(Workspace& workspace, const Finding& finding)
{
    // This also leaves the editor's network as that of the committed document.
    goTo(workspace, finding);
    Editor& editor = workspace.editor();
    if (!finding.lostImage.path.isEmpty())
        relinkLostImage(workspace, finding.lostImage);
    else if (!finding.fix.isEmpty())
        editor.apply(finding.fix, finding.rule->fix(editor.network(), finding));
}

} // namespace chicane
