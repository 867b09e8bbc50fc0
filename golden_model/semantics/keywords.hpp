// The choices that must not evaluate an arm before its condition, and that quote the condition in
// the name of a coverage bin. Include this last: POSIX has a select() too.
#pragma once

// NOLINTBEGIN(readability-identifier-naming, bugprone-macro-parentheses): bodies read as prose.
#define holds(...) decide(__VA_ARGS__, #__VA_ARGS__)
// Two builds enter every arm and would never reach an `else`, so this leaves no room for one.
// clang-format off
#define guard(...) if (const Guard arm_guard{__VA_ARGS__}; !arm_guard) {} else
#define when(...) guard(holds(__VA_ARGS__))
// clang-format on
#define select(condition, a, b) \
  choose(holds(condition), [&] { return Int(a); }, [&] { return Int(b); })
// NOLINTEND(readability-identifier-naming, bugprone-macro-parentheses)
