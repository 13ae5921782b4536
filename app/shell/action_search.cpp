#include "app/shell/action_search.h"

#include "app/shell/action_groups.h"

namespace chicane {
namespace {

QString folded(const QString& text)
{
    return text.normalized(QString::NormalizationForm_KD).toCaseFolded().removeIf([](QChar c) { return c.isMark(); });
}

/// The best of all ways to find the word's letters in order. Letters count most at the start of a word of the text,
/// and next most straight after the last one found.
std::optional<int> scoreOfWord(const QString& word, const QString& text)
{
    constexpr int atWordStart = 8;
    constexpr int inARun = 9;
    constexpr int astray = -4;
    constexpr int impossible = std::numeric_limits<int>::min() / 2;
    // The best score so far with the last letter at each place. The first entry stands before the text.
    QList<int> best(text.size() + 1, impossible);
    best.front() = 0;
    for (const QChar letter : word) {
        QList<int> next(best.size(), impossible);
        int earlier = impossible;
        for (qsizetype at = 0; at < text.size(); ++at) {
            earlier = std::max(earlier, best[at]);
            const bool startsWord = at == 0 || !text[at - 1].isLetterOrNumber();
            if (text[at] == letter && earlier > impossible)
                next[at + 1] = std::max(earlier + (startsWord ? atWordStart : astray), best[at] + inARun);
        }
        best = next;
    }
    const int score = *std::max_element(best.begin(), best.end());
    // Letters that are mostly astray are found by chance.
    return score > 2 * (word.size() - 1) ? std::optional(score) : std::nullopt;
}

std::optional<int> scoreOfAction(const CommandAction& action, const QString& query)
{
    constexpr int byKey = 1000;
    constexpr int forNameAlone = 3;
    if (query.size() > 1 && action.keyTexts().contains(query, Qt::CaseInsensitive))
        return byKey;
    std::optional<int> byName = fuzzyScore(query, action.name());
    if (byName)
        *byName += forNameAlone;
    return std::max(byName, fuzzyScore(query, groupOf(action.id()) + u' ' + action.name()));
}

} // namespace

std::optional<int> fuzzyScore(const QString& query, const QString& text)
{
    const QString haystack = folded(text);
    int total = 0;
    for (const QString& word : folded(query).split(u' ', Qt::SkipEmptyParts)) {
        const std::optional<int> score = scoreOfWord(word, haystack);
        if (!score)
            return {};
        total += *score;
    }
    return total;
}

QList<CommandAction*> searchActions(const QList<CommandAction*>& actions, const QString& query)
{
    const QString wanted = query.trimmed();
    std::multimap<std::pair<int, qsizetype>, CommandAction*> ranked;
    for (CommandAction* action : actions) {
        const std::optional<int> score = scoreOfAction(*action, wanted);
        // Of two that score alike, the shorter name leaves less unmatched.
        if (score && !action->id().startsWith(u"here."))
            ranked.emplace(std::pair(-*score, wanted.isEmpty() ? 0 : action->name().size()), action);
    }
    QList<CommandAction*> found;
    for (const auto& [rank, action] : ranked)
        found.append(action);
    return found;
}

} // namespace chicane
