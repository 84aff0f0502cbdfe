// The data, and the questions that the page asks of it.

const data = JSON.parse(document.getElementById("data").textContent);
const nodes = new Map(data.graph.crates.map((node) => [node.name, { ...node, uses: [], users: [] }]));
const edges = data.graph.edges.map((edge) => ({ ...edge, from: nodes.get(edge.from), to: nodes.get(edge.to) }));
for (const edge of edges) {
  edge.from.uses.push(edge);
  edge.to.users.push(edge);
}

/** Whether a change at the edge's end has its start built again. */
const binds = (edge) => edge.kind !== "dev" && edge.status !== "missing";
const isMarked = (edge) => edge.status !== "allowed";

/** All that `start` leads to (`"uses"`), or all that leads to it (`"users"`). */
function reach(start, direction) {
  const far = (edge) => (direction === "uses" ? edge.to : edge.from);
  const found = new Set([start]);
  for (const node of found) {
    node[direction].filter(binds).forEach((edge) => found.add(far(edge)));
  }
  return found;
}

/** A node with what it leads to, what leads to it, and the ends of its own marked edges. */
function surroundings(node) {
  const marked = [...node.uses, ...node.users].filter(isMarked).flatMap((edge) => [edge.from, edge.to]);
  return new Set([...reach(node, "uses"), ...reach(node, "users"), ...marked]);
}

const partsOf = (finding) => [finding, ...finding.also];
/** The nodes that a finding is about, with the one at fault first. */
const namesIn = (finding) => (finding.crate && data.noun === "crate" ? [finding.crate] : [finding.from, ...finding.chain]);

function matches(node, query) {
  const plain = (text) => text.toLowerCase().replaceAll("_", "-");
  const folder = data.noun === "crate" && query.includes("/") ? node.folder ?? "" : "";
  return query !== "" && [node.name, folder].some((text) => plain(text).includes(plain(query)));
}

const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
