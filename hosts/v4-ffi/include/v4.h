/* V4's C interface. It is made from the Rust in src/, so edit that. README.md is the guide.
 *
 * A pointer is null, which is refused unless the function says what it means, or it is valid for its type
 * and count until the call returns. Text is UTF-8 and ends in a zero. An array that is written to overlaps
 * no other argument. V4 keeps no pointer of yours, and you free none of V4's.
 *
 * A function that ends in (items, capacity, count) writes a list. It always sets *count to the list's
 * length, and gives V4_STATUS_TOO_SMALL if that is over the capacity. */

#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// The version of this interface. It rises when a function or a struct changes.
#define V4_VERSION 1

// How a call ended. After any but `OK` and `PANIC`, nothing has changed, and `v4_last_error` says why.
enum V4Status
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // The call did its work.
  V4_STATUS_OK = 0,
  // A pointer or a handle is null.
  V4_STATUS_NULL = 1,
  // A handle's object has been destroyed, never existed, or is of another kind.
  V4_STATUS_BAD_HANDLE = 2,
  // Another call is changing the object: one on another thread, or the one that called your ray cast.
  V4_STATUS_BUSY = 3,
  // An argument is out of its range, or is not the text that it should be.
  V4_STATUS_INVALID_ARGUMENT = 4,
  // A JSON file or a baked mesh has a fault.
  V4_STATUS_BAD_CONTENT = 5,
  // A rule said no, or an id is not known. `v4_last_refusal` has a name for the reason.
  V4_STATUS_REFUSED = 6,
  // An array is too small. The count that it needs has been written.
  V4_STATUS_TOO_SMALL = 7,
  // A save is damaged, too new, or of another kind of object.
  V4_STATUS_BAD_SAVE = 8,
  // V4 has a bug. The object that the call was changing can now only be destroyed.
  V4_STATUS_PANIC = 9,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum V4Status V4Status;
#else
typedef uint32_t V4Status;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What a brain asks of its character. A movement holds until another replaces it.
enum V4CommandKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // Follow your patrol route, or whatever you do when nothing is wrong.
  V4_COMMAND_KIND_PATROL = 0,
  // Walk to `point`, and stay there.
  V4_COMMAND_KIND_WALK_TO = 1,
  // Run to `point`, and stay there.
  V4_COMMAND_KIND_RUN_TO = 2,
  // Stay where you are.
  V4_COMMAND_KIND_STAND = 3,
  // Turn toward `point`.
  V4_COMMAND_KIND_FACE = 4,
  // Turn to one side and then to the other.
  V4_COMMAND_KIND_LOOK_AROUND = 5,
  // Crouch.
  V4_COMMAND_KIND_CROUCH = 6,
  // Stand up.
  V4_COMMAND_KIND_STAND_UP = 7,
  // `ability` has been activated, on `target` if that is not 0.
  V4_COMMAND_KIND_USED = 8,
  // `ability` has been cancelled.
  V4_COMMAND_KIND_CANCELLED = 9,
  // Those in earshot have been alerted about `point`.
  V4_COMMAND_KIND_CALLED_FOR_HELP = 10,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum V4CommandKind V4CommandKind;
#else
typedef uint32_t V4CommandKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What an agent does while it is not in panic.
enum V4GoalKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // Stand still, but step aside for those who must get past.
  V4_GOAL_KIND_STAND = 0,
  // Wander, and stand now and then.
  V4_GOAL_KIND_ROAM = 1,
  // Go as near to the velocity `vector` as others and walls allow.
  V4_GOAL_KIND_VELOCITY = 2,
  // Find a way to the point `vector`, and stay there.
  V4_GOAL_KIND_POSITION = 3,
  // Go to `place`. This is quicker than a position when many go there.
  V4_GOAL_KIND_PLACE = 4,
  // Walk to the nearest exit, and leave the crowd.
  V4_GOAL_KIND_LEAVE = 5,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum V4GoalKind V4GoalKind;
#else
typedef uint32_t V4GoalKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What a stimulus is.
enum V4StimulusKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // A sound that carries `loudness` metres in the open.
  V4_STIMULUS_KIND_SOUND = 0,
  // A shot.
  V4_STIMULUS_KIND_GUNFIRE = 1,
  // Damage to `observer`, from `position`.
  V4_STIMULUS_KIND_DAMAGE = 2,
  // A touch on `observer`, from `position`.
  V4_STIMULUS_KIND_TOUCH = 3,
  // A call from `observer` to its allies, about `position`.
  V4_STIMULUS_KIND_ALERT = 4,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum V4StimulusKind V4StimulusKind;
