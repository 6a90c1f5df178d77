// Every generator behind a C interface, for engines and languages other than C++.
//
// All text is UTF-8. A reply is JSON: {"result": ...} or {"error": {"code", "option", "message"}}. It is the
// caller's, to pass to seedmason_free once, and is NULL only when memory ran out. Any thread may call.

#pragma once

#if defined(_WIN32)
#define SEEDMASON_API __declspec(dllexport)
#else
#define SEEDMASON_API __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

/// `generator` is staircase, room_map, board, cave, dungeon, pack_all, pack_best, tiling or puzzle. `seed` is
/// a number or any text. `options` is a file of that generator's options, or NULL for the defaults. `extras`
/// asks for more in the reply, as {"svg": true} does, or is NULL.
SEEDMASON_API char* seedmason_generate(const char* generator, const char* seed, const char* options,
                                       const char* extras);

/// The result is {"schema": ..., "extras": SCHEMA, "presets": {NAME: OPTIONS, ...}}.
SEEDMASON_API char* seedmason_describe(const char* generator);

/// Takes NULL too.
SEEDMASON_API void seedmason_free(char* reply);

#ifdef __cplusplus
}
#endif
