#pragma once

#include "core/tools/editor.h"
#include "core/tools/overlay.h"

#include <functional>
#include <memory>

namespace chicane {

struct Pointer {
    Vec2 at; ///< In the view's pixels.
    Qt::KeyboardModifiers modifiers = {};

    bool adds() const { return modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier); }
};

/// How near a click must be to a handle, in pixels.
constexpr double grabPixels = 9;

/// Lives from a press to its release. One that is destroyed without finish() leaves nothing changed.
class Gesture {
public:
    Gesture() = default;
    Q_DISABLE_COPY_MOVE(Gesture)
    virtual ~Gesture() = default;

    /// Not called until the pointer has clearly moved, so a click is a finish() without a move().
    virtual void move(const Pointer& pointer) = 0;
    virtual void finish() {}
    virtual void draw(Overlay&) const {}
};

/// A drag that makes the document anew from how it began, for each place of the pointer.
class EditGesture : public Gesture {
public:
    using Edit = std::function<Result<Document>(const Document& base, const Pointer& pointer)>;

    EditGesture(Editor& editor, QString label, Edit edit) : m_draft(editor, std::move(label)), m_edit(std::move(edit))
    {
    }

    void move(const Pointer& pointer) override { m_draft.show(m_edit(m_draft.base(), pointer)); }
    void finish() override { m_draft.commit(); }

private:
    Draft m_draft;
    Edit m_edit;
};

/// A drag that, if it stays a click, does something else.
class DragOrClick : public Gesture {
public:
    DragOrClick(std::unique_ptr<Gesture> drag, std::function<void()> click)
        : m_drag(std::move(drag)), m_click(std::move(click))
    {
    }

    void move(const Pointer& pointer) override
    {
        m_click = nullptr;
        m_drag->move(pointer);
    }

    void finish() override
    {
        m_drag->finish();
        if (m_click)
            m_click();
    }

    void draw(Overlay& overlay) const override { m_drag->draw(overlay); }

private:
    std::unique_ptr<Gesture> m_drag;
    std::function<void()> m_click;
};

/// A drag that changes only what is shown, and so has nothing to take back.
class ViewGesture : public Gesture {
public:
    explicit ViewGesture(std::function<void(Vec2)> dragTo) : m_dragTo(std::move(dragTo)) {}

    void move(const Pointer& pointer) override { m_dragTo(pointer.at); }

private:
    std::function<void(Vec2)> m_dragTo;
};

/// Drags the playhead to the distance that `distanceAt` finds under the pointer.
class ScrubGesture : public Gesture {
public:
    ScrubGesture(Editor& editor, std::function<double(Vec2)> distanceAt)
        : m_editor(editor), m_distanceAt(std::move(distanceAt)), m_before(editor.playhead())
    {
    }
    Q_DISABLE_COPY_MOVE(ScrubGesture)

    ~ScrubGesture() override
    {
        if (m_before)
            m_editor.setPlayhead(*m_before);
    }

    void move(const Pointer& pointer) override { m_editor.setPlayhead(m_distanceAt(pointer.at)); }
    void finish() override { m_before.reset(); }

private:
    Editor& m_editor;
    std::function<double(Vec2)> m_distanceAt;
    std::optional<double> m_before;
};

} // namespace chicane
