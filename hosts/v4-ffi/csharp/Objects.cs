// Each method is the C function of that name; include/v4.h says what it does. A span that one returns is
// valid until that method is next called on the same object.
using System;
using System.Runtime.InteropServices;
using System.Text;
using static V4.Native;

namespace V4
{
    /// <summary>Attributes, effects and abilities.</summary>
    public sealed unsafe class Pawns : Handle
    {
        PawnEvent[] events;
        Aura[] auras;
        ulong[] launchTargets;

        Pawns(ulong handle) => Value = handle;
        public Pawns Clone() => new Pawns(NativeClone());

        public Pawns(string fileName, ReadOnlySpan<byte> file, uint hertz = 60)
        {
            ulong handle;
            fixed (byte* name = Utf8(fileName), bytes = file) Check(v4_pawns_create(name, bytes, (nuint)file.Length, hertz, &handle));
            Value = handle;
        }

        public void Reload(string fileName, ReadOnlySpan<byte> file) { fixed (byte* name = Utf8(fileName), bytes = file) Done(v4_pawns_reload(Value, name, bytes, (nuint)file.Length)); }
        public void Add(ReadOnlySpan<ulong> ids, string statBlock, ulong seed = 0) { fixed (ulong* each = ids) fixed (byte* name = Utf8(statBlock)) Done(v4_pawns_add(Value, each, (nuint)ids.Length, name, seed)); }
        public void Remove(ReadOnlySpan<ulong> ids) { fixed (ulong* each = ids) Done(v4_pawns_remove(Value, each, (nuint)ids.Length)); }
        public ulong Grant(ulong id, string ability) { ulong receipt; fixed (byte* name = Utf8(ability)) Done(v4_pawns_grant(Value, id, name, &receipt)); return receipt; }
        public ulong GrantTag(ulong id, string tag) { ulong receipt; fixed (byte* name = Utf8(tag)) Done(v4_pawns_grant_tag(Value, id, name, &receipt)); return receipt; }
        public ulong Apply(ulong id, string effect, float level = 1) { ulong receipt; fixed (byte* name = Utf8(effect)) Done(v4_pawns_apply(Value, id, name, level, &receipt)); return receipt; }
        public void Revoke(ulong id, ulong receipt) => Done(v4_pawns_revoke(Value, id, receipt));
        public void SetBase(ulong id, string attribute, float value) { fixed (byte* name = Utf8(attribute)) Done(v4_pawns_set_base(Value, id, name, value)); }
        public void Respawn(ulong id) => Done(v4_pawns_respawn(Value, id));
        public void Cancel(ulong id, string ability) { fixed (byte* name = Utf8(ability)) Done(v4_pawns_cancel(Value, id, name)); }
        public void Send(ulong id, string effect, ReadOnlySpan<ulong> targets, float level = 1) { fixed (ulong* each = targets) fixed (byte* name = Utf8(effect)) Done(v4_pawns_send(Value, id, name, level, each, (nuint)targets.Length)); }
        public void Signal(ulong id, string tag, ulong from, float amount = 0) { fixed (byte* name = Utf8(tag)) Done(v4_pawns_signal(Value, id, name, from, amount)); }
        public void Get(string attribute, ReadOnlySpan<ulong> ids, Span<float> values) { fixed (ulong* each = ids) fixed (float* to = values) fixed (byte* name = Utf8(attribute)) Done(v4_pawns_get(Value, name, each, SameLength(ids.Length, values.Length), to)); }
        public float Get(string attribute, ulong id) { float value; fixed (byte* name = Utf8(attribute)) Done(v4_pawns_get(Value, name, &id, 1, &value)); return value; }
        public bool HasTag(string tag, ulong id) { bool answer; fixed (byte* name = Utf8(tag)) Done(v4_pawns_have_tag(Value, name, &id, 1, &answer)); return answer; }
        public float LaunchValue(ulong launch, string key) { float value; fixed (byte* name = Utf8(key)) Done(v4_pawns_launch_value(Value, launch, name, &value)); return value; }
        public ReadOnlySpan<ulong> LaunchTargets(ulong launch) => List(ref launchTargets, (own, items, room, count) => v4_pawns_launch_targets(own, launch, items, room, count));
        public void LaunchHit(ulong launch, ReadOnlySpan<ulong> targets) { fixed (ulong* each = targets) Done(v4_pawns_launch_hit(Value, launch, each, (nuint)targets.Length)); }
        public void LaunchEnd(ulong launch) => Done(v4_pawns_launch_end(Value, launch));
        public ReadOnlySpan<Aura> Auras() => List(ref auras, v4_pawns_auras);
        public void SetAuras(ulong id, ReadOnlySpan<Aura> reaching) { fixed (Aura* each = reaching) Done(v4_pawns_set_auras(Value, id, each, (nuint)reaching.Length)); }
        public ReadOnlySpan<PawnEvent> Step() { Done(v4_pawns_step(Value)); return List(ref events, v4_pawns_events); }