#else
typedef uint32_t V4StimulusKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What happened to an agent.
enum V4CrowdEventKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // Something that this interface has no word for.
  V4_CROWD_EVENT_KIND_OTHER = 0,
  // It reached its position or its place.
  V4_CROWD_EVENT_KIND_ARRIVED = 1,
  // It left by the exit whose index is `by`, and is no longer in the crowd.
  V4_CROWD_EVENT_KIND_ESCAPED = 2,
  // There is no path to its goal. It goes on as soon as there is one.
  V4_CROWD_EVENT_KIND_CUT_OFF = 3,
  // It has got no further for half a minute, and keeps trying.
  V4_CROWD_EVENT_KIND_HELD_UP = 4,
  // It began to panic.
  V4_CROWD_EVENT_KIND_PANICKED = 5,
  // Its panic has faded.
  V4_CROWD_EVENT_KIND_CALMED = 6,
  // It was in a wall or off the mesh, and has been moved to the nearest free spot.
  V4_CROWD_EVENT_KIND_RESCUED = 7,
  // It stepped on to the link `by`.
  V4_CROWD_EVENT_KIND_ENTERED_LINK = 8,
  // It stepped off the link `by`.
  V4_CROWD_EVENT_KIND_LEFT_LINK = 9,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum V4CrowdEventKind V4CrowdEventKind;
#else
typedef uint32_t V4CrowdEventKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// Whether a door can be passed.
enum V4DoorState
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // Anyone can pass, and see through.
  V4_DOOR_STATE_OPEN = 0,
  // Nobody can.
  V4_DOOR_STATE_CLOSED = 1,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum V4DoorState V4DoorState;
#else
typedef uint32_t V4DoorState;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What happened to a pawn. Each says which fields of its `V4PawnEvent` it fills; the rest are 0.
enum V4PawnEventKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // Something that this interface has no word for, such as a change of cell.
  V4_PAWN_EVENT_KIND_OTHER = 0,
  // The attribute `name` went from `old` to `value`.
  V4_PAWN_EVENT_KIND_CHANGED = 1,
  // It died, at the hands of `other` if anyone.
  V4_PAWN_EVENT_KIND_DIED = 2,
  // It took `value` damage from the effect `name` of `other`.
  V4_PAWN_EVENT_KIND_DAMAGED = 3,
  // It was healed by `value`, by the effect `name` of `other`.
  V4_PAWN_EVENT_KIND_HEALED = 4,
  // It gained the tag `name`.
  V4_PAWN_EVENT_KIND_TAG_ADDED = 5,
  // It lost the tag `name`.
  V4_PAWN_EVENT_KIND_TAG_REMOVED = 6,
  // The effect `name` of `other` landed.
  V4_PAWN_EVENT_KIND_EFFECT_APPLIED = 7,
  // The effect `name` of `other` had a chance that did not come up.
  V4_PAWN_EVENT_KIND_EFFECT_MISSED = 8,
  // A stack of the effect `name` is over.
  V4_PAWN_EVENT_KIND_EFFECT_ENDED = 9,
  // The ability `name` began.
  V4_PAWN_EVENT_KIND_ABILITY_STARTED = 10,
  // The ability `name` ran to its end.
  V4_PAWN_EVENT_KIND_ABILITY_FINISHED = 11,
  // The ability `name` was cancelled or interrupted, or timed out.
  V4_PAWN_EVENT_KIND_ABILITY_CUT_SHORT = 12,
  // Play the cue `name` once.
  V4_PAWN_EVENT_KIND_CUE_PLAYED = 13,
  // Start looping the cue `name`.
  V4_PAWN_EVENT_KIND_CUE_STARTED = 14,
  // Stop looping the cue `name`.
  V4_PAWN_EVENT_KIND_CUE_STOPPED = 15,
  // The event `name` was signalled to it by `other`, with the amount `value`.
  V4_PAWN_EVENT_KIND_SIGNALLED = 16,
  // Its `ability` launched a projectile or an area of the kind `name`. `other` is the launch's id.
  V4_PAWN_EVENT_KIND_LAUNCHED = 17,
  // Something that it did by itself was refused, for the reason `name`.
  V4_PAWN_EVENT_KIND_REFUSED = 18,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum V4PawnEventKind V4PawnEventKind;
