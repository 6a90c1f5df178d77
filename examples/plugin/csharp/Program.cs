// Usage: mono Program.exe GENERATOR SEED [OPTIONS_FILE [EXTRAS]]

using System;
using System.IO;
using System.Linq;
using System.Text;

static class Program
{
    static int Main(string[] args)
    {
        string options = args.Length > 2 ? File.ReadAllText(args[2]) : null;
        string reply = Seedmason.Generate(args.ElementAtOrDefault(0), args.ElementAtOrDefault(1), options,
                                          args.ElementAtOrDefault(3));
        Console.OutputEncoding = new UTF8Encoding();
        Console.WriteLine(reply);
        return reply.StartsWith("{\"error\"", StringComparison.Ordinal) ? 1 : 0;
    }
}
