#pragma once

#include "core/base/result.h"
#include "core/edit/history.h"
#include "core/stage/bends.h"

#include <QObject>

#include <functional>

namespace chicane {

class PlanSketch;
class TextureStore;
struct BulkEdit;

/// What the editor derives from a document. For a large one that takes long enough to be done on another thread.
struct Derived {
    std::shared_ptr<Network> network;
    std::shared_ptr<PlanSketch> sketch;
    std::shared_ptr<TextureStore> textures = {};

    static Derived from(const Document& document);
    /// With its images too.
    static Derived forOpening(const Document& document);
};

/// The open document with all that the views share: its history and geometry, the stage, the selection and the
/// playhead. Knows nothing of files or windows.
class Editor : public QObject {
    Q_OBJECT

public:
    explicit Editor(const Document& document = {});

    /// What the views show, which includes a gesture's changes so far.
    const Document& document() const { return m_derived.network->document(); }
    /// Without them.
    const Document& committed() const { return m_history.current().document; }
    const Network& network() const { return *m_derived.network; }
    /// A cache for drawing the plan from afar, which follows the network by itself.
    PlanSketch* sketch() const { return m_derived.sketch.get(); }
    /// Any that were loaded together with the network. They are given only once.
    std::shared_ptr<TextureStore> takeTextures() { return std::exchange(m_derived.textures, {}); }
    const History& history() const { return m_history; }

    /// Starts afresh, with no history. Here and below, `ready` is what has been derived already for the new version.
    void reset(const Document& document, const Derived& ready = {});

    /// Makes an edit of the committed document one undo step; none if nothing changed. Reports a refusal and returns
    /// false if the edit failed.
    bool apply(const QString& label, const Result<Document>& edited);
    void undo() { goToStep(m_history.index() - (m_history.canUndo() ? 1 : 0)); }
    void redo() { goToStep(m_history.index() + 1); }
    /// Undoes or redoes any number of steps at once.
    void goToStep(size_t index, const Derived& ready = {});

    /// The same for an edit that may be so long in the making, or in deriving, that it is better left to
    /// `inBackground`.
    void apply(const BulkEdit& edit);
    /// Returns a function that waits for that edit.
    std::function<std::function<void()>(const BulkEdit&)> inBackground;
    /// Blocks until an edit in the background has been made. One begins when a field loses the focus, so whatever took
    /// the focus calls this before it reads the project.
    void awaitEdit();
    /// Records the document of `ready`, which has been checked, as one undo step.
    void take(const QString& label, const Derived& ready, const std::optional<RecordSet>& selection);

    /// Drops the gesture in progress, if there is one.
    void interrupt();

    bool modified() const { return !committed().sameRecordsAs(m_saved); }
    void markSaved();

    /// None only in a project without stages.
    StageId stage() const { return m_stage; }
    const StagePath& path() const { return m_path; }
    /// Where the stage or any of its forks is broken.
    const QList<NodeId>& breaks() const { return m_breaks; }
    const std::vector<Bend>& bends() const { return m_bends; }
    void showStage(StageId stage);
    /// Which way the path goes at the stage's forks.
    const BranchChoice& taken() const { return m_taken; }
    void takeBranches(BranchChoice taken);

    const RecordSet& selection() const { return m_selection; }
    void select(const RecordSet& records);

    double playhead() const { return m_playhead; }
    void setPlayhead(double distance);
    /// Moves the playhead to look at a place on the stage, unless that is in good view already.
    void reveal(double distance);
    void reveal(const RecordId& record);

signals:
    void documentReplaced();
    void documentChanged();
    void historyChanged();
    void selectionChanged();
    void playheadChanged();
    void interrupted();
    void refused(const QString& reason);

private:
    friend class Draft;

    void show(const Document& document, StageId stage, const Derived& ready = {});
    void showHistory(StageId stage, const Derived& ready = {});
    RecordSet stillThere(const RecordSet& records) const;
    void record(const QString& label, const Document& document);

    History m_history;
    Document m_saved;
    Derived m_derived;
    StageId m_stage;
    BranchChoice m_taken;
    StagePath m_path;
    QList<NodeId> m_breaks;
    std::vector<Bend> m_bends;
    RecordSet m_selection;
    double m_playhead = 0;
    std::optional<Place> m_playheadPlace; ///< Keeps the camera on its spot while earlier roads change length.
    std::function<void()> m_awaitEdit;
    class Draft* m_draft = nullptr;
};

/// An edit in progress. Views show it at once; it becomes one undo step when committed, and is otherwise dropped
/// when the draft ends. Once the editor has been interrupted, a draft does nothing.
class Draft {
public:
    Draft(Editor& editor, QString label);
    Q_DISABLE_COPY_MOVE(Draft)
    ~Draft();

    bool active() const { return m_editor.m_draft == this; }

    /// The document as the draft found it.
    const Document& base() const { return m_base; }

    const QString& label() const { return m_label; }
    StageId baseStage() const { return m_baseStage; }

    /// Takes back what the draft has shown, without telling the views, so that the editor's network can be asked
    /// about the base. Follow it with show().
    void rewind();

    /// A failed edit is reported, and the last good one stays.
    bool show(const Result<Document>& edited, StageId stage = {}, const Derived& ready = {});
    void commit();

private:
    friend class Editor;
    void cancel();

    Editor& m_editor;
    QString m_label;
    Document m_base;
    Document m_shown;
    StageId m_baseStage;
};

/// The draft of a tool that shows its edit while the pointer hovers; a new one if the last has ended.
inline Draft& renew(std::optional<Draft>& draft, Editor& editor, const QString& label)
{
    return draft && draft->active() ? *draft : draft.emplace(editor, label);
}

} // namespace chicane
