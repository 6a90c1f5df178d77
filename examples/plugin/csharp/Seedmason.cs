// seedmason's generators from C#. In Unity, put this file in Assets, and the library in Assets/Plugins.

using System;
using System.Runtime.InteropServices;
using System.Text;

public static class Seedmason
{
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
    const string Library = "__Internal";
#else
    const string Library = "seedmason";
#endif

    /// <summary>Gives JSON: {"result": ...}, or {"error": {"code", "option", "message"}}.</summary>
    public static string Generate(string generator, string seed, string options = null, string extras = null)
    {
        IntPtr reply = seedmason_generate(ToUtf8(generator), ToUtf8(seed), ToUtf8(options), ToUtf8(extras));
        try
        {
            return Marshal.PtrToStringUTF8(reply) ?? throw new OutOfMemoryException();
        }
        finally
        {
            seedmason_free(reply);
        }
    }

    static byte[] ToUtf8(string text) => text == null ? null : Encoding.UTF8.GetBytes(text + '\0');

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    static extern IntPtr seedmason_generate(byte[] generator, byte[] seed, byte[] options, byte[] extras);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    static extern void seedmason_free(IntPtr reply);
}
