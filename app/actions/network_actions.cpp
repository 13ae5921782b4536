#include "app/actions/actions.h"

#include "app/workspace/workspace.h"
#include "core/base/text.h"
#include "core/edit/joining.h"
#include "core/edit/transforming.h"
#include "core/tools/bulk_edit.h"

namespace chicane {
namespace {

using SelectionEdit = std::function<Result<Document>(const Network& network, const RecordSet& selection)>;

void applyToSelection(Editor& editor, const QString& label, const SelectionEdit& edit)
{
    editSelection(editor, label, [edit](const Network& network, const RecordSet& selection) {
        return Edited{edit(network, selection)};
    });
}

void addSelectionEdit(Workspace& workspace, ActionSpec spec, const std::function<bool(const RecordSet&)>& suits,
                      const SelectionEdit& edit)
{
    Editor& editor = workspace.editor();
    spec.run = [&editor, edit, label = spec.text] { applyToSelection(editor, label, edit); };
    spec.enabled = [&editor, suits] { return suits(editor.selection()); };
    workspace.actions()->add(std::move(spec));
}

template <class Record>
bool holds(const RecordSet& selection)
{
    return !selection.of<Record>().empty();
}

bool holdsNetwork(const RecordSet& selection)
{
    return holds<Node>(selection) || holds<Road>(selection);
}

} // namespace

void addNetworkActions(Workspace& workspace)
{
    addSelectionEdit(workspace, {"roads.split", Text::tr("Split"), "content_cut", {"X"}, {}}, holds<Road>,
                     [](const Network& network, const RecordSet& selection) {
                         return splitInHalf(network, idsIn<Road>(selection));
                     });
    const auto joinSelection = [&] {
        applyToSelection(
            workspace.editor(), Text::tr("Join"),
            [type = workspace.plan().context().currentRoadType()](const Network& network, const RecordSet& selection) {
                return join(network.document(), selection, type);
            });
    };
    workspace.actions()->add({"roads.join", Text::tr("Join"), "link", {"J"}, joinSelection, [&] {
                                  return holdsNetwork(workspace.editor().selection());
                              }});
    addSelectionEdit(
        workspace, {"roads.merge", Text::tr("Merge nodes"), "merge", {"Shift+J"}, {}}, holdsNetwork,
        [](const Network& network, const RecordSet& selection) { return mergeSelection(network, selection); });
    addSelectionEdit(workspace, {"roads.detach", Text::tr("Detach"), "link_off", {"Shift+X"}, {}}, holdsNetwork,
                     [](const Network& network, const RecordSet& selection) {
                         return holds<Road>(selection) ? detachRoads(network.document(), idsIn<Road>(selection))
                                                       : detachArms(network.document(), idsIn<Node>(selection));
                     });
    addSelectionEdit(workspace, {"roads.reverse", Text::tr("Reverse roads"), "swap_horiz", {"Shift+R"}, {}},
                     holds<Road>, [](const Network& network, const RecordSet& selection) {
                         return reverseRoads(network.document(), idsIn<Road>(selection));
                     });

    const auto addTransform = [&](ActionSpec spec, double turn, bool mirrors) {
        addSelectionEdit(
            workspace, std::move(spec),
            [](const RecordSet& selection) { return holdsNetwork(selection) || holds<Object>(selection); },
            [turn, mirrors](const Network& network, const RecordSet& selection) {
                return transformed(network, selection, {boundsOf(network, selection).centre(), turn, 1, mirrors});
            });
    };
    addTransform({"transform.rotate", Text::tr("Rotate a quarter turn"), "rotate_90_degrees_cw", {"Ctrl+R"}, {}},
                 pi / 2, false);
    addTransform({"transform.mirrorEastWest", Text::tr("Mirror east and west"), "flip", {"H"}, {}}, 0, true);
    addTransform({"transform.mirrorNorthSouth", Text::tr("Mirror north and south"), "swap_vert", {"Shift+H"}, {}}, pi,
                 true);
}

} // namespace chicane
