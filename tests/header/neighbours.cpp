// The header in the company that it finds in a student's program.
#include <algorithm>
#include <iostream>
using namespace std;

#ifdef _WIN32
#undef NOMINMAX
#include <windows.h>
#endif
// NOLINTBEGIN
#undef min
#undef max
#define near
#define far
#define small char
#define min(a, b) (((a) < (b)) ? (a) : (b))
#define max(a, b) (((a) > (b)) ? (a) : (b))
#define PI 3.14
// NOLINTEND

struct Mirror {};
struct Point {};
struct Matrix {};
struct Vector {};
struct Frame {};
struct Box {};
extern int level, eye, row, dot, reflect;

#include "mirrors.hpp"

// Games have globals of these names. They would be ambiguous if the header included <map> or <set>.
extern int map[8][8], set;
static_assert(sizeof(map) > sizeof(set), "");

void DECLARE_MIRROR() { mirrors::disc(1); }  // NOLINT(readability-identifier-naming)