#else
typedef uint32_t V4PawnEventKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// How alarmed an observer is.
enum V4Alertness
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // It suspects nothing.
  V4_ALERTNESS_CALM = 0,
  // It has noticed something.
  V4_ALERTNESS_CURIOUS = 1,
  // It is sure that something is wrong.
  V4_ALERTNESS_ALERT = 2,
  // It knows of an enemy.
  V4_ALERTNESS_HOSTILE = 3,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum V4Alertness V4Alertness;
#else
typedef uint32_t V4Alertness;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What happened to an observer.
enum V4PerceptionEventKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // Something that this interface has no word for.
  V4_PERCEPTION_EVENT_KIND_OTHER = 0,
  // It now sees `target`, ally or not.
  V4_PERCEPTION_EVENT_KIND_SIGHT_GAINED = 1,
  // It no longer sees `target`.
  V4_PERCEPTION_EVENT_KIND_SIGHT_LOST = 2,
  // It heard a sound or a shot at `position`, made by `target` if that is not 0.
  V4_PERCEPTION_EVENT_KIND_HEARD = 3,
  // It was hurt or touched from `position`, by `target` if that is not 0.
  V4_PERCEPTION_EVENT_KIND_FELT = 4,
  // An ally called to it about `position`.
  V4_PERCEPTION_EVENT_KIND_ALERTED = 5,
  // It forgot `target`.
  V4_PERCEPTION_EVENT_KIND_FORGOT = 6,
  // Its alertness became `alertness`.
  V4_PERCEPTION_EVENT_KIND_ALERTNESS_CHANGED = 7,
  // It called to its allies.
  V4_PERCEPTION_EVENT_KIND_RAISED_ALERT = 8,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum V4PerceptionEventKind V4PerceptionEventKind;
#else
typedef uint32_t V4PerceptionEventKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// One object: a set of pawns, a perception, a mesh, a crowd or a set of brains. 0 is null.
typedef uint64_t V4Handle;

// A point or a direction, in metres, with Y up. Either handedness serves if you keep to one.
typedef struct {
  float x;
  float y;
  float z;
} V4Vec3;

// Where one of your entities is.
typedef struct {
  // The entity, or the agent.
  uint64_t id;
  // Its position.
  V4Vec3 position;
} V4Position;

// The level, as a step sees it. With every field 0, it is open ground.
typedef struct {
  // The mesh, or 0. With no ray cast of yours, its triangles and closed doors block sight.
  V4Handle mesh;
  // Your ray cast, or null. It returns 0 if something blocks sight between two points. It is called on
  // the calling thread before the call returns, and must not throw or jump out.
  int32_t (*is_clear)(void *user, V4Vec3 from, V4Vec3 to);
  // Passed to `is_clear`.
  void *user;
} V4Level;

// One command of a brain. A field that its kind does not name is 0.
typedef struct {
  // The brain.
  uint64_t id;
  // The `v4_key` of an ability.
  uint64_t ability;
  // An entity.
  uint64_t target;
  // A point.
  V4Vec3 point;
  // What to do.
  V4CommandKind kind;
} V4Command;

// A task of yours that a brain is waiting on.
typedef struct {
  // The brain.
  uint64_t id;
  // The `v4_key` of the task's name.
  uint64_t name;
  // How many steps the brains had made when it began.
  uint64_t began;
  // The parameter `target`, or 0.
  uint64_t target;
  // The parameter `point`, if it `has_point`.
  V4Vec3 point;
  // The parameter `number`, or 0.
  float number;
  // Whether the tree gave it a point.
  bool has_point;
} V4GameTask;

// An agent's goal, and how fast it goes there.
typedef struct {
  // What it does.
  V4GoalKind kind;
  // A velocity in metres a second, or a position.
  V4Vec3 vector;
  // Its speed when nobody is in its way, up to 7.5 m/s. With 0, it walks at 1.34 m/s.
  float speed;
  // From `v4_crowd_add_place`.
  uint64_t place;
} V4Goal;

