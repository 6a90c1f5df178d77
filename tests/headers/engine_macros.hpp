#pragma once

// The names that engines and platforms take for themselves, defined so that any use of one fails to compile.
// Standard and third-party headers come first, as they do in an engine's precompiled header.

#include <algorithm>
#include <array>
#include <charconv>
#include <climits>
#include <cstdio>
#include <cstring>
#include <functional>
#include <iostream>
#include <iterator>
#include <limits>
#include <locale>
#include <memory>
#include <numeric>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include <nlohmann/json.hpp>

// Unreal
#define check(...) = =
#define checkf(...) = =
#define verify(...) = =
#define ensure(...) = =
#define TEXT(...) = =
#define LIKELY(...) = =
#define UNLIKELY(...) = =
#define PI = =
#define INDEX_NONE = =

// Windows
#define min(...) = =
#define max(...) = =
#define near = =
#define far = =
#define small = =
#define hyper = =
#define interface = =
#define pascal = =
#define ERROR = =
#define DELETE = =
#define IN = =
#define OUT = =
#define OPTIONAL = =
#define CONST = =
#define ABSOLUTE = =
#define RELATIVE = =
#define INFINITE = =

// X11
#define None = =
#define Status = =
#define Success = =
#define Bool = =
#define True = =
#define False = =
#define Always = =
#define Above = =
#define Below = =
#define Complex = =

// Godot
#define likely(...) = =
#define unlikely(...) = =
#define MIN(...) = =
#define MAX(...) = =
#define SWAP(...) = =
#define OK = =

// Qt
#define slots = =
#define signals = =
#define emit = =
#define foreach = =
#define forever = =

// glibc and GNU
#define major(...) = =
#define minor(...) = =
#define linux = =
#define unix = =
#define I = =

// raylib
#define RED = =
#define GREEN = =
#define GOLD = =
#define BLANK = =
#define EPSILON = =

struct Color {};
struct Rectangle {};
struct Vector2 {};
