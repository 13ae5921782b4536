#include "core/formats/json.h"

#include "core/base/text.h"

#include <rapidjson/error/en.h>

#include <array>
#include <charconv>

namespace chicane {
namespace {

/// Builds the tree with correctly rounded numbers, which RapidJSON's own conversion does not promise.
struct ExactTree : rapidjson::Document {
    static constexpr int deepestNesting = 32;
    int depth = 0;

    // NOLINTBEGIN(readability-identifier-naming): RapidJSON names its handler's methods.
    bool RawNumber(const char* digits, rapidjson::SizeType length, bool /*copy*/)
    {
        double number = 0;
        return std::from_chars(digits, digits + length, number).ec == std::errc() && Double(number);
    }
    bool StartObject() { return ++depth <= deepestNesting && rapidjson::Document::StartObject(); }
    bool StartArray() { return ++depth <= deepestNesting && rapidjson::Document::StartArray(); }
    bool EndObject(rapidjson::SizeType count) { return --depth >= 0 && rapidjson::Document::EndObject(count); }
    bool EndArray(rapidjson::SizeType count) { return --depth >= 0 && rapidjson::Document::EndArray(count); }
    // NOLINTEND(readability-identifier-naming)
};

qsizetype lineAt(const QByteArray& text, qsizetype offset)
{
    return std::count(text.begin(), text.begin() + offset, '\n') + 1;
}

QString causeOf(const QByteArray& text, const rapidjson::ParseResult& result, int depth)
{
    const QByteArrayView rest = QByteArrayView(text).sliced(qsizetype(result.Offset()));
    const bool inLastWord = std::none_of(rest.begin(), rest.end(), [](char c) { return c == '}' || c == ']'; });
    if (depth > ExactTree::deepestNesting)
        return Text::tr("lists and records nest more than %1 deep").arg(ExactTree::deepestNesting);
    if (rest.startsWith("<<<<<<<") || rest.startsWith("=======") || rest.startsWith(">>>>>>>"))
        return Text::tr("a merge conflict is not resolved here");
    if (inLastWord && depth > 0)
        return Text::tr("the file is cut off");
    if (result.Code() == rapidjson::kParseErrorTermination)
        return Text::tr("a number is out of range");
    if (result.Code() == rapidjson::kParseErrorStringInvalidEncoding)
        return Text::tr("the text is not UTF-8; save the file as UTF-8");
    return Text::tr("not valid JSON: %1").arg(QString::fromLatin1(rapidjson::GetParseError_En(result.Code())));
}

template <class Number>
void writeNumber(rapidjson::Writer<rapidjson::StringBuffer>& writer, Number number)
{
    // Plain decimals where they are short enough to read: 100000, not 1e+05.
    const bool plain = number == 0 || (std::abs(number) >= 1e-6 && std::abs(number) < 1e15);
    std::array<char, 48> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number + Number(),
                                    plain ? std::chars_format::fixed : std::chars_format::scientific)
                          .ptr;
    writer.RawValue(digits.data(), size_t(end - digits.data()), rapidjson::kNumberType);
}

} // namespace

Status JsonSource::parse(const QByteArray& text)
{
    m_strings = m_text = text;
    // The UTF-8 check reads a whole sequence before it looks at it, even past a cut-off end.
    m_strings.append(4, '\0');

    constexpr unsigned flags =
        rapidjson::kParseInsituFlag | rapidjson::kParseValidateEncodingFlag | rapidjson::kParseNumbersAsStringsFlag;
    rapidjson::InsituStringStream stream(m_strings.data());
    rapidjson::ParseResult result;
    ExactTree tree;
    auto build = [&](rapidjson::Document&) {
        result = rapidjson::Reader().Parse<flags>(stream, tree);
        return !result.IsError();
    };
    tree.Populate(build);
    if (!result.IsError() && qsizetype(stream.Tell()) < text.size())
        result.Set(rapidjson::kParseErrorDocumentRootNotSingular, stream.Tell());
    if (result.IsError()) {
        const qsizetype offset = std::min(qsizetype(result.Offset()), text.size());
        const qsizetype column = offset - QByteArrayView(text).first(offset).lastIndexOf('\n');
        return failure(Text::tr("line %1, column %2: %3")
                           .arg(lineAt(text, offset))
                           .arg(column)
                           .arg(causeOf(text, {result.Code(), size_t(offset)}, tree.depth)));
    }
    m_tree.Swap(static_cast<rapidjson::Document&>(tree));
    return {};
}

qsizetype JsonSource::lineOf(const JsonValue& value) const
{
    if (value.IsObject() && !value.ObjectEmpty())
        return lineOf(value.MemberBegin()->name);
    return value.IsString() ? lineAt(m_text, value.GetString() - m_strings.constData()) : 0;
}

JsonWriter& JsonWriter::key(const char* name)
{
    m_writer.Key(name);
    return *this;
}

void JsonWriter::value(double number)
{
    writeNumber(m_writer, number);
}

void JsonWriter::value(float number)
{
    writeNumber(m_writer, number);
}

void JsonWriter::value(const QString& text)
{
    const QByteArray bytes = text.toUtf8();
    value(std::string_view(bytes.constData(), size_t(bytes.size())));
}

void JsonWriter::moveTo(QByteArray& out)
{
    out.append(m_buffer.GetString(), qsizetype(m_buffer.GetSize()));
    m_buffer.Clear();
    m_writer.Reset(m_buffer);
}

} // namespace chicane
