#pragma once

#include "app/models/row_model.h"
#include "core/tools/editor.h"
#include "core/tools/field.h"

#include <QTimer>

namespace chicane {

/// Shows a list of fields and turns what the user does with them into edits.
class FieldModel : public chicane::RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns this")

public:
    /// Field::Kind, for QML.
    enum class Kind { Heading, Readout, Number, Slider, Toggle, Text, Choice, Colour, Image, Button, Menu };
    Q_ENUM(Kind)

    FieldModel(Editor& editor, std::function<Fields(const Editor&)> source);

    Q_INVOKABLE void type(int row, const QString& text);
    /// For a toggle, 0 or 1.
    Q_INVOKABLE void choose(int row, int index);
    Q_INVOKABLE void pickColour(int row);
    Q_INVOKABLE void takeAway(int row);

    /// A slider's moves show at once, and become one undo step at endSliding(), unless that drops them. One that would
    /// rebuild too much for that shows only its number until then.
    Q_INVOKABLE void slide(int row, double value);
    /// Slides by a distance dragged, from where the value was as the drag began.
    Q_INVOKABLE void scrub(int row, double pixels);
    Q_INVOKABLE void endSliding(bool kept);
    bool sliding() const { return m_slide && m_slide->active(); }
    /// The fields of a large selection follow a moment after it, so that the views need not wait for them.
    bool isCurrent() const { return !m_soon.isActive(); }

protected:
    QVariantList valuesOf(int row) const override;

private:
    void follow();
    void catchUp();
    void refresh();
    void set(const Field& field, const QVariant& value);
    void apply(const QString& label, const Field& field, const Field::Setter& setter, const QVariant& value);
    /// A copy, as any edit refreshes the list.
    std::optional<Field> fieldAt(int row) const
    {
        return row >= 0 && row < std::ssize(m_fields) ? std::optional(m_fields[size_t(row)]) : std::nullopt;
    }

    Editor& m_editor;
    std::function<Fields(const Editor&)> m_source;
    Fields m_fields;
    QTimer m_soon;
    std::optional<Draft> m_slide;
    std::optional<Field> m_heldBack; ///< With the value that it has been slid to.
    double m_beforeSlide = 0;
};

} // namespace chicane
