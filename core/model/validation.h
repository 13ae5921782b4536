#pragma once

#include "core/base/result.h"
#include "core/base/text.h"
#include "core/model/document.h"
#include "core/model/schema.h"

namespace chicane {

/// Finds the first value of a record that is past its limits or names a record that does not exist.
class RecordChecker {
public:
    explicit RecordChecker(const Document& document) : m_document(document) {}

    template <class Record>
    Status check(const Record& record)
    {
        m_status = {};
        describe(*this, record);
        if (m_status)
            checkWhole(record);
        return m_status;
    }

    void required(const char* key, const auto& value, auto... range) { checkValue(key, value, range...); }
    void optional(const char* key, const auto& value, const auto& whenAbsent, auto... range)
    {
        if (value != whenAbsent)
            checkValue(key, value, range...);
    }

private:
    void checkWhole(const Span& span);
    void checkWhole(const ObjectType& type);
    void checkWhole(const auto&) {}

    void checkValue(const char* key, double value, Range range);
    void checkValue(const char* key, const Properties& properties);
    void checkValue(const char* key, const Terrain& terrain);
    void checkValue(const char* key, Leg leg) { checkValue(key, leg.road); }

    template <class Record>
    void checkValue(const char* key, Id<Record> id)
    {
        if (m_status && !m_document.find(id))
            m_status = failure(Text::tr("%1 names %2, which does not exist")
                                   .arg(quoted(QString::fromLatin1(key)), quoted(id.toString())));
    }

    template <class T>
    void checkValue(const char* key, const std::optional<T>& value, auto... range)
    {
        if (value)
            checkValue(key, *value, range...);
    }

    template <class T>
    void checkValue(const char* key, const QList<T>& values, auto... range)
    {
        for (const T& value : values)
            checkValue(key, value, range...);
    }

    template <class T>
    void checkValue(const char*, const T& value)
    {
        if constexpr (requires { describe(*this, value); })
            describe(*this, value);
    }

    const Document& m_document;
    Status m_status;
};

/// Checks what changed, so that no edit leads to a project that would not open again.
Status checkChanges(const Document& before, const Document& after);

} // namespace chicane