        /// <summary>Returns null if the ability has started, and otherwise why not, such as "cooling-down".</summary>
        public string Activate(ulong id, string ability, ReadOnlySpan<ulong> targets = default)
        {
            Status status;
            fixed (ulong* each = targets) fixed (byte* name = Utf8(ability)) status = v4_pawns_activate(Value, id, name, each, (nuint)targets.Length);
            if (status == Status.Refused) return Marshal.PtrToStringUTF8((IntPtr)v4_last_refusal());
            Done(status);
            return null;
        }

        public string Describe(ulong id)
        {
            byte[] room = null;
            var text = List(ref room, (own, items, capacity, count) => v4_pawns_describe(own, id, items, capacity, count));
            return Encoding.UTF8.GetString(text.Slice(0, text.Length - 1));
        }
    }

    /// <summary>Sight, hearing and suspicion.</summary>
    public sealed unsafe class Perception : Handle
    {
        PerceptionEvent[] events;
        Memory[] memories;

        Perception(ulong handle) => Value = handle;
        public Perception Clone() => new Perception(NativeClone());

        public Perception(string settingsJson = null)
        {
            ulong handle;
            fixed (byte* json = Utf8(settingsJson)) Check(v4_perception_create(json, &handle));
            Value = handle;
        }

        public void AddObserver(Eyes eyes, string faction, string sensesJson = null) { fixed (byte* name = Utf8(faction), json = Utf8(sensesJson)) Done(v4_perception_add_observer(Value, eyes, name, json)); }
        public void AddAlly(ulong observer, string faction) { fixed (byte* name = Utf8(faction)) Done(v4_perception_add_ally(Value, observer, name)); }
        public void AcceptDisguise(ulong observer, string disguise) { fixed (byte* name = Utf8(disguise)) Done(v4_perception_accept_disguise(Value, observer, name)); }
        public void AddTarget(Position target, string faction) { fixed (byte* name = Utf8(faction)) Done(v4_perception_add_target(Value, target, name)); }
        public void SetDisguise(ulong target, string disguise) { fixed (byte* name = Utf8(disguise)) Done(v4_perception_set_disguise(Value, target, name)); }
        public void Remove(ulong id) => Done(v4_perception_remove(Value, id));
        public void MoveObservers(ReadOnlySpan<Eyes> eyes) { fixed (Eyes* each = eyes) Done(v4_perception_move_observers(Value, each, (nuint)eyes.Length)); }
        public void MoveTargets(ReadOnlySpan<Position> targets) { fixed (Position* each = targets) Done(v4_perception_move_targets(Value, each, (nuint)targets.Length)); }
        public void Submit(Stimulus stimulus) => Done(v4_perception_submit(Value, stimulus));
        public void Minds(ReadOnlySpan<ulong> observers, Span<Mind> minds) { fixed (ulong* each = observers) fixed (Mind* to = minds) Done(v4_perception_minds(Value, each, SameLength(observers.Length, minds.Length), to)); }
        public ReadOnlySpan<Memory> Memories(ulong observer) => List(ref memories, (own, items, room, count) => v4_perception_memories(own, observer, items, room, count));
        public ReadOnlySpan<PerceptionEvent> Step(Surroundings level) { Done(level.After(v4_perception_step(Value, level.Level))); return List(ref events, v4_perception_events); }
    }

    /// <summary>A navigation mesh.</summary>
    public sealed unsafe class Mesh : Handle
    {
        Vec3[] points;

        Mesh(ulong handle) => Value = handle;
        public Mesh Clone() => new Mesh(NativeClone());

