// Rows of nodes, with users above what they use. An edge that skips rows has a waypoint in each.

const NODE_HEIGHT = 28;
const ROW_HEIGHTS = { least: 60, most: 110 };
const SWEEPS = 24;

/** Returns a box for each node, and the waypoints of those edges that shaped the layout. */
function layOut(shown, widthOf, heightPerWidth) {
  const shapes = (edge) => edge.to.folder === null || (binds(edge) && !edge.implied);
  const candidates = edges.filter((edge) => shown.has(edge.from) && shown.has(edge.to) && shapes(edge));
  const guides = withoutCycles(candidates);
  const heights = heightsOf(shown, guides);
  const rows = Array.from({ length: Math.max(0, ...heights.values()) + 1 }, () => []);
  const place = (height, width) => {
    const box = { width, x: 0, y: 0, above: [], below: [] };
    rows[height].push(box);
    return box;
  };
  const boxes = new Map([...shown].map((node) => [node, place(heights.get(node), widthOf(node))]));
  const waypoints = new Map();
  for (const edge of guides) {
    const points = [];
    for (let height = heights.get(edge.from) - 1; height > heights.get(edge.to); height--) {
      points.push(place(height, 0));
    }
    [boxes.get(edge.from), ...points, boxes.get(edge.to)].reduce((upper, lower) => {
      upper.below.push(lower);
      lower.above.push(upper);
      return lower;
    });
    waypoints.set(edge, points);
  }
  arrange(rows);
  // A wide graph has room for taller rows.
  const xs = [...boxes.values()].map((box) => box.x);
  const room = ((Math.max(...xs) - Math.min(...xs)) * heightPerWidth) / rows.length;
  const rowHeight = Math.min(ROW_HEIGHTS.most, Math.max(ROW_HEIGHTS.least, room));
  rows.forEach((row, height) => row.forEach((box) => (box.y = -height * rowHeight)));
  return { boxes, waypoints };
}

/** Allowed edges are taken first, so that it is a violation that runs upward. */
function withoutCycles(candidates) {
  const below = new Map();
  const leadsTo = (start, goal) => {
    const found = new Set([start]);
    for (const node of found) below.get(node)?.forEach((next) => found.add(next));
    return found.has(goal);
  };
  const isLayerFault = (edge) => edge.rules.some((rule) => rule.endsWith("layer-order"));
  return candidates.toSorted((a, b) => isMarked(a) - isMarked(b)).filter((edge) => {
    if (isLayerFault(edge) || leadsTo(edge.to, edge.from)) return false;
    below.set(edge.from, [...(below.get(edge.from) ?? []), edge.to]);
    return true;
  });
}

function heightsOf(shown, guides) {
  const heights = new Map([...shown].map((node) => [node, 0]));
  for (let hasMoved = true; hasMoved; ) {
    hasMoved = false;
    for (const { from, to } of guides) {
      if (heights.get(from) <= heights.get(to)) {
        heights.set(from, heights.get(to) + 1);
        hasMoved = true;
      }
    }
  }
  // A node with no more edges below it than above moves up to its users, which shortens them.
  for (const node of [...shown].sort((a, b) => heights.get(b) - heights.get(a))) {
    const users = guides.filter((edge) => edge.to === node).map((edge) => heights.get(edge.from));
    if (users.length >= Math.max(1, guides.filter((edge) => edge.from === node).length)) {
      heights.set(node, Math.min(...users) - 1);
    }
  }
  return heights;
}

/** Sweeps up and down, moving each box to the mean of its neighbours. The early sweeps also reorder. */
function arrange(rows) {
  rows.forEach((row) => spread(row));
  for (let sweep = 0; sweep < 2 * SWEEPS; sweep++) {
    const isUpward = sweep % 2 === 0;
    for (const row of isUpward ? rows : rows.toReversed()) {
      for (const box of row) {
        const near = sweep < SWEEPS ? box[isUpward ? "below" : "above"] : [...box.below, ...box.above];
        if (near.length > 0) box.x = near.reduce((sum, other) => sum + other.x, 0) / near.length;
      }
      if (sweep < 1.5 * SWEEPS) row.sort((a, b) => a.x - b.x);
      spread(row);
    }
  }
}

/** Moves the boxes of a row as little as it can until none overlap. Boxes that touch move as one run. */
function spread(row) {
  const runs = [];
  let offset = 0;
  const offsets = row.map((box) => {
    const room = box.width + (box.width > 0 ? 16 : 9);
    offset += room;
    return offset - room / 2;
  });
  row.forEach((box, at) => {
    let run = { first: at, count: 1, sum: box.x - offsets[at] };
    while (runs.length > 0 && runs.at(-1).sum / runs.at(-1).count > run.sum / run.count) {
      const last = runs.pop();
      run = { first: last.first, count: last.count + run.count, sum: last.sum + run.sum };
    }
    runs.push(run);
  });
  for (const { first, count, sum } of runs) {
    for (let at = first; at < first + count; at++) row[at].x = sum / count + offsets[at];
  }
}
