#pragma once

#include "core/base/result.h"
#include "core/model/document.h"

#include <QColor>
#include <QVariant>

#include <functional>

namespace chicane {

/// One value that the user can see and set. Lists of these drive the inspector and the camera controls.
struct Field {
    enum class Kind {
        Heading,
        Readout,
        Number,
        Slider,
        Toggle,
        Text,
        Choice, ///< The value is an index into `choices`.
        Colour, ///< The value is "#rrggbb".
        Image,  ///< The value is an asset's path; `choices` are the bundled ones that suit.
        Button, ///< Makes an edit that takes no value. The value is its text.
        Menu,   ///< A choice that makes an edit and is not kept. The value is its text.
    };
    using Setter = std::function<Result<Document>(const Document& document, const QVariant& value)>;

    Kind kind = Kind::Heading;
    QString key;
    QString label;
    QVariant value = {};
    Setter set = {};
    bool mixed = false;    ///< The selected records differ in it.
    qsizetype records = 1; ///< How many it sets. If that is more than one, its setters own all that they read.
    QString unit = {};
    Range range = {};
    Range usual = {}; ///< The span of a slider.
    int decimals = 2;
    QStringList choices = {};
    QString tip = {};
    Setter remove = {}; ///< For a row that can be taken away, such as a custom property.

    Field& explained(QString text)
    {
        tip = std::move(text);
        return *this;
    }

    Field& withSlider(Range span, int places)
    {
        kind = Kind::Slider;
        usual = span;
        decimals = places;
        return *this;
    }
};

using Fields = std::vector<Field>;

QString inMetres(double length);

/// The bundled images in a folder whose names pass the filter, and "" for none if that is allowed.
QStringList bundledImages(const QString& folder, const std::function<bool(const QString&)>& suits, bool orNone);

/// Adds fields that show the first of some records, and set all of them.
template <class Record>
class FieldMaker {
public:
    FieldMaker(Fields& fields, const Document& document, QList<Id<Record>> ids)
        : m_fields(fields), m_document(document), m_ids(std::move(ids))
    {
        for (const Id<Record> id : std::as_const(m_ids))
            m_records.push_back(document.find(id));
    }

    const Record& first() const { return *m_records.front(); }
    const Document& document() const { return m_document; }
    bool single() const { return m_ids.size() == 1; }
    int count() const { return int(m_ids.size()); }

    void heading(const QString& text) { m_fields.push_back({Field::Kind::Heading, {}, text}); }
    void readout(const QString& label, const QString& text)
    {
        m_fields.push_back({Field::Kind::Readout, {}, label, text});
    }

    /// `get(record)` gives the value, and `set(document, id, value)` edits a document in place.
    template <class Get, class Set>
    Field& add(Field::Kind kind, const QString& key, const QString& label, Get get, Set set)
    {
        using Value = std::decay_t<decltype(get(first()))>;
        Field& field = m_fields.emplace_back(Field{kind, key, label, QVariant::fromValue(Value(get(first())))});
        field.records = m_ids.size();
        field.mixed =
            std::any_of(m_records.begin() + 1, m_records.end(),
                        [&, shown = Value(get(first()))](const Record* record) { return get(*record) != shown; });
        field.set = [ids = m_ids, set](Document document, const QVariant& value) {
            for (const Id<Record> id : ids) {
                if (document.find(id))
                    set(document, id, value.value<Value>());
            }
            return document;
        };
        return field;
    }

    /// `member(record)` gives a reference to the value in a record, const or not.
    template <class Member>
    Field& add(Field::Kind kind, const QString& key, const QString& label, Member member)
    {
        return add(kind, key, label, member, [member](Document& document, Id<Record> id, const auto& value) {
            document.change(id, [&](Record& record) { member(record) = value; });
        });
    }

    Field& number(const QString& key, const QString& label, const QString& unit, Range range, auto... access)
    {
        Field& field = add(Field::Kind::Number, key, label, access...);
        field.unit = unit;
        field.range = range;
        return field;
    }

    Field& wholeNumber(const QString& key, const QString& label, Range range, auto member)
    {
        Field& field = number(
            key, label, {}, range, [member](const Record& record) { return double(member(record)); },
            [member](Document& document, Id<Record> id, double value) {
                document.change(id, [&](Record& record) { member(record) = int(std::lround(value)); });
            });
        field.decimals = 0;
        return field;
    }

    Field& choice(const QString& key, const QString& label, const QStringList& choices, auto... access)
    {
        Field& field = add(Field::Kind::Choice, key, label, access...);
        field.choices = choices;
        return field;
    }

    /// `modify(record)` changes each record.
    Field& button(const QString& key, const QString& text, auto modify)
    {
        return add(
            Field::Kind::Button, key, {}, [text](const Record&) { return text; },
            [modify](Document& document, Id<Record> id, const QString&) { document.change(id, modify); });
    }

    /// `choose(document, id, index)` edits a document in place.
    Field& menu(const QString& key, const QString& text, const QStringList& choices, auto choose)
    {
        Field& field = add(
            Field::Kind::Menu, key, {}, [](const Record&) { return 0; }, choose);
        field.value = text;
        field.choices = choices;
        return field;
    }

    Field& colour(const QString& key, const QString& label, auto member)
    {
        return add(
            Field::Kind::Colour, key, label,
            [member](const Record& record) { return QColor(member(record).rgb).name(); },
            [member](Document& document, Id<Record> id, const QString& name) {
                document.change(id, [&](Record& record) { member(record) = {QColor(name).rgb()}; });
            });
    }

    /// Lets the last field be taken away, by `modify(record)`.
    void removable(auto modify)
    {
        m_fields.back().remove = [ids = m_ids, modify](Document document, const QVariant&) {
            for (const Id<Record> id : ids) {
                if (document.find(id))
                    document.change(id, modify);
            }
            return document;
        };
    }

    Field& image(const QString& key, const QString& label, const QStringList& bundled, auto member)
    {
        Field& field = add(
            Field::Kind::Image, key, label, [member](auto& record) -> auto& { return member(record).path; });
        field.choices = bundled;
        return field;
    }

private:
    Fields& m_fields;
    const Document& m_document;
    QList<Id<Record>> m_ids;
    std::vector<const Record*> m_records;
};

/// An accessor for FieldMaker from a chain of member pointers.
template <class... Members>
auto member(Members... members)
{
    return [=](auto& record) -> auto&
    {
        return (record.*....*members);
    };
}

} // namespace chicane
