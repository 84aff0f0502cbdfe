// A thief comes round a wall. A guard sees him, runs him down and strikes, and the guests flee.
// Then it goes back to a save and plays again. Usage: yard kit.json
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "v4.h"

#define TRY(call) \
    if ((call) != V4_STATUS_OK) { fprintf(stderr, "%s: %s\n", #call, v4_last_error()); exit(1); }

enum { GUARD = 1, THIEF = 2, GUESTS = 20, SAVE_AT = 120, LAST_TICK = 1500 };
enum { PAWNS, PERCEPTION, MESH, CROWD, BRAINS, OBJECTS };

static V4Handle v4[OBJECTS];
static uint64_t agents[2 + GUESTS]; // the guard's, the thief's, and the guests'

static V4Vec3 above(V4Vec3 feet, float height) { return (V4Vec3){feet.x, feet.y + height, feet.z}; }

static void create(const char *kit_path) {
    static uint8_t kit[4096];
    FILE *file = fopen(kit_path, "rb");
    if (!file) { perror(kit_path); exit(1); }
    size_t size = fread(kit, 1, sizeof kit, file);
    fclose(file);
    TRY(v4_pawns_create("kit.json", kit, size, 60, &v4[PAWNS]));
    TRY(v4_pawns_add(v4[PAWNS], (uint64_t[]){GUARD, THIEF}, 2, "Person", 0));
    TRY(v4_pawns_grant(v4[PAWNS], GUARD, "Strike", NULL));

    // A floor of 24 x 12 m, and a wall across most of it.
    const V4Vec3 corners[] = {{0, 0, 0},  {0, 0, 12}, {24, 0, 12}, {24, 0, 0},
                              {12, 0, 0}, {12, 3, 0}, {12, 3, 8},  {12, 0, 8}};
    const uint32_t triangles[] = {0, 1, 2, 0, 2, 3, 4, 5, 6, 4, 6, 7};
    TRY(v4_mesh_bake(corners, 8, triangles, 12, NULL, &v4[MESH]));

    V4NewAgent people[2 + GUESTS] = {
        {.position = {3, 0, 10}, .goal = {.kind = V4_GOAL_KIND_STAND}},
        {.position = {16, 0, 2}, .goal = {.kind = V4_GOAL_KIND_POSITION, .vector = {9, 0, 2}}},
    };
    for (int guest = 0; guest < GUESTS; guest++)
        people[2 + guest] = (V4NewAgent){.position = {2 + guest % 5, 0, 2 + guest / 5}, .goal = {.kind = V4_GOAL_KIND_ROAM}};
    TRY(v4_crowd_create(NULL, &v4[CROWD]));
    TRY(v4_crowd_set_exits(v4[CROWD], &(V4Vec3){1, 0, 1}, 1));
    TRY(v4_crowd_add(v4[CROWD], people, 2 + GUESTS, agents));

    TRY(v4_perception_create(NULL, &v4[PERCEPTION]));
    V4Eyes eyes = {GUARD, above(people[0].position, 1.5f), {1, 0, 0}};
    TRY(v4_perception_add_observer(v4[PERCEPTION], eyes, "Guards", NULL));
    TRY(v4_perception_add_target(v4[PERCEPTION], (V4Position){THIEF, above(people[1].position, 1)}, "Thieves"));

    TRY(v4_brains_create(60, NULL, 0, &v4[BRAINS]));
    TRY(v4_brains_add(v4[BRAINS], GUARD, "guard", 0));
}

// Tells the senses where the bodies are, and has the guard's body obey his brain.
static void hunt(V4Level level) {
    V4Agent body[2];
    TRY(v4_crowd_get(v4[CROWD], agents, 2, body));
    V4Eyes eyes = {GUARD, above(body[0].position, 1.5f), body[0].facing};
    if (eyes.facing.x != 0 || eyes.facing.z != 0) TRY(v4_perception_move_observers(v4[PERCEPTION], &eyes, 1));
    TRY(v4_perception_move_targets(v4[PERCEPTION], &(V4Position){THIEF, above(body[1].position, 1)}, 1));
    TRY(v4_perception_step(v4[PERCEPTION], level));
    TRY(v4_brains_step(v4[BRAINS], &(V4Position){GUARD, body[0].position}, 1, level, v4[PERCEPTION], v4[PAWNS]));

    V4Command commands[16];
    size_t count;
    TRY(v4_brains_commands(v4[BRAINS], commands, 16, &count));
    for (size_t at = 0; at < count; at++) {
        V4Goal goal = {.kind = V4_GOAL_KIND_POSITION, .vector = commands[at].point};
        switch (commands[at].kind) {
        case V4_COMMAND_KIND_RUN_TO: goal.speed = 4; break;
        case V4_COMMAND_KIND_WALK_TO: break;
        case V4_COMMAND_KIND_STAND: goal.kind = V4_GOAL_KIND_STAND; break;
        default: continue;
        }
        TRY(v4_crowd_set_goals(v4[CROWD], &agents[0], &goal, 1));
    }
}

static void play(int from, int to) {
    V4Level level = {.mesh = v4[MESH]}; // or set `is_clear` to your own ray cast
    int fled = 0;
    for (int tick = from; tick < to; tick++) {
        float health;
        TRY(v4_pawns_get(v4[PAWNS], "Health", (uint64_t[]){THIEF}, 1, &health));
        if (health > 0) hunt(level);

        V4PawnEvent events[64];
        size_t count;
        TRY(v4_pawns_step(v4[PAWNS]));
        TRY(v4_pawns_events(v4[PAWNS], events, 64, &count));
        for (size_t at = 0; at < count; at++) {
            if (events[at].kind != V4_PAWN_EVENT_KIND_DIED) continue;
            printf("the thief fell in tick %d\n", tick);
            TRY(v4_crowd_remove(v4[CROWD], agents, 2)); // neither of the two runs from it
            V4Stimulus scream = {.kind = V4_STIMULUS_KIND_SOUND, .position = {9, 1, 5}, .loudness = 20};
            TRY(v4_crowd_startle(v4[CROWD], scream, level));
        }

        V4CrowdEvent moves[64];
        TRY(v4_crowd_step(v4[CROWD], v4[MESH]));
        TRY(v4_crowd_events(v4[CROWD], moves, 64, &count));
        for (size_t at = 0; at < count; at++) fled += moves[at].kind == V4_CROWD_EVENT_KIND_ESCAPED;
    }
    printf("%d fled by tick %d:", fled, to);
    for (int object = 0; object < OBJECTS; object++) {
        uint64_t hash;
        TRY(v4_hash(v4[object], &hash));
        printf(" %016" PRIx64, hash);
    }
    printf("\n");
}

int main(int argc, char **argv) {
    create(argc > 1 ? argv[1] : "kit.json");
    play(0, SAVE_AT);

    uint8_t *saves[OBJECTS];
    size_t sizes[OBJECTS];
    for (int object = 0; object < OBJECTS; object++) {
        v4_save(v4[object], NULL, 0, &sizes[object]); // too small, so it only gives the size
        saves[object] = malloc(sizes[object]);
        TRY(v4_save(v4[object], saves[object], sizes[object], &sizes[object]));
    }
    play(SAVE_AT, LAST_TICK);

    for (int object = 0; object < OBJECTS; object++) {
        TRY(v4_restore(v4[object], saves[object], sizes[object]));
        free(saves[object]);
    }
    play(SAVE_AT, LAST_TICK);

    for (int object = 0; object < OBJECTS; object++) TRY(v4_destroy(v4[object]));
    return v4_pawns_step(v4[PAWNS]) == V4_STATUS_BAD_HANDLE ? 0 : 1;
}
