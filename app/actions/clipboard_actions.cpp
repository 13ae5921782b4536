#include "app/actions/actions.h"

#include "app/workspace/workspace.h"
#include "core/base/text.h"
#include "core/edit/erasing.h"
#include "core/edit/fragments.h"
#include "core/edit/transforming.h"
#include "core/formats/project_file.h"
#include "core/tools/span_moves.h"

#include <QClipboard>
#include <QGuiApplication>

namespace chicane {
namespace {

std::optional<Document> selectedFragment(Editor& editor)
{
    Document fragment = fragmentOf(editor.network(), editor.selection());
    if (!fragment.all<Road>().empty() || !fragment.all<Object>().empty())
        return fragment;
    emit editor.refused(Text::tr("Select some roads or objects to copy"));
    return {};
}

bool copySelection(Editor& editor)
{
    const std::optional<Document> fragment = selectedFragment(editor);
    if (fragment)
        QGuiApplication::clipboard()->setText(QString::fromUtf8(writeProject(*fragment, QDir::root())));
    return fragment.has_value();
}

void pasteAt(Workspace& workspace, const QString& label, const Document& fragment, Vec2 centre)
{
    Editor& editor = workspace.editor();
    workspace.plan().use("select");
    const Pasted pasted = paste(editor.network(), fragment, centre);
    if (editor.apply(label, pasted.document))
        editor.select(pasted.records);
}

void pasteClipboard(Workspace& workspace)
{
    const Result<Document> fragment = readProject(QGuiApplication::clipboard()->text().toUtf8(), QDir::root());
    if (fragment)
        pasteAt(workspace, Text::tr("Paste"), *fragment,
                workspace.plan().pointer.value_or(workspace.plan().context().camera.centre));
    else
        emit workspace.editor().refused(Text::tr("The clipboard holds nothing that was copied in Chicane"));
}

/// Each copy goes just after its original, where that is on the stage and there is room.
void duplicateSpans(Editor& editor)
{
    constexpr double between = 20;
    const std::vector<SpanOnStage> onStage = spansOn(editor.network(), editor.path());
    Document document = editor.committed();
    RecordSet copies;
    for (const SpanId id : idsIn<Span>(editor.selection())) {
        const auto met =
            std::find_if(onStage.begin(), onStage.end(), [&](const SpanOnStage& on) { return on.span->id == id; });
        copies.insert(document.add(met == onStage.end()
                                       ? document[id]
                                       : SpanMove(editor.network(), editor.path(), *met, SpanGrip::Whole)
                                             .to(editor.network(), met->distances.max + between)));
    }
    if (editor.apply(Text::tr("Duplicate"), document))
        editor.select(copies);
}

void duplicateSelection(Workspace& workspace)
{
    constexpr Vec2 asidePixels{24, -24};
    Editor& editor = workspace.editor();
    if (std::ssize(editor.selection()) == idsIn<Span>(editor.selection()).size())
        duplicateSpans(editor);
    else if (const std::optional<Document> fragment = selectedFragment(editor))
        pasteAt(workspace, Text::tr("Duplicate"), *fragment,
                boundsOf(editor.network(), editor.selection()).centre() +
                    asidePixels / workspace.plan().context().camera.scale);
}

} // namespace

void addClipboardActions(Workspace& workspace)
{
    ActionRegistry& actions = *workspace.actions();
    Editor& editor = workspace.editor();
    const auto hasSelection = [&] { return !editor.selection().empty(); };
    actions.add({"clipboard.cut",
                 Text::tr("Cut"),
                 "content_cut",
                 {"Ctrl+X"},
                 [&] {
                     if (copySelection(editor))
                         editor.apply(Text::tr("Cut"), erase(editor.committed(), editor.selection()));
                 },
                 hasSelection});
    actions.add(
        {"clipboard.copy", Text::tr("Copy"), "content_copy", {"Ctrl+C"}, [&] { copySelection(editor); }, hasSelection});
    actions.add(
        {"clipboard.paste", Text::tr("Paste"), "content_paste", {"Ctrl+V"}, [&] { pasteClipboard(workspace); }});
    actions.add({"clipboard.duplicate",
                 Text::tr("Duplicate"),
                 "control_point_duplicate",
                 {"Ctrl+D"},
                 [&] { duplicateSelection(workspace); },
                 hasSelection});
}

} // namespace chicane
