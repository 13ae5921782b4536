#include "app/shell/action_groups.h"

#include "core/base/text.h"

namespace chicane {

bool startsWithAny(const QString& actionId, const QStringList& prefixes)
{
    return std::any_of(prefixes.begin(), prefixes.end(),
                       [&](const QString& prefix) { return actionId.startsWith(prefix); });
}

QString groupOf(const QString& actionId)
{
    static const std::vector<std::pair<QStringList, const char*>> groups{
        {{"file.export."}, QT_TRANSLATE_NOOP("chicane::Text", "Export")},
        {{"file."}, QT_TRANSLATE_NOOP("chicane::Text", "File")},
        {{"edit.", "clipboard.", "transform."}, QT_TRANSLATE_NOOP("chicane::Text", "Edit")},
        {{"roads."}, QT_TRANSLATE_NOOP("chicane::Text", "Roads")},
        {{"tool.", "snap."}, QT_TRANSLATE_NOOP("chicane::Text", "Tools")},
        {{"stage.", "generate."}, QT_TRANSLATE_NOOP("chicane::Text", "Stage")},
        {{"scenery."}, QT_TRANSLATE_NOOP("chicane::Text", "Scenery")},
        {{"library."}, QT_TRANSLATE_NOOP("chicane::Text", "Library")},
        {{"art."}, QT_TRANSLATE_NOOP("chicane::Text", "Art")},
        {{"playtest."}, QT_TRANSLATE_NOOP("chicane::Text", "Playtest")},
        {{"project."}, QT_TRANSLATE_NOOP("chicane::Text", "Project")},
        {{"view.", "show.", "lock."}, QT_TRANSLATE_NOOP("chicane::Text", "View")},
        {{"frame.", "retro."}, QT_TRANSLATE_NOOP("chicane::Text", "Preview frame")},
        {{"workspace."}, QT_TRANSLATE_NOOP("chicane::Text", "Workspace")},
        {{"window.", "theme."}, QT_TRANSLATE_NOOP("chicane::Text", "Window")},
        {{"language."}, QT_TRANSLATE_NOOP("chicane::Text", "Language")},
        {{"help."}, QT_TRANSLATE_NOOP("chicane::Text", "Help")}};
    const auto group = std::find_if(groups.begin(), groups.end(),
                                    [&](const auto& candidate) { return startsWithAny(actionId, candidate.first); });
    return group == groups.end() ? QString() : Text::tr(group->second);
}

QStringList workspacesOf(const QString& actionId)
{
    static const QStringList everywhere{"workspace.", "file.",       "help.",         "window.",
                                        "theme.",     "language.",   "edit.undo",     "edit.redo",
                                        "view.fit",   "edit.cancel", "view.wireframe"};
    static const QStringList alsoInPlaytest{"playtest.", "edit.", "clipboard.", "view."};
    if (startsWithAny(actionId, everywhere))
        return {"workspace.design", "workspace.art", "workspace.playtest"};
    if (startsWithAny(actionId, alsoInPlaytest))
        return {"workspace.design", "workspace.playtest"};
    return {actionId.startsWith(u"art.") ? "workspace.art" : "workspace.design"};
}

bool shareAWorkspace(const QString& actionId, const QString& otherId)
{
    const QStringList own = workspacesOf(actionId);
    const QStringList others = workspacesOf(otherId);
    return std::find_first_of(own.begin(), own.end(), others.begin(), others.end()) != own.end();
}

} // namespace chicane
