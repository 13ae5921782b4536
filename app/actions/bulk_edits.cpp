#include "app/actions/bulk_edits.h"

#include "core/base/text.h"
#include "core/edit/erasing.h"
#include "core/model/validation.h"
#include "core/render/plan_sketch.h"

namespace chicane {
namespace {

struct MadeInBackground {
    Derived derived;
    std::optional<RecordSet> selection;
};

Result<MadeInBackground> makeAndDerive(const BulkEdit& edit, const Document& base, const Progress& progress)
{
    const Derived derived = Derived::from({});
    Edited edited = edit.make(*derived.network);
    return edited.document.and_then([&](const Document& after) { return checkChanges(base, after); })
        .and_then([&] { return progress.report(0.5); })
        .and_then([&] {
            derived.network->update(*edited.document);
            return progress.report(0.9);
        })
        .map([&] {
            derived.sketch->update(*derived.network);
            return MadeInBackground{derived, std::move(edited.selection)};
        });
}

} // namespace

void applyInBackground(Workspace& workspace, const BulkEdit& edit)
{
    Editor& editor = workspace.editor();
    const Document base = editor.committed();
    workspace.files()->job()->run(
        edit.label, [edit, base](const Progress& progress) { return makeAndDerive(edit, base, progress); },
        [&editor, base, label = edit.label](const Result<MadeInBackground>& made) {
            if (!made)
                emit editor.refused(made.error().message);
            else if (!editor.committed().sameRecordsAs(base))
                emit editor.refused(Text::tr("The project changed in the meantime, so that edit was not made"));
            else
                editor.take(label, made->derived, made->selection);
        });
}

void goToAnyStep(Workspace& workspace, size_t index)
{
    Editor& editor = workspace.editor();
    const Document target = editor.history().steps().at(index).document;
    if (!rebuildsAtLeast(BulkEdit::leastForBackground, editor.committed(), target)) {
        editor.goToStep(index);
        return;
    }
    workspace.files()->job()->run(
        index < editor.history().index() ? Text::tr("Undoing") : Text::tr("Redoing"),
        [target](const Progress&) { return Derived::from(target); },
        [&editor, index](const Derived& ready) { editor.goToStep(index, ready); });
}

void undoAnyStep(Workspace& workspace)
{
    if (const History& history = workspace.editor().history(); history.canUndo())
        goToAnyStep(workspace, history.index() - 1);
}

void redoAnyStep(Workspace& workspace)
{
    if (const History& history = workspace.editor().history(); history.canRedo())
        goToAnyStep(workspace, history.index() + 1);
}

BulkEdit erasing(const Editor& editor, const QString& label)
{
    return {label, editor.selection().size(), [base = editor.committed(), selection = editor.selection()](Network&) {
                return Edited{erase(base, selection)};
            }};
}

} // namespace chicane
