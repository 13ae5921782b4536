#include "app/exchange/prompt.h"

namespace chicane {

QStringList Prompt::lines() const
{
    QStringList shown;
    for (const QString& line : m_content.lines) {
        QString& text = shown.emplaceBack();
        for (const char32_t letter : line.toUcs4()) {
            const bool visible = letter == U' ' || (QChar::isPrint(letter) && !QChar::isSpace(letter));
            text += visible ? QString::fromUcs4(&letter, 1)
                            : QStringLiteral("<U+%1>").arg(uint(letter), 4, 16, QChar(u'0')).toUpper();
        }
    }
    return shown;
}

void Prompt::show(Content content)
{
    m_content = std::move(content);
    m_showing = true;
    emit changed();
}

void Prompt::accept()
{
    const std::function<void()> accepted = std::exchange(m_content.accepted, {});
    dismiss();
    if (accepted)
        accepted();
}

void Prompt::acceptOther()
{
    m_content.accepted = m_content.otherAccepted;
    accept();
}

void Prompt::dismiss()
{
    m_content.otherAccepted = {};
    m_content.accepted = {};
    m_showing = false;
    emit changed();
}

} // namespace chicane
