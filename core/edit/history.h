#pragma once

#include "core/model/document.h"

#include <vector>

namespace chicane {

/// Every version of a document since it was opened. Versions share what they have in common, so there is no limit.
class History {
public:
    struct Step {
        Document document;
        QString label;
        StageId stage; ///< The stage that was shown, which undo and redo return to.
    };

    explicit History(const Document& document = {}) : m_steps{{document, {}, {}}} {}

    const Step& current() const { return m_steps[m_index]; }
    const std::vector<Step>& steps() const { return m_steps; }
    size_t index() const { return m_index; }
    bool canUndo() const { return m_index > 0; }
    bool canRedo() const { return m_index + 1 < m_steps.size(); }
    QString undoLabel() const { return current().label; }
    QString redoLabel() const { return canRedo() ? m_steps[m_index + 1].label : QString(); }

    /// Forgets what could have been redone.
    void push(Step step)
    {
        m_steps.resize(++m_index);
        m_steps.push_back(std::move(step));
    }

    void seedIds(std::uint64_t seed) { m_steps[m_index].document.seedIds(seed); }
    void goTo(size_t index) { m_index = std::min(index, m_steps.size() - 1); }

private:
    std::vector<Step> m_steps;
    size_t m_index = 0;
};

} // namespace chicane