// An agent to be added.
typedef struct {
  // Where its feet are.
  V4Vec3 position;
  // From 0.05 to 0.5 m. With 0, it is 0.2 m.
  float radius;
  // What it does.
  V4Goal goal;
} V4NewAgent;

// Something to be heard or felt.
typedef struct {
  // What it is.
  V4StimulusKind kind;
  // Where it comes from.
  V4Vec3 position;
  // For a sound.
  float loudness;
  // For damage, a touch or an alert.
  uint64_t observer;
  // The entity that caused it, or 0.
  uint64_t source;
} V4Stimulus;

// An agent after a step.
typedef struct {
  // Its id in the crowd.
  uint64_t id;
  // Where its feet are.
  V4Vec3 position;
  // Its velocity over the ground, in metres a second.
  V4Vec3 velocity;
  // The unit vector along which it means to go, even in a jam. It is 0 while the agent stands.
  V4Vec3 facing;
  // Whether it is fleeing.
  bool is_in_panic;
  // Whether it has reached its position or its place.
  bool has_arrived;
  // Whether there is no path to its goal.
  bool is_cut_off;
  // Whether it is on a ladder or another link.
  bool is_on_link;
} V4Agent;

// Something that happened to an agent.
typedef struct {
  // The agent.
  uint64_t agent;
  // An exit's index or a link, and otherwise 0.
  uint64_t by;
  // What happened.
  V4CrowdEventKind kind;
} V4CrowdEvent;

// How big an agent is, and what it can walk up.
typedef struct {
  // How far it keeps from walls, in metres.
  float radius;
  // The least headroom, in metres.
  float height;
  // The highest step, in metres.
  float climb;
  // The steepest slope.
  float slope_degrees;
} V4AgentSize;

// An upright box.
typedef struct {
  // Its centre.
  V4Vec3 center;
  // Its whole width, height and depth.
  V4Vec3 size;
  // How far it is turned about Y, in radians. A quarter turn takes +Z to +X.
  float yaw;
} V4Box;

// Something that happened to a pawn.
typedef struct {
  // The pawn.
  uint64_t id;
  // The `v4_key` of an attribute, an effect, an ability, a tag or a cue.
  uint64_t name;
  // Another entity, or a launch.
  uint64_t other;
  // The `v4_key` of the ability behind a hit or a launch.
  uint64_t ability;
  // An attribute's last value.
  float old;
  // An attribute's new value, or an amount.
  float value;
  // What happened.
  V4PawnEventKind kind;
} V4PawnEvent;

// Where an observer's eyes are, and which way they look.
typedef struct {
  // The observer.
  uint64_t id;
  // The position of its eyes.
  V4Vec3 position;
  // The direction in which it looks, of any length but 0.
  V4Vec3 facing;
} V4Eyes;

// What an observer makes of the world.
typedef struct {
  // How alarmed it is.
  V4Alertness alertness;
  // From 0 to 100.
  float suspicion;
  // The point to investigate, if it `has_lead`.
  V4Vec3 lead;
  // Whether it has a point to investigate.
  bool has_lead;
} V4Mind;

// What an observer remembers of one target.
typedef struct {
  // The target.
  uint64_t target;
  // Where it was last perceived.
  V4Vec3 position;
  // How many seconds ago that was.
  float age;
  // Whether the observer sees it now.
  bool is_seen;
} V4Memory;

// Something that happened to an observer. A field that its kind does not name is 0.
typedef struct {
  // The observer.
  uint64_t observer;
  // The other entity.
  uint64_t target;
  // Where a stimulus came from.
  V4Vec3 position;
  // The observer's new alertness.
  V4Alertness alertness;
  // What happened.
  V4PerceptionEventKind kind;
} V4PerceptionEvent;

// An aura that a pawn has around it now.
typedef struct {
  // The pawn at its centre.
  uint64_t source;
  // The `v4_key` of the effect that it gives, by which you know whether it is for friends or foes.
  uint64_t effect;
  // How far it reaches, in metres.
  float radius;
} V4Aura;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Makes an empty set of brains, which you will step `hertz` times a second. It has the built-in trees "guard"
// and "soldier". Other trees can use the `tasks` that you name, beside the ready-made ones.
V4Status v4_brains_create(uint32_t hertz, const char *const *tasks, size_t count, V4Handle *brains);

