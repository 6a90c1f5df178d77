// Makes the library a GDExtension, with one function: Seedmason.generate(generator, seed, options[, extras]).
// It needs only the header that `godot --dump-gdextension-interface` writes.

#include "../seedmason.h"

#include <gdextension_interface.h>
#include <stdlib.h>

static GDExtensionInterfaceGetProcAddress find;
static GDExtensionClassLibraryPtr library;

#define GODOT(Type, name) ((GDExtensionInterface##Type)(void (*)(void))find(name))

typedef void* Text; // Godot's String and StringName are each one pointer.

static void destroy_string(Text* string) {
    GODOT(VariantGetPtrDestructor, "variant_get_ptr_destructor")(GDEXTENSION_VARIANT_TYPE_STRING)(string);
}

static Text string_name(const char* literal) {
    Text name;
    GODOT(StringNameNewWithLatin1Chars, "string_name_new_with_latin1_chars")(&name, literal, 0);
    return name;
}

static void destroy_name(Text* name) {
    GODOT(VariantGetPtrDestructor, "variant_get_ptr_destructor")(GDEXTENSION_VARIANT_TYPE_STRING_NAME)(name);
}

/// Any value as `str` gives it, in UTF-8. The caller frees it.
static char* to_utf8(GDExtensionConstVariantPtr value) {
    Text string = NULL;
    GODOT(VariantStringify, "variant_stringify")(value, &string);
    const GDExtensionInt size = GODOT(StringToUtf8Chars, "string_to_utf8_chars")(&string, NULL, 0);
    char* text = calloc((size_t)size + 1, 1);
    GODOT(StringToUtf8Chars, "string_to_utf8_chars")(&string, text, size);
    destroy_string(&string);
    return text;
}

static void generate(void* data, GDExtensionClassInstancePtr self,
                     const GDExtensionConstVariantPtr* arguments, GDExtensionInt count,
                     GDExtensionVariantPtr returned, GDExtensionCallError* error) {
    (void)data, (void)self, (void)error;
    char* text[4] = {NULL};
    for (int index = 0; index < count && index < 4; ++index) {
        text[index] = to_utf8(arguments[index]);
    }
    char* reply = seedmason_generate(text[0], text[1], text[2], text[3]);
    Text string;
    GODOT(StringNewWithUtf8Chars, "string_new_with_utf8_chars")(&string, reply != NULL ? reply : "");
    const GDExtensionVariantFromTypeConstructorFunc to_variant = GODOT(
        GetVariantFromTypeConstructor, "get_variant_from_type_constructor")(GDEXTENSION_VARIANT_TYPE_STRING);
    to_variant(returned, &string);
    destroy_string(&string);
    seedmason_free(reply);
    for (int index = 0; index < 4; ++index) {
        free(text[index]);
    }
}

static void initialize(void* data, GDExtensionInitializationLevel level) {
    (void)data;
    if (level != GDEXTENSION_INITIALIZATION_SCENE) {
        return;
    }
    Text type = string_name("Seedmason"), base = string_name("Object"), name = string_name("generate");
    Text empty = NULL;
    const GDExtensionClassCreationInfo4 info = {.is_abstract = 1, .is_exposed = 1};
    GODOT(ClassdbRegisterExtensionClass4, "classdb_register_extension_class4")(library, &type, &base, &info);

    GDExtensionPropertyInfo reply = {GDEXTENSION_VARIANT_TYPE_STRING, &empty, &empty, 0, &empty, 0};
    const GDExtensionClassMethodInfo method = {.name = &name,
                                               .call_func = generate,
                                               .method_flags = GDEXTENSION_METHOD_FLAG_STATIC |
                                                               GDEXTENSION_METHOD_FLAG_VARARG,
                                               .has_return_value = 1,
                                               .return_value_info = &reply};
    GODOT(ClassdbRegisterExtensionClassMethod, "classdb_register_extension_class_method")
    (library, &type, &method);
    destroy_name(&type), destroy_name(&base), destroy_name(&name);
}

static void deinitialize(void* data, GDExtensionInitializationLevel level) {
    (void)data;
    if (level == GDEXTENSION_INITIALIZATION_SCENE) {
        Text type = string_name("Seedmason");
        GODOT(ClassdbUnregisterExtensionClass, "classdb_unregister_extension_class")(library, &type);
        destroy_name(&type);
    }
}

SEEDMASON_API GDExtensionBool seedmason_godot_init(GDExtensionInterfaceGetProcAddress get_proc_address,
                                                   GDExtensionClassLibraryPtr this_library,
                                                   GDExtensionInitialization* out) {
    find = get_proc_address;
    library = this_library;
    *out = (GDExtensionInitialization){GDEXTENSION_INITIALIZATION_SCENE, NULL, initialize, deinitialize};
    return 1;
}
