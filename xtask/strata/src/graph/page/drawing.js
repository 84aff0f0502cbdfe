// The picture, and moving about in it.

const svg = document.getElementById("graph");
const view = document.getElementById("view");
const camera = { x: 0, y: 0, scale: 1 };
const ruler = document.createElement("canvas").getContext("2d");
ruler.font = "13px system-ui, sans-serif";
/** The element of each node and edge that is drawn, and the box of each node. */
const drawn = { nodes: new Map(), edges: new Map(), boxes: new Map() };

function shape(tag, attributes, ...children) {
  const element = document.createElementNS(svg.namespaceURI, tag);
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
  element.append(...children);
  return element;
}

function draw(shown, actions) {
  const widthOf = (node) => ruler.measureText(node.name).width + 20;
  const { boxes, waypoints } = layOut(shown, widthOf, svg.clientHeight / Math.max(1, svg.clientWidth));
  drawn.boxes = boxes;
  drawn.edges.clear();
  drawn.nodes.clear();
  for (const edge of edges.toSorted((a, b) => isMarked(a) - isMarked(b))) {
    if (!shown.has(edge.from) || !shown.has(edge.to)) continue;
    const d = course(boxes.get(edge.from), waypoints.get(edge) ?? [], boxes.get(edge.to));
    const words = [`${edge.from.name} → ${edge.to.name}`, edge.kind, ...edge.rules, edge.place];
    drawn.edges.set(edge, shape("path", { d }, shape("title", {}, words.filter(Boolean).join(", "))));
  }
  for (const [node, { x, y, width }] of boxes) {
    const rect = shape("rect", { x: -width / 2, y: -NODE_HEIGHT / 2, width, height: NODE_HEIGHT });
    const element = shape("g", { transform: `translate(${x} ${y})` }, rect, shape("text", {}, node.name));
    element.addEventListener("click", () => actions.select(node));
    element.addEventListener("dblclick", () => actions.focus(node));
    drawn.nodes.set(node, element);
  }
  view.replaceChildren(...drawn.edges.values(), ...drawn.nodes.values());
}

/** An SVG path from one box to another. */
function course(from, waypoints, to) {
  const half = NODE_HEIGHT / 2;
  // Edges fan out along the side of a box, each toward where it is going.
  const side = (box, other) => box.x + (box.width / 2 - 8) * Math.tanh((other.x - box.x) / 220);
  const start = side(from, waypoints[0] ?? to);
  const end = side(to, waypoints.at(-1) ?? from);
  if (to.y === from.y) {
    const [y, top] = [from.y - half, from.y - half - 34];
    return `M${start} ${y}C${start} ${top} ${end} ${top} ${end} ${y}`;
  }
  const down = Math.sign(to.y - from.y);
  // One that runs upward bows out, so that it does not lie on the edge that it answers.
  const bow = down < 0 ? 60 : 0;
  const points = [{ x: start, y: from.y + down * half }, ...waypoints, { x: end, y: to.y - down * half }];
  // At a waypoint it keeps the gentler of its two slopes, so that it stays between the boxes there.
  const slopes = points.map((point, at) => {
    if (at === 0 || at === points.length - 1) return 0;
    const [before, after] = [points[at - 1], points[at + 1]].map((other) => (other.x - point.x) / (other.y - point.y));
    return before * after > 0 ? Math.sign(before) * Math.min(Math.abs(before), Math.abs(after), 0.7) : 0;
  });
  const curves = points.slice(1).map((point, at) => {
    const [last, lead] = [points[at], (point.y - points[at].y) * 0.45];
    const handles = [last.x + slopes[at] * lead + bow, last.y + lead, point.x - slopes[at + 1] * lead + bow, point.y - lead];
    return `C${handles.join(" ")} ${point.x} ${point.y}`;
  });
  return `M${points[0].x} ${points[0].y}${curves.join("")}`;
}

/** Colours and dims what is drawn, for the selection, the search and the switches. */
function paint({ selected, query, finding, showsImplied, showsDev }) {
  const [below, above] = ["uses", "users"].map((way) => (selected ? reach(selected, way) : new Set()));
  const named = new Set(finding ? partsOf(finding).flatMap(namesIn) : []);
  const isLit = (node) => {
    if (query !== "") return matches(node, query);
    if (finding) return named.has(node.name);
    return !selected || below.has(node) || above.has(node);
  };
  const classes = (element, flags) => element.setAttribute("class", Object.keys(flags).filter((name) => flags[name]).join(" "));
  const faulty = new Set(data.findings.flatMap(partsOf).map((part) => namesIn(part)[0]));
  for (const [node, element] of drawn.nodes) {
    classes(element, {
      node: true,
      outside: node.folder === null,
      uses: below.has(node),
      user: above.has(node),
      violation: faulty.has(node.name),
      selected: node === selected,
      match: matches(node, query),
      dim: !isLit(node),
    });
  }
  for (const [edge, element] of drawn.edges) {
    const isExtra = edge.implied || edge.kind === "dev";
    const isWanted = edge.kind === "dev" ? showsDev : showsImplied;
    element.style.display = isMarked(edge) || !isExtra || isWanted ? "" : "none";
    const uses = binds(edge) ? below.has(edge.from) : edge.from === selected;
    const user = binds(edge) ? above.has(edge.to) : edge.to === selected;
    const isOn = selected && query === "" ? uses || user : isLit(edge.from) && isLit(edge.to);
    classes(element, { edge: true, [edge.status]: true, dev: edge.kind === "dev", extra: isExtra, uses, user, dim: !isOn });
  }
}

function moveCamera(change) {
  Object.assign(camera, change);
  view.setAttribute("transform", `translate(${camera.x} ${camera.y}) scale(${camera.scale})`);
}

/** Brings these nodes into view. */
function fit(wanted = [...drawn.boxes.keys()]) {
  const boxes = wanted.map((node) => drawn.boxes.get(node)).filter(Boolean);
  if (boxes.length === 0) return;
  const span = (values) => [Math.min(...values) - 40, Math.max(...values) + 40];
  const [left, right] = span(boxes.flatMap((box) => [box.x - box.width / 2, box.x + box.width / 2]));
  const [top, bottom] = span(boxes.map((box) => box.y));
  const { width, height } = svg.getBoundingClientRect();
  const scale = Math.min(width / (right - left), height / (bottom - top), 1.2);
  moveCamera({ scale, x: (width - scale * (left + right)) / 2, y: (height - scale * (top + bottom)) / 2 });
}

svg.addEventListener("wheel", (event) => {
  event.preventDefault();
  const { left, top } = svg.getBoundingClientRect();
  const [x, y] = [event.clientX - left, event.clientY - top];
  const scale = Math.min(4, Math.max(0.05, camera.scale * Math.exp(-event.deltaY / 500)));
  const growth = scale / camera.scale;
  moveCamera({ scale, x: x - (x - camera.x) * growth, y: y - (y - camera.y) * growth });
}, { passive: false });

/** How far the pointer has moved since it went down. A click after a drag is no click. */
let dragged = 0;
svg.addEventListener("pointerdown", () => (dragged = 0));
svg.addEventListener("pointermove", (event) => {
  if (event.buttons !== 1) return;
  dragged += Math.hypot(event.movementX, event.movementY);
  moveCamera({ x: camera.x + event.movementX, y: camera.y + event.movementY });
});
svg.addEventListener("click", (event) => dragged > 4 && event.stopPropagation(), { capture: true });
