#include "core/base/enlist.h"
#include "core/checks/check_rule.h"

namespace chicane {

static std::vector<CheckRule> makeRules()
{
    std::vector<CheckRule> rules;
    CHICANE_ENLIST(rules, brokenRouteRule);
    CHICANE_ENLIST(rules, blockedRoadRule);
    CHICANE_ENLIST(rules, missingAssetRule);
    CHICANE_ENLIST(rules, objectOnRoadRule);
    CHICANE_ENLIST(rules, looseEndsRule);
    CHICANE_ENLIST(rules, overlapRule);
    CHICANE_ENLIST(rules, shortArmRule);
    CHICANE_ENLIST(rules, tightBendRule);
    CHICANE_ENLIST(rules, brakingRule);
    CHICANE_ENLIST(rules, blindCrestRule);
    CHICANE_ENLIST(rules, blindBendRule);
    CHICANE_ENLIST(rules, steepGradeRule);
    return rules;
}

const std::vector<CheckRule>& checkRules()
{
    static const std::vector<CheckRule> rules = makeRules();
    return rules;
}

} // namespace chicane