// Reads a JSON file as the tree called `name`. If there is one of that name, its brains take up the new one.
V4Status v4_brains_load_tree(V4Handle brains, const char *name, const uint8_t *bytes, size_t size);

// Adds a brain that follows a tree. Brains with the same `squad` share what they know, and their searches.
V4Status v4_brains_add(V4Handle brains, uint64_t id, const char *tree, uint32_t squad);

// Removes a brain. Its roles and its claims on spots lapse within two seconds.
V4Status v4_brains_remove(V4Handle brains, uint64_t id);

// Adds a place that one character at a time can use through the task `use_spot`, such as a chair.
V4Status v4_brains_add_spot(V4Handle brains, const char *name, V4Vec3 position);

// Sets a number on a brain's blackboard. This and the three that follow are how a tree learns facts of yours.
V4Status v4_brains_set_number(V4Handle brains, uint64_t id, const char *variable, float number);

// Sets a flag on a brain's blackboard.
V4Status v4_brains_set_flag(V4Handle brains, uint64_t id, const char *variable, bool flag);

// Sets a point on a brain's blackboard.
V4Status v4_brains_set_point(V4Handle brains, uint64_t id, const char *variable, V4Vec3 point);

// Sets a target on a brain's blackboard, or with 0 clears it.
V4Status v4_brains_set_target(V4Handle brains, uint64_t id, const char *variable, uint64_t target);

// Tells a brain that it has been hurt, for the branches with `"on": "hurt"`.
V4Status v4_brains_hurt(V4Handle brains, uint64_t id);

// Says whether a brain is running the branch or the task of this name.
V4Status v4_brains_is_in(V4Handle brains, uint64_t id, const char *branch, bool *answer);

// Advances one tick. Each of `bodies` says where a brain's feet are, and one that is left out does not think.
// `level` needs a mesh. `perception` and `pawns` may be 0; a brain uses the observer and the pawn of its
// own id. Read `v4_brains_commands` afterwards.
//
// A tree that loops for ever within one tick gives `BAD_CONTENT`, once. That brain stops, and the step is made.
V4Status v4_brains_step(V4Handle brains,
                        const V4Position *bodies,
                        size_t count,
                        V4Level level,
                        V4Handle perception,
                        V4Handle pawns);

// Lists the commands of the last step, in order. They stay until the next.
V4Status v4_brains_commands(V4Handle brains, V4Command *commands, size_t capacity, size_t *count);

// Lists the tasks of yours that are running. One that its brain has interrupted is no longer listed.
V4Status v4_brains_tasks(V4Handle brains, V4GameTask *tasks, size_t capacity, size_t *count);

// Ends a task of yours, in success or in failure. The brain goes on in its next step.
V4Status v4_brains_end_task(V4Handle brains, uint64_t id, const char *task, bool has_succeeded);

// Makes an empty crowd. `settings_json` may be null, or such as `{ "rate": 50, "seed": 7 }`. It is
// stepped 60 times a second unless that says otherwise.
V4Status v4_crowd_create(const char *settings_json, V4Handle *crowd);

// Adds agents, and writes the id of each. An id never finds another agent once its own has gone.
V4Status v4_crowd_add(V4Handle crowd, const V4NewAgent *agents, size_t count, uint64_t *ids);

// Removes agents.
V4Status v4_crowd_remove(V4Handle crowd, const uint64_t *ids, size_t count);

// Gives each of `ids` the goal at the same place in `goals`.
V4Status v4_crowd_set_goals(V4Handle crowd, const uint64_t *ids, const V4Goal *goals, size_t count);

// Teleports agents, as when your own collision has stopped them.
V4Status v4_crowd_set_positions(V4Handle crowd, const V4Position *agents, size_t count);

// Replaces the exits, by which agents leave and to which they flee.
V4Status v4_crowd_set_exits(V4Handle crowd, const V4Vec3 *points, size_t count);

// Adds a destination that is the nearest of some points. All who go there share one flow field.
V4Status v4_crowd_add_place(V4Handle crowd, const V4Vec3 *points, size_t count, uint64_t *place);

// Removes a place. Agents that were going there now stand.
V4Status v4_crowd_remove_place(V4Handle crowd, uint64_t place);

