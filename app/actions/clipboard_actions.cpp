#include "app/actions/actions.h"

#include "app/actions/bulk_edits.h"
#include "core/base/text.h"
#include "core/edit/fragments.h"
#include "core/edit/transforming.h"
#include "core/formats/project_file.h"
#include "core/tools/span_moves.h"

#include <QClipboard>
#include <QGuiApplication>

namespace chicane {
namespace {

Result<Document> copyableFragment(const Network& network, const RecordSet& selection)
{
    Document fragment = fragmentOf(network, selection);
    if (fragment.all<Road>().empty() && fragment.all<Object>().empty())
        return failure(Text::tr("Select some roads or objects to copy"));
    return fragment;
}

Result<QString> textOfFragment(const Network& network, const RecordSet& selection)
{
    return copyableFragment(network, selection).map([](const Document& fragment) {
        return QString::fromUtf8(writeProject(fragment, QDir::root()));
    });
}

/// `then` runs once the selection is on the clipboard.
void copySelection(Workspace& workspace, const std::function<void()>& then)
{
    Editor& editor = workspace.editor();
    const auto finish = [&editor, then](const Result<QString>& text) {
        if (!text) {
            emit editor.refused(text.error().message);
            return;
        }
        QGuiApplication::clipboard()->setText(*text);
        then();
    };
    // Copying is so much quicker than building the network that a worker would need.
    if (editor.selection().size() < 4 * BulkEdit::leastForBackground) {
        finish(textOfFragment(editor.network(), editor.selection()));
        return;
    }
    workspace.files()->job()->run(
        Text::tr("Copying"),
        [document = editor.committed(), selection = editor.selection()](const Progress&) {
            return textOfFragment(Network(document), selection);
        },
        finish);
}

Edited pastedInto(const Network& network, const Result<Document>& fragment, Vec2 centre)
{
    if (!fragment)
        return {failure(fragment.error())};
    Pasted pasted = paste(network, *fragment, centre);
    return {pasted.document, std::move(pasted.records)};
}

void pasteClipboard(Workspace& workspace)
{
    Editor& editor = workspace.editor();
    const QString text = QGuiApplication::clipboard()->text();
    const Vec2 centre = workspace.plan().pointer.value_or(workspace.plan().context().camera.centre);
    workspace.plan().use("select");
    // A project has a line for each record.
    editor.apply(BulkEdit{Text::tr("Paste"), text.count(u'\n'), [=, base = editor.committed()](Network& network) {
                              const Result<Document> fragment = readProject(text.toUtf8(), QDir::root());
                              if (!fragment)
                                  return Edited{
                                      failure(Text::tr("The clipboard holds nothing that was copied in Chicane"))};
                              network.update(base);
                              return pastedInto(network, fragment, centre);
                          }});
}

/// Each copy goes just after its original, where that is on the stage and there is room.
void duplicateSpans(Editor& editor)
{
    constexpr double between = 20;
    const std::vector<SpanOnStage> onStage = spansOn(editor.network(), editor.path());
    Document document = editor.committed();
    std::vector<RecordId> copies;
    for (const SpanId id : idsIn<Span>(editor.selection())) {
        const auto met =
            std::find_if(onStage.begin(), onStage.end(), [&](const SpanOnStage& on) { return on.span->id == id; });
        copies.emplace_back(document.add(met == onStage.end()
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
    if (editor.selection().size() == std::ssize(editor.selection().of<Span>())) {
        duplicateSpans(editor);
        return;
    }
    workspace.plan().use("select");
    const Vec2 aside = asidePixels / workspace.plan().context().camera.scale;
    editSelection(editor, Text::tr("Duplicate"), [aside](const Network& network, const RecordSet& selection) {
        return pastedInto(network, copyableFragment(network, selection), boundsOf(network, selection).centre() + aside);
    });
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
                 [&] { copySelection(workspace, [&] { editor.apply(erasing(editor, Text::tr("Cut"))); }); },
                 hasSelection});
    actions.add({"clipboard.copy",
                 Text::tr("Copy"),
                 "content_copy",
                 {"Ctrl+C"},
                 [&] { copySelection(workspace, [] {}); },
                 hasSelection});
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