        public static Mesh Bake(ReadOnlySpan<Vec3> vertices, ReadOnlySpan<uint> indices, AgentSize? agent = null)
        {
            ulong handle;
            var size = agent.GetValueOrDefault();
            fixed (Vec3* corners = vertices) fixed (uint* each = indices)
                Check(v4_mesh_bake(corners, (nuint)vertices.Length, each, (nuint)indices.Length, agent.HasValue ? &size : null, &handle));
            return new Mesh(handle);
        }

        public static Mesh FromBytes(ReadOnlySpan<byte> file) { ulong handle; fixed (byte* bytes = file) Check(v4_mesh_from_bytes(bytes, (nuint)file.Length, &handle)); return new Mesh(handle); }
        public byte[] ToBytes() { byte[] room = null; return List(ref room, v4_mesh_to_bytes).ToArray(); }
        public void Nearest(ReadOnlySpan<Vec3> near, Span<Vec3> nearest) { fixed (Vec3* each = near, to = nearest) Done(v4_mesh_nearest(Value, each, SameLength(near.Length, nearest.Length), to)); }
        public void Move(ReadOnlySpan<Vec3> from, ReadOnlySpan<Vec3> steps, Span<Vec3> ends) { SameLength(from.Length, steps.Length); fixed (Vec3* each = from, by = steps, to = ends) Done(v4_mesh_move(Value, each, by, SameLength(from.Length, ends.Length), to)); }
        public ulong AddObstacle(Box volume) { ulong id; Done(v4_mesh_add_obstacle(Value, volume, &id)); return id; }
        public void MoveObstacle(ulong obstacle, Box volume) => Done(v4_mesh_move_obstacle(Value, obstacle, volume));
        public void RemoveObstacle(ulong obstacle) => Done(v4_mesh_remove_obstacle(Value, obstacle));
        public ulong AddDoor(Box volume, DoorState state) { ulong id; Done(v4_mesh_add_door(Value, volume, state, &id)); return id; }
        public void SetDoor(ulong door, DoorState state) => Done(v4_mesh_set_door(Value, door, state));
        public void RemoveDoor(ulong door) => Done(v4_mesh_remove_door(Value, door));
        public ulong AddLink(Vec3 from, Vec3 to, bool isTwoWay = true) { ulong id; Done(v4_mesh_add_link(Value, from, to, isTwoWay, &id)); return id; }
        public void RemoveLink(ulong link) => Done(v4_mesh_remove_link(Value, link));

        public ReadOnlySpan<Vec3> Path(Vec3 from, Vec3 to, out bool isPartial)
        {
            bool partial;
            var flag = &partial;
            var path = List(ref points, (own, items, room, count) => v4_mesh_path(own, from, to, flag, items, room, count));
            isPartial = partial;
            return path;
        }
    }

    /// <summary>Agents that walk, avoid each other and panic.</summary>
    public sealed unsafe class Crowd : Handle
    {
        CrowdEvent[] events;
        Agent[] agents;

        Crowd(ulong handle) => Value = handle;
        public Crowd Clone() => new Crowd(NativeClone());

        public Crowd(string settingsJson = null)
        {
            ulong handle;
            fixed (byte* json = Utf8(settingsJson)) Check(v4_crowd_create(json, &handle));
            Value = handle;
        }