// Panics the agents that hear a sound or a shot. The panic spreads to those near them.
V4Status v4_crowd_startle(V4Handle crowd, V4Stimulus stimulus, V4Level level);

// Advances one tick on a mesh. With 0 for that, agents avoid each other in the open, and reach no exit or place.
V4Status v4_crowd_step(V4Handle crowd, V4Handle mesh);

// Lists every agent, in an order that changes from step to step.
V4Status v4_crowd_agents(V4Handle crowd, V4Agent *agents, size_t capacity, size_t *count);

// Writes the agent of each of `ids`.
V4Status v4_crowd_get(V4Handle crowd, const uint64_t *ids, size_t count, V4Agent *agents);

// Lists the events of the last step. They stay until the next.
V4Status v4_crowd_events(V4Handle crowd, V4CrowdEvent *events, size_t capacity, size_t *count);

// Bakes a mesh from triangles, each of three `indices`. Ground is where the cross product
// (b - a) x (c - a) points up. `agent` may be null, for a person.
V4Status v4_mesh_bake(const V4Vec3 *vertices,
                      size_t vertex_count,
                      const uint32_t *indices,
                      size_t index_count,
                      const V4AgentSize *agent,
                      V4Handle *mesh);

// Reads a mesh that `v4 nav bake --out` or `v4_mesh_to_bytes` wrote. It has no triangles to block sight.
V4Status v4_mesh_from_bytes(const uint8_t *bytes, size_t size, V4Handle *mesh);

// Writes the mesh as it was baked, with no doors, obstacles or links, for a file that ships with a game.
V4Status v4_mesh_to_bytes(V4Handle mesh, uint8_t *bytes, size_t capacity, size_t *count);

// Lists the points of the shortest path, from its start to its end. If the goal cannot be reached, the
// path ends as near as it can get, and `is_partial` says so. That may be null.
V4Status v4_mesh_path(V4Handle mesh,
                      V4Vec3 from,
                      V4Vec3 to,
                      bool *is_partial,
                      V4Vec3 *points,
                      size_t capacity,
                      size_t *count);

// Writes the nearest walkable point to each of `points`.
V4Status v4_mesh_nearest(V4Handle mesh, const V4Vec3 *points, size_t count, V4Vec3 *nearest);

// Takes a step along the ground from each of `points`, sliding along walls, and writes where each ends.
// A step's Y is ignored.
V4Status v4_mesh_move(V4Handle mesh, const V4Vec3 *points, const V4Vec3 *steps, size_t count, V4Vec3 *ends);

// Carves a hole under a box, such as a crate.
V4Status v4_mesh_add_obstacle(V4Handle mesh, V4Box volume, uint64_t *obstacle);

// Gives an obstacle another place or size.
V4Status v4_mesh_move_obstacle(V4Handle mesh, uint64_t obstacle, V4Box volume);

// Removes an obstacle, and so fills its hole.
V4Status v4_mesh_remove_obstacle(V4Handle mesh, uint64_t obstacle);

// Adds a door, whose box is the leaf when it is shut. Bake the level with the doorway open.
V4Status v4_mesh_add_door(V4Handle mesh, V4Box volume, V4DoorState state, uint64_t *door);

// Opens or closes a door.
V4Status v4_mesh_set_door(V4Handle mesh, uint64_t door, V4DoorState state);

// Removes a door, and leaves its doorway open.
V4Status v4_mesh_remove_door(V4Handle mesh, uint64_t door);

// Adds a ladder or a jump between two points of the mesh.
V4Status v4_mesh_add_link(V4Handle mesh, V4Vec3 from, V4Vec3 to, bool is_two_way, uint64_t *link);

// Removes a link.
V4Status v4_mesh_remove_link(V4Handle mesh, uint64_t link);

// Destroys an object of any kind. A call that is using it on another thread finishes first.
V4Status v4_destroy(V4Handle object);

// Makes a new object that is equal to this one. The two share their definitions.
V4Status v4_clone(V4Handle object, V4Handle *clone);

// Makes `to` equal to `from`, which is of the same kind. With `v4_clone`, this is the quick way to roll back.
V4Status v4_copy(V4Handle to, V4Handle from);

// A hash of an object's state. It is the same on every machine that has made the same calls.
V4Status v4_hash(V4Handle object, uint64_t *hash);

