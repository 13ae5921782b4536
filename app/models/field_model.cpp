#include "app/models/field_model.h"

#include "app/dialogs/system_dialogs.h"
#include "app/models/typed_number.h"
#include "core/base/text.h"
#include "core/tools/bulk_edit.h"

namespace chicane {
namespace {

static_assert(int(FieldModel::Kind::Menu) == int(Field::Kind::Menu));

bool isNumeric(const Field& field)
{
    return field.kind == Field::Kind::Number || field.kind == Field::Kind::Slider;
}

/// The bundled images, and the field's own if it is not one of them.
QStringList imagePaths(const Field& field)
{
    return field.choices.contains(field.value.toString()) ? field.choices
                                                          : field.choices + QStringList{field.value.toString()};
}

QString imageName(const QString& path)
{
    if (path.isEmpty())
        return FieldModel::tr("None");
    if (!Asset{path}.isBundled())
        return QFileInfo(path).fileName();
    QString name = QFileInfo(path).baseName().remove("verge-").replace(u'-', u' ');
    return name.replace(0, 1, name.left(1).toUpper());
}

/// Five pixels, which are also one press of an arrow key, make a round step of about a hundredth of the usual span.
double changePerPixel(const Field& field)
{
    constexpr double pixelsPerStep = 5;
    constexpr double widestSpan = 100;
    const double span = field.usual.size() > 0 ? field.usual.size() : std::min(field.range.size(), widestSpan);
    return std::pow(10, std::max(std::round(std::log10(span / 100)), double(-field.decimals))) / pixelsPerStep;
}

QString labelOfChange(const Field& field)
{
    if (field.kind == Field::Kind::Button || field.kind == Field::Kind::Menu)
        return field.value.toString();
    return FieldModel::tr("Change %1").arg(field.label.toLower());
}

} // namespace

FieldModel::FieldModel(Editor& editor, std::function<Fields(const Editor&)> source)
    : RowModel({"kind", "key", "label", "text", "number", "unit", "from", "to", "choices", "tip", "removable"}),
      m_editor(editor), m_source(std::move(source))
{
    connect(&editor, &Editor::documentChanged, this, &FieldModel::follow);
    connect(&editor, &Editor::selectionChanged, this, &FieldModel::follow);
    m_soon.setInterval(std::chrono::milliseconds(30));
    connect(&m_soon, &QTimer::timeout, this, &FieldModel::refresh);
    refresh();
}

void FieldModel::follow()
{
    if (m_editor.selection().size() < BulkEdit::leastForBackground)
        refresh();
    else if (isCurrent())
        m_soon.start();
}

/// A change must start from what has just been typed.
void FieldModel::catchUp()
{
    m_editor.awaitEdit();
    if (!isCurrent())
        refresh();
}

void FieldModel::refresh()
{
    m_soon.stop();
    m_fields = m_source(m_editor);
    refreshRows(std::ssize(m_fields));
}

QVariantList FieldModel::valuesOf(int row) const
{
    const Field field = fieldAt(row).value_or(Field());
    QString text =
        isNumeric(field) ? roundedNumber(field.value.toDouble(), std::max(field.decimals, 2)) : field.value.toString();
    double number = field.value.toDouble();
    QStringList choices = field.choices;
    if (field.kind == Field::Kind::Image) {
        choices = imagePaths(field);
        number = double(choices.indexOf(text));
        std::transform(choices.begin(), choices.end(), choices.begin(), imageName);
        choices.append(tr("Choose a file…"));
    }
    if (field.mixed) {
        text.clear();
        number = isNumeric(field) ? number : -1;
    }
    return {int(field.kind), field.key, field.label,       text, number, field.unit, field.usual.min, field.usual.max,
            choices,         field.tip, bool(field.remove)};
}

void FieldModel::set(const Field& field, const QVariant& value)
{
    apply(labelOfChange(field), field, field.set, value);
}

void FieldModel::apply(const QString& label, const Field& field, const Field::Setter& setter, const QVariant& value)
{
    m_editor.awaitEdit();
    m_editor.apply(BulkEdit{label, field.records, [setter, value, base = m_editor.committed()](Network&) {
                                return Edited{setter(base, value)};
                            }});
}

void FieldModel::type(int row, const QString& text)
{
    const std::optional<Field> field = fieldAt(row);
    if (field && field->kind == Field::Kind::Text)
        set(*field, text);
    if (!field || !isNumeric(*field))
        return;
    const Result<double> number = typedNumber(text, field->unit);
    if (!number)
        emit m_editor.refused(tr("%1: %2").arg(field->label, number.error().message));
    else if (!field->range.contains(*number))
        emit m_editor.refused(tr("%1 must be from %2 to %3")
                                  .arg(field->label, roundedNumber(field->range.min, 2),
                                       QString(roundedNumber(field->range.max, 2) + u' ' + field->unit).trimmed()));
    else
        set(*field, *number);
}

void FieldModel::choose(int row, int index)
{
    const std::optional<Field> field = fieldAt(row);
    if (!field || index < 0)
        return;
    if (field->kind != Field::Kind::Image) {
        set(*field, index);
    } else if (const QStringList paths = imagePaths(*field); index < paths.size()) {
        set(*field, paths[index]);
    } else {
        const QString current = field->value.toString();
        askForImage(Asset{current}.isBundled() ? QString() : current,
                    [this, kept = *field](const QString& path) { set(kept, path); });
    }
}

void FieldModel::pickColour(int row)
{
    if (const std::optional<Field> field = fieldAt(row))
        askForColour(field->label, QColor(field->value.toString()),
                     [this, kept = *field](const QColor& colour) { set(kept, colour.name()); });
}

void FieldModel::takeAway(int row)
{
    if (const std::optional<Field> field = fieldAt(row); field && field->remove)
        apply(tr("Remove %1").arg(field->label.toLower()), *field, field->remove, {});
}

void FieldModel::slide(int row, double value)
{
    catchUp();
    if (!fieldAt(row))
        return;
    Field field = *fieldAt(row);
    field.value = field.range.clamp(roundTo(value, std::pow(10, -field.decimals)));
    field.mixed = false;
    if (!m_slide)
        m_slide.emplace(m_editor, labelOfChange(field));
    // Whatever interrupted it may have put other fields in these rows.
    if (!sliding())
        return;
    if (!m_heldBack && m_editor.selection().size() < BulkEdit::leastHeldBack) {
        const Result<Document> edited = field.set(m_slide->base(), field.value);
        if (!edited || !rebuildsAtLeast(BulkEdit::leastHeldBack, m_slide->base(), *edited)) {
            m_slide->show(edited);
            return;
        }
    }
    if (fieldAt(row)) {
        m_heldBack = m_fields[size_t(row)] = field;
        refreshRows(std::ssize(m_fields));
    }
}

void FieldModel::scrub(int row, double pixels)
{
    catchUp();
    const std::optional<Field> field = fieldAt(row);
    if (!field || !isNumeric(*field))
        return;
    if (!m_slide)
        m_beforeSlide = field->value.toDouble();
    slide(row, m_beforeSlide + pixels * changePerPixel(*field));
}

void FieldModel::endSliding(bool kept)
{
    const std::optional<Field> held = std::exchange(m_heldBack, {});
    const bool counts = kept && sliding();
    if (counts && !held)
        m_slide->commit();
    m_slide.reset();
    if (counts && held)
        set(*held, held->value);
    // The edit may yet be cancelled.
    if (held)
        follow();
}

} // namespace chicane
