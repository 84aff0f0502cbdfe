using System;
using System.IO;
using System.Text;
using V4;

/// <summary>What the wrapper adds to the C interface: exceptions, text, and a ray cast that is a delegate.</summary>
static class Checks
{
    static int failures;

    static void Expect(bool holds, string what)
    {
        if (holds) return;
        Console.Error.WriteLine($"failed: {what}");
        failures++;
    }

    static T Thrown<T>(Action action) where T : Exception
    {
        try { action(); return null; }
        catch (T error) { return error; }
    }

    public static int Run(string kit)
    {
        var pawns = new Pawns("kit.json", File.ReadAllBytes(kit));
        pawns.Add(new ulong[] { 1, 2 }, "Person");
        pawns.Grant(1, "Strike");
        Expect(pawns.Activate(1, "Strike", new ulong[] { 2 }) == null, "an ability starts");
        Expect(pawns.Activate(1, "Strike", new ulong[] { 2 }) != null, "it does not start twice");
        Expect(pawns.Describe(1).Contains("Health"), "text comes back");
        Expect(Thrown<V4Exception>(() => pawns.Grant(1, "Stríke"))?.Message.Contains("Stríke") == true, "a message is UTF-8");
        pawns.Dispose();
        Expect(Thrown<V4Exception>(() => pawns.Step())?.Status == Status.Null, "a disposed object throws");

        using var senses = new Perception();
        senses.AddObserver(new() { id = 1, position = new(0, 1, 0), facing = new(1, 0, 0) }, "Guards");
        senses.AddTarget(new() { id = 2, position = new(5, 1, 0) }, "Thieves");
        void ASecond(Surroundings level) { for (var tick = 0; tick < 60; tick++) senses.Step(level); }
        ASecond(new Surroundings(null, (from, to) => false));
        Expect(senses.Memories(1).IsEmpty, "a ray cast hides");
        ASecond(new Surroundings(null, (from, to) => from.x == 0 && to.x == 5));
        Expect(senses.Memories(1).Length == 1 && senses.Memories(1)[0].is_seen, "a ray cast gets its points");
        Expect(Thrown<TimeoutException>(() => ASecond(new Surroundings(null, (_, _) => throw new TimeoutException()))) != null, "what a ray cast throws comes back");

        using var mesh = Mesh.Bake(new Vec3[] { new(0, 0, 0), new(0, 0, 9), new(9, 0, 9), new(9, 0, 0) }, new uint[] { 0, 1, 2, 0, 2, 3 });
        Expect(mesh.Path(new(1, 0, 1), new(8, 0, 8), out var isPartial).Length == 2 && !isPartial, "a path is straight");
        using var brains = new Brains(new[] { "sing" });
        brains.LoadTree("bard", Encoding.UTF8.GetBytes(@"{ ""version"": 1, ""root"": { ""task"": ""sing"", ""with"": { ""number"": 3 } } }"));
        brains.Add(1, "bard");
        brains.Step(new Position[] { new() { id = 1, position = new(1, 0, 1) } }, new Surroundings(mesh));
        Expect(brains.Tasks()[0].name == Handle.Key("Sing") && brains.Tasks()[0].number == 3, "a task of the game's runs");
        return failures;
    }
}
