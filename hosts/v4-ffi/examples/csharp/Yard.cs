// yard.c in C#. It rolls the crowd back by a copy, and the rest by saves. Usage: Yard kit.json
using System;
using System.IO;
using System.Linq;
using V4;

const ulong Guard = 1, Thief = 2;

using var pawns = new Pawns("kit.json", File.ReadAllBytes(args[0]));
pawns.Add(new[] { Guard, Thief }, "Person");
pawns.Grant(Guard, "Strike");

// A floor of 24 x 12 m, and a wall across most of it.
using var mesh = Mesh.Bake(
    new Vec3[] { new(0, 0, 0), new(0, 0, 12), new(24, 0, 12), new(24, 0, 0), new(12, 0, 0), new(12, 3, 0), new(12, 3, 8), new(12, 0, 8) },
    new uint[] { 0, 1, 2, 0, 2, 3, 4, 5, 6, 4, 6, 7 });
var level = new Surroundings(mesh); // or pass your own ray cast too

using var crowd = new Crowd();
crowd.SetExits(new[] { new Vec3(1, 0, 1) });
var bodies = crowd.Add(new NewAgent[] {
    new() { position = new(3, 0, 10), goal = new() { kind = GoalKind.Stand } },
    new() { position = new(16, 0, 2), goal = new() { kind = GoalKind.Position, vector = new(9, 0, 2) } },
});
crowd.Add(Enumerable.Range(0, 20).Select(guest =>
    new NewAgent { position = new(2 + guest % 5, 0, 2 + guest / 5), goal = new() { kind = GoalKind.Roam } }).ToArray());

using var perception = new Perception();
perception.AddObserver(new() { id = Guard, position = new(3, 1.5f, 10), facing = new(1, 0, 0) }, "Guards");
perception.AddTarget(new() { id = Thief, position = new(16, 1, 2) }, "Thieves");

using var brains = new Brains();
brains.Add(Guard, "guard");

var all = new Handle[] { pawns, perception, mesh, crowd, brains };
Play(0, 120);
var saves = all.Except(new[] { crowd }).ToDictionary(one => one, one => one.Save());
using var earlierCrowd = crowd.Clone();
Play(120, 1500);
foreach (var (one, save) in saves) one.Restore(save);
crowd.CopyFrom(earlierCrowd);
Play(120, 1500);
return Checks.Run(args[0]);

static Vec3 Above(Vec3 feet, float height) => new(feet.x, feet.y + height, feet.z);

// Tells the senses where the bodies are, and has the guard's body obey his brain.
void Hunt()
{
    var (guard, thief) = (crowd.Get(bodies[0]), crowd.Get(bodies[1]));
    if (guard.facing.x != 0 || guard.facing.z != 0)
        perception.MoveObservers(new Eyes[] { new() { id = Guard, position = Above(guard.position, 1.5f), facing = guard.facing } });
    perception.MoveTargets(new Position[] { new() { id = Thief, position = Above(thief.position, 1) } });
    perception.Step(level);
    foreach (var command in brains.Step(new Position[] { new() { id = Guard, position = guard.position } }, level, perception, pawns))
    {
        Goal? goal = command.kind switch
        {
            CommandKind.RunTo => new Goal { kind = GoalKind.Position, vector = command.point, speed = 4 },
            CommandKind.WalkTo => new Goal { kind = GoalKind.Position, vector = command.point },
            CommandKind.Stand => new Goal { kind = GoalKind.Stand },
            _ => null,
        };
        if (goal.HasValue) crowd.SetGoal(bodies[0], goal.Value);
    }
}

void Play(int from, int to)
{
    var fled = 0;
    for (var tick = from; tick < to; tick++)
    {
        if (pawns.Get("Health", Thief) > 0) Hunt();
        foreach (var happened in pawns.Step())
        {
            if (happened.kind != PawnEventKind.Died) continue;
            Console.WriteLine($"the thief fell in tick {tick}");
            crowd.Remove(bodies); // neither of the two runs from the scream
            crowd.Startle(new() { kind = StimulusKind.Sound, position = new(9, 1, 5), loudness = 20 }, level);
        }
        foreach (var move in crowd.Step(mesh)) fled += move.kind == CrowdEventKind.Escaped ? 1 : 0;
    }
    Console.WriteLine($"{fled} fled by tick {to}: {string.Join(" ", all.Select(one => one.Hash().ToString("x16")))}");
}
