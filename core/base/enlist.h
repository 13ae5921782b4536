#pragma once

/// Appends what `make()` returns to `list`. It declares `make` as well, so that a rule, a format or a tool needs no
/// header. Use it in a function of the namespace that defines `make`, and not in an anonymous one.
#define CHICANE_ENLIST(list, make)                                                                                     \
    extern decltype(list)::value_type make();                                                                          \
    (list).push_back(make())