// Lists the events of the last step, in order of pawn. They stay until the next step.
V4Status v4_pawns_events(V4Handle pawns, V4PawnEvent *events, size_t capacity, size_t *count);

// Makes an empty set of pawns from a JSON file of stat blocks, effects and abilities. You will step it
// `hertz` times a second. Errors call the file `file_name`.
V4Status v4_pawns_create(const char *file_name, const uint8_t *bytes, size_t size, uint32_t hertz, V4Handle *pawns);

// Gives the pawns a newer reading of their file. They keep their values and timers.
V4Status v4_pawns_reload(V4Handle pawns, const char *file_name, const uint8_t *bytes, size_t size);

// Adds a pawn for each of `ids`, which you choose, with a stat block at its starting values. Each rolls its
// chances from its id and `seed`, so give each match a seed of its own.
V4Status v4_pawns_add(V4Handle pawns, const uint64_t *ids, size_t count, const char *stat_block, uint64_t seed);

// Removes the pawns of `ids`.
V4Status v4_pawns_remove(V4Handle pawns, const uint64_t *ids, size_t count);

// Grants an ability. `receipt` may be null; give it to `v4_pawns_revoke` to take the grant back.
V4Status v4_pawns_grant(V4Handle pawns, uint64_t id, const char *ability, uint64_t *receipt);

// Grants a tag, such as "State.Wet". `receipt` may be null.
V4Status v4_pawns_grant_tag(V4Handle pawns, uint64_t id, const char *name, uint64_t *receipt);

// Applies an effect to a pawn, with itself as the source. Formulas read `level`, which is usually 1.
// `receipt` may be null, and gets 0 if the effect adds nothing that lasts.
V4Status v4_pawns_apply(V4Handle pawns, uint64_t id, const char *effect, float level, uint64_t *receipt);

// Takes back exactly the ability, tag or stack of an effect that a receipt was given for.
V4Status v4_pawns_revoke(V4Handle pawns, uint64_t id, uint64_t receipt);

// Starts an ability on some targets, if its cost, cooldown and tags allow. What it does is among the
// events of the next step and later ones.
V4Status v4_pawns_activate(V4Handle pawns, uint64_t id, const char *ability, const uint64_t *targets, size_t count);

// Cuts an ability short if it is running.
V4Status v4_pawns_cancel(V4Handle pawns, uint64_t id, const char *ability);

// Sends an effect from a pawn to others with no ability in between, as when its bullet lands.
V4Status v4_pawns_send(V4Handle pawns,
                       uint64_t id,
                       const char *effect,
                       float level,
                       const uint64_t *targets,
                       size_t count);

// Tells a pawn that something happened, such as "Event.Landed", for the abilities that start on it or wait
// for it. `from` is the entity that caused it, and formulas read `amount` as `event.amount`.
V4Status v4_pawns_signal(V4Handle pawns, uint64_t id, const char *event, uint64_t from, float amount);

// Sets an attribute's base, within its bounds, as for a character sheet. In play, prefer an effect.
V4Status v4_pawns_set_base(V4Handle pawns, uint64_t id, const char *attribute, float value);

// Begins a new life, with attributes at their starting values and no cooldowns or timed effects. Grants stay.
V4Status v4_pawns_respawn(V4Handle pawns, uint64_t id);

// Advances every pawn by one tick, and delivers their hits. Read `v4_pawns_events` afterwards.
V4Status v4_pawns_step(V4Handle pawns);

// Writes the current value of an attribute for each of `ids`: NaN for a pawn that does not have it.
V4Status v4_pawns_get(V4Handle pawns, const char *attribute, const uint64_t *ids, size_t count, float *values);

// Writes for each of `ids` whether it has a tag, or one below that.
V4Status v4_pawns_have_tag(V4Handle pawns, const char *name, const uint64_t *ids, size_t count, bool *answers);

// Writes a pawn's attributes, effects and abilities as text for a debugger. `count` includes the closing zero.
V4Status v4_pawns_describe(V4Handle pawns, uint64_t id, char *text, size_t capacity, size_t *count);

// Makes a perception with no observers or targets. `settings_json` may be null, or such as
// `{ "rate": 50, "memory": 20 }`. It is stepped 60 times a second unless that says otherwise.
V4Status v4_perception_create(const char *settings_json, V4Handle *perception);