        public ulong[] Add(ReadOnlySpan<NewAgent> added) { var ids = new ulong[added.Length]; fixed (NewAgent* each = added) fixed (ulong* to = ids) Done(v4_crowd_add(Value, each, (nuint)added.Length, to)); return ids; }
        public void Remove(ReadOnlySpan<ulong> ids) { fixed (ulong* each = ids) Done(v4_crowd_remove(Value, each, (nuint)ids.Length)); }
        public void SetGoals(ReadOnlySpan<ulong> ids, ReadOnlySpan<Goal> goals) { fixed (ulong* each = ids) fixed (Goal* given = goals) Done(v4_crowd_set_goals(Value, each, given, SameLength(ids.Length, goals.Length))); }
        public void SetGoal(ulong id, Goal goal) => Done(v4_crowd_set_goals(Value, &id, &goal, 1));
        public void SetPositions(ReadOnlySpan<Position> moved) { fixed (Position* each = moved) Done(v4_crowd_set_positions(Value, each, (nuint)moved.Length)); }
        public void SetExits(ReadOnlySpan<Vec3> points) { fixed (Vec3* each = points) Done(v4_crowd_set_exits(Value, each, (nuint)points.Length)); }
        public ulong AddPlace(ReadOnlySpan<Vec3> points) { ulong id; fixed (Vec3* each = points) Done(v4_crowd_add_place(Value, each, (nuint)points.Length, &id)); return id; }
        public void RemovePlace(ulong place) => Done(v4_crowd_remove_place(Value, place));
        public void Startle(Stimulus stimulus, Surroundings level) => Done(level.After(v4_crowd_startle(Value, stimulus, level.Level)));
        public ReadOnlySpan<Agent> Agents() => List(ref agents, v4_crowd_agents);
        public void Get(ReadOnlySpan<ulong> ids, Span<Agent> found) { fixed (ulong* each = ids) fixed (Agent* to = found) Done(v4_crowd_get(Value, each, SameLength(ids.Length, found.Length), to)); }
        public Agent Get(ulong id) { Agent agent; Done(v4_crowd_get(Value, &id, 1, &agent)); return agent; }
        public ReadOnlySpan<CrowdEvent> Step(Mesh mesh) { Done(v4_crowd_step(Value, Handles.Of(mesh))); GC.KeepAlive(mesh); return List(ref events, v4_crowd_events); }
    }

    /// <summary>Behavior trees.</summary>
    public sealed unsafe class Brains : Handle
    {
        Command[] commands;
        GameTask[] running;

        Brains(ulong handle) => Value = handle;
        public Brains Clone() => new Brains(NativeClone());

        public Brains(string[] tasks = null, uint hertz = 60)
        {
            ulong handle;
            var names = Array.ConvertAll(tasks ?? Array.Empty<string>(), Marshal.StringToCoTaskMemUTF8);
            try { fixed (IntPtr* each = names) Check(v4_brains_create(hertz, (byte**)each, (nuint)names.Length, &handle)); }
            finally { Array.ForEach(names, Marshal.FreeCoTaskMem); }
            Value = handle;
        }

        public void LoadTree(string tree, ReadOnlySpan<byte> file) { fixed (byte* name = Utf8(tree), bytes = file) Done(v4_brains_load_tree(Value, name, bytes, (nuint)file.Length)); }
        public void Add(ulong id, string tree, uint squad = 0) { fixed (byte* name = Utf8(tree)) Done(v4_brains_add(Value, id, name, squad)); }
        public void Remove(ulong id) => Done(v4_brains_remove(Value, id));
        public void AddSpot(string tag, Vec3 position) { fixed (byte* name = Utf8(tag)) Done(v4_brains_add_spot(Value, name, position)); }
        public void SetNumber(ulong id, string variable, float number) { fixed (byte* name = Utf8(variable)) Done(v4_brains_set_number(Value, id, name, number)); }
        public void SetFlag(ulong id, string variable, bool flag) { fixed (byte* name = Utf8(variable)) Done(v4_brains_set_flag(Value, id, name, flag)); }
        public void SetPoint(ulong id, string variable, Vec3 point) { fixed (byte* name = Utf8(variable)) Done(v4_brains_set_point(Value, id, name, point)); }
        public void SetTarget(ulong id, string variable, ulong target) { fixed (byte* name = Utf8(variable)) Done(v4_brains_set_target(Value, id, name, target)); }
        public void Hurt(ulong id) => Done(v4_brains_hurt(Value, id));
        public bool IsIn(ulong id, string branch) { bool answer; fixed (byte* name = Utf8(branch)) Done(v4_brains_is_in(Value, id, name, &answer)); return answer; }
        public ReadOnlySpan<GameTask> Tasks() => List(ref running, v4_brains_tasks);
        public void EndTask(ulong id, string task, bool hasSucceeded = true) { fixed (byte* name = Utf8(task)) Done(v4_brains_end_task(Value, id, name, hasSucceeded)); }

        public ReadOnlySpan<Command> Step(ReadOnlySpan<Position> bodies, Surroundings level, Perception perception = null, Pawns pawns = null)
        {
            fixed (Position* each = bodies)
                Done(level.After(v4_brains_step(Value, each, (nuint)bodies.Length, level.Level, Handles.Of(perception), Handles.Of(pawns))));
            GC.KeepAlive(perception);
            GC.KeepAlive(pawns);
            return List(ref commands, v4_brains_commands);
        }
    }
}
