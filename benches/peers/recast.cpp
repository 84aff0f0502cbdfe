// Bakes a level with Recast and finds paths on it with Detour, for `benches/navigation.rs`.
//
// Standard input is text: the number of triangles and nine coordinates for each, then the number
// of trips and six coordinates for each. Standard output is one line: the milliseconds of the
// quickest bake, the number of polygons, and then each trip's quickest time in microseconds.
#include <recastnavigation/DetourNavMeshBuilder.h>
#include <recastnavigation/DetourNavMeshQuery.h>
#include <recastnavigation/Recast.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <vector>

// The same agent and voxels as V4's defaults. The rest are the figures of Recast's own demo.
const float CELL = 0.2f, CELL_HEIGHT = 0.1f, SLOPE = 45;
const int RADIUS = 2, HEIGHT = 18, CLIMB = 5;
const int BAKES = 5, REPEATS = 50, MAX_POLYGONS = 2048;

static void require(bool succeeded, const char* step) {
    if (!succeeded) {
        fprintf(stderr, "%s failed\n", step);
        exit(1);
    }
}

static std::vector<float> read_list(int numbers_each) {
    int count;
    require(scanf("%d", &count) == 1, "reading a count");
    std::vector<float> numbers(count * numbers_each);
    for (float& number : numbers) require(scanf("%f", &number) == 1, "reading a coordinate");
    return numbers;
}

template <class Work>
static double quickest_seconds(int runs, Work work) {
    double quickest = 1e9;
    for (int run = 0; run < runs; run++) {
        auto start = std::chrono::steady_clock::now();
        work();
        std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
        quickest = std::min(quickest, time.count());
    }
    return quickest;
}

// One piece with no tiles, which is the quickest that Recast bakes on one thread.
static dtNavMesh* bake(const std::vector<float>& points, int* polygons) {
    rcContext context(false);
    int vertices = points.size() / 3, triangles = vertices / 3, width, depth;
    std::vector<int> indices(vertices);
    std::iota(indices.begin(), indices.end(), 0);
    float low[3], high[3];
    rcCalcBounds(points.data(), vertices, low, high);
    rcCalcGridSize(low, high, CELL, &width, &depth);

    rcHeightfield* solid = rcAllocHeightfield();
    require(rcCreateHeightfield(&context, *solid, width, depth, low, high, CELL, CELL_HEIGHT), "the heightfield");
    std::vector<unsigned char> areas(triangles);
    rcMarkWalkableTriangles(&context, SLOPE, points.data(), vertices, indices.data(), triangles, areas.data());
    require(rcRasterizeTriangles(&context, points.data(), vertices, indices.data(), areas.data(), triangles, *solid, CLIMB), "rasterizing");
    rcFilterLowHangingWalkableObstacles(&context, CLIMB, *solid);
    rcFilterLedgeSpans(&context, HEIGHT, CLIMB, *solid);
    rcFilterWalkableLowHeightSpans(&context, HEIGHT, *solid);

    rcCompactHeightfield* open = rcAllocCompactHeightfield();
    require(rcBuildCompactHeightfield(&context, HEIGHT, CLIMB, *solid, *open), "compacting");
    rcFreeHeightField(solid);
    require(rcErodeWalkableArea(&context, RADIUS, *open), "eroding");
    require(rcBuildDistanceField(&context, *open), "the distance field");
    require(rcBuildRegions(&context, *open, 0, 8 * 8, 20 * 20), "the regions");

    rcContourSet* contours = rcAllocContourSet();
    require(rcBuildContours(&context, *open, 1.3f, 12 / CELL, *contours), "the contours");
    rcPolyMesh* mesh = rcAllocPolyMesh();
    require(rcBuildPolyMesh(&context, *contours, 6, *mesh), "the polygons");
    rcPolyMeshDetail* detail = rcAllocPolyMeshDetail();
    require(rcBuildPolyMeshDetail(&context, *mesh, *open, 6 * CELL, CELL_HEIGHT, *detail), "the heights");
    std::fill(mesh->flags, mesh->flags + mesh->npolys, 1);

    dtNavMeshCreateParams params = {};
    params.verts = mesh->verts, params.vertCount = mesh->nverts;
    params.polys = mesh->polys, params.polyCount = mesh->npolys, params.nvp = mesh->nvp;
    params.polyAreas = mesh->areas, params.polyFlags = mesh->flags;
    params.detailMeshes = detail->meshes;
    params.detailVerts = detail->verts, params.detailVertsCount = detail->nverts;
    params.detailTris = detail->tris, params.detailTriCount = detail->ntris;
    params.walkableHeight = HEIGHT * CELL_HEIGHT, params.walkableClimb = CLIMB * CELL_HEIGHT;
    params.walkableRadius = RADIUS * CELL, params.cs = CELL, params.ch = CELL_HEIGHT;
    rcVcopy(params.bmin, mesh->bmin), rcVcopy(params.bmax, mesh->bmax);
    params.buildBvTree = true;
    unsigned char* data;
    int size;
    dtNavMesh* result = dtAllocNavMesh();
    require(dtCreateNavMeshData(&params, &data, &size), "Detour's data");
    require(dtStatusSucceed(result->init(data, size, DT_TILE_FREE_DATA)), "Detour's mesh");

    *polygons = mesh->npolys;
    rcFreeCompactHeightfield(open), rcFreeContourSet(contours);
    rcFreePolyMesh(mesh), rcFreePolyMeshDetail(detail);
    return result;
}

// From two points to the corners of a path.
static void find_path(const dtNavMeshQuery& query, const float* from, const float* to) {
    static const dtQueryFilter filter;
    static dtPolyRef corridor[MAX_POLYGONS];
    static float corners[MAX_POLYGONS * 3];
    const float reach[3] = {1, 1, 1};
    float start[3], goal[3];
    dtPolyRef first, last;
    int polygons, points;
    query.findNearestPoly(from, reach, &filter, &first, start);
    query.findNearestPoly(to, reach, &filter, &last, goal);
    require(dtStatusSucceed(query.findPath(first, last, start, goal, &filter, corridor, &polygons, MAX_POLYGONS)), "a path");
    query.findStraightPath(start, goal, corridor, polygons, corners, nullptr, nullptr, &points, MAX_POLYGONS);
}

int main() {
    std::vector<float> points = read_list(9), trips = read_list(6);
    dtNavMesh* mesh = nullptr;
    int polygons;
    double seconds = quickest_seconds(BAKES, [&] {
        dtFreeNavMesh(mesh);
        mesh = bake(points, &polygons);
    });
    printf("%f %d", seconds * 1e3, polygons);

    dtNavMeshQuery query;
    require(dtStatusSucceed(query.init(mesh, 8192)), "the query");
    std::vector<double> times(trips.size() / 6, 1e9);
    // Each pass goes through every trip, so that no trip finds the caches warmed by itself.
    for (int pass = 0; pass < REPEATS; pass++) {
        for (size_t trip = 0; trip < times.size(); trip++) {
            const float* ends = &trips[trip * 6];
            times[trip] = std::min(times[trip], quickest_seconds(1, [&] { find_path(query, ends, ends + 3); }));
        }
    }
    for (double time : times) printf(" %f", time * 1e6);
    printf("\n");
}