// Adds a calm observer, to whom every other faction is an enemy. `senses_json` may be null, or such as
// `{ "focus": { "range": 30, "degrees": 100 }, "hearing": 2 }`.
V4Status v4_perception_add_observer(V4Handle perception, V4Eyes eyes, const char *faction, const char *senses_json);

// Makes an observer treat another faction, such as civilians, as allies.
V4Status v4_perception_add_ally(V4Handle perception, uint64_t observer, const char *faction);

// Makes an observer treat whoever wears a disguise as an ally.
V4Status v4_perception_accept_disguise(V4Handle perception, uint64_t observer, const char *disguise);

// Adds something that observers can see. Its position is the point that rays are cast to, such as a chest.
V4Status v4_perception_add_target(V4Handle perception, V4Position target, const char *faction);

// Puts a disguise on a target, or with null takes it off.
V4Status v4_perception_set_disguise(V4Handle perception, uint64_t target, const char *disguise);

// Removes an entity's observer and its target. It must have at least one of the two.
V4Status v4_perception_remove(V4Handle perception, uint64_t id);

// Moves and turns observers.
V4Status v4_perception_move_observers(V4Handle perception, const V4Eyes *eyes, size_t count);

// Moves targets.
V4Status v4_perception_move_targets(V4Handle perception, const V4Position *targets, size_t count);

// Queues a stimulus, which observers perceive within a tenth of a second.
V4Status v4_perception_submit(V4Handle perception, V4Stimulus stimulus);

// Advances one tick. Read `v4_perception_events` afterwards.
V4Status v4_perception_step(V4Handle perception, V4Level level);

// Writes what each of `observers` makes of the world.
V4Status v4_perception_minds(V4Handle perception, const uint64_t *observers, size_t count, V4Mind *minds);

// Lists the targets that an observer sees or remembers, in order of id.
V4Status v4_perception_memories(V4Handle perception,
                                uint64_t observer,
                                V4Memory *memories,
                                size_t capacity,
                                size_t *count);

// Lists the events of the last step. They stay until the next.
V4Status v4_perception_events(V4Handle perception, V4PerceptionEvent *events, size_t capacity, size_t *count);

// Gives a value of the step that made a launch, such as "Speed". It is NaN if the step has none.
V4Status v4_pawns_launch_value(V4Handle pawns, uint64_t launch, const char *name, float *value);

// Lists the targets of the ability that made a launch, to aim at.
V4Status v4_pawns_launch_targets(V4Handle pawns, uint64_t launch, uint64_t *targets, size_t capacity, size_t *count);

// Applies a launch's effects to those that it touches: once for an arrow, and again and again for a fire.
V4Status v4_pawns_launch_hit(V4Handle pawns, uint64_t launch, const uint64_t *targets, size_t count);

// Forgets a launch. Call it when you remove the projectile or the area.
V4Status v4_pawns_launch_end(V4Handle pawns, uint64_t launch);

// Lists the auras of all pawns.
V4Status v4_pawns_auras(V4Handle pawns, V4Aura *auras, size_t capacity, size_t *count);

// Says which auras reach a pawn now. It gains the effect of each that is new, and loses those of the others.
V4Status v4_pawns_set_auras(V4Handle pawns, uint64_t id, const V4Aura *auras, size_t count);

// Writes an object's state, which later releases can also read. Its JSON files and a mesh's polygons are
// not in it. `count` gets the size in bytes.
V4Status v4_save(V4Handle object, uint8_t *bytes, size_t capacity, size_t *count);

// Gives an object the state that `v4_save` wrote. Make the object first, with its JSON files or its
// triangles. If those have changed since, the state adopts them or is refused.
V4Status v4_restore(V4Handle object, const uint8_t *bytes, size_t size);

// The message of this thread's last error, in UTF-8. It is never null, and is valid until the next error.
const char *v4_last_error(void);

// If this thread's last error was `REFUSED`, a name for the reason that stays the same between
// releases, such as "cooling-down". Otherwise it is empty. It is valid until the next error.
const char *v4_last_refusal(void);

// The `V4_VERSION` that the library was built with, to compare with your header's.
uint32_t v4_version(void);

// The number by which events refer to a name or a tag, in any letter case. It is 0 for null, and for
// text that is not UTF-8.
uint64_t v4_key(const char *name);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus
