#include "core/tools/editor.h"

#include "core/edit/profile.h"
#include "core/model/validation.h"
#include "core/render/plan_sketch.h"
#include "core/render/texture_store.h"
#include "core/stage/forks.h"
#include "core/stage/profile_keys.h"
#include "core/tools/bulk_edit.h"

#include <QRandomGenerator>
#include <QThreadPool>

namespace chicane {
namespace {

Document withFreshIds(Document document)
{
    document.seedIds(QRandomGenerator::global()->generate64());
    return document;
}

Status acceptable(const Document& before, const Result<Document>& edited)
{
    return edited.and_then([&](const Document& after) { return checkChanges(before, after); });
}

} // namespace

Derived Derived::from(const Document& document)
{
    Derived derived{std::make_shared<Network>(document), std::make_shared<PlanSketch>()};
    derived.sketch->update(*derived.network);
    return derived;
}

Derived Derived::forOpening(const Document& document)
{
    Derived derived = from(document);
    derived.textures = std::make_shared<TextureStore>();
    derived.textures->prepare(document);
    return derived;
}

Editor::Editor(const Document& document)
{
    reset(document);
}

void Editor::reset(const Document& document, const Derived& ready)
{
    interrupt();
    m_history = History(withFreshIds(document));
    m_saved = document;
    m_taken.clear();
    m_selection = {};
    m_playhead = 0;
    m_playheadPlace.reset();
    showHistory({}, ready.network ? ready : Derived::from(document));
    emit selectionChanged();
    emit documentReplaced();
}

bool Editor::apply(const QString& label, const Result<Document>& edited)
{
    interrupt();
    if (const Status accepted = acceptable(committed(), edited); !accepted) {
        emit refused(accepted.error().message);
        return false;
    }
    record(label, *edited);
    return true;
}

void Editor::apply(const BulkEdit& edit)
{
    interrupt();
    if (inBackground && edit.size >= BulkEdit::leastForBackground) {
        m_awaitEdit = inBackground(edit);
        return;
    }
    const Edited edited = edit.make(*m_derived.network);
    if (inBackground && edited.document &&
        rebuildsAtLeast(BulkEdit::leastForBackground, committed(), *edited.document)) {
        m_derived.network->update(committed());
        m_awaitEdit = inBackground(BulkEdit::made(edit.label, edited));
    } else if (!apply(edit.label, edited.document)) {
        m_derived.network->update(committed());
    } else if (edited.selection) {
        select(*edited.selection);
    }
}

void Editor::awaitEdit()
{
    if (const std::function<void()> wait = std::exchange(m_awaitEdit, {}))
        wait();
}

void Editor::take(const QString& label, const Derived& ready, const std::optional<RecordSet>& selection)
{
    interrupt();
    if (!ready.network->document().sameRecordsAs(committed()))
        m_history.push({withFreshIds(ready.network->document()), label, m_stage});
    if (selection)
        m_selection = *selection;
    showHistory(m_stage, ready);
    if (selection)
        emit selectionChanged();
}

void Editor::record(const QString& label, const Document& document)
{
    if (!document.sameRecordsAs(committed()))
        m_history.push({withFreshIds(document), label, m_stage});
    showHistory(m_stage);
}

void Editor::goToStep(size_t index, const Derived& ready)
{
    interrupt();
    const size_t before = m_history.index();
    m_history.goTo(index);
    if (m_history.index() == before)
        return;
    // What is undone may have been committed to another branch, so its ids must not come again.
    m_history.seedIds(QRandomGenerator::global()->generate64());
    // Shows the stage of the edit that was last undone or redone.
    const StageId where = m_history.steps()[m_history.index() + (index < before ? 1 : 0)].stage;
    showHistory(committed().find(where) ? where : m_history.current().stage, ready);
}

void Editor::interrupt()
{
    if (m_draft)
        m_draft->cancel();
    emit interrupted();
}

void Editor::markSaved()
{
    m_saved = committed();
    emit historyChanged();
}

void Editor::showStage(StageId stage)
{
    interrupt();
    show(committed(), stage);
}

void Editor::takeBranches(BranchChoice taken)
{
    m_taken = std::move(taken);
    show(Document(document()), m_stage);
}

void Editor::showHistory(StageId stage, const Derived& ready)
{
    show(committed(), stage, ready);
    emit historyChanged();
}

void Editor::show(const Document& document, StageId stage, const Derived& ready)
{
    // The old one lives until all have heard of the new, and freeing it can take as long as several frames.
    Derived old = ready.network ? std::exchange(m_derived, ready) : Derived();
    if (!document.find(stage))
        stage = document.all<Stage>().empty() ? StageId() : document.all<Stage>().begin()->id;
    m_derived.network->update(document);
    if (std::exchange(m_stage, stage) != stage)
        m_taken.clear();
    std::erase_if(m_taken, [&](qsizetype branch) { return branch >= document[stage].branches.size(); });
    m_path = StagePath(network(), stage, m_taken);
    m_breaks = stage ? breaksIn(document, document[stage]) : QList<NodeId>();
    m_bends = bendsOf(document, m_path);

    std::optional<double> playhead;
    if (m_playheadPlace && document.find(m_playheadPlace->road))
        playhead = m_path.distanceOf(m_playheadPlace->road,
                                     network().shape(m_playheadPlace->road)->line.distanceOf(*m_playheadPlace));
    m_playhead = playhead.value_or(m_playhead <= m_path.length() ? m_playhead : 0);
    const qsizetype selected = m_selection.size();
    m_selection = stillThere(m_selection);

    emit documentChanged();
    emit playheadChanged();
    if (m_selection.size() < selected)
        emit selectionChanged();
    if (old.network)
        QThreadPool::globalInstance()->start([old = std::move(old)] {});
}

RecordSet Editor::stillThere(const RecordSet& records) const
{
    return records.without([&](const RecordId& id) { return !document().contains(id); });
}

void Editor::select(const RecordSet& records)
{
    const RecordSet before = std::exchange(m_selection, stillThere(records));
    if (m_selection != before)
        emit selectionChanged();
}

void Editor::setPlayhead(double distance)
{
    m_playhead = m_path.within(distance);
    m_playheadPlace.reset();
    if (m_playhead > 0)
        m_playheadPlace = placeOnStage(m_path, m_playhead);
    emit playheadChanged();
}

void Editor::reveal(double distance)
{
    constexpr Range goodView{8, 90};
    constexpr double standBack = 30;
    const double ahead = m_path.repeats() ? m_path.within(distance - m_playhead) : distance - m_playhead;
    if (!goodView.contains(ahead))
        setPlayhead(distance - standBack);
}

void Editor::reveal(const RecordId& record)
{
    const auto* node = std::get_if<NodeId>(&record);
    const auto bend = std::find_if(m_bends.begin(), m_bends.end(),
                                   [&](const Bend& b) { return node != nullptr && b.nodes.contains(*node); });
    // A bend is in view from its approach to its middle.
    constexpr double approach = 60;
    if (bend != m_bends.end()) {
        if (!Range{bend->start - approach, (bend->start + bend->end) / 2}.contains(m_playhead))
            setPlayhead(bend->start - approach / 4);
    } else if (const std::optional<double> distance = stageDistanceOf(network(), m_path, record)) {
        reveal(*distance);
    }
}

Draft::Draft(Editor& editor, QString label) : m_editor(editor), m_label(std::move(label))
{
    if (editor.m_draft)
        editor.m_draft->cancel();
    editor.m_draft = this;
    m_base = m_shown = withFreshIds(editor.committed());
    m_baseStage = editor.stage();
}

Draft::~Draft()
{
    cancel();
}

void Draft::rewind()
{
    if (active())
        m_editor.m_derived.network->update(m_base);
}

bool Draft::show(const Result<Document>& edited, StageId stage, const Derived& ready)
{
    if (!active())
        return false;
    const Status accepted = acceptable(m_base, edited);
    if (accepted)
        m_shown = *edited;
    else
        emit m_editor.refused(accepted.error().message);
    m_editor.show(m_shown, stage ? stage : m_baseStage, accepted ? ready : Derived());
    return accepted.has_value();
}

void Draft::commit()
{
    if (!active())
        return;
    m_editor.m_draft = nullptr;
    m_editor.record(m_label, m_shown);
}

void Draft::cancel()
{
    if (!active())
        return;
    m_editor.m_draft = nullptr;
    if (!m_shown.sameRecordsAs(m_base))
        m_editor.show(m_editor.committed(), m_baseStage);
}

} // namespace chicane
